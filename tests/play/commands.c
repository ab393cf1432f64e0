/* Playing, queueing, seeking and rebinding. */
#include "base/memory.h"
#include "play/fixture.h"

Test(commands, a_new_animator_plays_nothing) {
    const wick_sheet *sheet = TEST_SHEET({"a", .frame_count = 1});
    wick_animator a = wick_animator_make(sheet);
    EXPECT_TEXT(test_step(&a, 100), "");
    EXPECT_TEXT(wick_animator_clip_name(&a), NULL);
    cr_expect(wick_animator_sheet(&a) == sheet && wick_animator_frame(&a) == -1);
    cr_expect_not(wick_animator_finished(&a) || wick_animator_is_open(&a, "w"));
    EXPECT_NEAR(wick_animator_normalized_time(&a), 0);
    EXPECT_NEAR(wick_animator_rate(&a), 1);
    EXPECT_STATUS(wick_animator_seek(&a, 0), WICK_ERROR_NOT_FOUND);
    EXPECT_STATUS(wick_animator_seek_normalized(&a, 0), WICK_ERROR_NOT_FOUND);
    EXPECT_STATUS(wick_animator_seek_frame(&a, 0), WICK_ERROR_NOT_FOUND);
    EXPECT_STATUS(wick_animator_step_frame(&a, false), WICK_ERROR_NOT_FOUND);
    EXPECT_STATUS(wick_animator_set_override(&a, 2), WICK_ERROR_NOT_FOUND);
    EXPECT_STATUS(wick_animator_set_flip(&a, true), WICK_ERROR_NOT_FOUND);
}

Test(commands, playing_the_current_clip_changes_nothing) {
    wick_animator a = ONCE_A;
    for (int i = 0; i < 25; i++) {
        wick_animator_play(&a, "a", NULL);
        test_step(&a, 10);
    }
    cr_expect_eq(wick_animator_frame(&a), 2);
    test_step(&a, 500);
    wick_animator before = a;
    PLAY(&a, "a", .fade = MS(50), .flip_x = true, .owner = &a);
    cr_expect(test_same_bytes(&a, &before, sizeof a));
    PLAY(&a, "a", .restart = true, .flip_x = true, .owner = &a);
    EXPECT_TEXT(test_step(&a, 10), "0 start a");
    cr_expect(wick_animator_owner(&a) == &a && wick_animator_flipped(&a));
    EXPECT_OK(wick_animator_play_id(&a, wick_sheet_find_clip(wick_animator_sheet(&a), "b"), NULL));
    cr_expect(!wick_animator_owner(&a) && !wick_animator_flipped(&a));
}

Test(commands, a_clip_can_start_part_way) {
    wick_animator a = LOOP_A;
    test_step(&a, 650);
    PLAY(&a, "b", .keep_phase = true);
    EXPECT_AT(&a, "b", 500);
    PLAY(&a, "a", .has_frame = true, .frame = 3);
    EXPECT_AT(&a, "a", 300);
    PLAY(&a, "b", .has_normalized_time = true, .normalized_time = 1.81);
    EXPECT_AT(&a, "b", 648);
    EXPECT_NEAR(wick_animator_normalized_time(&a), 1.81);
    PLAY(&a, "a", .has_frame = true, .frame = 1, .has_override = true, .override = -1);
    EXPECT_AT(&a, "a", 200);
    cr_expect_eq(wick_animator_frame(&a), 1);
}

Test(commands, a_queued_clip_gets_the_time_left_over) {
    wick_animator a = ONCE_A;
    EXPECT_OK(wick_animator_queue(&a, "b"));
    EXPECT_TEXT(test_step(&a, 450), "0 start a, 400 finish a, 400 start b");
    EXPECT_AT(&a, "b", 50);
}

Test(commands, the_queue_is_four_deep_and_waits_for_the_cycle) {
    wick_animator a = LOOP_A;
    const char *const clips[] = {"once", "once", "b", "a"};
    test_step(&a, 500);
    wick_animator_set_override(&a, 3);
    for (int i = 0; i < 4; i++) {
        EXPECT_OK(wick_animator_queue(&a, clips[i]));
    }
    EXPECT_STATUS(wick_animator_queue_id(&a, (wick_clip_id){1}), WICK_ERROR_FULL);
    cr_expect_eq(wick_animator_queued(&a, 2).value, 2);
    cr_expect(!wick_animator_queued(&a, 4).value && !wick_animator_queued(&a, -1).value);
    EXPECT_TEXT(test_step_for(&a, 2000, WICK_EVENT_START),
                "100 start once, 500 start once, 900 start b, 1700 start a");
    cr_expect_eq(wick_animator_queued(&a, 0).value, 0);
}

