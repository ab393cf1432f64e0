/* Small sheets for tests of playback, and the checks that those tests share. */
#ifndef TEST_SUPPORT_CLIPS_H
#define TEST_SUPPORT_CLIPS_H

#include "flipwick/rig.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

#define MS(milliseconds) wick_ms(milliseconds)

/* A clip's frame with a duration of its own. */
#define TIMED(number, milliseconds)                                                                \
    { .frame = (number), .has_duration = true, .duration = MS(milliseconds) }

#define TEST_CELLS 16

/* A builder that has one page, cut into TEST_CELLS frames of 16 x 16. */
wick_sheet_builder *test_builder(const wick_build_options *options);

/* Adds a clip. One with a frame_count but no frames gets frames 0, 1, 2 ... of 100 ms each. */
wick_status test_add_clip(wick_sheet_builder *builder, wick_clip_def clip);

/* Each gives a sheet that lives until the test ends, or fails the test. */
const wick_sheet *test_finish(wick_sheet_builder *builder);
const wick_sheet *test_sheet(const wick_clip_def *clips, int count);
#define TEST_SHEET(...) test_sheet(WICK_LIST(wick_clip_def, __VA_ARGS__))

#define TEST_RANDOM_FRAMES 6

/* The storage behind a random clip. Its times are whole milliseconds. */
typedef struct test_random_clip {
    wick_clip_def def;
    wick_clip_frame frames[TEST_RANDOM_FRAMES];
    wick_event_def events[TEST_RANDOM_FRAMES];
    wick_window_def window;
    wick_box_def box;
    wick_key keys[2];
    wick_curve_def curve;
} test_random_clip;

/* Frame n fires "en" and moves by n + 1. It has a window "w", a box "b", and perhaps a curve. */
void test_make_random_clip(test_random *random, const char *name, test_random_clip *clip);

/* TEST_RANDOM_CLIPS such clips, "c0" and so on, for wick_sheet_destroy. */
#define TEST_RANDOM_CLIPS 4
wick_sheet *test_random_sheet(test_random *random);

/* These report the caller's line. NULL text equals only NULL. */
#define EXPECT_OK(call) test_expect_status(call, WICK_OK, __FILE__, __LINE__)
#define EXPECT_STATUS(call, status) test_expect_status(call, status, __FILE__, __LINE__)
#define EXPECT_TEXT(got, expected) test_expect_text(got, expected, __FILE__, __LINE__)
#define EXPECT_NEAR(got, expected) test_expect_near(got, expected, __FILE__, __LINE__)
#define EXPECT_MS(time, expected) EXPECT_NEAR(wick_to_ms(time), expected)
#define EXPECT_RECT(got, ...) test_expect_rect(got, (wick_rect){__VA_ARGS__}, __FILE__, __LINE__)

void test_expect_status(wick_status got, wick_status expected, const char *file, int line);
void test_expect_text(const char *got, const char *expected, const char *file, int line);
void test_expect_near(double got, double expected, const char *file, int line);
void test_expect_rect(wick_rect got, wick_rect expected, const char *file, int line);

/* Whether two values are the same to the byte, padding included. */
bool test_same_bytes(const void *a, const void *b, size_t size);

#endif
