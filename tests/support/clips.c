#include "support/clips.h"

#include "base/memory.h"

#include <stdlib.h>

static wick_sheet *kept[64];
static int kept_count;

static void destroy_kept(void) {
    while (kept_count > 0) {
        wick_sheet_destroy(kept[--kept_count]);
    }
}

wick_sheet_builder *test_builder(const wick_build_options *options) {
    static uint8_t pixels[TEST_CELLS * 16 * 16 * 4];
    wick_sheet_builder *builder = wick_sheet_builder_create(options, NULL);
    if (builder) {
        wick_sheet_builder_add_page(builder, &(wick_image){TEST_CELLS * 16, 16, pixels});
        wick_sheet_builder_add_grid(builder, 0, &(wick_grid){.cell_width = 16, .cell_height = 16});
    }
    return builder;
}

wick_status test_add_clip(wick_sheet_builder *builder, wick_clip_def clip) {
    wick_clip_frame frames[TEST_CELLS] = {0};
    for (int i = 0; i < TEST_CELLS; i++) {
        frames[i].frame = i;
    }
    clip.frames = clip.frames ? clip.frames : frames;
    return wick_sheet_builder_add_clip(builder, &clip);
}

static wick_sheet *finish(wick_sheet_builder *builder) {
    wick_error error;
    wick_sheet *sheet = wick_sheet_builder_finish(builder, &error);
    cr_assert_not_null(sheet, "%s", error.message);
    return sheet;
}

const wick_sheet *test_finish(wick_sheet_builder *builder) {
    cr_assert_lt(kept_count, WK_COUNT(kept));
    if (kept_count == 0) {
        atexit(destroy_kept);
    }
    kept[kept_count] = finish(builder);
    return kept[kept_count++];
}

const wick_sheet *test_sheet(const wick_clip_def *clips, int count) {
    wick_sheet_builder *builder = test_builder(NULL);
    for (int i = 0; i < count; i++) {
        test_add_clip(builder, clips[i]);
    }
    return test_finish(builder);
}

static void random_range(test_random *random, int count, int *first, int *last) {
    *first = test_below(random, count);
    *last = *first + test_below(random, count - *first);
}

/* The kind that games have most of, and that playback has short cuts for. */
static void make_plain_loop(test_random_clip *clip) {
    clip->def.repeat = clip->def.loop_from = 0;
    clip->window.first = clip->box.first = 0;
    clip->window.last = clip->box.last = clip->def.frame_count - 1;
}

void test_make_random_clip(test_random *random, const char *name, test_random_clip *clip) {
    static const char *const events[TEST_RANDOM_FRAMES] = {"e0", "e1", "e2", "e3", "e4", "e5"};
    int count = 1 + test_below(random, TEST_RANDOM_FRAMES);
    *clip = (test_random_clip){.window = {.name = "w"}, .box = {.name = "b", .rect = {1, 2, 3, 4}}};
    bool even = test_one_in(random, 4);
    for (int i = 0; i < count; i++) {
        int duration = even || test_one_in(random, 2) ? 50 : 1 + test_below(random, 120);
        clip->frames[i] = (wick_clip_frame)TIMED(i, test_one_in(random, 8) ? 0 : duration);
        clip->frames[i].motion.dx = (float)i + 1;
        clip->events[i] = (wick_event_def){.name = events[i], .frame = i};
    }
    random_range(random, count, &clip->window.first, &clip->window.last);
    random_range(random, count, &clip->box.first, &clip->box.last);
    clip->keys[1] = (wick_key){MS(1 + test_below(random, 40)), (float)test_below(random, 9)};
    clip->curve = (wick_curve_def){.channel = "x", .keys = clip->keys, .key_count = 2};
    wick_clip_def *def = &clip->def;
    *def = (wick_clip_def){.name = name,
                           .frames = clip->frames,
                           count,
                           .events = clip->events,
                           count,
                           .windows = &clip->window,
                           1,
                           .boxes = &clip->box,
                           1,
                           .curves = &clip->curve};
    def->curve_count = test_below(random, 2);
    def->direction = (wick_direction)test_below(random, count > 1 ? 4 : 2);
    def->repeat = test_one_in(random, 2) ? 0 : 1 + test_below(random, 4);
    def->end = (wick_end)test_below(random, 3);
    def->loop_from = def->direction == WICK_FORWARD ? test_below(random, count) : 0;
    if (test_one_in(random, 4)) {
        make_plain_loop(clip);
    }
    /* Something must take time, in every pass. */
    wick_clip_frame *solid = &clip->frames[def->loop_from ? count - 1 : test_below(random, count)];
    solid->duration = solid->duration ? solid->duration : MS(40);
}

wick_sheet *test_random_sheet(test_random *random) {
    static const char *const names[TEST_RANDOM_CLIPS] = {"c0", "c1", "c2", "c3"};
    wick_sheet_builder *builder = test_builder(NULL);
    for (int i = 0; i < TEST_RANDOM_CLIPS; i++) {
        test_random_clip clip;
        test_make_random_clip(random, names[i], &clip);
        test_add_clip(builder, clip.def);
    }
    return finish(builder);
}

void test_expect_status(wick_status got, wick_status expected, const char *file, int line) {
    cr_expect_eq(got, expected, "%s:%d: got '%s', not '%s'", file, line, wick_status_text(got),
                 wick_status_text(expected));
}

void test_expect_text(const char *got, const char *expected, const char *file, int line) {
    cr_expect(got && expected ? strcmp(got, expected) == 0 : got == expected,
              "%s:%d:\n     got: %s\nexpected: %s", file, line, got ? got : "NULL",
              expected ? expected : "NULL");
}

void test_expect_near(double got, double expected, const char *file, int line) {
    cr_expect(fabs(got - expected) <= 2e-5, "%s:%d: got %.9g, not %.9g", file, line, got, expected);
}

void test_expect_rect(wick_rect got, wick_rect expected, const char *file, int line) {
    test_expect_near(got.x, expected.x, file, line);
    test_expect_near(got.y, expected.y, file, line);
    test_expect_near(got.width, expected.width, file, line);
    test_expect_near(got.height, expected.height, file, line);
}

bool test_same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}
