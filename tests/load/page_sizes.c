/* Images that are not of the size that their atlas records. */
#include "load/samples.h"

#include "support/sweep.h"

static test_path write_atlas(const char *picture, const char *size, const char *regions) {
    char text[256];
    snprintf(text, sizeof text, "p.png\nsize: %s\n%s", size, regions);
    write_picture("p.png", picture);
    return test_write_text("a.atlas", text);
}

#define FIRST_PIXEL "a\nbounds: 0, 0, 1, 1\n"

Test(page_sizes, clear_padding_up_to_powers_of_two_is_no_mismatch) {
    load_ok(write_atlas("abc./def./ghi./....", "3, 3", FIRST_PIXEL).text, NULL);
    cr_expect_str_empty(rules_raised());
    load_ok(write_atlas("abc./def.", "3, 2", FIRST_PIXEL).text, NULL);
    cr_expect_str_empty(rules_raised());
}

Test(page_sizes, an_image_that_was_stretched_or_grew_further_is_a_mismatch) {
    static const char *const pictures[] = {"abcc/deff/ghii/....", "abc./def./ghi./g...",
                                           "abc../def../ghi..",
                                           "abc...../def...../ghi...../........"};
    for (int i = 0; i < WK_COUNT(pictures); i++) {
        load_ok(write_atlas(pictures[i], "3, 3", FIRST_PIXEL).text, NULL);
        cr_expect_str_eq(rules_raised(), "image-size-mismatch", "%s", pictures[i]);
    }
}

/* On a page of 8x4: the left quarter, and a turned region on the top right. */
#define BODY_PARTS "leg\nbounds: 0, 0, 2, 4\narm\nbounds: 4, 0, 2, 4\nrotate: 90\n"

Test(page_sizes, a_shrunk_spine_page_is_enlarged_again) {
    test_path path = write_atlas("a.bc/d...", "8, 4", BODY_PARTS);
    const wick_sheet *sheet = load_ok(path.text, NULL);
    cr_expect_str_eq(rules_raised(), "image-size-mismatch");
    cr_expect_str_eq(picture_of(sheet, 0), "aa/aa/dd/dd");
    cr_expect_str_eq(picture_of(sheet, 1), "bb/bb/cc/cc");
    test_sweep_allocations(path.text, attempt_sheet);
    load_fails(path.text, &(wick_load_options){.limits.image_side = 7}, "unreadable-file",
               "over the limit");
}

Test(page_sizes, a_small_image_from_another_export_is_still_refused) {
    /* Art where no region is, or no way to tell; another shape; and libGDX's own atlases, which it
     * would draw wrong. */
    load_fails(write_atlas("a.bc/d..e", "8, 4", BODY_PARTS).text, NULL, "frame-outside-image", "");
    load_fails(write_atlas("..../....", "8, 4", BODY_PARTS).text, NULL, "frame-outside-image", "");
    load_fails(write_atlas("a.bc/d...", "8, 4", "all\nbounds: 0, 0, 8, 4\n").text, NULL,
               "frame-outside-image", "");
    load_fails(
        write_atlas("a.bc/d...", "8, 4", BODY_PARTS "\np.png\n" FIRST_PIXEL "index: 0\n").text,
        NULL, "frame-outside-image", "");
    load_fails(write_atlas("a.bc", "8, 4", BODY_PARTS).text, NULL, "frame-outside-image", "");
    load_fails(write_atlas("a.bc/d...", "8, 4", BODY_PARTS "index: 0\n").text, NULL,
               "frame-outside-image", "");
}

Test(page_sizes, a_small_image_that_holds_every_region_is_left_as_it_is) {
    const wick_sheet *sheet =
        load_ok(write_atlas("a./..", "4, 4", "a\nbounds: 0, 0, 2, 2\n").text, NULL);
    cr_expect_str_eq(picture_of(sheet, 0), "a./..");
    cr_expect_str_eq(rules_raised(), "image-size-mismatch");
}
