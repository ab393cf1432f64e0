/* Aseprite's and TexturePacker's JSON. */
#include "load/samples.h"

#include "sheet/sheet.h"
#include "support/sweep.h"

#define CELL(x) "{\"frame\": {\"x\": " #x ", \"y\": 0, \"w\": 1, \"h\": 1}}"

static test_path changed(const char *old, const char *new) {
    return write_sample("sheet.json", sample_texturepacker, old, new);
}

static test_path changed_export(const char *old, const char *new) {
    return write_sample("sheet.json", sample_aseprite_json, old, new);
}

Test(json, reads_trimmed_and_turned_frames_with_their_places) {
    const wick_sheet *sheet = load_ok(changed(NULL, NULL).text, NULL);
    expect_sample_pictures(sheet);
    cr_expect_str_eq(clips_of(sheet), "été=1,0 剣😀=2");
    cr_expect(clip_named(sheet, "été")->implied);
    cr_expect_str_empty(rules_raised());
    const wick_frame *frame = wick_sheet_frame(sheet, 0);
    cr_expect(frame->pivot.kind == WICK_PIVOT_FRACTION && frame->pivot.x == 0.5F);
    cr_expect(frame->source.line == 2 && frame->source.column == 1);
    cr_expect_eq(wick_sheet_frame(sheet, 2)->source.line, 7);
    cr_assert_eq(sheet->files.count, 2);
    cr_expect_str_eq(sheet->files.items[1], test_scratch("page.png").text);
    cr_expect_str_eq(sheet->pages.items[0].file, sheet->files.items[1]);
}

Test(json, reads_tags_slices_and_cel_text) {
    const wick_sheet *sheet = load_ok(changed_export(NULL, NULL).text, NULL);
    expect_sample_pictures(sheet);
    cr_expect_str_eq(clips_of(sheet), "été=0,1 剣😀=2");
    const wick_clip_def *clip = clip_named(sheet, "été");
    cr_expect(clip->direction == WICK_PINGPONG && clip->repeat == 3 && !clip->implied);
    cr_expect(clip->source.line == 7 && clip->source.column == 2);
    cr_expect_eq(wick_sheet_clip_length(sheet, (wick_clip_id){1}), wick_ms(50 + 70 + 50 + 70));
    cr_assert_eq(sheet->frame_boxes.count, 1);
    cr_expect(sheet->frame_boxes.items[0].first == 1 && sheet->frame_boxes.items[0].last == 1);
    wick_pivot pivot = wick_sheet_frame(sheet, 1)->pivot;
    cr_expect(pivot.kind == WICK_PIVOT_PIXELS && pivot.x == 2 && pivot.y == 2);
    cr_expect_eq(wick_sheet_frame(sheet, 0)->pivot.kind, WICK_PIVOT_INHERIT);
    cr_assert_eq(sheet->frame_events.count, 1);
    cr_expect_str_eq(sheet->frame_events.items[0].name, "step");
}

Test(json, takes_inner_padding_off) {
    write_picture("page.png", "xxx/xax/xxx");
    test_path path = test_write_text(
        "page.json",
        "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 3, \"h\": 3}, \"duration\": 9,"
        "\"spriteSourceSize\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": 1},"
        "\"sourceSize\": {\"w\": 2, \"h\": 1}}]}");
    cr_expect_str_eq(picture_of(load_ok(path.text, NULL), 0), ".a");
    cr_expect_str_empty(rules_raised());
}

Test(json, reads_values_written_as_text) {
    expect_sample_pictures(load_ok(changed("\"x\": 2", "\"x\": \" 2.0 \"").text, NULL));
    expect_sample_pictures(load_ok(changed("true", "\"True\"").text, NULL));
    expect_sample_pictures(load_ok(changed("true", "1").text, NULL));
    cr_expect_eq(wick_sheet_frame(load_ok(changed("0.5", "\"0,25\"").text, NULL), 0)->pivot.x,
                 0.25F);
    cr_expect_str_eq(clips_of(load_ok(changed_export("\"été\"", "7").text, NULL)), "7=0,1 剣😀=2");
}

