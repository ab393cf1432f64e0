/* One export of each kind that is easy to misread. */
#include "load/aseprite_export/exporter.h"

#include "load/samples.h"
#include "sheet/sheet.h"
#include "support/sweep.h"

static const wick_sheet *load_export(const source_sprite *sprites, int count,
                                     export_settings settings) {
    return load_ok(export_sprites(sprites, count, settings)->path.text, NULL);
}

/* The frames that have an event, and then those that have a box, as "1 5 / 2-3". */
static const char *marks_of(const wick_sheet *sheet) {
    static char text[256];
    int used = 0;
    for (int i = 0; i < sheet->frame_events.count; i++) {
        used += snprintf(text + used, 16, "%d ", sheet->frame_events.items[i].frame);
    }
    used += snprintf(text + used, 16, "/");
    for (int i = 0; i < sheet->frame_boxes.count; i++) {
        const wick_box_def *box = &sheet->frame_boxes.items[i];
        used += snprintf(text + used, 32, " %d-%d", box->first, box->last);
    }
    return text;
}

Test(aseprite_export, a_shorter_second_sprite_keeps_its_tag) {
    const source_sprite props[] = {
        {.title = "gem", .length = 5, .tags = {{"spin", 0, 4}}, .tag_count = 1},
        {.title = "lamp", .length = 2, .tags = {{"burn", 0, 1}}, .tag_count = 1}};
    cr_expect_str_eq(
        clips_of(load_export(props, 2, (export_settings){.tag_format = "{title}_{tag}"})),
        "gem_spin=0,1,2,3,4 lamp_burn=5,6");
    cr_expect_str_empty(rules_raised());
    cr_expect_str_eq(clips_of(load_export(props, 2, (export_settings){0})),
                     "spin=0,1,2,3,4 burn=5,6");
    cr_expect_str_eq(rules_raised(), "duplicate-name", "'burn' could also be inside 'spin'");
}

Test(aseprite_export, slices_and_texts_of_several_sprites_are_shared_out_with_a_warning) {
    const source_sprite bugs[] = {
        {.title = "fly", .length = 2, .slice_end = 2, .has_text = {true}},
        {.title = "moth", .length = 3, .slice_from = 1, .slice_end = 2, .has_text = {true}}};
    cr_expect_str_eq(marks_of(load_export(bugs, 2, (export_settings){0})), "0 2 / 0-1 3-3");
    cr_expect_str_eq(rules_raised(), "duplicate-name duplicate-name");
}

Test(aseprite_export, an_empty_last_frame_is_left_out_like_any_other) {
    source_sprite puff = {.title = "puff",
                          .length = 5,
                          .tags = {{"grow", 0, 1}, {"fade", 2, 4}},
                          .tag_count = 2,
                          .is_empty = {[4] = true}};
    export_settings settings = {.ignores_empty = true};
    cr_expect_str_eq(clips_of(load_export(&puff, 1, settings)), "grow=0,1 fade=2,3");
    cr_expect_str_eq(rules_raised(), "numbering-gap");
    puff.tags[1].to = 40;
    load_fails(export_sprites(&puff, 1, settings)->path.text, NULL, "bad-frame-range", "2 to 40");
}

Test(aseprite_export, an_empty_first_frame_is_not_numbering_from_one) {
    const source_sprite pop = {.title = "pop",
                               .length = 4,
                               .tags = {{"in", 0, 1}, {"out", 2, 3}},
                               .tag_count = 2,
                               .is_empty = {true}};
    cr_expect_str_eq(clips_of(load_export(&pop, 1, (export_settings){.ignores_empty = true})),
                     "in=0 out=1,2");
    cr_expect_str_eq(rules_raised(), "numbering-gap");
}

static const source_sprite toad = {
    .title = "toad",
    .length = 10,
    .tags = {{"hit", 0, 1}, {"hit 2", 3, 3}, {"hit3", 4, 4}, {"kick", 6, 9}, {"live", 7, 8}},
    .tag_count = 5,
    .has_text = {[4] = true, [7] = true},
    .slice_from = 8,
    .slice_end = 10};

