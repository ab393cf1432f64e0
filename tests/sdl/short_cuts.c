/* The short cuts for animators and controllers show exactly what their poses do. */
#include "scenes.h"

enum {
    CLIPS = 6,
    CAST = 12
};

static const char *const NAMES[CLIPS] = {"loop", "uneven", "intro", "once", "blank", "curved"};

static wick_sheet *with_clips(const wick_sheet *noise) {
    wick_clip_frame even[4] = {
        {.frame = 0}, {.frame = 1, .flip_x = true}, {.frame = 2}, {.frame = 3, .offset = {2, 1}}};
    const wick_clip_frame uneven[] = {{.frame = 4, .has_duration = true, .duration = wick_ms(30)},
                                      {.frame = 5}};
    const wick_clip_frame blank[] = {{.frame = WICK_BLANK_FRAME}, {.frame = 2, .flip_y = true}};
    const wick_curve_def slide = {.channel = "y", .keys = (wick_key[]){{0, 3}}, .key_count = 1};
    const wick_clip_def clips[CLIPS] = {
        {.name = "loop", .frames = even, .frame_count = 4, .direction = WICK_PINGPONG},
        {.name = "uneven", .frames = uneven, .frame_count = 2},
        {.name = "intro", .frames = even, .frame_count = 4, .loop_from = 2},
        {.name = "once", .frames = even, .frame_count = 2, .repeat = 1, .end = WICK_END_HIDE},
        {.name = "blank", .frames = blank, .frame_count = 2},
        {.name = "curved", .frames = even, .frame_count = 3, .curves = &slide, .curve_count = 1}};
    wick_sheet_builder *builder = wick_sheet_builder_create(NULL, NULL);
    wick_sheet_builder_add_sheet(builder, noise);
    for (int i = 0; i < CLIPS; i++) {
        wick_sheet_builder_add_clip(builder, &clips[i]);
    }
    return wick_sheet_builder_finish(builder, NULL);
}

static wick_rig *make_rig(const wick_sheet *sheet, bool with_curves) {
    wick_tree_def heaviest = {.by = "x",
                              .motions =
                                  WICK_LIST(wick_motion_def, {.clip = "loop"}, {.clip = "uneven"}),
                              .has_range = true,
                              .range_high = 1};
    wick_tree_def mixed = heaviest;
    mixed.show_mix = true;
    wick_layer_def layer = {
        .states = WICK_LIST(wick_state_def, {.name = "loop", .blend = &heaviest},
                            {.name = "uneven", .blend = &mixed}, {.name = "intro", .clip = "intro"},
                            {.name = "once", .clip = "once"}, {.name = "blank", .clip = "blank"},
                            {.name = "curved", .clip = with_curves ? "curved" : "loop"})};
    wick_rig_builder *builder = wick_rig_builder_create(sheet, NULL, NULL);
    wick_rig_builder_add_parameter(builder, &(wick_parameter_def){.name = "x"});
    wick_rig_builder_add_layer(builder, &layer);
    wick_error error;
    wick_rig *rig = wick_rig_builder_finish(builder, &error);
    cr_assert_not_null(rig, "%s", error.message);
    return rig;
}

static void meddle(test_random *random, wick_animator *animator, wick_controller *controller) {
    const char *name = NAMES[test_below(random, CLIPS)];
    wick_time fade = wick_ms(test_below(random, 3) * 90);
    if (test_one_in(random, 4)) {
        wick_animator_play(animator, name,
                           &(wick_play_options){.fade = fade, .flip_x = test_one_in(random, 2)});
        wick_animator_set_speed(animator, test_one_in(random, 4) ? -1.5F : 1);
        wick_controller_force(controller, NULL, name, fade);
        wick_controller_set_float(controller, "x", test_between(random, 0, 1));
        wick_controller_set_tint(controller, NULL, test_one_in(random, 8) ? RED : WHITE);
        wick_controller_set_visible(controller, NULL, !test_one_in(random, 12));
        wick_controller_set_weight(controller, NULL, test_one_in(random, 12) ? 0.2F : 1, 0);
    }
    wick_animator_update(animator, wick_ms(50), NULL);
    wick_controller_update(controller, wick_ms(50), NULL);
}

/* A second, empty part keeps the pose off every short cut. */
static void show(test_screen *screen, const wick_animator *animators, wick_controller **controllers,
                 bool posed) {
    test_clear(screen, GREEN);
    for (int i = 0; i < 2 * CAST; i++) {
        div_t cell = div(i, 6);
        wick_placement place = {.x = (float)(12 + cell.rem * 20),
                                .y = (float)(12 + cell.quot * 24) + 0.5F,
                                .flip_x = i % 3 == 0,
                                .has_tint = i % 5 == 0,
                                .tint = {200, 100, 50, 255}};
        wick_pose_part parts[2];
        wick_pose pose = {.parts = parts, .capacity = 1};
        OK(i < CAST ? wick_animator_pose(&animators[i], &pose)
                    : wick_controller_pose(controllers[i - CAST], &pose));
        parts[pose.count++] = wick_pose_part_make();
        if (posed) {
            OK(wick_draw_pose(screen->renderer, &pose, &place));
        } else if (i < CAST) {
            OK(wick_draw_animator(screen->renderer, &animators[i], &place));
        } else {
            OK(wick_draw_controller(screen->renderer, controllers[i - CAST], &place));
        }
    }
    test_show(screen);
}

ON_BOTH(short_cuts, change_no_pixel) {
    static wick_color posed[HEIGHT][WIDTH];
    test_random random = {8};
    test_add_noise(screen, &random, 1);
    wick_sheet *sheet = with_clips(screen->sheets[0]);
    wick_rig *rigs[] = {make_rig(sheet, false), make_rig(sheet, true)};
    OK(wick_renderer_add_rig(screen->renderer, rigs[0], NULL));
    wick_animator animators[CAST];
    wick_controller *controllers[CAST];
    for (int i = 0; i < CAST; i++) {
        animators[i] = wick_animator_make(sheet);
        controllers[i] = wick_controller_create(rigs[i % 4 == 0], NULL);
    }
    int dissolves = 0;
    for (int tick = 0; tick < 60; tick++) {
        wick_renderer_set_snap(screen->renderer, tick % 2);
        show(screen, animators, controllers, true);
        memcpy(posed, screen->pixels, sizeof posed);
        show(screen, animators, controllers, false);
        cr_assert_eq(memcmp(posed, screen->pixels, sizeof posed), 0, "tick %d", tick);
        dissolves += wick_renderer_stats(screen->renderer).dissolves;
        for (int i = 0; i < CAST; i++) {
            meddle(&random, &animators[i], controllers[i]);
        }
    }
    cr_expect_gt(dissolves, 100);
    OK(wick_renderer_remove_rig(screen->renderer, rigs[0]));
    cr_expect_eq(wick_renderer_remove_rig(screen->renderer, rigs[0]), WICK_ERROR_NOT_FOUND);
    cr_expect_eq(wick_draw_frame(screen->renderer, sheet, 0, NULL), WICK_ERROR_NOT_FOUND);
    for (int i = 0; i < CAST; i++) {
        wick_controller_destroy(controllers[i]);
    }
    wick_rig_destroy(rigs[0]);
    wick_rig_destroy(rigs[1]);
    wick_sheet_destroy(sheet);
}