Test(json, names_the_place_and_cause_of_a_mistake) {
    static const struct {
        const char *old, *new, *rule, *words;
    } cases[] = {
        {"\"x\": 2", "\"x\": 1e999", "unreadable-file", ":3:31: 'x' is not a finite number"},
        {"\"x\": 2", "\"x\": 1e12", "unreadable-file", "'x' is far too large"},
        {"\"x\": 2", "\"x\": \"NaN\"", "unreadable-file", "not a finite number"},
        {"\"x\": 2", "\"x\": NaN", "unreadable-file",
         ":3:36: this is not valid JSON: a number is not"},
        {"\"x\": 2", "\"x\": \"1,000\"", "unreadable-file", "a fraction or thousands"},
        {"\"x\": 2, ", "", "unreadable-file", "'x' is missing"},
        {"\"x\": 2", "\"x\": 5", "frame-outside-image", ":3:1: "},
        {"\"frame\": {\"x\": 2", "\"fram\": {\"x\": 2", "unreadable-file", "no 'frame' rectangle"},
        {"true", "\"sideways\"", "unreadable-file", "neither true nor false"},
        {"50", "-50", "unreadable-file", "no length of time"},
        {"true}", "true, \"duration\": 0}", "empty-clip", "剣😀"},
        {"\"to\": 2", "\"to\": 3", "bad-frame-range", ":8:2: tag '剣😀' runs from frame 2 to 3"},
        {"\"from\": 0", "\"from\": 2", "bad-frame-range", "from frame 2 to 1"},
        {"pingpong", "bounce", "unreadable-file", "'direction' is 'bounce'"},
        {"\"3\"", "-1", "unreadable-file", "negative 'repeat'"},
        {"\"name\": \"été\",", "", "unreadable-file", "a tag has no name"},
        {"\"bounds\"", "\"b\"", "unreadable-file", "no 'bounds'"},
        {"\"layers\":", "\"layers\": 1, \"l\":", "unreadable-file", "'layers' should be a list"},
        {"{", "// hero\n{", "unreadable-file",
         ":1:1: this is not valid JSON: it cannot hold comments"},
        {"\"to\": 2}", "\"to\": 2,}", "unreadable-file", "a comma follows the last item"},
        {"\"to\": 2}", "\"to\": 2},", "unreadable-file", "a comma follows the last item"},
        {"\"to\": 2", "\"to\" 2", "unreadable-file", "a missing or extra comma"},
        {"]}]}}\n", "", "unreadable-file", "cut short"},
        {"\"meta\"", "<<<<<<< HEAD\n\"meta\"", "unreadable-file", "merge conflict"},
    };
    for (int i = 0; i < WK_COUNT(cases); i++) {
        load_fails(changed_export(cases[i].old, cases[i].new).text, NULL, cases[i].rule,
                   cases[i].words);
        cr_expect_str_eq(rules_raised(), cases[i].rule, "%s", cases[i].words);
    }
}

/* `names` and `tags` are lists such as "a 0,a 1" and "run:0-1,hit:0-0". */
static test_path write_export(const char *names, const char *tags) {
    char json[4096] = "{\"frames\": [";
    char name[64];
    int from = 0;
    int used = 0;
    for (const char *comma = ""; sscanf(names, "%63[^,]%n", name, &used) == 1; comma = ",") {
        snprintf(json + strlen(json), 200,
                 "%s{\"filename\": \"%s\", \"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}",
                 comma, name);
        names += used + (names[used] == ',');
    }
    snprintf(json + strlen(json), 200, "], \"meta\": {\"image\": \"page.png\", \"frameTags\": [");
    for (const char *comma = ""; sscanf(tags, "%63[^:]%n", name, &used) == 1; comma = ",") {
        from = tags[used + 1] - '0';
        snprintf(json + strlen(json), 200, "%s{\"name\": \"%s\", \"from\": %d, \"to\": %c}", comma,
                 name, from, tags[used + 3]);
        tags += used + 4 + (tags[used + 4] == ',');
    }
    snprintf(json + strlen(json), 200, "]}}");
    return write_sample("sheet.json", json, NULL, NULL);
}

