#include "play/fixture.h"

#define NAMED(animator, milliseconds) test_step_for(animator, milliseconds, WICK_EVENT_NAMED)
#define WINDOW_1_2 WINDOWS({"w", .first = 1, 2})

Test(events, one_long_step_reports_each_with_its_time) {
    wick_animator a = PLAYING(EVENTS({"two", .frame = 2}, {"one", .frame = 1}));
    wick_events *events = test_events(0);
    wick_animator_update(&a, MS(350), events);
    EXPECT_TEXT(test_events_text(events), "0 start a, 100 event one, 200 event two");
    EXPECT_TEXT(events->items[1].clip, "a");
    cr_expect(events->items[1].layer == 0 && events->items[1].index == 0);
}

Test(events, the_first_frames_event_fires_once_a_cycle) {
    wick_animator a = PLAYING(EVENTS({"e", .frame = 0}));
    EXPECT_TEXT(NAMED(&a, 0), "0 event e");
    EXPECT_TEXT(NAMED(&a, 400), "400 event e");
    EXPECT_TEXT(NAMED(&a, 0), "");
    EXPECT_TEXT(NAMED(&a, 400), "400 event e");
}

Test(events, fire_in_either_direction) {
    wick_animator a = PLAYING(EVENTS({"frame", .frame = 1}, {"time", .has_time = true, MS(130)}));
    EXPECT_TEXT(NAMED(&a, 650), "100 event frame, 130 event time, 500 event frame, 530 event time");
    wick_animator_set_speed(&a, -1);
    EXPECT_TEXT(NAMED(&a, 200), "50 event frame, 120 event time");
}

Test(events, a_time_recurs_only_if_it_is_inside_the_first_cycle) {
    wick_animator a = PLAYING(.repeat = 3, EVENTS({"each", .has_time = true, MS(50)},
                                                  {"late", .has_time = true, MS(500)},
                                                  {"last", .has_time = true, MS(1200)}));
    EXPECT_TEXT(test_step(&a, 2000), "0 start a, 50 event each, 450 event each, 500 event late, "
                                     "850 event each, 1200 finish a, 1200 event last");
}

Test(events, a_frame_of_no_length_fires_its_own) {
    wick_animator a = PLAYING(FRAMES(TIMED(0, 100), TIMED(1, 0), TIMED(2, 100)),
                              EVENTS({"shown", .frame = 2}, {"unseen", .frame = 1}));
    EXPECT_TEXT(NAMED(&a, 100), "100 event unseen, 100 event shown");
    cr_expect_eq(wick_animator_frame(&a), 2);
}

Test(events, have_a_fixed_order_within_a_moment) {
    wick_animator a =
        PLAYING(EVENTS({"e", .frame = 0}), WINDOWS({"first", .last = 0}, {"last", .first = 3, 3}));
    test_step(&a, 350);
    EXPECT_TEXT(test_step(&a, 50), "50 close last, 50 loop a, 50 open first, 50 event e");
}

Test(events, a_clip_started_part_way_fires_only_from_a_frames_beginning) {
    wick_animator a = PLAYING(EVENTS({"e", .frame = 1}), WINDOW_1_2);
    PLAY(&a, "a", .restart = true, .has_normalized_time = true, .normalized_time = 0.3);
    EXPECT_TEXT(test_step(&a, 0), "0 start a, 0 open w");
    PLAY(&a, "a", .restart = true, .has_normalized_time = true, .normalized_time = 0.25);
    EXPECT_TEXT(test_step(&a, 0), "0 close w aborted, 0 start a, 0 open w, 0 event e");
    PLAY(&a, "a", .restart = true, .has_frame = true, .frame = 1);
    EXPECT_TEXT(NAMED(&a, 0), "0 event e");
}

Test(events, calls_between_updates_count_as_their_net_change) {
    wick_animator a = PLAYING(EVENTS({"e", .frame = 0}), WINDOWS({"w", .last = 1}));
    wick_animator_play(&a, "once", NULL);
    wick_animator_play(&a, "b", NULL);
    EXPECT_TEXT(test_step(&a, 0), "0 start b");
    wick_animator_play(&a, "a", NULL);
    wick_animator_stop(&a);
    EXPECT_TEXT(test_step(&a, 0), "");
    wick_animator_play(&a, "a", NULL);
    test_step(&a, 50);
    wick_animator_seek(&a, MS(300));
    wick_animator_seek(&a, MS(150));
    EXPECT_TEXT(test_step(&a, 0), "");
}

Test(events, seeking_fires_no_named_event_but_keeps_windows_true) {
    wick_animator a = PLAYING(EVENTS({"e", .frame = 1}), WINDOW_1_2);
    test_step(&a, 0);
    wick_animator_seek(&a, MS(100));
    cr_expect(wick_animator_is_open(&a, "w"));
    EXPECT_TEXT(test_step(&a, 0), "0 open w");
    wick_animator_seek_frame(&a, 3);
    EXPECT_TEXT(test_step(&a, 0), "0 close w aborted");
    cr_expect_not(wick_animator_is_open(&a, "w") || wick_animator_is_open(&a, NULL));
    PLAY(&a, "a", .restart = true);
    wick_animator_seek_frame(&a, 1);
    EXPECT_TEXT(test_step(&a, 0), "0 start a, 0 open w");
}

