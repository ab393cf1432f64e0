/* Three animators: one under a game's commands, and one under each kind of selector. */
#include "portable/golden.h"

enum {
    TICKS = 6000,
    ANIMATORS = 3,
    MOST_BOXES = 8
};

static wick_status play(wick_animator *animator, dice d, int start) {
    wick_play_options options = {.fade = d.fade,
                                 .restart = d.heads[0],
                                 .flip_x = d.heads[1],
                                 .has_override = d.heads[2],
                                 .override = d.spot.x,
                                 .keep_phase = start == 1,
                                 .has_frame = start == 2,
                                 .frame = 2,
                                 .has_normalized_time = start == 3,
                                 .normalized_time = d.share};
    return wick_animator_play(animator, clip_name(wick_animator_sheet(animator), d.choice),
                              &options);
}

static wick_status command(wick_animator *animator, int which, dice d) {
    switch (which) {
    case 0:
    case 1:
    case 2:
    case 3:
        return play(animator, d, which);
    case 4:
        return wick_animator_queue(animator, clip_name(wick_animator_sheet(animator), d.choice));
    case 5:
        return wick_animator_set_speed(animator, d.heads[0] ? 1 : d.spot.x + 0.6f);
    case 6:
        return wick_animator_set_override(animator, d.spot.y);
    case 7:
        return d.heads[0] ? wick_animator_seek(animator, d.fade)
                          : wick_animator_seek_normalized(animator, d.share * 3);
    case 8:
        return d.heads[0] ? wick_animator_seek_frame(animator, d.choice % 4)
                          : wick_animator_step_frame(animator, d.heads[1]);
    case 9:
        return wick_animator_set_flip(animator, d.heads[0]);
    case 10:
        (d.choice % 8 == 0 ? wick_animator_pause : wick_animator_resume)(animator);
        return WICK_OK;
    case 11:
        if (d.heads[0]) {
            wick_animator_stop(animator);
        }
        return wick_animator_rebind(animator, wick_animator_sheet(animator));
    default:
        return WICK_OK;
    }
}

static void record_animator(golden_run *run, const wick_animator *animator,
                            const wick_placement *placement) {
    record_int(run, (int64_t)wick_animator_checksum(animator));
    record_text(run, wick_animator_clip_name(animator));
    record_sample(run, wick_animator_sample(animator));
    record_real(run, wick_animator_normalized_time(animator));
    record_real(run, wick_animator_fade(animator));
    record_real(run, wick_animator_rate(animator));
    record_real(run, wick_animator_channel(animator, WICK_BUILTIN_CHANNELS));
    record_int(run, wick_animator_is_open(animator, "combo"));

    wick_box boxes[MOST_BOXES];
    record_boxes(run, boxes, wick_animator_boxes(animator, placement, boxes, MOST_BOXES));
    wick_vec2 hand;
    if (wick_animator_point(animator, "hand", placement, &hand)) {
        record_point(run, hand);
    }
    wick_pose_part part;
    wick_pose pose = {.parts = &part, .capacity = 1};
    record_int(run, wick_animator_pose(animator, &pose));
    record_pose(run, &pose);
}

/* Up to weeks after its start, where products of times need more than 64 bits. */
static void record_lone_clip(golden_run *run, const wick_sheet *sheet, dice d) {
    wick_clip_id clip = wick_sheet_find_clip(sheet, clip_name(sheet, d.choice));
    wick_time elapsed = d.heads[0] ? d.fade : d.fade * 7000003;
    wick_pose_part part;
    wick_pose pose = {.parts = &part, .capacity = 1};
    record_int(run, wick_clip_pose(sheet, clip, elapsed, &pose, NULL));
    record_pose(run, &pose);
}

static wick_selector *with_nodes(golden_run *run, wick_selector *selector,
                                 const wick_sheet *sheet) {
    for (int i = 0; selector && i < 7; i++) {
        dice d = roll(run);
        wick_node node = {.x = d.spot.x,
                          .y = d.spot.y,
                          .clip = clip_name(sheet, i),
                          .has_speed = i % 3 != 0,
                          .speed = d.share * 2,
                          .flip_x = d.heads[0]};
        run->omissions += wick_selector_add_node(selector, NULL, &node, NULL) != WICK_OK;
    }
    return selector;
}

static void tick(golden_run *run, wick_animator *animators, wick_selector *line,
                 wick_selector *plane) {
    dice d = roll(run);
    int which = test_below(&run->random, 50);
    record_int(run, command(&animators[d.choice % 7 < 5 ? 0 : 1 + d.heads[3]], which, d));
    if (test_one_in(&run->random, 6)) {
        wick_selector_set_1d(line, &animators[1], d.spot.x);
        wick_selector_set_2d(plane, &animators[2], d.spot.x, d.spot.y);
    }

    wick_event items[48];
    wick_motion motions[ANIMATORS];
    wick_events events = {.items = items, .capacity = COUNT(items), .motion = motions};
    wick_time step = test_one_in(&run->random, 1500) ? d.fade * 1001 : d.step;
    record_int(run, wick_animator_update_many(animators, ANIMATORS, 0, step, &events));
    wick_selector_evaluate(line, &animators[1]);
    wick_selector_evaluate(plane, &animators[2]);
    record_int(run, wick_selector_active_node(line));
    record_int(run, wick_selector_active_node(plane));

    wick_placement placement = roll_placement(run);
    record_events(run, &events, ANIMATORS, &placement);
    for (int i = 0; i < ANIMATORS; i++) {
        record_animator(run, &animators[i], &placement);
    }
    record_lone_clip(run, wick_animator_sheet(animators), d);
}

void run_animators(golden_run *run, const wick_sheet *sheet) {
    wick_selector_options gentle = {.fade = wick_ms(80), .keep_phase = true, .margin = 0.1f};
    wick_selector_options brisk = {.interrupt_one_shots = true, .dead_zone = 0.3f};
    wick_selector *line = with_nodes(run, wick_selector_create_1d(&gentle, NULL), sheet);
    wick_selector *plane = with_nodes(run, wick_selector_create_2d(&brisk, NULL), sheet);
    wick_animator animators[ANIMATORS];
    for (int i = 0; i < ANIMATORS; i++) {
        animators[i] = wick_animator_make(sheet);
    }
    run->omissions += !line || !plane;
    for (int i = 0; line && plane && i < TICKS; i++) {
        mark(run, "animators", i);
        tick(run, animators, line, plane);
    }
    wick_selector_destroy(line);
    wick_selector_destroy(plane);
}
