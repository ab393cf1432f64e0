/* Fades between states, and offsets. */
#include "control/fixture.h"

Test(fades, a_percentage_is_of_the_source_states_length) {
    start(
        MACHINE("A: {clip: long}, B: {clip: b}", "{from: A, to: B, exit_time: 0.81, fade: 19%%}"));
    wick_controller_update(hero, MS(810) - 1, NULL);
    EXPECT_TEXT(status().next, NULL);
    wick_controller_update(hero, 1, NULL);
    EXPECT_TEXT(after(95), "A>B");
    EXPECT_NEAR(status().fade, 0.5);
    EXPECT_TEXT(picture(), "8*0.5 9*0.5");
    wick_controller_update(hero, MS(95) - 1, NULL);
    EXPECT_TEXT(status().next, "B");
    wick_controller_update(hero, 1, NULL);
    EXPECT_TEXT(after(0), "B");
    EXPECT_TEXT(status().previous, "A");
    EXPECT_NEAR(status().fade, 0);
    EXPECT_CLIP_AT("b", 190);
}

Test(fades, a_percentage_ignores_the_states_speed) {
    start(MACHINE("A: {clip: a, speed: 4}, B: {}", "{from: A, to: B, fade: 50%%}"));
    step(50);
    EXPECT_NEAR(status().fade, 0.25);
}

Test(fades, both_states_play_and_the_old_one_is_silent) {
    start("  e: {frames: 0-3, events: [{name: e, frame: 1}], boxes: [{name: hit, frames: 0-3, "
          "rect: [0, 0, 1, 1]}]}\n" MACHINE("A: {clip: e, speed: 2}, B: {clip: b}",
                                            "{from: A, to: B, when: go, fade: 600ms}"));
    cr_expect_eq(wick_controller_boxes(hero, NULL, NULL, 0), 1);
    fire("go");
    EXPECT_TEXT(step(150), "0 close hit aborted, 0 exit A, 0 enter B, 0 start b");
    EXPECT_TEXT(picture(), "3*0.75 9*0.25");
    cr_expect_eq(wick_controller_boxes(hero, NULL, NULL, 0), 0);
    cr_expect(wick_controller_in_state(hero, "B") && !wick_controller_in_state(hero, "A"));
    EXPECT_TEXT(step(600), "");
}

Test(fades, show_heaviest_cuts_halfway_while_channels_blend) {
    start("  x: {frames: 0-3, curves: {x: [[0ms, 8]]}}\n" MACHINE(
        "A: {clip: x}, B: {clip: b}", "{from: A, to: B, fade: 400ms, show: heaviest}"));
    step(199);
    EXPECT_TEXT(picture(), "1");
    step(2);
    EXPECT_TEXT(picture(), "10");
    step(99);
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 2);
}

Test(fades, the_end_of_one_is_a_moment) {
    start(MACHINE(STATES, "{from: A, to: B, fade: 130ms}, {from: B, to: C}"));
    EXPECT_TEXT(step_for(200, TEST_STATES), "130 exit B, 130 enter C");
    EXPECT_CLIP_AT("once", 70);
}

Test(fades, an_offset_is_a_starting_normalised_time) {
    start("  e: {frames: 0-7, events: [{name: e, frame: 2}]}\n" MACHINE(
        "A: {}, B: {clip: e}, C: {}",
        "{from: A, to: B, when: go, offset: 0.25}, {from: B, to: C, exit_time: 0.5}"));
    fire("go");
    EXPECT_TEXT(step_for(0, WICK_EVENT_NAMED), "0 event e");
    EXPECT_CLIP_AT("e", 200);
    EXPECT_MS(status().time_in_state, 0);
    EXPECT_TEXT(step_for(900, WICK_EVENT_ENTER), "200 enter C");
}

Test(fades, offset_keep_takes_the_same_fraction_of_a_cycle) {
    start(MACHINE(STATES, "{from: A, to: B, when: go, offset: keep}"));
    step(650);
    fire("go");
    step(0);
    EXPECT_CLIP_AT("b", 500);
    EXPECT_NEAR(status().normalized_time, 0.625);
}

/* The fast state reaches the gate first each time, ever sooner, until the slow one passes it. */
Test(fades, states_that_hand_a_phase_round_get_past_a_gate, .timeout = 60) {
    static const char *const clips[] = {"a", "long"};
    for (int i = 0; i < 2; i++) {
        start(MACHINE("Slow: {clip: %s, speed: 0.5}, Fast: {clip: a, speed: 2}, X: {}",
                      "{from: Fast, to: X, exit_time: 0.5, when: on}, "
                      "{from: Fast, to: Slow, offset: keep, fade: 2s, interrupt: next_current}, "
                      "{from: Slow, to: Fast, offset: keep}"),
              clips[i]);
        double half_way = i ? 1000 : 400;
        EXPECT_OK(wick_controller_update(hero, wick_ms(half_way + 10), NULL));
        EXPECT_NEAR(status().normalized_time, 0.5 + 5 / half_way);
    }
}

Test(fades, an_interruption_freezes_the_mix_and_keeps_the_current_state) {
    start("  x: {frames: 0-3, curves: {x: [[0ms, 0], [400ms, 32]]}}\n" MACHINE(
        "A: {clip: x}, B: {clip: b}, C: {clip: once}",
        "{from: A, to: B, fade: 400ms}, {from: any, to: C, when: go, fade: 400ms}"));
    step(100);
    fire("go");
    EXPECT_TEXT(step(0), "0 exit B, 0 enter C, 0 start once");
    EXPECT_TEXT(picture(), "1*0.75 9*0.25");
    EXPECT_TEXT(after(200), "A>C");
    EXPECT_TEXT(picture(), "1*0.375 6*0.5 9*0.125");
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 3);
    EXPECT_TEXT(after(200), "C");
}

Test(fades, the_current_states_clock_runs_until_an_interruption_stops_it) {
    for (int interrupted = 0; interrupted <= 1; interrupted++) {
        start(MACHINE(STATES,
                      "{from: A, to: D, exit_time: 0.5}, "
                      "{from: A, to: C, when: go, fade: 900ms, interrupt: current}, "
                      "{from: A, to: B, after: 10ms, when: on, fade: 900ms, interrupt: current}"));
        set("on", 1);
        step(100);
        if (interrupted) {
            fire("go");
        }
        EXPECT_TEXT(step_for(500, WICK_EVENT_ENTER), interrupted ? "0 enter C" : "100 enter D");
    }
}
