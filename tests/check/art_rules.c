/* The rules that are off until asked for: each with its fault planted, and then a near miss. */
#include "check/checking.h"

static void expect_pixel(const cJSON *finding, int frame, int x, int y) {
    const cJSON *pixel = cJSON_GetObjectItem(finding, "pixel");
    cr_assert_eq(number_at(finding, "frame"), frame);
    cr_assert_eq(cJSON_GetArraySize(pixel), 2);
    cr_assert_eq(cJSON_GetArrayItem(pixel, 0)->valueint, x);
    cr_assert_eq(cJSON_GetArrayItem(pixel, 1)->valueint, y);
}

Test(art_rules, art_cut_by_edge) {
    write_rig_in(".", "......../.aa..bb./.aa..bbb/........", "");
    EXPECT_RULES("", ".");
    expect_pixel(EXPECT_RULES("art-cut-by-edge", ".", "--rule", "art-cut-by-edge=error"), 1, 3, 2);
    write_rig("");
    EXPECT_RULES("", ".", "--rule", "art-cut-by-edge=error");
}

Test(art_rules, tight_padding) {
    write_picture("hero.png", "aabb./aabb./...../cc...");
    ATLAS("hero.json", "", {"a", 0, 0, 2, 2}, {"b", 2, 0, 2, 2});
    EXPECT_RULES("", ".");
    EXPECT_RULES("tight-padding", ".", "--rule", "tight-padding=warning");
    ATLAS("hero.json", "", {"a", 0, 0, 2, 2}, {"c", 0, 3, 2, 1});
    EXPECT_RULES("", ".", "--rule", "tight-padding=warning");
    test_write_text("flipwick.yaml", "flipwick: 1\npadding: 2");
    EXPECT_RULES("tight-padding", ".", "--rule", "tight-padding=warning");
}

Test(art_rules, stray_pixel) {
    write_rig_in(".", "aa....../aa...bb./.....bb./...a....", "");
    EXPECT_RULES("", ".");
    expect_pixel(EXPECT_RULES("stray-pixel", ".", "--rule", "stray-pixel=warning"), 0, 3, 3);
    write_rig_in(".", "aa....../aa...bb./..a..bb./........", "");
    EXPECT_RULES("", ".", "--rule", "stray-pixel=warning");
}

Test(art_rules, soft_alpha) {
    write_image("a.png", 3, 1, (const uint8_t[]){9, 9, 9, 0, 9, 9, 9, 255, 9, 9, 9, 254});
    EXPECT_RULES("", ".", "--cell", "3x1");
    expect_pixel(EXPECT_RULES("soft-alpha", ".", "--cell", "3x1", "--rule", "soft-alpha=warning"),
                 0, 2, 0);
    write_image("a.png", 3, 1, (const uint8_t[]){9, 9, 9, 0, 9, 9, 9, 255, 9, 9, 9, 255});
    EXPECT_RULES("", ".", "--cell", "3x1", "--rule", "soft-alpha=warning");
}

Test(art_rules, off_palette) {
    write_rig("");
    write_picture("palette.png", "abc.");
    EXPECT_RULES("", ".", "--palette", "palette.png");
    expect_pixel(
        EXPECT_RULES("off-palette", ".", "--palette", "palette.png", "--rule", "off-palette=error"),
        3, 1, 1);
    write_picture("palette.png", "abcd");
    EXPECT_RULES("", ".", "--palette", "palette.png", "--rule", "off-palette=error");
    EXPECT_RULES("missing-image", "hero.rig.yaml", "--palette", "gone.png", "--rule",
                 "off-palette=error");
    ASSERT_CONTAINS(FLIPWICK("check", ".", "--rule", "off-palette=error").err, "no palette");
}

Test(art_rules, pivot_jump) {
    write_picture("a.png", "aa..........bb..");
    EXPECT_RULES("", ".", "--cell", "8x1");
    const cJSON *finding =
        EXPECT_RULES("pivot-jump", ".", "--cell", "8x1", "--rule", "pivot-jump=warning");
    ASSERT_CONTAINS(text_at(finding, "message"), "4 pixels sideways");
    write_picture("a.png", "aa.......bbbbbbb");
    EXPECT_RULES("", ".", "--cell", "8x1", "--rule", "pivot-jump=warning");
}

Test(art_rules, unused_frame) {
    write_rig("clips: {run: {frames: [0, 1, 3]}}");
    EXPECT_RULES("", ".");
    cr_assert_eq(
        number_at(EXPECT_RULES("unused-frame", ".", "--rule", "unused-frame=warning"), "frame"), 2);
    write_rig("clips: {run: {frames: [0, 1, 3]}, idle: {frames: 2}}");
    EXPECT_RULES("", ".", "--rule", "unused-frame=warning");
}
