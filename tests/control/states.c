/* States, the order of transitions, and forcing. */
#include "control/fixture.h"

Test(states, layers_start_at_the_first_update) {
    load("  e: {frames: 0-3, events: [{name: hi, frame: 0}], windows: {w: 0}}\n" MACHINE(
        "A: {clip: e}", ""));
    EXPECT_TEXT(step(0), "0 enter A, 0 start e, 0 open w, 0 event hi");
    EXPECT_TEXT(step(0), "");
}

Test(states, a_transition_reports_in_a_fixed_order) {
    start("  e: {frames: 0-3, events: [{name: hi, frame: 0}], windows: {w: 0, last: 3}}\n" MACHINE(
        "A: {clip: e}, B: {clip: e}", "{from: A, to: B, exit_time: 1}"));
    step(390);
    EXPECT_TEXT(step(20), "10 close last, 10 loop e, 10 exit A, 10 enter B, 10 start e, "
                          "10 open w, 10 event hi");
}

Test(states, a_chain_resolves_within_the_moment) {
    start("  e: {frames: 0-3, events: [{name: hi, frame: 0}], windows: {w: 0}}\n" MACHINE(
        "A: {}, B: {clip: e}, C: {clip: a}", "{from: A, to: B, when: go}, {from: B, to: C}"));
    fire("go");
    EXPECT_TEXT(step_for(0, ~(unsigned)WICK_EVENT_START),
                "0 exit A, 0 enter B, 0 exit B, 0 enter C");
    EXPECT_TEXT(status().previous, "B");
}

Test(states, a_cycle_stops_since_no_transition_is_taken_twice) {
    load(MACHINE(STATES, "{from: A, to: B}, {from: B, to: C}, {from: C, to: A}"));
    EXPECT_TEXT(step_for(0, WICK_EVENT_ENTER), "0 enter A, 0 enter B, 0 enter C, 0 enter A");
    EXPECT_TEXT(step_for(0, WICK_EVENT_ENTER), "");
    EXPECT_TEXT(step_for(900, WICK_EVENT_ENTER), "");
}

Test(states, no_cycle_hangs_an_hour_long_step) {
    const char *const gates[] = {"exit_time: 0",
                                 "after: 0",
                                 "after: 0ms",
                                 "fade: 0%",
                                 "fade: 1flicks",
                                 "after: 1flicks",
                                 "exit_time: 0.000001",
                                 "exit_time: 1, offset: 1",
                                 "after: 0.5, offset: keep",
                                 "fade: 1s, interrupt: next",
                                 "window: w"};
    for (size_t i = 0; i < sizeof gates / sizeof *gates; i++) {
        start("  w: {frames: 0-3, windows: {w: 0-1}}\n" MACHINE(
                  "A: {clip: w}, B: {clip: w}",
                  "{from: A, to: B, %s}, {from: B, to: A, %s}, {from: A, to: A, %s}"),
              gates[i], gates[i], gates[i]);
        EXPECT_OK(wick_controller_update(hero, wick_seconds(3600), NULL));
        cr_expect_not_null(status().state);
    }
}

Test(states, a_runaway_cycle_stops_at_the_same_place_however_time_is_cut) {
    const char *machine =
        MACHINE(STATES, "{from: A, to: B, after: 0.001ms}, {from: B, to: A, fade: 0.002ms}");
    start("%s", machine);
    EXPECT_OK(wick_controller_update(hero, MS(10), NULL));
    uint64_t whole = wick_controller_checksum(hero);
    cr_expect_gt(status().time_in_state, MS(8));
    start("%s", machine);
    for (int i = 0; i < 1000; i++) {
        EXPECT_OK(wick_controller_update(hero, MS(10) / 1000, NULL));
    }
    cr_expect_eq(wick_controller_checksum(hero), whole);
}

Test(states, a_cycle_of_a_millisecond_is_no_runaway) {
    start(MACHINE(STATES, "{from: A, to: B, after: 0.9ms}, {from: B, to: A, fade: 0.1ms}"));
    wick_events entries = {.mask = WICK_EVENT_ENTER};
    EXPECT_OK(wick_controller_update(hero, MS(9000), &entries));
    cr_expect_eq(entries.dropped, 2 * 10000);
}

Test(states, are_examined_only_when_a_tested_parameter_changes) {
    start(MACHINE(STATES, "{from: any, to: B, when: f > 0, to_self: true}"));
    set("f", 1);
    EXPECT_TEXT(step_for(100, WICK_EVENT_ENTER), "0 enter B");
    set("f", 1);
    set("g", 1);
    fire("go");
    EXPECT_TEXT(step_for(900, WICK_EVENT_ENTER), "");
    set("f", 2);
    set("f", 1);
    EXPECT_TEXT(step_for(100, WICK_EVENT_ENTER), "");
    set("f", 2);
    EXPECT_TEXT(step_for(100, WICK_EVENT_ENTER), "0 enter B");
}

Test(states, any_outranks_the_states_own_which_go_in_file_order) {
    const char *const expected[] = {"C", "B", "D"};
    for (int n = 0; n < 3; n++) {
        load(MACHINE(STATES, "{from: A, to: B, when: n >= 1}, {from: A, to: C}, "
                             "{from: any, to: D, when: n == 2}"));
        set("n", n);
        EXPECT_TEXT(after(0), expected[n]);
    }
}