Test(commands, queueing_with_nothing_running_starts_at_once) {
    wick_animator a = ONCE_A;
    test_step(&a, 500);
    wick_animator_queue(&a, "b");
    EXPECT_TEXT(test_step(&a, 30), "0 start b");
    wick_animator_stop(&a);
    wick_animator_queue(&a, "a");
    EXPECT_AT(&a, "a", 0);
}

Test(commands, playing_another_clip_or_stopping_clears_the_queue) {
    wick_animator a = LOOP_A;
    wick_animator_queue(&a, "b");
    wick_animator_play(&a, "a", NULL);
    cr_expect_eq(wick_animator_queued(&a, 0).value, 2);
    wick_animator_play(&a, "once", NULL);
    cr_expect_eq(wick_animator_queued(&a, 0).value, 0);
    wick_animator_queue(&a, "b");
    wick_animator_stop(&a);
    cr_expect(!wick_animator_queued(&a, 0).value && !wick_animator_clip(&a).value);
}

Test(commands, seeking_to_the_end_does_not_strand_the_queue) {
    wick_animator a = ONCE_A;
    wick_animator_queue(&a, "b");
    wick_animator_seek(&a, MS(400));
    test_step(&a, 30);
    EXPECT_AT(&a, "b", 30);
}

Test(commands, pausing_holds_everything_until_resumed) {
    wick_animator a = LOOP_A;
    test_step(&a, 150);
    wick_animator_pause(&a);
    test_step(&a, 999);
    EXPECT_AT(&a, "a", 150);
    wick_animator_play(&a, "b", NULL);
    EXPECT_TEXT(test_step(&a, 999), "0 start b");
    cr_expect(wick_animator_paused(&a) && wick_animator_rate(&a) == 1);
    wick_animator_resume(&a);
    test_step(&a, 10);
    EXPECT_AT(&a, "b", 10);
}

Test(commands, seeking) {
    wick_animator a = LOOP_A;
    EXPECT_OK(wick_animator_seek(&a, MS(550)));
    EXPECT_AT(&a, "a", 150);
    EXPECT_OK(wick_animator_seek_normalized(&a, 0.81));
    EXPECT_AT(&a, "a", 324);
    EXPECT_OK(wick_animator_seek_frame(&a, 2));
    EXPECT_AT(&a, "a", 200);
    wick_animator_play(&a, "once", NULL);
    wick_animator_seek(&a, MS(900));
    cr_expect(wick_animator_finished(&a));
    wick_animator_seek(&a, MS(100));
    EXPECT_TEXT(test_step_for(&a, 400, WICK_EVENT_FINISH), "300 finish once");
}

/* The frame after each step, where '>' goes on and '<' back. */
static const char *stepped(wick_animator animator, const char *steps) {
    static char frames[32];
    memset(frames, 0, sizeof frames);
    for (int i = 0; steps[i]; i++) {
        EXPECT_OK(wick_animator_step_frame(&animator, steps[i] == '<'));
        frames[i] = (char)('0' + wick_animator_frame(&animator));
    }
    return frames;
}

Test(commands, stepping_follows_the_timeline) {
    EXPECT_TEXT(stepped(LOOP_A, "<>>>>><<"), "30123032");
    EXPECT_TEXT(stepped(ONCE_A, "<>>>>><"), "0123332");
    EXPECT_TEXT(stepped(PLAYING(.frame_count = 3, .direction = WICK_PINGPONG), ">>>>><<"),
                "1210101");
    EXPECT_TEXT(stepped(PLAYING(FRAMES(TIMED(0, 5), TIMED(1, 0), TIMED(2, 9))), ">><"), "202");
    wick_animator backwards = LOOP_A;
    test_step(&backwards, 150);
    wick_animator_set_speed(&backwards, -1);
    EXPECT_TEXT(stepped(backwards, ">><<<<"), "232103");
}

