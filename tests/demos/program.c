/* flipwick-demo, run as a user would. */
#include "demos/session.h"
#include "support/files.h"

#include <stb_image_write.h>
#include <stdio.h>

#define DEMO(...) RUN(TEST_BINARY_DIR "/bin/flipwick-demo", __VA_ARGS__)

TestSuite(program, .init = use_no_display);

/* Two cells of 8 x 8, in colours that the demo's art lacks: magenta, then cyan. */
static void write_grid(void) {
    uint8_t pixels[8][16][3];
    for (int i = 0; i < 8 * 16; i++) {
        memcpy(pixels[i / 16][i % 16], i % 16 < 8 ? "\xFF\x00\xFF" : "\x00\xFF\xFF", 3);
    }
    cr_assert(stbi_write_png(test_scratch("grid.png").text, 16, 8, 3, pixels, 0));
}

/* The colour on the clips scene's stage, in the last picture of a PNG or a GIF. */
static uint32_t colour_on_stage(const char *name) {
    wick_error error;
    wick_sheet *sheet = wick_sheet_load(test_scratch(name).text, NULL, &error);
    cr_assert_not_null(sheet, "%s", error.message);
    static uint8_t pixels[540][960][4];
    int last = wick_sheet_frame_count(sheet) - 1;
    cr_assert_eq(wick_sheet_frame(sheet, last)->full_width, 960);
    cr_assert_eq(wick_sheet_frame_pixels(sheet, last, **pixels, sizeof pixels), WICK_OK);
    wick_sheet_destroy(sheet);
    const uint8_t *pixel = pixels[360][448];
    return (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
}

Test(program, clips_plays_a_grid_at_100_ms_a_frame) {
    write_grid();
    ASSERT_EXIT(
        DEMO("clips", "grid.png", "--cell", "8x8", "--frames", "3", "--screenshot", "a.png"), 0);
    cr_assert_eq(colour_on_stage("a.png"), 0xFF00FF);
    ASSERT_EXIT(DEMO("clips", "grid.png", "--cell=8x8", "--frames=8", "--screenshot=b.png"), 0);
    cr_assert_eq(colour_on_stage("b.png"), 0x00FFFF);
}

Test(program, a_recording_plays_back_as_it_was_drawn) {
    SKIP_WITHOUT_GIFLIB();
    write_grid();
    ASSERT_EXIT(DEMO("clips", "grid.png", "--cell=8x8", "--frames=10", "--record=a.gif"), 0);
    cr_assert_eq(colour_on_stage("a.gif"), 0x00FFFF);
}

Test(program, wrong_usage_exits_2_and_points_to_help) {
    test_run runs[] = {DEMO("platform"),       DEMO("--frames", "0"),
                       DEMO("horde", "a.png"), DEMO("clips", "--cell=8x8"),
                       DEMO("--bogus"),        DEMO("clips", "a", "b")};
    for (int i = 0; i < COUNT(runs); i++) {
        ASSERT_EXIT(runs[i], 2);
        ASSERT_CONTAINS(runs[i].err, "usage: flipwick-demo [SCENE]");
    }
    test_run help = DEMO("--help");
    ASSERT_EXIT(help, 0);
    for (int i = 0; i < SCENE_COUNT; i++) {
        ASSERT_CONTAINS(help.out, all_scenes[i]->name);
        ASSERT_CONTAINS(runs[0].err, all_scenes[i]->name);
    }
}

Test(program, a_sheet_that_does_not_load_is_named_and_nothing_is_written) {
    test_write_text("broken.json", "{\"frames\": [");
    test_run run = DEMO("clips", "broken.json", "--screenshot", "a.png");
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, "broken.json");
    cr_assert_not(test_exists("a.png"));
}

Test(program, the_screenshot_never_replaces_the_sheet) {
    write_grid();
    ASSERT_EXIT(DEMO("clips", "grid.png", "--frames=1", "--screenshot=grid.png"), 1);
    wick_sheet *sheet = wick_sheet_load(test_scratch("grid.png").text, NULL, NULL);
    cr_assert_eq(wick_sheet_page(sheet, 0)->width, 16);
    wick_sheet_destroy(sheet);
}

Test(program, with_no_display_it_says_what_would_work) {
    test_run run = DEMO("platformer");
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, "--frames N --screenshot FILE");
}

Test(program, installed_and_moved_it_finds_its_assets) {
    const char *built = TEST_BINARY_DIR "/demos";
    ASSERT_EXIT(RUN(TEST_CMAKE, "--install", built, "--prefix", "prefix"), 0);
    if (!test_exists("prefix")) {
        cr_skip_test("this build installs nothing");
    }
    cr_assert_eq(rename(test_scratch("prefix").text, test_scratch("moved here").text), 0);
    test_path program = test_scratch("moved here/" TEST_INSTALL_BINDIR "/flipwick-demo");
    ASSERT_EXIT(RUN(program.text, "topdown", "--frames", "1"), 0);

    cr_assert_eq(rename(test_scratch("moved here/share").text, test_scratch("lost").text), 0);
    test_run run = RUN(program.text, "topdown", "--frames", "1");
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, "assets are not in");
}