Test(aseprite_export, split_tags_counts_the_sprites_frames) {
    const wick_sheet *sheet = load_export(&toad, 1, (export_settings){.splits_tags = true});
    cr_expect_str_eq(clips_of(sheet), "hit=0,1 hit 2=2 hit3=3 kick=4,5,6,7 live=8,9");
    cr_expect_str_eq(marks_of(sheet), "3 5 8 / 6-7 9-9");
    cr_expect_str_empty(rules_raised());
}

Test(aseprite_export, one_tag_may_have_one_frame) {
    const wick_sheet *sheet = load_export(&toad, 1, (export_settings){.only_tag = "hit3"});
    cr_expect_str_eq(clips_of(sheet), "hit3=0");
    cr_expect_str_eq(marks_of(sheet), "0 /");
    cr_expect_str_eq(rules_raised(), "numbering-gap numbering-gap numbering-gap numbering-gap");
    cr_expect_str_eq(clips_of(load_export(&toad, 1, (export_settings){.only_tag = "kick"})),
                     "kick=0,1,2,3 live=1,2");
}

Test(aseprite_export, names_need_no_number) {
    export_settings settings = {.frame_format = "{title}#{tag}"};
    cr_expect_str_eq(clips_of(load_export(&toad, 1, settings)),
                     "hit=0,1 hit 2=3 hit3=4 kick=6,7,8,9 live=7,8");
    cr_expect_str_empty(rules_raised());
}

#define CELL(name, x, place)                                                                       \
    "{\"filename\": \"" name "\", \"frame\": {\"x\": " #x ", \"y\": 0, \"w\": 1, \"h\": 1}, "      \
    "\"duration\": 50, \"spriteSourceSize\": {\"x\": " #place ", \"y\": 0, \"w\": 1, \"h\": 1}, "  \
    "\"sourceSize\": {\"w\": 1, \"h\": 1}}"

static test_path write_cells(const char *meta) {
    static const char frames[] = CELL("s 0.ase", 0, 0) "," CELL("s 0.ase", 1, 1) "," CELL(
        "s 1.ase", 2, 0) "," CELL("s 1.ase", 3, 1);
    char json[2048];
    write_picture("cells.png", "abcd");
    snprintf(json, sizeof json, "{\"frames\": [%s], \"meta\": {\"image\": \"cells.png\"%s}}",
             frames, meta);
    return test_write_text("cells.json", json);
}

Test(aseprite_export, split_grid_gives_whole_cells) {
    const wick_sheet *sheet = load_ok(write_cells("").text, NULL);
    cr_expect_str_eq(clips_of(sheet), "s=0,1,2,3");
    cr_expect_str_eq(picture_of(sheet, 3), "d");
    cr_expect_str_empty(wick_sheet_frame(sheet, 3)->name, "or `check` would find two of one name");
    cr_expect_str_empty(rules_raised());

    test_path path = write_cells(
        ", \"frameTags\": [{\"name\": \"b\", \"from\": 1, \"to\": 1}], \"layers\": [{\"cels\": "
        "[{\"frame\": 1, \"data\": \"step\"}]}], \"slices\": [{\"keys\": [{\"frame\": 1, "
        "\"bounds\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": 1}}]}]");
    sheet = load_ok(path.text, NULL);
    cr_expect_str_eq(clips_of(sheet), "b=2,3");
    cr_expect_str_eq(marks_of(sheet), "2 / 3-3");
    cr_expect_eq(sheet->frame_boxes.items[0].rect.x, 0);
    test_sweep(path.text, attempt_sheet);
}

Test(aseprite_export, survives_damage) {
    const source_sprite two[] = {
        {.title = "a", .length = 2, .tags = {{"x", 0, 1}, {"y", 1, 1}}, .tag_count = 2},
        {.title = "b", .length = 2, .slice_end = 1, .has_text = {true}}};
    test_sweep(export_sprites(two, 2, (export_settings){.splits_tags = true})->path.text,
               attempt_sheet);
}

