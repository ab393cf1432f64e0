/* What each key of the version 1 fixture becomes. */
#include "load/rig_file/rigs.h"

static int id_of(const wick_rig *rig, const char *state) {
    return wick_rig_find_state(rig, NULL, state).value;
}

static const char *clip_for(const wick_rig *rig, const wk_motion *motion, int way) {
    return wk_sheet_clip(rig->sheet, motion->clips[way])->name;
}

Test(every_key, frames) {
    const wick_rig *rig = load_rig(every_key());
    EXPECT_TEXT(clips_of(rig->sheet),
                "sit=0,1 trot_e=4,5,6,7 trot_front=0,1,2,3 trot_n=8,9,10,11 dash=3,7 bite=4,5,6 "
                "roll=3,7 glint=-1,12 sleep=15,14,13 $hiver");
    EXPECT_TEXT(picture_of(rig->sheet, 12), "bc/fg");
    const wick_clip_frame *own = &resolved_clip(rig, "bite")->frames[2];
    cr_expect(own->flip_x && own->pivot.x == 1 && own->pivot.y == 2 && own->offset.y == -1);
    cr_expect(resolved_clip(rig, "glint")->frames[1].flip_y);
}

Test(every_key, timing) {
    const wick_rig *rig = load_rig(every_key());
    EXPECT_MS(resolved_clip(rig, "sit")->frames[1].duration, 100);
    EXPECT_MS(resolved_clip(rig, "trot_n")->frames[3].duration, 100);
    EXPECT_MS(resolved_clip(rig, "roll")->frames[1].duration, 50);
    EXPECT_MS(resolved_clip(rig, "bite")->frames[2].duration, 1);
    EXPECT_MS(resolved_clip(rig, "$hiver")->length, 300);
    cr_expect_eq(resolved_clip(rig, "sit")->direction, WICK_PINGPONG);
    cr_expect_eq(resolved_clip(rig, "bite")->repeat, 1);
    cr_expect_eq(resolved_clip(rig, "bite")->end, WICK_END_FIRST);
    const wick_clip_def *roll = resolved_clip(rig, "roll");
    cr_expect(roll->loop_from == 1 && roll->flip_x && roll->flip_y);
}

Test(every_key, pivots) {
    const wick_rig *rig = load_rig(every_key());
    const struct {
        const char *clip;
        float x, y;
    } cases[] = {{"sit", 2, 4}, {"roll", 2, 1}, {"sleep", 0, 2}};
    for (int i = 0; i < WK_COUNT(cases); i++) {
        EXPECT_NEAR(resolved_clip(rig, cases[i].clip)->frames[0].pivot.x, cases[i].x);
        EXPECT_NEAR(resolved_clip(rig, cases[i].clip)->frames[0].pivot.y, cases[i].y);
    }
}

Test(every_key, marks_and_curves) {
    const wick_rig *rig = load_rig(every_key());
    const wick_clip_def *bite = resolved_clip(rig, "bite");
    cr_assert(bite->event_count == 2 && bite->window_count == 1 && bite->box_count == 1);
    cr_expect(bite->events[0].frame == 1 && bite->events[1].has_time);
    EXPECT_MS(bite->events[1].time, 50);
    cr_expect(bite->windows[0].first == 1 && bite->windows[0].last == 2);
    EXPECT_RECT(bite->boxes[0].rect, 2, 0, 2, 2);
    const wick_point_def *mouth = resolved_clip(rig, "sit")->points;
    cr_expect(mouth->first == 0 && mouth->last == 1 && mouth->at.x == 3);
    cr_expect_eq(resolved_clip(rig, "dash")->frames[1].motion.turn, 1);
    const wick_curve_def *curves = resolved_clip(rig, "$hiver")->curves;
    cr_expect(!curves[0].step && curves[1].step && curves[1].keys[1].value == -1);
    cr_expect_eq(rig->sheet->channels[wick_sheet_find_channel(rig->sheet, "heat")].rest, 0.5F);
}

Test(every_key, parameters_and_facing) {
    const wick_rig *rig = load_rig(every_key());
    const double initial[] = {0, 0.25, 0, 3, 1, 0};
    cr_assert_eq(rig->parameter_count, WK_COUNT(initial));
    for (int i = 0; i < WK_COUNT(initial); i++) {
        EXPECT_NEAR(rig->parameters[i].initial, initial[i]);
    }
    EXPECT_MS(rig->parameters[5].lasts, 90);
    cr_expect(rig->trigger_count == 1 && rig->triggers[0] == 6);
    cr_expect(rig->parameters[0].drives == 1 && rig->parameters[2].drives == 3);
    const wk_facing *facing = &rig->facing;
    cr_expect(facing->by_x == 2 && facing->by_y == 3 && facing->start == 1 && facing->mirrored[2]);
    cr_expect(facing->compass.margin == 8 && facing->compass.dead_zone == 0.2F);
    cr_expect_arr_eq(rig->order[0], ((uint16_t[]){1, 2, 3}), 3 * sizeof(uint16_t));
    cr_expect_arr_eq(rig->order[3], ((uint16_t[]){2, 1, 3}), 3 * sizeof(uint16_t));
}

