#include "control/fixture.h"

/* West mirrors east. South's clip is twice as long as the others. */
#define COMPASS                                                                                    \
    "  walk_e: {frames: 0-3, events: [{name: step, frame: 2}], windows: {both: 2, east: 2}, "      \
    "points: [{name: hand, frames: 0-3, at: [12, 8]}], curves: {x: [[0ms, 3]]}}\n"                 \
    "  walk_s: {frames: 8-15, events: [{name: step, frame: 4}], windows: {both: 4-5}}\n"           \
    "  walk_n: {frames: 4-7}\n"                                                                    \
    "facing: {by: [f, g], ways: 4, mirror: {w: e}}\n"
#define WALKER COMPASS MACHINE("W: {clip: walk_$facing}", "")

static const char *steer(double x, double y) {
    set("f", x);
    set("g", y);
    step(0);
    return wick_controller_facing(hero);
}

Test(facing, a_way_holds_until_the_margin_is_passed) {
    const int angles[] = {44, 46, 49, 51, 41, 39};
    const char *const ways[] = {"e", "e", "e", "s", "s", "e"};
    start(WALKER);
    for (int i = 0; i < 6; i++) {
        EXPECT_TEXT(steer(cos(angles[i] * M_PI / 180), sin(angles[i] * M_PI / 180)), ways[i]);
    }
}

Test(facing, nothing_changes_inside_the_dead_zone) {
    start(WALKER);
    EXPECT_TEXT(steer(-1, 0), "w");
    EXPECT_TEXT(steer(0, 0), "w");
    EXPECT_TEXT(steer(0.01, 0), "w");
}

Test(facing, turning_keeps_the_phase) {
    start(WALKER);
    step(250);
    steer(0, 1);
    EXPECT_CLIP_AT("walk_s", 500);
}

Test(facing, turning_repeats_no_event_and_keeps_shared_windows) {
    start(WALKER);
    step(200);
    set("g", 1);
    EXPECT_TEXT(step_for(300, TEST_SPANS | WICK_EVENT_NAMED),
                "0 close east aborted, 200 close both");
}

Test(facing, a_mirrored_way_flips_every_clip_but_the_unmirrored) {
    start(COMPASS MACHINE("W: {clip: walk_$facing}, A: {clip: a}, U: {clip: a, unmirrored: true}, "
                          "F: {clip: a, flip_x: true}",
                          ""));
    steer(-1, 0);
    wick_vec2 hand;
    cr_assert(wick_controller_point(hero, "hand", NULL, &hand));
    EXPECT_NEAR(hand.x, -4);
    EXPECT_NEAR(channel(WICK_CHANNEL_X), -3);
    const char *const states[] = {"W", "A", "U", "F"};
    for (int i = 0; i < 4; i++) {
        wick_controller_force(hero, NULL, states[i], 0);
        step(0);
        EXPECT_TEXT(picture(), i < 2 ? "0~" : "0");
    }
}

Test(facing, is_worked_out_on_entering_a_state_before_its_lock) {
    start(COMPASS MACHINE("W: {clip: walk_$facing}, L: {clip: walk_$facing, lock_facing: true}",
                          "{from: [W, L], to: L, when: go}, {from: L, to: W, after: 300ms}"));
    fire("go");
    EXPECT_TEXT(steer(0, -1), "n");
    EXPECT_TEXT(steer(0, 1), "n");
    fire("go");
    EXPECT_TEXT(step_for(0, WICK_EVENT_START), "0 start walk_s");
    EXPECT_TEXT(steer(1, 0), "s");
    EXPECT_TEXT(step_for(300, WICK_EVENT_START), "300 start walk_e");
}

Test(facing, set_outright_holds_until_the_parameters_change) {
    start(COMPASS MACHINE("W: {clip: walk_$facing}", "{from: W, to: W, when: go}"));
    steer(1, 0);
    EXPECT_OK(wick_controller_set_facing(hero, "n"));
    fire("go");
    EXPECT_TEXT(steer(1, 0), "n");
    EXPECT_TEXT(status().clip, "walk_n");
    EXPECT_TEXT(steer(2, 0), "e");
    EXPECT_STATUS(wick_controller_set_facing(hero, "se"), WICK_ERROR_NOT_FOUND);
    cr_expect_neq(wick_controller_set_facing(hero, NULL), WICK_OK);
}

Test(facing, set_outright_is_released_by_a_net_change_that_follows_it) {
    start(COMPASS MACHINE("W: {clip: walk_$facing}", ""));
    set("f", 1);
    wick_controller_set_facing(hero, "n");
    EXPECT_TEXT(steer(1, 0), "n");
    set("f", 0);
    EXPECT_TEXT(steer(1, 0), "n");
    set("f", 2);
    wick_controller_set_facing(hero, "s");
    EXPECT_TEXT(steer(3, 0), "e");
}

Test(facing, two_ways_need_one_parameter_and_may_have_names) {
    start("  go_right: {frames: 1}\n  go_left: {frames: 2}\n"
          "facing: {by: f, ways: 2, start: w, names: {e: right, w: left}}\n" MACHINE(
              "W: {clip: go_$facing}", ""));
    EXPECT_TEXT(picture(), "2");
    EXPECT_TEXT(steer(0.5, 9), "e");
    EXPECT_OK(wick_controller_set_facing(hero, "left"));
    step(0);
    EXPECT_TEXT(picture(), "2");
}

Test(facing, has_eight_ways_at_most_and_may_be_absent) {
    start("facing: {by: [f, g], ways: 8}\n" MACHINE(STATES, ""));
    EXPECT_TEXT(steer(-1, -1), "nw");
    start(MACHINE(STATES, ""));
    EXPECT_TEXT(steer(-1, -1), NULL);
    EXPECT_STATUS(wick_controller_set_facing(hero, "e"), WICK_ERROR_NOT_FOUND);
}

Test(facing, turns_the_clips_of_a_tree) {
    start(COMPASS MACHINE(
        "T: {blend: {type: 1d, by: on, motions: [{clip: walk_$facing}, {clip: a}]}}", ""));
    step(100);
    steer(0, 1);
    step(100);
    EXPECT_CLIP_AT("walk_s", 300);
}

Test(facing, a_turn_made_by_one_layer_can_open_a_window_that_another_waits_for) {
    start(COMPASS MACHINE("L: {lock_facing: true}, F: {}", "{from: L, to: F, after: 550ms}")
              LAYER("top", "", "W: {clip: walk_$facing}, X: {}", "{from: W, to: X, window: east}"));
    wick_controller_set_facing(hero, "s");
    step(0);
    EXPECT_TEXT(steer(1, 0), "s");
    EXPECT_TEXT(step_for(900, WICK_EVENT_ENTER), "550 enter F, 550 enter X");
}
