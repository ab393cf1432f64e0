/* flipwick.yaml. */
#include "check/checking.h"

#include <stdlib.h>

#define TWO_TILES "......./.aa.bb./......."

Test(config, version_1_keeps_its_meaning) {
    char *text = test_read(TEST_SOURCE_DIR "/tests/check/fixtures/version1/flipwick.yaml", NULL);
    test_write_text("art/flipwick.yaml", text);
    free(text);
    write_picture("art/colours.png", "ab");
    write_picture("art/fx/fire/1.png", "aaa");
    write_picture("art/tiles/grass.png", "......./.a...../.......");
    write_picture("art/tiles/hot.png", "a");
    write_picture("art/tiles/lava.png", TWO_TILES);
    write_picture("art/ui/cursor.png", "aa");
    test_write_text("art/ui/menu/damaged.png", "no");
    EXPECT_RULES("texture-too-large stray-pixel off-palette unchecked-image", "art");
}

Test(config, the_nearest_alone_applies_and_the_command_line_wins) {
    write_picture("art/deep/a.png", "aa");
    test_write_text("flipwick.yaml", "flipwick: 1\nrules: {unchecked-image: off}");
    EXPECT_RULES("", "art/deep/a.png");
    EXPECT_RULES("unchecked-image", "art", "--rule", "unchecked-image=error");
    test_write_text("art/flipwick.yaml", "flipwick: 1");
    EXPECT_RULES("unchecked-image", ".");
}

Test(config, one_image_of_a_sequence_is_described) {
    write_picture("fx/1.png", "aa");
    test_write_text("flipwick.yaml", "flipwick: 1\nfiles: [{match: fx/, sequence: true}]");
    EXPECT_RULES("", "fx/1.png");
}

Test(config, a_palette_without_its_rule_gets_a_warning) {
    write_rig("");
    ASSERT_CONTAINS(FLIPWICK("check", ".", "--palette=hero.png").err, "--rule off-palette=error");
    test_run run = FLIPWICK("check", ".", "--palette=hero.png", "--rule=off-palette=error");
    ASSERT_EXIT(run, 0);
    cr_assert_null(strstr(run.err, "no effect"));
}

Test(config, other_commands_read_it) {
    write_picture("art/tiles.png", TWO_TILES);
    test_write_text("flipwick.yaml",
                    "flipwick: 1\nfiles: [{match: art/, cell: [2, 1], margin: 1, spacing: 1}]");
    const cJSON *root = json_of(FLIPWICK("info", "art/tiles.png", "--json"));
    cr_assert_eq(cJSON_GetArraySize(cJSON_GetObjectItem(root, "frames")), 2);
    test_write_text("flipwick.yaml", "flipwick: 1\nfiles: [{match: art/, cell: 2}]");
    test_run run = FLIPWICK("info", "art/tiles.png");
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, "flipwick.yaml:2:29: error:");
}

Test(config, an_entry_for_an_image_reaches_it_through_a_rig) {
    write_rig("");
    test_write_text("flipwick.yaml", "flipwick: 1\nfiles: [{match: '*.png', texture_side: 8}]");
    EXPECT_RULES("texture-too-large", ".");
}

Test(config, one_run_lists_every_mistake) {
    write_rig("");
    test_write_text("flipwick.yaml", "flipwick: 1\n"
                                     "rules: {blank-frames: off, soft-alpha: loud}\n"
                                     "files: [{cell: [1, 1]}, {match: a, ignroe: true}]");
    const cJSON *finding =
        EXPECT_RULES("unreadable-file unreadable-file unreadable-file unreadable-file", ".");
    cr_assert_str_eq(text_at(finding, "file"), "flipwick.yaml");
    cr_assert_eq(number_at(finding, "column"), 9);
    ASSERT_CONTAINS(text_at(finding, "message"), "did you mean 'blank-frame'?");
    test_write_text("flipwick.yaml", "flipwick: 2\nnovelty: 1");
    ASSERT_CONTAINS(text_at(EXPECT_RULES("unreadable-file", "."), "fix"), "update");
}

Test(config, ignoring_everything_is_not_a_pass) {
    write_rig("");
    test_write_text("flipwick.yaml", "flipwick: 1\nfiles: [{match: '**', ignore: true}]");
    ASSERT_EXIT(FLIPWICK("check", "."), 2);
}

Test(config, entries_apply_in_order_however_much_of_the_path_each_spells_out) {
    static const char *const matches[] = {"art/hero.png", "**/art/hero.png", "**/*rt/",
                                          "art/h*.png",   "**/hero.png",     "art/",
                                          "a?t/*",        "art\\hero.png"};
    write_picture("art/hero.png", FOUR_CELLS);
    for (int i = 0; i < WK_COUNT(matches) * WK_COUNT(matches); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "flipwick: 1\nfiles: [{match: '%s', cell: [5, 4]}, {match: '%s', cell: [4, 4]}]",
                 matches[i / WK_COUNT(matches)], matches[i % WK_COUNT(matches)]);
        test_write_text("flipwick.yaml", text);
        EXPECT_RULES("", ".");
    }
}

Test(config, a_match_with_no_wildcard_is_unused_unless_it_names_what_is_there) {
    static const char *const cases[][2] = {{"other/a.txt", ""},
                                           {"other/", ""},
                                           {"other/b.txt", "unused-match"},
                                           {"other/a.txt/", "unused-match"},
                                           {"art/../other/a.txt", "unused-match"}};
    write_picture("art/hero (4x4).png", FOUR_CELLS);
    test_write_text("other/a.txt", "");
    for (int i = 0; i < WK_COUNT(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "flipwick: 1\nfiles: [{match: '%s', ignore: true}]",
                 cases[i][0]);
        test_write_text("flipwick.yaml", text);
        EXPECT_RULES(cases[i][1], "art");
    }
}