Test(every_key, states_and_groups) {
    const wick_rig *rig = load_rig(every_key());
    const wk_state *rest = state_named(rig, "rest");
    cr_expect(rest->speed == 0.5F && rest->speed_by == 1 && rest->cycle_offset == 250000);
    cr_expect(rest->unmirrored && state_named(rig, "snap")->lock_facing);
    cr_expect(state_named(rig, "stalk")->time_by == 2 && state_named(rig, "stalk")->motion->flip_x);
    const wk_state *hunt = state_named(rig, "hunt");
    cr_expect(hunt->is_group && hunt->start == id_of(rig, "snap") && hunt->descendant_count == 2);
    cr_expect_eq(hunt->entries[0].to, id_of(rig, "stalk"));
    cr_expect(hunt->exits[0].to == id_of(rig, "move") && hunt->exits[1].to == WK_EXIT);
    EXPECT_TEXT(state_named(rig, "snap")->tags[0], "loud");
    cr_expect_eq(rig->layers[0].entries[0].to, id_of(rig, "move"));
    cr_expect_null(state_named(rig, "still")->motion);
}

Test(every_key, trees) {
    const wick_rig *rig = load_rig(every_key());
    const wk_motion *gait = state_named(rig, "move")->motion;
    EXPECT_TEXT(gait->name, "gait");
    /* 2 pixels in 100 ms and 6 in 50 ms, whose mean is 70 a second. */
    cr_expect(gait->show_mix && gait->thresholds[0] == 20 && gait->thresholds[1] == 120);
    EXPECT_NEAR(gait->children[0].speed, 3.5);
    EXPECT_NEAR(gait->children[1].speed, 70.0 / 120);
    EXPECT_TEXT(clip_for(rig, &gait->children[0], 1), "trot_front");
    EXPECT_TEXT(clip_for(rig, &gait->children[0], 2), "trot_e");
    const wk_motion *steer = state_named(rig, "steer")->motion;
    cr_expect(steer->type == WICK_TREE_FREEFORM_CARTESIAN && steer->positions[0].y == 1);
    cr_expect(steer->children[0].speed == -2 && steer->children[0].flip_x);
    cr_expect(steer->children[1].thresholds[0] == 1 && steer->children[1].thresholds[1] == 3);
    const wk_motion *cold = state_named(rig, "cold")->motion;
    cr_expect(cold->normalize && cold->children[0].by == 3);
    EXPECT_TEXT(clip_for(rig, &cold->children[0], 0), "$hiver");
}

Test(every_key, transitions) {
    const wick_rig *rig = load_rig(every_key());
    const wk_transition *t = rig->layers[0].transitions;
    cr_expect(t[0].when.count == 3 && t[0].fade == MS(40) && t[0].keep_offset && !t[0].unordered);
    cr_expect(t[1].exit_time == 810000 && t[1].fade_fraction == 190000 && t[1].unordered);
    cr_expect_eq(t[1].interrupt, WICK_INTERRUPT_NEXT_CURRENT);
    cr_expect(t[2].offset == 500000 && t[2].show_heaviest && !t[1].show_heaviest);
    cr_expect_eq(state_named(rig, "rest")->transitions.items[1], &t[2]);
    cr_expect_eq(state_named(rig, "steer")->transitions.items[0], &t[2]);
    EXPECT_TEXT(wk_sheet_label(rig->sheet, t[3].window), "combo");
    cr_expect(t[4].to == WK_EXIT && t[4].has_after && t[4].after == 1000000);
    cr_expect(t[5].has_after_time && t[5].after_time == MS(250) && t[5].to_self);
    cr_expect_eq(rig->layers[0].any.items[0], &t[5]);
}

Test(every_key, layers_parts_and_requirements) {
    const wick_rig *rig = load_rig(every_key());
    const wk_layer *top = &rig->layers[1];
    EXPECT_TEXT(top->name, "layer2");
    cr_expect(top->additive && top->show_mix && top->weight == 0.75F && top->mask_picture);
    cr_expect_eq(top->channels, UINT64_C(1) << WICK_BUILTIN_CHANNELS);
    cr_expect(rig->parts[0].layers == 3 && rig->parts[1].layers == 1 && rig->normalize_weights);
    cr_expect_null(rig->parts[2].skin);
    EXPECT_TEXT(wk_sheet_label(rig->sheet, rig->parts[2].attach), "mouth");
    const char *const skins[] = {"brush", "fox", "arctic", "red", "scraps"};
    cr_assert_eq(wick_rig_skin_count(rig), WK_COUNT(skins));
    for (int i = 0; i < WK_COUNT(skins); i++) {
        EXPECT_TEXT(wick_skin_name(wick_rig_skin_at(rig, i)), skins[i]);
    }
    cr_expect_eq(wick_rig_sheet_count(rig), 5);
    cr_expect_eq(rig->def.requirements.count, WK_REQUIREMENT_KINDS);
}