Test(aseprite_export, a_tag_that_is_named_like_a_frame_keeps_its_own_frames) {
    const source_sprite digits = {.title = "digit",
                                  .length = 3,
                                  .tags = {{"1", 0, 0}, {"digit 2", 1, 1}, {"0", 2, 2}},
                                  .tag_count = 3};
    cr_expect_str_eq(clips_of(load_export(&digits, 1, (export_settings){0})), "1=0 digit 2=1 0=2");
    cr_expect_str_empty(rules_raised());
    const source_sprite door = {
        .title = "door", .length = 4, .tags = {{"1", 3, 3}}, .tag_count = 1};
    cr_expect_str_eq(clips_of(load_export(&door, 1, (export_settings){0})), "1=3");
    cr_expect_str_empty(rules_raised());
}

Test(aseprite_export, a_tag_that_may_be_a_sprites_that_lost_its_last_frame_gets_a_warning) {
    const source_sprite sprites[] = {
        {.title = "orc", .length = 4, .tags = {{"walk", 0, 3}}, .tag_count = 1},
        {.title = "spark",
         .length = 3,
         .tags = {{"flash", 0, 2}},
         .tag_count = 1,
         .is_empty = {[2] = true}}};
    load_export(sprites, 2, (export_settings){.ignores_empty = true});
    cr_expect_str_eq(rules_raised(), "duplicate-name");
}

Test(aseprite_export, a_tag_in_the_frames_names_stays_theirs_though_it_lost_a_frame) {
    const source_sprite sprites[] = {{.title = "coin", .length = 5},
                                     {.title = "elf",
                                      .length = 4,
                                      .tags = {{"hurt", 0, 1}, {"sit", 2, 3}},
                                      .tag_count = 2,
                                      .is_empty = {[3] = true}}};
    export_settings settings = {.frame_format = "{title}_{tag}:{tagframe}", .ignores_empty = true};
    cr_expect_str_eq(clips_of(load_export(sprites, 2, settings)), "hurt=5,6 sit=7");
    cr_expect_str_eq(rules_raised(), "numbering-gap");
}

Test(aseprite_export, bare_numbers_that_start_again_are_not_set_aside_in_silence) {
    const source_sprite sprites[] = {{.title = "dot", .length = 1},
                                     {.title = "pin", .length = 1},
                                     {.title = "elf",
                                      .length = 3,
                                      .tags = {{"idle", 1, 1}, {"run", 2, 2}},
                                      .tag_count = 2,
                                      .is_empty = {[2] = true}}};
    load_export(sprites, 3, (export_settings){.frame_format = "{frame}", .ignores_empty = true});
    cr_expect_str_eq(rules_raised(), "numbering-gap");
}

Test(aseprite_export, a_tag_that_lost_frames_does_not_take_an_untagged_sprites_in_silence) {
    source_sprite sprites[] = {{.title = "elf",
                                .length = 3,
                                .tags = {{"hurt", 0, 0}, {"sit", 2, 2}},
                                .tag_count = 2,
                                .is_empty = {[2] = true}},
                               {.title = "coin", .length = 4}};
    load_export(sprites, 2, (export_settings){.splits_tags = true, .ignores_empty = true});
    cr_expect_str_eq(rules_raised(), "duplicate-name");

    sprites[0] = (source_sprite){.title = "elf",
                                 .length = 2,
                                 .tags = {{"hurt", 0, 1}},
                                 .tag_count = 1,
                                 .is_empty = {[1] = true}};
    export_settings named = {.frame_format = "{tag}:{frame}", .ignores_empty = true};
    cr_expect_str_eq(clips_of(load_export(sprites, 2, named)), "hurt=0");
    cr_expect_str_eq(rules_raised(), "numbering-gap");
}
