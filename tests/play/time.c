/* The clock: steps, speeds and directions. */
#include "play/fixture.h"
#include "support/counting.h"

Test(time, a_second_is_the_same_in_any_number_of_steps) {
    const int counts[] = {1, 40, 60, 144, 1000};
    for (int i = 0; i < 5; i++) {
        wick_animator a = PLAYING(FRAMES(TIMED(0, 70), TIMED(1, 70), TIMED(2, 70), TIMED(3, 70)));
        int loops = 0;
        for (int step = 0; step < counts[i]; step++) {
            wick_events *events = test_events(WICK_EVENT_LOOP);
            wick_animator_update(&a, wick_ticks(1, counts[i]), events);
            loops += events->count;
        }
        cr_expect(wick_animator_frame(&a) == 2 && loops == 3);
        EXPECT_AT(&a, "a", 160);
    }
}

Test(time, a_clip_finishes_when_its_last_frame_has_had_its_time) {
    wick_animator a = ONCE_A;
    test_step(&a, 399);
    cr_expect_not(wick_animator_finished(&a));
    EXPECT_TEXT(test_step(&a, 1), "1 finish a");
    cr_expect(wick_animator_finished(&a) && wick_animator_frame(&a) == 3);
    EXPECT_TEXT(test_step(&a, 600), "");
    EXPECT_AT(&a, "a", 400);
    EXPECT_NEAR(wick_animator_normalized_time(&a), 2.5);
}

Test(time, a_short_frame_does_not_hold_up_a_long_one) {
    wick_animator a = PLAYING(FRAMES(TIMED(0, 1), TIMED(1, 9900), TIMED(2, 100)));
    test_step(&a, 16);
    cr_expect_eq(wick_animator_frame(&a), 1);
}

Test(time, normalised_time_counts_lengths) {
    wick_animator intro = PLAYING(.loop_from = 2);
    EXPECT_TEXT(test_step_for(&intro, 700, WICK_EVENT_LOOP), "400 loop a, 600 loop a");
    EXPECT_NEAR(wick_animator_normalized_time(&intro), 2.5);
    wick_animator twice = PLAYING(.repeat = 2);
    test_step(&twice, 600);
    EXPECT_NEAR(wick_animator_normalized_time(&twice), 0.75);
}

Test(time, a_clip_advances_at_speed_times_override) {
    wick_animator a = LOOP_A;
    test_step(&a, 150);
    EXPECT_OK(wick_animator_set_speed(&a, 2));
    test_step(&a, 50);
    EXPECT_AT(&a, "a", 250);
    EXPECT_OK(wick_animator_set_override(&a, 0.25f));
    test_step(&a, 100);
    EXPECT_AT(&a, "a", 300);
    EXPECT_NEAR(wick_animator_rate(&a), 0.5);
    wick_animator_play(&a, "b", NULL);
    EXPECT_NEAR(wick_animator_override(&a), 1);
    EXPECT_NEAR(wick_animator_speed(&a), 2);
}

Test(time, decimal_speeds_are_exact) {
    wick_animator a = PLAYING(FRAMES(TIMED(0, 810)), .repeat = 1);
    wick_animator_set_speed(&a, 0.81f);
    wick_animator_update(&a, WICK_SECOND - 1, NULL);
    cr_expect_not(wick_animator_finished(&a));
    wick_animator_update(&a, 1, NULL);
    cr_expect(wick_animator_finished(&a));
}

/* The most flicks by which any of 143 loops at a rate of 1.43 comes after its exact time. */
static wick_time worst_delay(float speed, float override) {
    wick_animator a = LOOP_A;
    wick_animator_set_speed(&a, speed);
    wick_animator_set_override(&a, override);
    wick_events *events = test_events(WICK_EVENT_LOOP);
    wick_animator_update(&a, MS(40001), events);
    cr_assert_eq(events->count, 143);
    wick_time worst = 0;
    for (int i = 0; i < events->count; i++) {
        wick_time delay = events->items[i].time - (MS(400) * (i + 1) * 100 + 142) / 143;
        cr_assert_geq(delay, 0, "loop %d is early", i);
        worst = delay > worst ? delay : worst;
    }
    return worst;
}

Test(time, what_falls_between_two_flicks_happens_at_the_later_and_does_not_drift) {
    cr_expect_eq(worst_delay(1.43f, 1), 0);
    cr_expect_eq(worst_delay(1, 1.43f), 0);
    cr_expect_leq(worst_delay(1.1f, 1.3f), 1, "each factor rounds to a flick");
}

Test(time, remainders_are_carried_across_changes_of_speed_and_queued_clips) {
    wick_animator a = LOOP_A;
    for (int i = 0; i < 1000; i++) {
        wick_animator_set_speed(&a, i % 2 ? 0.25f : 0.5f);
        wick_animator_update(&a, 1, NULL);
    }
    cr_expect_eq(wick_animator_sample(&a).time, 375);
    a = ONCE_A;
    wick_animator_set_speed(&a, 11);
    wick_animator_queue(&a, "b");
    test_step(&a, 40);
    cr_expect_eq(wick_animator_sample(&a).time, MS(40));
}

