#include "load/samples.h"

#include "support/sweep.h"

static buffer gif;

/* Its palette is 128 shades of red, so that a pixel's index is its letter. */
static void start_gif(int width, int height, int extra_plays) {
    SKIP_WITHOUT_GIFLIB();
    gif.size = 0;
    put_bytes(&gif, "GIF89a", 6);
    put(&gif, "221..", width, height, 0x86);
    for (int i = 0; i < 128; i++) {
        put(&gif, "1..", i);
    }
    if (extra_plays >= 0) {
        put_bytes(&gif, "\x21\xFF\x0BNETSCAPE2.0\x03\x01", 16);
        put(&gif, "2.", extra_plays);
    }
}

/* With a code size of 7, a short picture needs no compressing: each code is one byte. */
static void add_patch(int x, int y, const char *picture, int delay, int disposal, bool interlaced) {
    if (delay >= 0) {
        put(&gif, "111121.", 0x21, 0xF9, 4, disposal << 2 | 1, delay, '.');
    }
    int width = (int)strcspn(picture, "/");
    int height = (int)(strlen(picture) + 1) / (width + 1);
    put(&gif, "122221", 0x2C, x, y, width, height, interlaced ? 0x40 : 0);
    put(&gif, "111", 7, width * height + 2, 128);
    for (; *picture; picture++) {
        put(&gif, *picture == '/' ? "" : "1", *picture);
    }
    put(&gif, "1.", 129);
}

static test_path finish_gif(const char *name) {
    put(&gif, "1", 0x3B);
    return test_write(name, gif.data, gif.size);
}

static test_path write_disposals(void) {
    start_gif(3, 2, 2);
    add_patch(0, 0, "abc/de.", 5, 1, false);
    add_patch(1, 0, "X./YZ", 0, 3, false);
    add_patch(0, 1, "PQ", 1, 2, false);
    add_patch(2, 1, "RS/TU", 2, 0, false);
    add_patch(0, 0, "V", -1, 0, false);
    return finish_gif("a.gif");
}

Test(gif, patches_are_disposed_of_as_they_say) {
    static const char *const pictures[] = {"abc/de.", "aXc/dYZ", "abc/PQ.", "abc/..R", "Vbc/..R"};
    static const int delays[] = {50, 100, 100, 20, 100};
    const wick_sheet *sheet = load_ok(write_disposals().text, NULL);
    cr_expect_str_eq(clips_of(sheet), "default=0,1,2,3,4");
    for (int i = 0; i < WK_COUNT(pictures); i++) {
        cr_expect_str_eq(picture_of(sheet, i), pictures[i]);
        cr_expect_eq(wick_sheet_frame(sheet, i)->duration, wick_ms(delays[i]));
    }
}

Test(gif, the_loop_count_is_of_extra_plays) {
    static const int cases[][2] = {{-1, 1}, {0, 0}, {2, 3}};
    for (int i = 0; i < WK_COUNT(cases); i++) {
        start_gif(1, 1, cases[i][0]);
        add_patch(0, 0, "a", 10, 0, false);
        add_patch(0, 0, "b", 10, 0, false);
        cr_expect_eq(clip_named(load_ok(finish_gif("a.gif").text, NULL), "default")->repeat,
                     cases[i][1]);
    }
}

Test(gif, interlaced_rows_are_put_in_order) {
    start_gif(1, 10, -1);
    add_patch(0, 0, "0/8/4/2/6/1/3/5/7/9", 0, 0, true);
    cr_expect_str_eq(picture_of(load_ok(finish_gif("a.gif").text, NULL), 0), "0/1/2/3/4/5/6/7/8/9");
}

Test(gif, a_still_one_can_be_a_grid_or_a_page) {
    start_gif(0, 0, -1);
    add_patch(0, 0, "abegh/cdfhg", 0, 0, false);
    cr_expect_str_eq(picture_of(load_ok(finish_gif("a 1x2.gif").text, NULL), 2), "e/f");
    test_path atlas = write_sample("a.atlas", sample_libgdx, "page.png", "a 1x2.gif");
    expect_sample_pictures(load_ok(atlas.text, NULL));
}

Test(gif, frames_flow_on_to_further_pages) {
    wick_load_options options = {.limits = {.image_side = 7}};
    const wick_sheet *sheet = load_ok(write_disposals().text, &options);
    cr_expect_eq(wick_sheet_page_count(sheet), 2);
    cr_expect_str_eq(picture_of(sheet, 3), "abc/..R");
    cr_expect_str_eq(picture_of(sheet, 4), "Vbc/..R");
}

Test(gif, survives_damage) {
    cr_expect_eq(test_sweep(write_disposals().text, attempt_sheet).cut, 0);
    load_fails(test_write("a.gif", gif.data, 420).text, NULL, "unreadable-file",
               "at byte 420 (it ends early)");
    start_gif(1, 1, 0);
    load_fails(finish_gif("a.gif").text, NULL, "unreadable-file", "damaged");
}
