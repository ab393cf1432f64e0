/* Which frame a clip shows when, sampled with no animator. */
#include "support/clips.h"

#include <stdio.h>

static const wick_clip_id first_clip = {1};

static wick_sample sample_at(const wick_sheet *sheet, wick_time elapsed) {
    wick_sample sample;
    cr_assert_eq(wick_sheet_sample(sheet, first_clip, elapsed, &sample), WICK_OK);
    return sample;
}

/* The sheet's frame at 0, 100, ... 900 ms: "-" for none, and a dot after it once finished. */
static const char *shown(wick_clip_def clip) {
    static char text[64];
    clip.name = "a";
    const wick_sheet *sheet = test_sheet(&clip, 1);
    char *end = text;
    for (int i = 0; i < 10; i++) {
        wick_sample sample = sample_at(sheet, MS(100 * i));
        cr_expect_eq(sample_at(sheet, MS(100 * i + 100) - 1).sheet_frame, sample.sheet_frame);
        end += sprintf(end, "%s%c%s", i ? " " : "",
                       sample.sheet_frame < 0 ? '-' : '0' + sample.sheet_frame,
                       sample.finished ? "." : "");
    }
    return text;
}

#define SHOWN(...) shown((wick_clip_def){__VA_ARGS__})
#define LENGTH(...) wick_sheet_clip_length(TEST_SHEET({"a", __VA_ARGS__}), first_clip)

Test(timeline, directions) {
    EXPECT_TEXT(SHOWN(.frame_count = 3), "0 1 2 0 1 2 0 1 2 0");
    EXPECT_TEXT(SHOWN(.frame_count = 3, .direction = WICK_REVERSE), "2 1 0 2 1 0 2 1 0 2");
    EXPECT_TEXT(SHOWN(.frame_count = 3, .direction = WICK_PINGPONG), "0 1 2 1 0 1 2 1 0 1");
    EXPECT_TEXT(SHOWN(.frame_count = 3, .direction = WICK_PINGPONG_REVERSE), "2 1 0 1 2 1 0 1 2 1");
    EXPECT_TEXT(SHOWN(.frame_count = 2, .direction = WICK_PINGPONG), "0 1 0 1 0 1 0 1 0 1");
    EXPECT_TEXT(SHOWN(.frame_count = 1, .direction = WICK_PINGPONG), "0 0 0 0 0 0 0 0 0 0");
}

Test(timeline, repeat_counts_passes_and_a_leg_is_a_pass) {
    EXPECT_TEXT(SHOWN(.frame_count = 4, .repeat = 2), "0 1 2 3 0 1 2 3 3. 3.");
    EXPECT_TEXT(SHOWN(.frame_count = 3, .direction = WICK_PINGPONG, .repeat = 1),
                "0 1 2 2. 2. 2. 2. 2. 2. 2.");
    EXPECT_TEXT(SHOWN(.frame_count = 3, .direction = WICK_PINGPONG, .repeat = 2),
                "0 1 2 1 0 0. 0. 0. 0. 0.");
    EXPECT_TEXT(SHOWN(.frame_count = 3, .direction = WICK_PINGPONG, .repeat = 3),
                "0 1 2 1 0 1 2 2. 2. 2.");
}

Test(timeline, a_finished_clip_shows_what_its_end_says) {
    EXPECT_TEXT(SHOWN(.frame_count = 8, .repeat = 1), "0 1 2 3 4 5 6 7 7. 7.");
    EXPECT_TEXT(SHOWN(.frame_count = 8, .repeat = 1, .end = WICK_END_FIRST),
                "0 1 2 3 4 5 6 7 0. 0.");
    EXPECT_TEXT(SHOWN(.frame_count = 8, .repeat = 1, .end = WICK_END_HIDE),
                "0 1 2 3 4 5 6 7 -. -.");
}

Test(timeline, an_intro_plays_once) {
    EXPECT_TEXT(SHOWN(.frame_count = 4, .loop_from = 2), "0 1 2 3 2 3 2 3 2 3");
    EXPECT_TEXT(SHOWN(.frame_count = 4, .loop_from = 2, .repeat = 3), "0 1 2 3 2 3 2 3 3. 3.");
    const wick_sheet *sheet = TEST_SHEET({"a", .frame_count = 4, .loop_from = 2});
    EXPECT_MS(sample_at(sheet, MS(650)).time, 250);
}

Test(timeline, length_is_a_cycle_or_the_whole) {
    EXPECT_MS(LENGTH(.frame_count = 4), 400);
    EXPECT_MS(LENGTH(.frame_count = 4, .repeat = 3), 1200);
    EXPECT_MS(LENGTH(.frame_count = 4, .loop_from = 3), 400);
    EXPECT_MS(LENGTH(.frame_count = 3, .direction = WICK_PINGPONG), 400);
    EXPECT_MS(LENGTH(.frame_count = 3, .direction = WICK_PINGPONG, .repeat = 2), 500);
    EXPECT_MS(LENGTH(.frame_count = 3, .direction = WICK_PINGPONG, .repeat = 3), 700);
    EXPECT_MS(LENGTH(.length = MS(250)), 250);
}

Test(timeline, frames_of_no_length_and_blank_frames_show_nothing) {
    EXPECT_TEXT(SHOWN(.frames = WICK_LIST(wick_clip_frame, TIMED(5, 0), TIMED(6, 200), TIMED(7, 0),
                                          TIMED(WICK_BLANK_FRAME, 100), TIMED(8, 0))),
                "6 6 - 6 6 - 6 6 - 6");
    EXPECT_TEXT(
        SHOWN(.repeat = 1, .frames = WICK_LIST(wick_clip_frame, TIMED(1, 800), TIMED(2, 0))),
        "1 1 1 1 1 1 1 1 1. 1.");
}

Test(timeline, a_clip_with_no_frames_still_takes_time) {
    const wick_sheet *sheet = TEST_SHEET({"a", .length = MS(200), .repeat = 1});
    cr_expect_eq(sample_at(sheet, MS(199)).frame, -1);
    cr_expect_not(sample_at(sheet, MS(199)).finished);
    cr_expect(sample_at(sheet, MS(200)).finished);
    EXPECT_MS(sample_at(sheet, MS(900)).time, 200);
}

Test(timeline, distant_times_and_many_passes_are_exact) {
    const wick_sheet *sheet = TEST_SHEET({"a", .frame_count = 4, .repeat = 20000000});
    EXPECT_MS(wick_sheet_clip_length(sheet, first_clip), 8e9);
    cr_expect_eq(sample_at(sheet, MS(7e9) + MS(200) - 1).frame, 1);
    cr_expect(sample_at(sheet, INT64_MAX).finished);
}

Test(timeline, bad_sampling_is_refused) {
    const wick_sheet *sheet = TEST_SHEET({"a", .frame_count = 4});
    wick_sample sample;
    EXPECT_STATUS(wick_sheet_sample(sheet, first_clip, -1, &sample), WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_sheet_sample(sheet, first_clip, 0, NULL), WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_sheet_sample(sheet, (wick_clip_id){2}, 0, &sample), WICK_ERROR_NOT_FOUND);
    cr_expect_neq(wick_sheet_sample(NULL, first_clip, 0, &sample), WICK_OK);
}
