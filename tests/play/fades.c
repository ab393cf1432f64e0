/* Cross-fades, seen in the pose and the channels. */
#include "play/fixture.h"

static const char *picture(const wick_animator *animator) {
    wick_pose_part part;
    wick_pose pose = {&part, .capacity = 1};
    EXPECT_OK(wick_animator_pose(animator, &pose));
    return test_pose_text(&pose);
}

Test(fades, both_clips_play_while_the_weight_rises) {
    wick_animator a = LOOP_A;
    test_step(&a, 50);
    PLAY(&a, "b", .fade = MS(400));
    EXPECT_TEXT(picture(&a), "0");
    test_step(&a, 100);
    EXPECT_TEXT(picture(&a), "1*0.75 9*0.25");
    EXPECT_NEAR(wick_animator_fade(&a), 0.25);
    test_step(&a, 200);
    EXPECT_TEXT(picture(&a), "3*0.25 11*0.75");
    test_step(&a, 100);
    EXPECT_TEXT(picture(&a), "12");
    cr_expect(!wick_animator_fading(&a) && wick_animator_fade(&a) == 0);
}

Test(fades, the_old_clip_keeps_its_override_and_flip) {
    wick_animator a = LOOP_A;
    wick_animator_set_override(&a, 3);
    wick_animator_set_flip(&a, true);
    PLAY(&a, "b", .fade = MS(200), .has_override = true, .override = 2);
    test_step(&a, 100);
    EXPECT_TEXT(picture(&a), "3~*0.5 10*0.5");
}

Test(fades, speed_scales_them_and_zero_is_a_hit_stop) {
    wick_animator a = LOOP_A;
    PLAY(&a, "b", .fade = MS(400));
    wick_animator_set_speed(&a, 2);
    test_step(&a, 50);
    wick_animator_set_speed(&a, 0);
    test_step(&a, 999);
    EXPECT_TEXT(picture(&a), "1*0.75 9*0.25");
    wick_animator_set_speed(&a, -1);
    test_step(&a, 100);
    EXPECT_TEXT(picture(&a), "3*0.5 15*0.5");
    wick_animator_pause(&a);
    test_step(&a, 999);
    EXPECT_NEAR(wick_animator_fade(&a), 0.5);
}

Test(fades, an_interrupted_mix_is_frozen_and_fades_out) {
    wick_animator a = PLAYING(CURVES(CURVE("x", {0, 0}, {MS(400), 32})));
    PLAY(&a, "b", .fade = MS(400));
    test_step(&a, 100);
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_X), 6);
    PLAY(&a, "once", .fade = MS(400));
    EXPECT_TEXT(picture(&a), "1*0.75 9*0.25");
    test_step(&a, 200);
    EXPECT_TEXT(picture(&a), "1*0.375 6*0.5 9*0.125");
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_X), 3);
}

Test(fades, a_frozen_mix_keeps_its_four_heaviest_frames) {
    wick_animator a = LOOP_A;
    for (int frame = 0; frame < 4; frame++) {
        PLAY(&a, "b", .restart = true, .fade = MS(frame == 0 ? 50 : 20), .has_frame = true,
             .frame = frame);
        test_step(&a, 10);
    }
    EXPECT_TEXT(picture(&a), "0*0.1 8*0.025 9*0.125 10*0.25 11*0.5");
    PLAY(&a, "once", .fade = MS(20));
    EXPECT_TEXT(picture(&a), "0*0.103 9*0.128 10*0.256 11*0.513");
}

Test(fades, every_channel_is_frozen) {
    wick_sheet_builder *builder = test_builder(NULL);
    wick_curve_def curves[WICK_BUILTIN_CHANNELS + 2];
    const char *const names[] = {"x",   "y",     "rotation", "flash", "scale_x", "scale_y",
                                 "red", "green", "blue",     "alpha", "glow",    "heat"};
    const wick_key key = {0, 9};
    for (int i = 0; i < 12; i++) {
        curves[i] = (wick_curve_def){names[i], &key, .key_count = 1};
    }
    wick_sheet_builder_add_channel(builder, "glow", 1);
    wick_sheet_builder_add_channel(builder, "heat", 1);
    test_add_clip(builder, (wick_clip_def){"all", .frame_count = 1, .curves = curves, 12});
    test_add_clip(builder, (wick_clip_def){"none", .frame_count = 1});
    wick_animator a = wick_animator_make(test_finish(builder));
    wick_animator_play(&a, "all", NULL);
    for (int i = 0; i < 2; i++) {
        PLAY(&a, "none", .restart = true, .fade = MS(100));
        test_step(&a, 50);
    }
    for (int i = 0; i < 12; i++) {
        EXPECT_NEAR(wick_animator_channel(&a, i), i < 4 ? 2.25 : 3);
    }
}