static const char *clips_of_export(const char *names, const char *tags) {
    return clips_of(load_ok(write_export(names, tags).text, NULL));
}

Test(json, finds_each_tags_sprite_in_an_export_of_several) {
    const char *two = "cat 0.aseprite,cat 1.aseprite,dog 0.aseprite,dog 1.aseprite,dog 2.aseprite";
    cr_expect_str_eq(clips_of_export(two, "sit:0-0,purr:1-1,bark:0-2"), "sit=0 purr=1 bark=2,3,4");
    cr_expect_str_eq(clips_of_export(two, "sit:0-1,bark:0-1"), "sit=0,1 bark=2,3");
    cr_expect_str_eq(clips_of_export(two, "bark:0-2"), "bark=2,3,4");
    cr_expect_str_eq(clips_of_export(two, "dog_sit:0-0"), "dog_sit=2");
    cr_expect_str_empty(rules_raised());
    cr_expect_str_eq(clips_of_export(two, "sit:0-0"), "sit=0");
    cr_expect_str_eq(rules_raised(), "duplicate-name");
    cr_expect_str_eq(clips_of_export("a:0,a:1,b:0,c:0,c:1", "a:0-1,all:0-2,b:0-0,c:1-2"),
                     "a=0,1 all=2,3,4 b=2 c=3,4");
    cr_expect_str_eq(clips_of_export("s #a 0,s #a 1,t #b 0", "a:0-1,b:0-0"), "a=0,1 b=2");
    cr_expect_str_eq(clips_of_export("s_a 0,s_b 0,t_c 0,t_d 0", "a:0-0,b:1-1,c:0-0,d:1-1"),
                     "a=0 b=1 c=2 d=3");
}

Test(json, leaves_the_tags_of_one_sprite_alone) {
    cr_expect_str_eq(clips_of_export("0,1,10,2", "b:2-3,a:0-1"), "b=2,3 a=0,1");
    cr_expect_str_eq(clips_of_export("s (x) 0,s (x) 1,s (y) 0,s (y) 1", "a:0-1,b:0-1"),
                     "a=0,1 b=0,1");
    cr_expect_str_eq(clips_of_export("s-a0,s-a1,s-b0,s-b1,s-b2,s-b3", "a:0-1,b:2-5"),
                     "a=0,1 b=2,3,4,5");
    cr_expect_str_eq(clips_of_export("s_idle 0,s_run 0,s_run 1,s_run 2", "idle:0-0"), "idle=0");
    cr_expect_str_eq(clips_of_export("s_ 0,s_hit 0,s_ 0,s_ 1,s_ 2", "hit:1-1"), "hit=1");
    cr_expect_str_eq(clips_of_export("up,down,left,right", "a:0-1,b:2-3"), "a=0,1 b=2,3");
    cr_expect_str_eq(clips_of_export("s_ 0,s_a_b 0,s_ 0,s_ 1", "a_b:1-1"), "a_b=1");
}

Test(json, tags_follow_the_numbers_when_empty_frames_were_left_out) {
    const char *tags = "a:0-2,b:3-3,c:4-6";
    cr_expect_str_eq(clips_of_export("s 0,s 2,s 4,s 5", tags), "a=0,1 c=2,3");
    cr_expect_str_eq(rules_raised(), "numbering-gap numbering-gap numbering-gap");
    cr_expect_str_eq(clips_of_export("s 1,s 3,s 4,s 7", tags), "a=0,1 b=2 c=3");
    cr_expect_str_eq(clips_of_export("a:0,a:2,b:0,c:1", tags), "a=0,1 b=2 c=3");
    cr_expect_str_eq(clips_of_export("s 0,s 2,s 3", "a:0-1,b:2-2"), "a=0,1 b=2");
    cr_expect_str_eq(rules_raised(), "numbering-gap");
    clips_of_export("enemy3.aseprite", "a:0-0");
    cr_expect_str_empty(rules_raised());
}

