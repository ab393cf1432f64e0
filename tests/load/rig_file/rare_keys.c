/* Ways of writing a rig that the fixture of every key leaves out. */
#include "load/rig_file/rigs.h"
#include "support/sweep.h"

/* Its clips move 10 px in each frame of 100 ms, but for `swing`, whose middle frame moves 40. */
#define MOVERS                                                                                     \
    FOX "parameters: {x: float, y: float}\nclips:\n"                                               \
        " east: &east {frames: 0-1, motion: [by: [10, 0]]}\n"                                      \
        " west: {<<: *east, flip_x: true}\n"                                                       \
        " north: {frames: 0, motion: [by: [0, 10]], flip_y: true}\n"                               \
        " swing: {frames: 0-2, direction: pingpong, motion: [{frames: 1, by: [40, 0]}]}\n"         \
        " once: {from: swing, repeat: 1}\n"                                                        \
        " still: {length: 1s}\n"

static const wk_motion *tree_of(const char *keys) {
    char text[1024];
    snprintf(text, sizeof text, MOVERS "layers: [states: {s: {blend: {%s}}}]", keys);
    return state_named(load_rig(text), "s")->motion;
}

Test(rig_thresholds, may_be_listed) {
    const wk_motion *tree =
        tree_of("by: x, thresholds: [-2, 7], motions: [clip: east, clip: west]");
    cr_expect(tree->thresholds[0] == -2 && tree->thresholds[1] == 7);
    tree = tree_of("type: freeform_cartesian, by: [x, y], thresholds: [[1, 2], [3, 4]], "
                   "motions: [clip: east, clip: west]");
    cr_expect(tree->positions[0].y == 2 && tree->positions[1].x == 3);
}

Test(rig_thresholds, follow_flips_ping_pongs_and_nested_trees) {
    const wk_motion *tree =
        tree_of("type: freeform_cartesian, by: [x, y], thresholds: [x, y], motions: [clip: west, "
                "clip: north, clip: swing, clip: once, clip: still, "
                "blend: {by: x, motions: [clip: east, clip: north]}]");
    const wick_vec2 expected[] = {{-100, 0},      {0, -100}, {80 / 0.4F, 0},
                                  {40 / 0.3F, 0}, {0, 0},    {50, -50}};
    for (int i = 0; i < WK_COUNT(expected); i++) {
        cr_expect_float_eq(tree->positions[i].x, expected[i].x, 1e-3, "motion %d", i);
        cr_expect_float_eq(tree->positions[i].y, expected[i].y, 1e-3, "motion %d", i);
    }
}

Test(rig_thresholds, same_speed_keeps_a_direction_and_leaves_a_still_clip) {
    const wk_motion *tree = tree_of(
        "by: x, same_speed: true, motions: [clip: still, {clip: east, speed: -1}, clip: swing]");
    EXPECT_NEAR(tree->children[0].speed, 1);
    EXPECT_NEAR(tree->children[1].speed, -150.0 / 100);
    EXPECT_NEAR(tree->children[2].speed, 150.0 / 200);
}

/* Loads it, with each allocation failing first. */
static const wick_rig *load_swept(const char *text) {
    write_art();
    test_sweep_allocations(test_write_text("swept.rig.yaml", text).text, load_and_run);
    return load_rig(text);
}

Test(rig_rarities, a_copy_has_all_of_the_marks) {
    const wick_rig *rig = load_swept(
        FOX
        "clips:\n a: {frames: [all, blank], events: [{name: e, frame: 0}], windows: {w: all},\n"
        "  boxes: [{name: b, rect: [0, 0, 1, 1]}], points: [{name: p, at: [0, 0]}]}\n"
        " b: {from: a}\n c: {rows: 2-0, column: 0}\n"
        "layers: [{states: {s: {clip: b}, t: }, transitions: [{from: any, to: t, window: b}]}]");
    const wick_clip_def *copy = resolved_clip(rig, "b");
    cr_expect(copy->frame_count == 13 && copy->frames[12].frame == WICK_BLANK_FRAME);
    cr_expect(copy->event_count == 1 && copy->box_count == 1 && copy->point_count == 1);
    cr_expect(copy->window_count == 1 && copy->windows[0].last == 12);
    const wick_clip_def *upwards = resolved_clip(rig, "c");
    cr_expect(upwards->frames[0].frame == 8 && upwards->frames[2].frame == 0);
}

Test(rig_rarities, wildcards_may_be_absolute_or_deep_and_pass_over_hidden_files) {
    write_image("furs/.hidden.png", 16, 12, NULL);
    write_image("furs/old/red.png", 16, 12, NULL);
    char text[2048];
    snprintf(text, sizeof text, FOX "parts: [{name: body, skins: '%s/**/*.png'}]",
             test_scratch("furs").text);
    const wick_rig *rig = load_swept(text);
    cr_expect_eq(wick_rig_skin_count(rig), 1 + 3);
    cr_expect_not_null(wick_rig_find_skin(rig, "arctic"));
}

Test(rig_rarities, an_inner_rigs_channel_may_be_given_another_rest) {
    test_write_text("inner.rig.yaml", FOX "channels: {heat: 1}");
    const wick_sheet *sheet =
        load_swept("flipwick: 1\nsheet: inner.rig.yaml\nchannels: {heat: 2}")->sheet;
    cr_expect_eq(wick_sheet_channel_count(sheet), WICK_BUILTIN_CHANNELS + 1);
    EXPECT_NEAR(sheet->channels[WICK_BUILTIN_CHANNELS].rest, 2);
}

Test(rig_rarities, the_image_option_reaches_the_sheet_behind_the_rig) {
    write_art();
    test_path other = write_picture("other.png", "stuv/wxyz");
    wick_load_options options = {.image = other.text};
    test_path plain = test_write_text("a.rig.yaml", "flipwick: 1\nsheet: scraps.png");
    EXPECT_TEXT(picture_of(load_ok(plain.text, &options), 0), "stuv/wxyz");
    test_path atlas = test_write_text("b.rig.yaml", "flipwick: 1\nsheet: atlas.json");
    EXPECT_TEXT(picture_of(load_ok(atlas.text, &options), 0), "s/w");
}