Test(fades, a_cut_or_a_stop_cancels_them) {
    wick_animator a = LOOP_A;
    PLAY(&a, "b", .fade = MS(400));
    test_step(&a, 100);
    wick_animator stopped = a;
    wick_animator_play(&a, "once", NULL);
    EXPECT_TEXT(picture(&a), "4");
    wick_animator_stop(&stopped);
    EXPECT_TEXT(picture(&stopped), "");
    cr_expect_not(wick_animator_fading(&a) || wick_animator_fading(&stopped));
}

Test(fades, a_hidden_clip_fades_in_from_nothing) {
    wick_animator a = PLAYING(.repeat = 1, .end = WICK_END_HIDE);
    test_step(&a, 400);
    EXPECT_TEXT(picture(&a), "");
    PLAY(&a, "b", .fade = MS(100));
    test_step(&a, 25);
    EXPECT_TEXT(picture(&a), "8*0.25");
}

Test(curves, are_linear_or_stepped_and_hold_their_ends) {
    wick_animator a =
        PLAYING(CURVES(CURVE("y", {MS(100), 2}, {MS(200), 6}, {MS(200), 0}),
                       {"alpha", WICK_LIST(wick_key, {0, 0}, {MS(150), 0.5f}), .step = true}));
    const float y[] = {2, 2, 2, 4, 0, 0, 0, 0};
    for (int i = 0; i < 16; i++) {
        EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_Y), y[i % 8]);
        EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_ALPHA), i % 8 < 3 ? 0 : 0.5);
        test_step(&a, 50);
    }
    cr_expect(wick_animator_channel(&a, -1) == 0 && wick_animator_channel(&a, 10) == 0);
}

Test(curves, one_that_outlasts_a_cycle_spans_the_play_through) {
    wick_animator a = PLAYING(.repeat = 2, CURVES(CURVE("x", {0, 0}, {MS(800), 8}),
                                                  CURVE("y", {0, 0}, {MS(400), 4})));
    test_step(&a, 500);
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_X), 5);
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_Y), 1);
    test_step(&a, 900);
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_X), 8);
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_Y), 4);
}

Test(poses, a_clip_needs_no_animator) {
    const wick_sheet *sheet = TEST_SHEET({"a", .frame_count = 4, .repeat = 1, .flip_x = true,
                                          CURVES(CURVE("x", {0, 0}, {MS(400), 4}))});
    const wick_clip_id clip = {1};
    wick_pose_part part;
    wick_pose pose = {&part, .capacity = 1};
    bool finished = true;
    EXPECT_OK(wick_clip_pose(sheet, clip, MS(250), &pose, &finished));
    EXPECT_TEXT(test_pose_text(&pose), "2~");
    EXPECT_NEAR(part.channels[WICK_CHANNEL_X], -2.5);
    cr_expect_not(finished);
    EXPECT_OK(wick_clip_pose(sheet, clip, MS(400), &pose, &finished));
    cr_expect(finished);
    EXPECT_STATUS(wick_clip_pose(sheet, clip, -1, &pose, NULL), WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_clip_pose(sheet, clip, 0, NULL, NULL), WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_clip_pose(sheet, (wick_clip_id){0}, 0, &pose, NULL), WICK_ERROR_NOT_FOUND);
    pose.capacity = 0;
    wick_animator a = wick_animator_make(sheet);
    EXPECT_STATUS(wick_clip_pose(sheet, clip, 0, &pose, NULL), WICK_ERROR_FULL);
    EXPECT_STATUS(wick_animator_pose(&a, &pose), WICK_ERROR_FULL);
}

Test(poses, can_be_built_by_hand) {
    const wick_sheet *sheet = TEST_SHEET({"a", .frame_count = 1});
    wick_pose_part part = wick_pose_part_make();
    cr_expect(part.tint.a == 255 && part.channels[WICK_CHANNEL_SCALE_X] == 1);
    cr_expect_neq(wick_pose_part_add(&part, sheet, TEST_CELLS, 1), WICK_OK);
    EXPECT_STATUS(wick_pose_part_add(&part, sheet, 0, NAN), WICK_ERROR_ARGUMENT);
    for (int i = 0; i < WICK_POSE_FRAMES; i++) {
        EXPECT_OK(wick_pose_part_add(&part, sheet, i - 1, 0.125f));
    }
    EXPECT_STATUS(wick_pose_part_add(&part, sheet, 0, 0), WICK_ERROR_FULL);
    EXPECT_NEAR(part.frames[1].origin.x, -8);
}