Test(commands, bad_calls_are_refused_and_change_nothing) {
    wick_animator a = LOOP_A;
    test_step(&a, 150);
    wick_animator before = a;
    const wick_play_options options[] = {{.fade = -1},
                                         {.has_frame = true, .frame = 8},
                                         {.has_frame = true, .frame = -1},
                                         {.has_frame = true, .keep_phase = true},
                                         {.has_normalized_time = true, .normalized_time = NAN},
                                         {.has_normalized_time = true, .normalized_time = -1},
                                         {.has_override = true, .override = INFINITY}};
    for (int i = 0; i < WK_COUNT(options); i++) {
        EXPECT_STATUS(wick_animator_play(&a, "b", &options[i]), WICK_ERROR_ARGUMENT);
    }
    const wick_status refused[] = {wick_animator_update(&a, -1, NULL),
                                   wick_animator_update(&a, wick_seconds(NAN), NULL),
                                   wick_animator_update(&a, 1, &(wick_events){.capacity = 1}),
                                   wick_animator_update(NULL, 1, NULL),
                                   wick_animator_update_many(&a, -1, 0, 1, NULL),
                                   wick_animator_update_many(&a, 1, 0, -1, NULL),
                                   wick_animator_update_many(&a, 2, 8, 1, NULL),
                                   wick_animator_update_many(NULL, 1, 0, 1, NULL),
                                   wick_animator_set_speed(&a, NAN),
                                   wick_animator_set_speed(&a, -1001),
                                   wick_animator_set_override(&a, NAN),
                                   wick_animator_seek(&a, -1),
                                   wick_animator_seek_normalized(&a, INFINITY),
                                   wick_animator_seek_frame(&a, 4),
                                   wick_animator_play(NULL, "a", NULL),
                                   wick_animator_queue(NULL, "a"),
                                   wick_animator_rebind(&a, NULL)};
    for (int i = 0; i < WK_COUNT(refused); i++) {
        cr_expect_eq(refused[i], WICK_ERROR_ARGUMENT, "call %d gave %d", i, refused[i]);
    }
    EXPECT_STATUS(wick_animator_play(&a, "fly", NULL), WICK_ERROR_NOT_FOUND);
    EXPECT_STATUS(wick_animator_queue(&a, "fly"), WICK_ERROR_NOT_FOUND);
    EXPECT_STATUS(wick_animator_play_id(&a, (wick_clip_id){4}, NULL), WICK_ERROR_NOT_FOUND);
    cr_expect_neq(wick_animator_play(&a, NULL, NULL), WICK_OK);
    cr_expect(test_same_bytes(&a, &before, sizeof a));
}

Test(commands, rebinding_carries_state_over_by_name) {
    wick_animator a = LOOP_A;
    wick_animator_set_speed(&a, 2);
    PLAY(&a, "b", .fade = MS(900), .flip_x = true);
    wick_animator_queue(&a, "once");
    wick_animator_queue(&a, "a");
    test_step(&a, 125);
    const wick_sheet *reloaded =
        TEST_SHEET({"b", .frame_count = 8, EVENTS({"e", .frame = 2})}, {"a", .frame_count = 2});
    EXPECT_OK(wick_animator_rebind(&a, reloaded));
    EXPECT_AT(&a, "b", 250);
    cr_expect(!wick_animator_fading(&a) && wick_animator_flipped(&a));
    EXPECT_TEXT(test_step(&a, 300), "275 loop b, 275 start a");
    EXPECT_OK(wick_animator_rebind(&a, TEST_SHEET({"other", .frame_count = 1})));
    EXPECT_TEXT(wick_animator_clip_name(&a), NULL);
    EXPECT_TEXT(test_step(&a, 300), "");
}

Test(commands, rebinding_keeps_a_window_open_and_a_start_pending) {
    wick_animator a = PLAYING(WINDOWS({"w", .last = 1}));
    const wick_sheet *reloaded = TEST_SHEET({"new", .frame_count = 1, WINDOWS({"v", .last = 0})},
                                            {"a", .frame_count = 4, WINDOWS({"w", .last = 2})});
    wick_animator fresh = a;
    test_step(&a, 50);
    wick_animator_rebind(&a, reloaded);
    EXPECT_TEXT(test_step(&a, 300), "250 close w");
    wick_animator_rebind(&fresh, reloaded);
    EXPECT_TEXT(test_step(&fresh, 0), "0 start a, 0 open w");
}

Test(commands, the_checksum_sees_all_state_and_no_pointer) {
    wick_animator variants[8];
    for (int i = 0; i < 8; i++) {
        variants[i] = LOOP_A;
        test_step(&variants[i], 50);
    }
    cr_expect_eq(wick_animator_checksum(&variants[0]), wick_animator_checksum(&variants[1]));
    wick_animator_update(&variants[1], 1, NULL);
    wick_animator_pause(&variants[2]);
    wick_animator_queue(&variants[3], "b");
    wick_animator_set_speed(&variants[4], 1.000001f);
    wick_animator_set_flip(&variants[5], true);
    PLAY(&variants[6], "b", .fade = 5);
    PLAY(&variants[7], "b", .fade = 6);
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < i; j++) {
            cr_expect_neq(wick_animator_checksum(&variants[i]),
                          wick_animator_checksum(&variants[j]));
        }
    }
}
