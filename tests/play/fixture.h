/* The clips that most tests of the animator play. */
#ifndef TEST_PLAY_FIXTURE_H
#define TEST_PLAY_FIXTURE_H

#include "support/events.h"

#define FRAMES(...) .frames = WICK_LIST(wick_clip_frame, __VA_ARGS__)
#define EVENTS(...) .events = WICK_LIST(wick_event_def, __VA_ARGS__)
#define WINDOWS(...) .windows = WICK_LIST(wick_window_def, __VA_ARGS__)
#define BOXES(...) .boxes = WICK_LIST(wick_box_def, __VA_ARGS__)
#define CURVE(channel, ...)                                                                        \
    { (channel), WICK_LIST(wick_key, __VA_ARGS__), .step = false }
#define CURVES(...) .curves = WICK_LIST(wick_curve_def, __VA_ARGS__)

/* An animator that has just been told to play the clip "a": unless its fields say otherwise, four
 * looping frames of 100 ms. Its sheet also has "b", a loop of the frames 8 to 15, and "once", which
 * plays the frames 4 to 7. */
static inline wick_animator playing(wick_clip_def clip) {
    wick_clip_frame frames[TEST_CELLS] = {0};
    for (int i = 0; i < TEST_CELLS; i++) {
        frames[i].frame = i;
    }
    clip.name = "a";
    clip.frame_count = clip.frame_count || clip.length ? clip.frame_count : 4;
    wick_animator animator = wick_animator_make(TEST_SHEET(
        clip, {"b", frames + 8, .frame_count = 8}, {"once", frames + 4, 4, .repeat = 1}));
    EXPECT_OK(wick_animator_play(&animator, "a", NULL));
    return animator;
}

#define PLAYING(...) playing((wick_clip_def){__VA_ARGS__})
#define LOOP_A PLAYING(.repeat = 0)
#define ONCE_A PLAYING(.repeat = 1)

#define PLAY(animator, clip, ...)                                                                  \
    EXPECT_OK(wick_animator_play(animator, clip, &(wick_play_options){__VA_ARGS__}))

#define EXPECT_AT(animator, clip, milliseconds)                                                    \
    (EXPECT_TEXT(wick_animator_clip_name(animator), clip),                                         \
     EXPECT_MS(wick_animator_sample(animator).time, milliseconds))

#endif