Test(events, restoring_a_copy_fires_nothing) {
    wick_animator a = PLAYING(WINDOW_1_2);
    test_step(&a, 150);
    wick_animator saved = a;
    EXPECT_TEXT(test_step(&a, 200), "150 close w");
    a = saved;
    EXPECT_TEXT(test_step(&a, 0), "");
    cr_expect(wick_animator_is_open(&a, "w"));
}

Test(events, a_window_that_is_cut_short_closes_once_aborted) {
    for (int how = 0; how < 3; how++) {
        wick_animator a = PLAYING(WINDOW_1_2, EVENTS({"e", .frame = 2}));
        test_step(&a, 150);
        if (how == 2) {
            wick_animator_stop(&a);
        } else {
            PLAY(&a, "b", .fade = MS(300 * how));
        }
        cr_expect_not(wick_animator_is_open(&a, "w"));
        wick_events *events = test_events(TEST_SPANS | WICK_EVENT_NAMED | WICK_EVENT_LOOP);
        wick_animator_update(&a, MS(700), events);
        EXPECT_TEXT(test_events_text(events), "0 close w aborted");
        EXPECT_TEXT(events->items[0].clip, "a");
    }
}

Test(events, a_window_stays_open_across_a_loop_and_closes_at_the_finish) {
    wick_animator a = PLAYING(WINDOWS({"w", .last = 0}, {"w", .first = 3, 3}));
    EXPECT_TEXT(test_step(&a, 500), "0 start a, 0 open w, 100 close w, 300 open w, 400 loop a, "
                                    "500 close w");
    a = PLAYING(WINDOWS({"w", .last = 3}), .repeat = 2);
    EXPECT_TEXT(test_step(&a, 900), "0 start a, 0 open w, 800 close w, 800 finish a");
    cr_expect_not(wick_animator_is_open(&a, "w"));
}

Test(events, a_box_inside_a_long_step_is_not_lost) {
    wick_animator a = PLAYING(BOXES({"hit", 1, 1, .rect = {10, 2, 5, 4}}));
    PLAY(&a, "a", .restart = true, .flip_x = true);
    wick_events *events = test_events(TEST_SPANS);
    wick_animator_update(&a, MS(350), events);
    EXPECT_TEXT(test_events_text(events), "100 open hit, 200 close hit");
    cr_expect(events->items[0].is_box && events->items[1].is_box);
    EXPECT_RECT(events->items[0].rect, -7, -6, 5, 4);
}

Test(events, a_frame_that_a_queued_clip_displaces_fires_nothing) {
    wick_animator a = PLAYING(EVENTS({"e", .frame = 0}), WINDOWS({"w", .last = 0}));
    test_step(&a, 350);
    wick_animator_queue(&a, "b");
    EXPECT_TEXT(test_step(&a, 100), "50 loop a, 50 start b");
}

Test(events, a_full_buffer_counts_what_it_drops) {
    wick_animator a = PLAYING(EVENTS({"e", .frame = 1}), WINDOW_1_2);
    wick_animator roomy = a;
    wick_event items[2];
    wick_events events = {items, .capacity = 2};
    wick_animator_update(&a, MS(400), &events);
    test_step(&roomy, 400);
    EXPECT_TEXT(test_events_text(&events), "0 start a, 100 open w");
    cr_expect_eq(events.dropped, 3);
    cr_expect(test_same_bytes(&a, &roomy, sizeof a));
    events = (wick_events){.mask = WICK_EVENT_LOOP, .count = 9, .dropped = 9};
    wick_animator_update(&a, MS(800), &events);
    cr_expect(events.count == 0 && events.dropped == 2);
}

Test(events, a_bulk_update_says_whose_they_are) {
    struct {
        double health;
        wick_animator animator;
    } crowd[2] = {{1, PLAYING(FRAMES({.motion.dx = 3}))}, {2, ONCE_A}};
    wick_events *events = test_events(WICK_EVENT_LOOP | WICK_EVENT_FINISH);
    EXPECT_OK(wick_animator_update_many(&crowd[0].animator, 2, sizeof *crowd, MS(150), events));
    EXPECT_TEXT(test_events_text(events), "100 loop a");
    cr_expect(events->motion[0].dx == 6 && events->motion[1].dx == 0 && crowd[1].health == 2);
    wick_animator plain[] = {crowd[1].animator, crowd[1].animator};
    EXPECT_OK(wick_animator_update_many(plain, 2, 0, MS(300), events));
    EXPECT_TEXT(test_events_text(events), "250 finish a, 250 finish a");
    cr_expect(events->items[0].index == 0 && events->items[1].index == 1);
    EXPECT_OK(wick_animator_update_many(NULL, 0, 0, 0, events));
    cr_expect_eq(events->count, 0);
}

Test(events, none_is_lost_when_many_fall_in_one_flick) {
    const wick_clip_frame flick = {.has_duration = true, .duration = 1};
    wick_animator a = PLAYING(FRAMES(flick, flick, flick), .repeat = 2, EVENTS({"e", .frame = 1}));
    wick_animator_set_override(&a, 100);
    wick_animator_queue(&a, "b");
    wick_events *events = test_events(WICK_EVENT_NAMED | WICK_EVENT_FINISH);
    wick_animator_update(&a, 1, events);
    cr_assert_eq(events->count, 3);
    cr_expect(events->items[0].time == 1 && events->items[2].kind == WICK_EVENT_FINISH);
}
