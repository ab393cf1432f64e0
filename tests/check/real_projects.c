/* What whole projects hold that is no fault, beside the like of it that is. */
#include "check/checking.h"

#define IMAGE "\"image\": \"hero.png\""

Test(real_projects, other_engines_atlases_and_skeletons_are_skipped) {
    write_picture("hero.png", FOUR_CELLS);
    test_write_text("hero.atlas", "images {\n  image: \"/hero.png\"\n}\nmargin: 0\n");
    test_write_text("none.atlas", "margin: 0\nextrude_borders: 2\n");
    test_write_text("logos.atlas", "logos\n");
    test_write_text("logos/notes.txt", "");
    test_write_text("hero.xml", "<skeleton><TextureAtlas name='hero'><SubTexture name='arm' x='0' "
                                "y='0' width='4' height='4'/></TextureAtlas></skeleton>");
    EXPECT_RULES("unchecked-image", ".");
    EXPECT_CHANGES("", ".", ".");
    ASSERT_CONTAINS(text_at(EXPECT_RULES("unreadable-file", "hero.atlas"), "message"), "Defold");
    test_write_text("logos.atlas", "logos.p");
    EXPECT_RULES("unchecked-image missing-image", ".");
}

Test(real_projects, ruined_data_is_skipped_if_any_sheet_beside_it_reads_its_image) {
    for (int i = 0; i < 300; i++) {
        char name[32];
        snprintf(name, sizeof name, "note%d.md", i);
        test_write_text(name, "");
    }
    write_picture("hero.png", FOUR_CELLS);
    test_write_text("hero.json", "{\"fra");
    write_picture("superhero.png", FOUR_CELLS);
    ATLAS("atlas.json", "\"image\": \"superhero.png\"", {"a", 0, 0, 4, 4});
    EXPECT_RULES("unreadable-file", ".");
    ATLAS("other.json", "\"image\": \"./hero.png\"", {"a", 0, 0, 4, 4});
    EXPECT_RULES("", ".");
}

Test(real_projects, numbered_variants_and_body_parts_make_no_gap) {
    write_picture("hero.png", "aaaaaaaaaaaa/aaaaaaaaaaaa/aaaaaaaaaaaa");
    test_write_text("a.atlas", "hero.png\nbush1\nbounds: 0, 0, 4, 3\nbush2\nbounds: 4, 0, 2, 1\n"
                               "bush4\nbounds: 8, 0, 3, 2\n");
    ATLAS("hero.json", IMAGE, {"pad1", 0, 0, 4, 3}, {"pad13", 4, 0, 4, 3}, {"pad15", 8, 0, 4, 3});
    EXPECT_RULES("", ".");
    /* Frames that were cropped one by one. */
    test_write_text("a.atlas", "hero.png\nrun1\nbounds: 0, 0, 4, 3\nrun2\nbounds: 4, 0, 2, 3\n"
                               "run4\nbounds: 8, 0, 3, 2\n");
    ATLAS("hero.json", IMAGE, {"boom1", 0, 0, 1, 1}, {"boom2", 4, 0, 2, 2}, {"boom4", 8, 0, 3, 3});
    EXPECT_RULES("numbering-gap numbering-gap", ".");
}

#define STAMPED(stamp) IMAGE ", \"smartupdate\": \"$TexturePacker:SmartUpdate:" stamp "$\""

Test(real_projects, a_clip_that_goes_on_in_an_unlisted_page_is_said_to) {
    write_picture("hero.png", FOUR_CELLS);
    ATLAS("hero-9@2x.json", STAMPED("a1"), {"run1", 0, 0, 4, 4}, {"run3", 4, 0, 4, 4});
    ATLAS("hero-10@2x.json", STAMPED("a1"), {"run2", 8, 0, 4, 4});
    ASSERT_CONTAINS(text_at(EXPECT_RULES("numbering-gap", "hero-9@2x.json"), "message"),
                    "'run' has more frames in 'hero-10@2x.json'");
    ASSERT_CONTAINS(text_at(EXPECT_RULES("numbering-gap", "hero-10@2x.json"), "message"),
                    "'hero-9@2x.json'");

    /* Another export, a page of other clips, and a copy at another scale. */
    ATLAS("hero-9@2x.json", STAMPED("b2"), {"run1", 0, 0, 4, 4});
    EXPECT_RULES("", ".");
    ATLAS("hero-9@2x.json", STAMPED("a1"), {"fly1", 0, 0, 4, 4});
    EXPECT_RULES("", ".");
    ATLAS("hero-9@2x.json", STAMPED("a1"), {"run2", 0, 0, 4, 4});
    EXPECT_RULES("", ".");
}