Test(json, an_export_of_some_tags_has_only_those) {
    const char *tags = "sit:0-1,sit_up:2-3,run:5-5";
    cr_expect_str_eq(clips_of_export("s #sit 0,s #sit 1", tags), "sit=0,1");
    cr_expect_str_eq(clips_of_export("s #sit_up 0,s #sit_up 1", tags), "sit_up=0,1");
    cr_expect_str_eq(clips_of_export("s_sit 0,s_sit 1,s_run 0", tags), "sit=0,1 run=2");
}

Test(json, a_tag_past_the_end_is_an_error_though_the_frames_have_its_name) {
    load_fails(write_export("run 0,run 1", "run:1-5").text, NULL, "bad-frame-range", "tag 'run'");
    load_fails(write_export("run_1,run_2", "run:0-2").text, NULL, "bad-frame-range", "tag 'run'");
}

Test(json, slices_and_cel_text_follow_the_frames_that_were_exported) {
    test_path path = write_sample(
        "sheet.json",
        "{\"frames\": {\"s 0\": " CELL(0) ", \"s 3\": " CELL(
            1) "}, \"meta\": {"
               "\"image\": \"page.png\", \"frameTags\": [{\"name\": \"a\", \"from\": 0, \"to\": "
               "3}],"
               "\"layers\": [{\"cels\": [{\"frame\": 1, \"data\": \"x\"}, {\"frame\": 3, \"data\": "
               "\"y\"}]}],"
               "\"slices\": [{\"keys\": ["
               "{\"frame\": 1, \"bounds\": {\"x\": 0, \"y\": 0, \"w\": 0, \"h\": 0}},"
               "{\"frame\": 2, \"bounds\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}]}]}}",
        NULL, NULL);
    const wick_sheet *sheet = load_ok(path.text, NULL);
    cr_assert(sheet->frame_events.count == 1 && sheet->frame_boxes.count == 1);
    cr_expect_str_eq(sheet->frame_events.items[0].name, "y");
    cr_expect(sheet->frame_events.items[0].frame == 1 && sheet->frame_boxes.items[0].first == 1);
    test_sweep(path.text, attempt_sheet);
}

Test(json, an_export_split_by_layer_shows_the_first_and_says_so) {
    const char *names = "s (x) #a 0,s (y) #a 0,s (x) #b 0,s (y) #b 0";
    cr_expect_str_eq(clips_of_export(names, "a:0-0,b:1-1"), "a=0 b=2");
    cr_expect_str_eq(rules_raised(), "duplicate-name");
    cr_expect_str_eq(clips_of_export(names, "a:1-1,b:3-3"), "a=0 b=2");
}

Test(json, a_number_may_come_before_a_bare_dot_or_a_scale) {
    cr_expect_str_eq(clips_of_export("Sprite-0001 0.,Sprite-0001 1.", ""), "Sprite-0001=0,1");
    cr_expect_str_eq(clips_of_export("a_2@2x.png,a_1@2x.png,a_1.png,b@2x.png", ""),
                     "a@2x=1,0 a=2 b@2x=3");
}

Test(json, reads_a_turned_frame_that_is_measured_as_it_lies) {
    test_path path =
        changed("\"w\": 2, \"h\": 1}, \"rotated\": true", "\"w\": 1, \"h\": 2}, \"rotated\": true,"
                                                          "\"sourceSize\": {\"w\": 2, \"h\": 1}");
    expect_sample_pictures(load_ok(path.text, NULL));
}

Test(json, an_untrimmed_frame_has_no_offset) {
    test_path path = changed("\"rotated\": true", "\"rotated\": true, \"trimmed\": false,"
                                                  "\"spriteSourceSize\": {\"x\": 3, \"y\": 0}");
    expect_sample_pictures(load_ok(path.text, NULL));
}

