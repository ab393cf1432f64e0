#include "load/samples.h"

#include "support/sweep.h"

static test_path changed(const char *old, const char *new) {
    return write_sample("sheet.txt", sample_libgdx, old, new);
}

Test(libgdx, reads_both_syntaxes_and_sorts_by_index) {
    const wick_sheet *sheet = load_ok(changed(NULL, NULL).text, NULL);
    expect_sample_pictures(sheet);
    cr_expect_str_eq(clips_of(sheet), "été=1,0 剣😀=2");
    cr_expect_not(clip_named(sheet, "été")->implied);
    cr_expect_eq(wick_sheet_frame(sheet, 1)->source.line, 8);
    cr_expect_str_empty(rules_raised());
}

Test(libgdx, turns_counter_clockwise_and_counts_offsets_from_the_bottom) {
    write_picture("page.png", "ab/cd");
    test_path path = test_write_text("spine.atlas", "page.png\n"
                                                    "a\nbounds:0,0,2,2\nrotate:90\n"
                                                    "b\nbounds:0,0,2,2\nrotate:180\n"
                                                    "c\nbounds:0,0,2,2\nrotate:270\n"
                                                    "d\nbounds:0,0,1,1\noffsets:0,0,1,3\n");
    const wick_sheet *sheet = load_ok(path.text, NULL);
    cr_expect_str_eq(picture_of(sheet, 0), "ca/db");
    cr_expect_str_eq(picture_of(sheet, 1), "dc/ba");
    cr_expect_str_eq(picture_of(sheet, 2), "bd/ac");
    cr_expect_str_eq(picture_of(sheet, 3), "././a");
    cr_expect_str_eq(clips_of(sheet), "a=0 b=1 c=2 d=3");
}

Test(libgdx, undoes_premultiplied_alpha_on_its_own_page_only) {
    write_image("half.png", 2, 1, (const uint8_t[]){51, 20, 0, 51, 9, 9, 9, 0});
    test_path path = test_write_text("two.atlas", "half.png\npma: true\na\nbounds:0,0,2,1\n\n"
                                                  "half.png\npma: false\nb\nbounds:0,0,2,1\n");
    const wick_sheet *sheet = load_ok(path.text, NULL);
    cr_expect_eq(pixel_of(sheet, 0, 0, 0), 0xFF640033);
    cr_expect_eq(pixel_of(sheet, 1, 0, 0), 0x33140033);
}

Test(libgdx, tells_names_with_colons_from_unknown_keys) {
    expect_sample_pictures(load_ok(changed("  index: 10", "  origin: 1, 2\nindex: 10").text, NULL));
    const wick_sheet *sheet = load_ok(changed("剣😀\n  rotate: true\n  bounds: 4, 0, 2, 1",
                                              "ui:sword\n  rotate: true\n  bounds: 4, 0, 2, 1")
                                          .text,
                                      NULL);
    expect_sample_pictures(sheet);
    cr_expect_str_eq(clips_of(sheet), "été=1,0 ui:sword=2");
    expect_sample_pictures(load_ok(changed("page.png", "C:\\art\\page.png").text, NULL));
}

Test(libgdx, warns_of_a_missing_or_repeated_index) {
    load_ok(changed("index:9", "index:8").text, NULL);
    cr_expect_str_eq(rules_raised(), "numbering-gap");
    load_ok(changed("index:9", "index:10").text, NULL);
    cr_expect_str_eq(rules_raised(), "duplicate-name");
}

Test(libgdx, names_the_line_and_cause_of_a_mistake) {
    static const char *const cases[][3] = {
        {"2,0,1,2", "2,0,1", ":10: 'bounds' should be 4 numbers"},
        {"xy: 0, 0", "xy: 0, o", ":5: 'xy' is ' o'"},
        {"  xy: 0, 0\n", "", ":4: region 'été' has neither"},
        {"true", "45", ":13: 'rotate' is '45'"},
        {"index:9", "index:9\nindex:9", ":10: 'index' is given twice"},
    };
    for (int i = 0; i < WK_COUNT(cases); i++) {
        load_fails(changed(cases[i][0], cases[i][1]).text, NULL, "unreadable-file", cases[i][2]);
    }
    load_fails(test_write_text("a.atlas", "run\nbounds:0,0,1,1\n").text, NULL, "unreadable-file",
               "before any image");
}

Test(libgdx, survives_damage) {
    cr_expect_gt(test_sweep(changed(NULL, NULL).text, attempt_sheet).changed, 0);
}