Test(states, any_skips_the_leading_state_unless_to_self) {
    start(MACHINE(STATES,
                  "{from: any, to: A, when: t1}, {from: any, to: A, when: t2, to_self: true}"));
    step(150);
    fire("t1");
    EXPECT_TEXT(step(0), "");
    EXPECT_NEAR(wick_controller_get(hero, "t1"), 1);
    fire("t2");
    EXPECT_TEXT(step(0), "0 exit A, 0 enter A, 0 start a");
    EXPECT_CLIP_AT("a", 0);
}

Test(states, two_from_any_that_both_hold_do_not_flicker) {
    start(MACHINE(STATES, "{from: any, to: B, when: f > 0}, {from: any, to: C, when: g > 0}, "
                          "{from: B, to: D, when: on}"));
    set("f", 1);
    set("g", 1);
    EXPECT_TEXT(step_for(100, WICK_EVENT_ENTER), "0 enter B");
    set("g", 2);
    EXPECT_TEXT(step_for(100, WICK_EVENT_ENTER), "");
    set("on", 1);
    EXPECT_TEXT(step_for(0, WICK_EVENT_ENTER), "0 enter D, 0 enter B");
}

Test(states, have_a_speed_that_a_parameter_can_scale) {
    load(MACHINE("A: {clip: b, speed: 2, speed_by: f}", ""));
    set("f", 0.5);
    wick_controller_set_speed(hero, 3);
    step(100);
    EXPECT_CLIP_AT("b", 300);
    EXPECT_NEAR(status().rate, 3);
    set("f", -1);
    step(25);
    EXPECT_CLIP_AT("b", 150);
    EXPECT_NEAR(status().normalized_time, 450 / 800.0);
    EXPECT_MS(status().time_in_state, 375);
    set("f", 3e38);
    step(25);
    cr_expect(isfinite(status().rate) && status().sample.frame >= 0);
}

Test(states, one_that_plays_nothing_has_cycles_of_a_second) {
    start(MACHINE("A: {}, B: {}", "{from: A, to: B, exit_time: 2}"));
    EXPECT_TEXT(step(2500), "2000 exit A, 2000 enter B");
    EXPECT_NEAR(status().normalized_time, 0.5);
    EXPECT_TEXT(status().clip, NULL);
    EXPECT_TEXT(picture(), "");
}

Test(states, a_cycle_offset_shifts_the_clip) {
    start(MACHINE("A: {clip: a, cycle_offset: 0.25, flip_x: true}", ""));
    step(50);
    EXPECT_CLIP_AT("a", 150);
    EXPECT_TEXT(picture(), "1~");
}

Test(states, a_parameter_can_give_the_time_outright) {
    start("  w: {frames: 0-3, repeat: 1, windows: {w: 2}}\n" MACHINE(
        "A: {clip: w, time_by: f}, B: {}", "{from: A, to: B, after: 0.9}"));
    set("f", 0.6);
    EXPECT_TEXT(step(900), "0 open w");
    EXPECT_CLIP_AT("w", 240);
    set("f", 0.1);
    EXPECT_TEXT(after(900), "A");
    EXPECT_OK(wick_controller_seek(hero, NULL, MS(300)));
    EXPECT_CLIP_AT("w", 40);
    set("f", 1);
    EXPECT_TEXT(after(0), "B");
}

Test(forcing, goes_anywhere_and_restarts_the_leading_state) {
    start(MACHINE(STATES, "{from: D, to: E}"));
    step(150);
    EXPECT_OK(wick_controller_force(hero, NULL, "A", 0));
    EXPECT_TEXT(step(10), "0 exit A, 0 enter A, 0 start a");
    EXPECT_CLIP_AT("a", 10);
    EXPECT_OK(wick_controller_force(hero, "base", "B", MS(100)));
    EXPECT_TEXT(after(50), "A>B");
    wick_state_id d = wick_rig_find_state(wick_controller_rig(hero), NULL, "D");
    EXPECT_OK(wick_controller_force_id(hero, d, 0));
    EXPECT_TEXT(after(0), "E");
}

Test(forcing, counts_as_its_net_change) {
    load(MACHINE(STATES, ""));
    wick_controller_force(hero, NULL, "B", 0);
    EXPECT_TEXT(step(0), "0 enter B, 0 start b");
    wick_controller_force(hero, NULL, "A", 0);
    wick_controller_force(hero, NULL, "C", 0);
    EXPECT_TEXT(step(0), "0 exit B, 0 enter C, 0 start once");
}

Test(forcing, a_seek_fires_no_event_and_is_a_moment) {
    start("  e: {frames: 0-3, events: [{name: hi, frame: 1}], windows: {w: 1}}\n" MACHINE(
        "A: {clip: e}, B: {}", "{from: A, to: B, after: 0.7}"));
    EXPECT_OK(wick_controller_seek(hero, NULL, MS(100)));
    EXPECT_TEXT(step(0), "0 open w");
    EXPECT_OK(wick_controller_seek(hero, "base", MS(300)));
    EXPECT_TEXT(step(0), "0 close w aborted, 0 exit A, 0 enter B");
}