Test(json, says_what_a_lookalike_is) {
    load_fails(test_write_text("spritemap1.json", "{\"ATLAS\": {\"SPRITES\": []}}").text, NULL,
               "unreadable-file", "Generate Sprite Sheet");
    load_fails(test_write_text("a.plist", "<plist></plist>").text, NULL, "unreadable-file",
               "Cocos2d");
}

Test(json, keeps_a_hash_in_its_order_but_warns_if_that_looks_sorted) {
    test_path path = changed(
        "\"meta\": {", "\"meta\": {\"frameTags\": [{\"name\": \"a\", \"from\": 0, \"to\": 2}],");
    expect_sample_pictures(load_ok(path.text, NULL));
    cr_expect_str_eq(rules_raised(), "numbering-gap");
}

Test(json, a_long_text_names_no_event_or_box) {
    char text[257] = {0};
    memset(text, 'a', 256);
    cr_expect_eq(load_ok(changed_export("step", text).text, NULL)->frame_events.count, 0);
    cr_expect_eq(load_ok(changed_export("step", text + 1).text, NULL)->frame_events.count, 1);
    load_fails(changed_export("hit", text).text, NULL, "unreadable-file", "limit of 255 bytes");
}

Test(json, reads_several_pages) {
    write_picture("one.png", "ab");
    write_picture("two.png", "cd");
    test_path path = test_write_text(
        "both.json", "{\"textures\": [{\"image\": \"one.png\", \"frames\": {\"p\": " CELL(
                         1) "}},"
                            "{\"image\": \"two.png\", \"frames\": {\"q\": " CELL(
                                0) "}}],"
                                   "\"animations\": {\"go\": [\"q\", \"p\", \"q\"]}}");
    const wick_sheet *sheet = load_ok(path.text, NULL);
    cr_expect_str_eq(clips_of(sheet), "go=1,0,1");
    cr_expect_str_eq(picture_of(sheet, 0), "b");
    cr_expect_str_eq(picture_of(sheet, 1), "c");
    write_picture("both.png", "zz");
    remove(test_scratch("two.png").text);
    load_fails(path.text, NULL, "missing-image", "two.png");
}

static test_path write_packs(const char *wanted) {
    write_picture("a.png", "a");
    write_picture("c.png", "c");
    test_write_text("b.json", "{\"frames\": {\"q\": " CELL(
                                  0) "}, \"meta\": {\"image\": \"absent.png\","
                                     "\"related_multi_packs\": [\"./a.json\", \"c.json\"]}}");
    test_write_text("c.json",
                    "{\"frames\": {\"r\": " CELL(0) "}, \"meta\": {\"image\": \"c.png\","
                                                    "\"related_multi_packs\": [\"b.json\"]}}");
    return write_sample(
        "a.json",
        "{\"frames\": {\"p\": " CELL(
            0) "}, \"animations\": {\"go\": [\"p\", \"?\"]},"
               "\"meta\": {\"image\": \"a.png\", \"related_multi_packs\": [\"b.json\"]}}",
        "?", wanted);
}

Test(json, follows_related_packs_only_for_missing_frames) {
    cr_expect_eq(load_ok(write_packs("p").text, NULL)->files.count, 2);
    const wick_sheet *sheet = load_ok(write_packs("r").text, NULL);
    cr_expect_str_eq(clips_of(sheet), "go=0,1");
    cr_expect_str_eq(picture_of(sheet, 1), "c");
    load_fails(write_packs("s").text, NULL, "bad-frame-range", "animation 'go' shows 's'");
}

Test(json, survives_damage) {
    /* Only the last line ending can go unnoticed. */
    cr_expect_eq(test_sweep(changed(NULL, NULL).text, attempt_sheet).cut, 1);
    cr_expect_eq(test_sweep(changed_export(NULL, NULL).text, attempt_sheet).cut, 1);
    cr_expect_eq(test_sweep(write_packs("r").text, attempt_sheet).cut, 0);
}
