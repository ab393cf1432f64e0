/* A controller under a game's inputs, which is rolled back and migrated as it goes. */
#include "portable/golden.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICKS = 8000,
    TICKS_PER_RELOAD = 1000,
    TICKS_PER_SNAPSHOT = 250,
    MOST_ITEMS = 64
};

static wick_status steer(wick_controller *controller, int which, dice d) {
    const wick_rig *rig = wick_controller_rig(controller);
    wick_layer_id layer = {(uint16_t)(1 + d.choice % wick_rig_layer_count(rig))};
    wick_state_id state = {(uint16_t)(1 + d.choice % wick_rig_state_count(rig))};
    switch (which) {
    case 0:
        return wick_controller_force_id(controller, state, d.fade);
    case 1:
        return wick_controller_set_weight_id(controller, layer, d.heads[0] ? 1 : d.share, d.fade);
    case 2:
        return wick_controller_set_speed(controller, d.heads[0] ? 1 : d.share * 2);
    case 3:
        return wick_controller_seek(controller, NULL, d.fade);
    case 4:
        return wick_controller_set_facing(controller, wick_facing_name(8, d.choice % 8));
    case 5:
        return wick_controller_set_tint(controller, "cape",
                                        (wick_color){(uint8_t)d.choice, 9, 90, 200});
    case 6:
        return wick_controller_set_visible(controller, "sword", d.heads[0] || d.heads[1]);
    case 7:
        return wick_controller_set_skin(controller, "cape",
                                        d.heads[0] ? wick_rig_skin_at(rig, 0) : NULL);
    default:
        return d.heads[0] ? wick_controller_fire(controller, "hurt")
                          : wick_controller_reset_trigger(controller, "attack");
    }
}

static wick_status command(wick_controller *controller, int which, dice d) {
    switch (which) {
    case 0:
    case 1:
        wick_controller_set_float(controller, "x", d.spot.x);
        return wick_controller_set_float(controller, "y", d.spot.y);
    case 2:
        return wick_controller_set_float(controller, "pace", d.heads[0] ? d.spot.x : d.share * 200);
    case 3:
    case 4:
        return wick_controller_damp_float(controller, "pace", d.spot.y, d.fade, d.step);
    case 5:
        return wick_controller_set_int(controller, "mode", d.choice % 6);
    case 6:
        return wick_controller_set_bool(controller, "armed", d.heads[0]);
    case 7:
        return wick_controller_fire(controller, "attack");
    case 8:
    case 9:
        return steer(controller, d.choice / 1024 % 9, d);
    default:
        return WICK_OK;
    }
}

/* Returns a bit for the state that the layer is in. */
static uint64_t record_layer(golden_run *run, const wick_controller *controller,
                             const char *layer) {
    wick_layer_status status = wick_controller_status(controller, layer);
    record_text(run, status.state);
    record_text(run, status.next);
    record_text(run, status.clip);
    record_real(run, status.fade);
    record_real(run, status.weight);
    record_int(run, status.time_in_state);
    record_real(run, status.normalized_time);
    record_real(run, status.rate);
    record_sample(run, status.sample);

    wick_clip_weight weights[MOST_ITEMS];
    int count = wick_controller_weights(controller, layer, weights, MOST_ITEMS);
    for (int i = 0; i < count; i++) {
        record_text(run, weights[i].clip);
        record_real(run, weights[i].weight);
    }
    return UINT64_C(1) << status.state_id.value;
}

static void record_picture(golden_run *run, const wick_controller *controller,
                           const wick_placement *placement) {
    record_text(run, wick_controller_facing(controller));
    record_int(run, wick_controller_has_tag(controller, "busy"));
    record_int(run, wick_controller_is_open(controller, "combo"));
    record_real(run, wick_controller_channel(controller, "cape", WICK_BUILTIN_CHANNELS));
    wick_box boxes[MOST_ITEMS];
    record_boxes(run, boxes, wick_controller_boxes(controller, placement, boxes, MOST_ITEMS));
    wick_vec2 hand;
    if (wick_controller_point(controller, "hand", placement, &hand)) {
        record_point(run, hand);
    }
    static wick_pose_part parts[MOST_ITEMS];
    wick_pose pose = {.parts = parts, .capacity = MOST_ITEMS};
    run->omissions += wick_controller_pose(controller, &pose) != WICK_OK;
    record_pose(run, &pose);
}

/* Returns a bit for each state that a layer is in. */
static uint64_t tick(golden_run *run, wick_controller *controller) {
    dice d = roll(run);
    record_int(run, command(controller, test_below(&run->random, 24), d));

    wick_event items[MOST_ITEMS];
    wick_motion motion;
    wick_events events = {.items = items, .capacity = MOST_ITEMS, .motion = &motion};
    record_int(run, wick_controller_update(controller, d.step, &events));
    record_int(run, (int64_t)wick_controller_checksum(controller));

    wick_placement placement = roll_placement(run);
    record_events(run, &events, 1, &placement);
    record_picture(run, controller, &placement);
    uint64_t states = record_layer(run, controller, "body");
    states |= record_layer(run, controller, "arms");
    return states | record_layer(run, controller, "shine");
}

static void expect_every_state(golden_run *run, const wick_rig *rig, uint64_t seen) {
    wick_state_id group = wick_rig_find_state(rig, NULL, "fight");
    for (wick_state_id state = {1}; state.value <= wick_rig_state_count(rig); state.value++) {
        if (state.value != group.value && !(seen >> state.value & 1)) {
            printf("the run never reached the state '%s'\n", wick_rig_state_name(rig, state));
            run->omissions++;
        }
    }
}

void run_controllers(golden_run *run, const wick_rig *rig, const wick_rig *reloaded) {
    size_t size = wick_controller_size(rig);
    wick_controller *pair[] = {wick_controller_create(rig, NULL),
                               wick_controller_create(reloaded, NULL)};
    void *snapshot = malloc(size);
    bool ready = pair[0] && pair[1] && snapshot && size == wick_controller_size(reloaded);
    uint64_t seen = 0;
    for (int i = 0; ready && i < TICKS; i++) {
        mark(run, "controllers", i);
        int turn = i / TICKS_PER_RELOAD % 2;
        if (i > 0 && i % TICKS_PER_RELOAD == 0) {
            record_int(run, wick_controller_migrate(pair[turn], pair[1 - turn]));
        }
        if (i % TICKS_PER_SNAPSHOT == 0) {
            memcpy(snapshot, pair[turn], size);
        } else if (i % TICKS_PER_SNAPSHOT == 9) {
            memcpy(pair[turn], snapshot, size);
        }
        seen |= tick(run, pair[turn]);
    }
    expect_every_state(run, rig, seen);
    free(snapshot);
    wick_controller_destroy(pair[0]);
    wick_controller_destroy(pair[1]);
}
