#include "cli/fixture.h"

#include <stdlib.h>

TestSuite(render, .init = write_fixture);

#define GREY 0x202020

static const wick_image *moment(const char *script, const char *renderer, const char *extra) {
    test_run run = FLIPWICK_INPUT(script, "render", "clips.rig.yaml", "--script=-", "-o", "a.png",
                                  "--size=40x30", "--scale=2", "--background=202020", "--renderer",
                                  renderer, extra);
    if (strstr(run.err, "cannot start the opengl renderer")) {
        cr_assert(run.code == 1 && !test_exists("a.png"), "it must not fall back on another");
        cr_skip_test("this machine has no OpenGL");
    }
    ASSERT_EXIT(run, 0);
    return read_png("a.png");
}

static void check_moments(const char *renderer) {
    const wick_image *image = moment("play walk\nstep 150ms", renderer, NULL);
    cr_assert(image->width == 40 && image->height == 30);
    /* The cell of 8x8, doubled, covers 12 to 28 and 7 to 23. */
    cr_assert_eq(colour_at(image, 12, 7), WHITE);
    cr_assert_eq(colour_at(image, 27, 22), GREEN);
    cr_assert_eq(count_colour(image, GREEN), 63 * 4);
    cr_assert_eq(count_colour(image, GREY), 40 * 30 - 64 * 4);

    image = moment("play walk\nstep 150ms\nflip on\nseek 250ms", renderer, NULL);
    cr_assert_eq(colour_at(image, 27, 7), WHITE);
    cr_assert_eq(colour_at(image, 12, 7), BLUE);

    uint32_t mixed =
        colour_at(moment("play walk\nstep 0\nplay run 80ms\nstep 40ms", renderer, NULL), 20, 15);
    cr_assert(abs((int)(mixed >> 16) - 128) <= 4 && abs((int)(mixed & 0xFF) - 128) <= 4);
    cr_assert_leq(mixed >> 8 & 0xFF, 4);
}

Test(render, a_last_moment_on_the_software_renderer) {
    check_moments("software");
}

Test(render, a_last_moment_on_opengl) {
    /* Mesa loses its own globals when SDL unloads it, and cannot be kept loaded from here. */
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
    check_moments("opengl");
}

Test(render, boxes_are_outlined_where_they_lie) {
    const wick_image *image = moment("play 'big hit'\nstep 120ms", "software", "--boxes");
    /* 3x4 at (5, 1) of the cell: 22 to 28 and 9 to 17. */
    uint32_t outline = colour_at(image, 27, 9);
    cr_assert(outline != RED && outline != GREY);
    cr_assert_eq(colour_at(image, 22, 9), outline);
    cr_assert_eq(colour_at(image, 27, 16), outline);
    cr_assert_eq(colour_at(image, 25, 11), RED);
    cr_assert_eq(colour_at(image, 27, 17), RED);
}

Test(render, a_contact_sheet_shows_each_frame_of_each_clip_once) {
    ASSERT_EXIT(FLIPWICK("render", "clips.rig.yaml", "--clip=walk", "--clip=run", "-o", "a.png"),
                0);
    const wick_image *image = read_png("a.png");
    cr_assert_eq(count_colour(image, RED), 63);
    cr_assert_eq(count_colour(image, BLUE), 2 * 63);
    cr_assert_gt(count_colour(image, WHITE), 6 + 30, "the titles are white too");
    ASSERT_EXIT(FLIPWICK("render", "strip.png", "--cell=8x8", "--scale=3", "-o", "a.png"), 0);
    cr_assert_eq(count_colour(read_png("a.png"), YELLOW), 63 * 9);
}

Test(render, a_contact_sheet_keeps_to_a_size) {
    ASSERT_EXIT(FLIPWICK("render", "strip.png", "--cell=8x8", "--size=300x100", "-o", "a.png"), 0);
    const wick_image *image = read_png("a.png");
    cr_assert(image->width == 300 && image->height == 100);
    cr_assert_gt(count_colour(image, RED), 63);
    cr_assert_eq(count_colour(image, RED), count_colour(image, YELLOW));
}

Test(render, a_clip_of_a_rig_wears_all_of_its_parts) {
    test_write_text("doll.rig.yaml", "flipwick: 1\n"
                                     "sheet: {file: strip.png, cell: [8, 8]}\n"
                                     "clips: {stand: {frames: 0, points: [{name: hand, frames: 0, "
                                     "at: [20, 4]}]}}\n"
                                     "parts: [{name: body}, {name: twin, attach: hand}]\n");
    ASSERT_EXIT(FLIPWICK("render", "doll.rig.yaml", "--clip=stand", "-o", "a.png"), 0);
    cr_assert_eq(count_colour(read_png("a.png"), RED), 2 * 63);
}

Test(render, a_picture_larger_than_a_tile_has_no_seam) {
    test_run run = FLIPWICK_INPUT("play walk", "render", "clips.rig.yaml", "--script=-", "-o",
                                  "a.png", "--size=2048x16");
    ASSERT_EXIT(run, 0);
    cr_assert_eq(count_colour(read_png("a.png"), RED), 63);
    cr_assert_eq(colour_at(read_png("a.png"), 1020, 4), WHITE);
}

Test(render, a_failed_expect_exits_1_and_still_draws) {
    test_run run = FLIPWICK_INPUT("step 1ms\nexpect state move", "render", "hero.rig.yaml",
                                  "--script=-", "-o", "a.png");
    ASSERT_EXIT(run, 1);
    cr_assert_eq(count_colour(read_png("a.png"), RED), 63);
}

Test(render, a_picture_that_is_too_large_is_refused) {
    test_run run = FLIPWICK("render", "strip.png", "--size=16384x16384", "-o", "a.png");
    ASSERT_EXIT(run, 2);
    ASSERT_CONTAINS(run.err, "lower --scale");
    cr_assert_not(test_exists("a.png"));
}
