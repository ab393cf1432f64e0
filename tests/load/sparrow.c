#include "load/samples.h"

#include "support/sweep.h"

static test_path changed(const char *old, const char *new) {
    SKIP_WITHOUT_EXPAT();
    return write_sample("sheet.xml", sample_sparrow, old, new);
}

Test(sparrow, reads_frames_and_carries_a_symbols_pivot_on) {
    const wick_sheet *sheet = load_ok(changed(NULL, NULL).text, NULL);
    expect_sample_pictures(sheet);
    cr_expect_str_eq(clips_of(sheet), "été=1,0 剣😀=2");
    const wick_frame *frame = wick_sheet_frame(sheet, 1);
    cr_expect(frame->pivot.kind == WICK_PIVOT_PIXELS && frame->pivot.x == 1.5F);
    cr_expect(frame->source.line == 4 && frame->source.column == 1);
    cr_expect_eq(wick_sheet_frame(sheet, 2)->pivot.kind, WICK_PIVOT_INHERIT);
}

Test(sparrow, keeps_a_symbols_own_last_digit) {
    cr_expect_str_eq(clips_of(load_ok(changed("剣😀", "cut &amp; hit20000").text, NULL)),
                     "été=1,0 cut & hit2=2");
}

Test(sparrow, reads_fractions_and_empty_frames) {
    expect_sample_pictures(load_ok(changed("x=\"2\"", "x=\"1.9\"").text, NULL));
    cr_expect_eq(wick_sheet_frame(load_ok(changed("1.5", "0,5").text, NULL), 0)->pivot.x, 0.5F);
    cr_expect_str_eq(picture_of(load_ok(changed("width=\"1\"", "width=\"0\"").text, NULL), 1),
                     ".../...");
}

Test(sparrow, passes_over_comments_before_the_declaration) {
    const wick_sheet *sheet =
        load_ok(changed("<?xml", "<!-- drawn -- by\nus -->\n<!-- v2 -->\n<?xml").text, NULL);
    expect_sample_pictures(sheet);
    cr_expect_eq(wick_sheet_frame(sheet, 1)->source.line, 7);
}

Test(sparrow, takes_names_and_comments_that_were_not_escaped) {
    cr_expect_str_eq(clips_of(load_ok(changed("剣😀", "<!--R&D's &lt;&#65;=").text, NULL)),
                     "été=1,0 <!--R&D's <A==2");
    expect_sample_pictures(load_ok(changed("<Sub", "<!---- a=\"-- ----><Sub").text, NULL));
}

Test(sparrow, only_warns_of_a_picture_that_overhangs_its_frame) {
    cr_expect_str_eq(picture_of(load_ok(changed("frameY=\"0\"", "frameY=\"-1\"").text, NULL), 1),
                     ".../.e.");
    cr_expect_str_eq(rules_raised(), "box-outside-frame");
}

Test(sparrow, reads_the_first_versions_sizes) {
    expect_sample_pictures(
        load_ok(changed("width=\"2\" height=\"2\"", "w=\"2\" h=\"2\"").text, NULL));
}

Test(sparrow, flips_the_upright_untrimmed_frame) {
    SKIP_WITHOUT_EXPAT();
    static const char *const pictures[] = {"ab./cd./...", ".ba/.dc/...", ".../cd./ab.",
                                           ".../.dc/.ba"};
    write_picture("page.png", "abca./cddb.");
    char xml[2048] = "<TextureAtlas imagePath='page.png'>";
    for (int i = 0; i < 8; i++) {
        snprintf(xml + strlen(xml), 200,
                 "<SubTexture name='f%d' x='%d' y='0' width='2' height='2' frameWidth='3' "
                 "frameHeight='3' rotated='%d' flipX='%s' flipY='%s'/>%s",
                 i, i / 4 * 2, i / 4, i & 1 ? "true" : "false", i & 2 ? "true" : "false",
                 i == 7 ? "</TextureAtlas>" : "");
    }
    const wick_sheet *sheet = load_ok(test_write_text("a.xml", xml).text, NULL);
    for (int i = 0; i < 8; i++) {
        cr_expect_str_eq(picture_of(sheet, i), pictures[i % 4], "frame %d", i);
    }
    cr_expect_eq(wick_sheet_page_count(sheet), 2);
    test_path path = changed("rotated", "flipX=\"true\" rotated");
    cr_expect_str_eq(picture_of(load_ok(path.text, NULL), 2), "hg");
    test_sweep(path.text, attempt_sheet);
    load_fails(changed("x=\"3\"", "flipX=\"1\" x=\"5\"").text, NULL, "frame-outside-image", "");
}

Test(sparrow, names_the_place_and_cause_of_a_mistake) {
    static const char *const cases[][3] = {
        {" x=\"2\"", "", ":4:1: the SubTexture has no 'x'"},
        {"x=\"2\"", "x=\"two\"", "'x' is 'two'"},
        {"剣😀\"", "a", ":6:24: this is not valid XML"},
        {"</TextureAtlas>", "", "cut short"},
        {"<SubTexture", "<sprite", "generic XML"},
        {"<Tex", "<!DOCTYPE t [<!ENTITY a \"aa\">]><Tex", "declares entities"},
    };
    for (int i = 0; i < WK_COUNT(cases); i++) {
        load_fails(changed(cases[i][0], cases[i][1]).text, NULL, "unreadable-file", cases[i][2]);
    }
}

Test(sparrow, survives_damage) {
    cr_expect_eq(test_sweep(changed(NULL, NULL).text, attempt_sheet).cut, 1);
}
