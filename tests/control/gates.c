/* Exit times, `after` and windows. */
#include "control/fixture.h"

static const char *entered(double milliseconds) {
    return step_for(milliseconds, WICK_EVENT_ENTER);
}

Test(gates, time_left_over_carries_into_the_next_state) {
    start(MACHINE(STATES, "{from: A, to: B, exit_time: 1}"));
    EXPECT_TEXT(after(390), "A");
    EXPECT_TEXT(after(20), "B");
    EXPECT_CLIP_AT("b", 10);
    EXPECT_MS(status().time_in_state, 10);
}

Test(gates, an_exit_time_holds_only_at_its_moment_and_recurs) {
    const char *const clips[] = {"a", "once"};
    for (int i = 0; i < 2; i++) {
        start(MACHINE("A: {clip: %s}, B: {}", "{from: A, to: B, exit_time: 0.25, when: on}"),
              clips[i]);
        step(950);
        set("on", 1);
        EXPECT_TEXT(entered(900), "350 enter B");
    }
}

Test(gates, an_input_after_the_update_that_reached_an_exit_time_is_too_late) {
    start(MACHINE(STATES, "{from: A, to: B, exit_time: 1, when: on}"));
    step(400);
    set("on", 1);
    EXPECT_TEXT(entered(900), "400 enter B");
}

Test(gates, an_exit_time_above_one_comes_once) {
    for (int late = 0; late <= 1; late++) {
        start(MACHINE(STATES, "{from: A, to: B, exit_time: 2.5, when: on}"));
        step(late ? 1001 : 100);
        set("on", 1);
        EXPECT_TEXT(entered(9000), late ? "" : "900 enter B");
    }
}

Test(gates, an_exit_time_of_zero_holds_on_entry_and_each_cycle) {
    for (int late = 0; late <= 1; late++) {
        load(MACHINE(STATES, "{from: A, to: B, exit_time: 0, when: on}"));
        set("on", !late);
        EXPECT_TEXT(after(100), late ? "A" : "B");
        set("on", 1);
        EXPECT_TEXT(entered(900), late ? "300 enter B" : "");
    }
}

Test(gates, an_exit_time_counts_cycles_after_an_intro) {
    start("  i: {frames: 0-3, loop_from: 2}\n" MACHINE("A: {clip: i}, B: {}",
                                                       "{from: A, to: B, exit_time: 2.5}"));
    EXPECT_TEXT(entered(900), "700 enter B");
}

Test(gates, after_holds_from_then_on) {
    start(MACHINE(STATES, "{from: A, to: C, after: 0.5, when: on}, {from: C, to: D, after: 1}"));
    step(333);
    set("on", 1);
    EXPECT_TEXT(step(900), "0 exit A, 0 enter C, 0 start once, "
                           "400 finish once, 400 exit C, 400 enter D");
}

Test(gates, a_duration_ignores_the_states_speed) {
    start(MACHINE("A: {clip: a, speed: 0}, B: {clip: a, speed: 4}, C: {}",
                  "{from: A, to: B, after: 250ms}, {from: B, to: C, after: 250ms}"));
    EXPECT_TEXT(entered(900), "250 enter B, 500 enter C");
}

Test(gates, progress_rises_whichever_way_the_clip_plays) {
    start(MACHINE("A: {clip: once, speed: -2}, B: {}", "{from: A, to: B, exit_time: 0.75}"));
    EXPECT_TEXT(picture(), "7");
    EXPECT_TEXT(entered(900), "150 enter B");
}

Test(gates, a_window_holds_while_it_is_open) {
    for (int late = 0; late <= 1; late++) {
        start("  w: {frames: 0-3, windows: {w: 1}}\n" MACHINE(
            "A: {clip: w}, B: {}", "{from: A, to: B, window: w, when: on}"));
        step(199 + late);
        set("on", 1);
        EXPECT_TEXT(entered(9000), late ? "300 enter B" : "0 enter B");
    }
}

#define MARKED "  w: {frames: 0-3, windows: {w: 1}, events: [{name: e, frame: 1}]}\n"

Test(gates, a_frame_left_as_it_is_reached_fires_nothing) {
    start(MARKED MACHINE("A: {clip: w}, B: {}", "{from: A, to: B, exit_time: 0.25}"));
    EXPECT_TEXT(step(300), "100 exit A, 100 enter B");
}

Test(gates, unless_the_transition_waited_for_its_window) {
    start(MARKED MACHINE("A: {clip: w}, B: {}", "{from: A, to: B, window: w}"));
    EXPECT_TEXT(step(300), "100 open w, 100 event e, 100 close w aborted, 100 exit A, 100 enter B");
}

Test(gates, those_from_any_run_on_the_leading_state) {
    start(MACHINE(STATES,
                  "{from: A, to: B, fade: 900ms}, {from: any, to: D, exit_time: 0.5, when: on}"));
    set("on", 1);
    EXPECT_TEXT(entered(450), "400 enter D");
}

Test(gates, an_exit_time_passed_while_fading_in_holds_once_at_the_fades_end) {
    for (int on = 0; on <= 1; on++) {
        start(MACHINE(STATES, "{from: A, to: B, fade: 300ms}, "
                              "{from: B, to: D, exit_time: 0.25, when: on}"));
        set("on", on);
        EXPECT_TEXT(entered(400), on ? "300 enter D" : "");
        set("on", 1);
        EXPECT_TEXT(entered(900), on ? "" : "600 enter D");
    }
}

Test(gates, an_exit_time_that_was_examined_during_the_fade_is_not_kept) {
    start(MACHINE(STATES, "{from: A, to: B, fade: 300ms, interrupt: next}, "
                          "{from: B, to: D, exit_time: 0.25, when: on}"));
    step(250);
    set("on", 1);
    EXPECT_TEXT(entered(900), "750 enter D");
}

Test(gates, an_hour_of_transitions_does_not_drift) {
    start(MACHINE("A: {clip: a, speed: 1.4}, B: {clip: b, speed: 1.4}",
                  "{from: A, to: B, exit_time: 1}, {from: B, to: A, exit_time: 1}"));
    wick_events events = {.mask = WICK_EVENT_ENTER};
    EXPECT_OK(wick_controller_update(hero, wick_seconds(3600) + MS(10), &events));
    cr_expect_eq(events.dropped, 8400);
    EXPECT_CLIP_AT("a", 14);
}

Test(gates, years_in_one_state_cost_no_more_than_the_events_stored) {
    start(MARKED MACHINE("A: {clip: w}, B: {}", "{from: A, to: B, exit_time: 1, when: on}, "
                                                "{from: A, to: B, window: w, when: go}")
              LAYER("top", "", "P: {clip: b}", ""));
    wick_event items[4];
    wick_events events = {items, 4, .mask = WICK_EVENT_LOOP};
    EXPECT_OK(wick_controller_update(hero, wick_seconds(8e7) + MS(150), &events));
    cr_expect_eq(events.count + events.dropped, 300000000);
    EXPECT_CLIP_AT("w", 150);
}

Test(gates, one_outranked_at_an_exit_time_waits_for_a_real_moment) {
    start(MACHINE(
        STATES,
        "{from: any, to: A, exit_time: 0.5}, {from: any, to: B, after: 0.5, when: f >= 0}"));
    EXPECT_TEXT(entered(300), "");
    set("g", 1);
    EXPECT_TEXT(entered(10), "");
    set("f", 1);
    EXPECT_TEXT(entered(10), "0 enter B");
}