Test(real_projects, an_unlisted_page_hides_no_gap_in_another_clip) {
    write_picture("hero.png", FOUR_CELLS);
    ATLAS("ui-09@0.5x.json", STAMPED("a1"), {"pad2", 12, 0, 4, 4});
    ATLAS("ui-10@0.5x.json", STAMPED("a1"), {"pad1", 0, 0, 4, 4}, {"run1", 4, 0, 4, 4},
          {"run3", 8, 0, 4, 4});
    EXPECT_RULES("numbering-gap", "ui-09@0.5x.json");
    EXPECT_RULES("numbering-gap numbering-gap", "ui-10@0.5x.json");
}

#define ONE_CELL "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 4, \"h\": 4}}"

Test(real_projects, a_related_packs_own_animations_are_checked) {
    write_picture("hero.png", FOUR_CELLS);
    ATLAS("a.json", IMAGE ", \"related_multi_packs\": [\"b.json\"]", {"run1", 4, 0, 4, 4});
    test_write_text("b.json", "{\"frames\": {\"fly1\": " ONE_CELL "}, \"meta\": {" IMAGE "}, "
                              "\"animations\": {\"fly\": [\"fly1\", \"gone\"]}}");
    EXPECT_RULES("bad-frame-range", ".");
}

static void write_pack(const char *name, const char *frame, int x, const char *related) {
    char text[256];
    snprintf(text, sizeof text,
             "{\"frames\": {\"%s\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": 4, \"h\": 4}}}, "
             "\"animations\": {}, \"meta\": {" IMAGE ", \"related_multi_packs\": [\"%s\"]}}",
             frame, x, related);
    test_write_text(name, text);
}

Test(real_projects, a_related_pack_that_is_not_needed_is_checked_and_compared_by_itself) {
    write_picture("old/hero.png", FOUR_CELLS);
    write_picture("new/hero.png", FOUR_CELLS);
    write_pack("old/a.json", "run1", 0, "b.json");
    write_pack("new/a.json", "run1", 0, "b.json");
    write_pack("old/b.json", "fly1", 4, "a.json");
    write_pack("new/b.json", "fly1", 40, "a.json");
    cr_assert_str_eq(text_at(EXPECT_RULES("frame-outside-image", "new"), "file"), "new/b.json");
    write_pack("new/b.json", "fly1", 8, "a.json");
    ASSERT_CONTAINS(FLIPWICK("diff", "old", "new").out, "b.json");
}

/* Each has a name of its own, and the first is clear. */
static void write_stills(int count) {
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"};
    area frames[WK_COUNT(names) + 1] = {0};
    for (int i = 0; i < count; i++) {
        frames[i] = (area){names[i], i, 0, 1, 1};
    }
    write_picture("hero.png", ".aaaaaaaaaaa");
    write_atlas("hero.json", IMAGE, frames);
}

Test(real_projects, an_atlas_of_stills_may_have_clear_ones) {
    write_stills(4);
    EXPECT_RULES("blank-frame", ".");
    write_stills(12);
    EXPECT_RULES("", ".");
    test_write_text("hero.rig.yaml",
                    "flipwick: 1\nsheet: hero.json\nlayers: [{states: {idle: {clip: a}}}]\n");
    EXPECT_RULES("blank-frame", ".");
}

Test(real_projects, a_blank_gif_of_one_frame_is_a_placeholder) {
    /* One pixel of colour 0, which its graphic control extension makes transparent. */
    static const uint8_t gif[] = {
        'G', 'I', 'F', '8', '9', 'a',  1, 0, 1, 0, 0x80, 0, 0, 0, 0, 0, 9, 9,    9, 0x21, 0xF9, 4,
        1,   0,   0,   0,   0,   0x2C, 0, 0, 0, 0, 1,    0, 1, 0, 0, 2, 2, 0x44, 1, 0,    0x3B};
    test_write("blank.gif", gif, sizeof gif);
    EXPECT_RULES("", ".");
    EXPECT_RULES("blank-frame", "blank.gif");
}