Test(time, a_negative_speed_runs_backwards) {
    wick_animator a = LOOP_A;
    test_step(&a, 150);
    wick_animator_set_speed(&a, -1);
    test_step(&a, 50);
    cr_expect_eq(wick_animator_frame(&a), 0, "backwards, a frame owns its end");
    EXPECT_TEXT(test_step(&a, 150), "100 loop a");
    cr_expect_eq(wick_animator_frame(&a), 3);
    EXPECT_AT(&a, "a", 350);
    EXPECT_NEAR(wick_animator_normalized_time(&a), 350 / 400.0);
}

Test(time, a_clip_started_backwards_begins_at_its_end) {
    wick_animator a = ONCE_A;
    PLAY(&a, "once", .has_override = true, .override = -2);
    cr_expect(wick_animator_frame(&a) == 3 && !wick_animator_finished(&a));
    EXPECT_TEXT(test_step(&a, 300), "0 start once, 200 finish once");
    cr_expect_eq(wick_animator_frame(&a), 0);
    wick_animator_set_speed(&a, -1);
    PLAY(&a, "a", .has_override = true, .override = -1);
    test_step(&a, 50);
    EXPECT_AT(&a, "a", 50);
}

Test(time, a_finished_clip_can_be_run_back) {
    wick_animator a = ONCE_A;
    test_step(&a, 1000);
    wick_animator_set_speed(&a, -1);
    test_step(&a, 150);
    cr_expect_not(wick_animator_finished(&a));
    EXPECT_AT(&a, "a", 250);
}

Test(time, years_of_a_tiny_loop_cost_no_more_than_the_events_stored) {
    wick_animator a = PLAYING(FRAMES({0, true, .duration = MS(1), .motion.dx = 1}, TIMED(1, 1)),
                              EVENTS({"e", .frame = 1}), WINDOWS({"w", .first = 1, 1}));
    test_step(&a, 0);
    wick_event items[4];
    wick_motion motion;
    wick_events events = {items, 4, .motion = &motion};
    EXPECT_OK(wick_animator_update(&a, wick_seconds(3600), &events));
    cr_expect_eq(events.dropped, 1800000 * 4 - 4);
    EXPECT_NEAR(motion.dx, 1800000);
    EXPECT_OK(wick_animator_update(&a, wick_seconds(3e8) + MS(1), &events));
    cr_expect_eq(events.count + events.dropped, 150000000000 * 4 + 2);
    EXPECT_OK(wick_animator_update(&a, wick_seconds(3e8), NULL));
    EXPECT_AT(&a, "a", 1);
}

Test(time, the_longest_steps_at_the_highest_speeds_overflow_nothing) {
    for (int sign = -1; sign <= 1; sign += 2) {
        wick_animator a = PLAYING(EVENTS({"e", .frame = 1}));
        wick_animator_set_speed(&a, WICK_MAX_SPEED);
        wick_animator_set_override(&a, (float)sign * WICK_MAX_SPEED);
        for (int i = 0; i < 6; i++) {
            wick_animator_update(&a, i % 2 ? INT64_MAX : wick_seconds(3e9), test_events(0));
            cr_assert(wick_animator_frame(&a) >= 0 && wick_animator_frame(&a) < 4);
            cr_assert_geq(wick_animator_normalized_time(&a), 0);
        }
    }
}

Test(time, a_clip_reports_on_its_way_back_from_the_end_of_time) {
    wick_animator a = PLAYING(EVENTS({"e", .frame = 1}));
    wick_animator_seek(&a, INT64_MAX);
    wick_animator_set_speed(&a, -1);
    wick_events *events = test_events(WICK_EVENT_LOOP);
    wick_animator_update(&a, MS(4000), events);
    cr_expect_eq(events->count, 10);
}

Test(time, an_animator_is_small_and_never_allocates) {
    cr_expect_leq(sizeof(wick_animator), 192);
    static test_counter counter;
    wick_sheet_builder *builder =
        test_builder(&(wick_build_options){.allocator = test_counting_allocator(&counter)});
    test_add_clip(builder, (wick_clip_def){"a", .frame_count = 4, EVENTS({"e", .frame = 1})});
    wick_animator a = wick_animator_make(test_finish(builder));
    long calls = counter.calls;
    for (int i = 0; i < 20; i++) {
        PLAY(&a, "a", .restart = true, .fade = MS(500));
        test_step(&a, 250);
    }
    cr_expect_eq(counter.calls, calls);
}

/* Time saturates at 2^61 flicks, which is not the end of one of this clip's cycles. */
Test(time, nothing_is_reported_past_the_end_of_time) {
    wick_animator whole = wick_animator_make(TEST_SHEET({.name = "a", .frame_count = 3}));
    EXPECT_OK(wick_animator_play(&whole, "a", NULL));
    EXPECT_OK(wick_animator_update(&whole, ((wick_time)1 << 61) - 1, NULL));
    EXPECT_TEXT(test_step(&whole, 1000), "");
}
