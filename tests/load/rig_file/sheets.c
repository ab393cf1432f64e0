/* Where a rig file's frames and skins come from. */
#include "load/rig_file/rigs.h"

#include "flipwick/control.h"
#include "sheet/originals.h"

Test(rig_sheets, a_rig_file_is_a_sheet_and_a_sheet_is_a_rig) {
    write_art();
    test_path path = test_write_text("any name.txt", FOX "clips: {hop: {frames: 3-1}}");
    EXPECT_TEXT(clips_of(load_ok(path.text, NULL)), "hop=3,2,1");
    cr_expect_eq(wick_rig_layer_count(load_rig_file(path.text)), 0);
    const wick_rig *rig = load_rig_file(test_scratch("atlas.json").text);
    EXPECT_TEXT(clips_of(rig->sheet), "nap=2,1,0");
    EXPECT_TEXT(wick_rig_part_name(rig, (wick_part_id){1}), "main");
    cr_expect_eq(wick_sheet_frame_count(load_rig_file(test_scratch("furs").text)->sheet), 2);
}

Test(rig_sheets, loads_from_memory_beside_its_name) {
    write_art();
    wick_rig *rig = wick_rig_load_memory(FOX, strlen(FOX), test_scratch("x").text, NULL, NULL);
    cr_expect_eq(wick_sheet_frame_count(wick_rig_sheet(rig)), 12);
    wick_rig_destroy(rig);
}

Test(rig_sheets, each_clip_may_have_a_strip_or_a_folder) {
    write_picture("Hop (1x1).png", "abc");
    write_picture("fall/f10.png", "z");
    write_picture("fall/f9.png", "y");
    const wick_rig *rig = load_rig("flipwick: 1\nclips:\n  hop: {sheet: Hop (1x1).png}\n"
                                   "  fall: {sheet: fall}\n"
                                   "  land: {sheet: ./Hop (1x1).png, frames: 2}\n"
                                   "  nap: {sheet: atlas.json, from: nap}");
    EXPECT_TEXT(clips_of(rig->sheet), "hop=0,1,2 fall=3,4 land=2 nap=7,6,5");
    EXPECT_TEXT(picture_of(rig->sheet, 4), "z");
    cr_expect_eq(rig->files.count, 7);
}

Test(rig_sheets, facing_picks_files_and_may_change_later_clips) {
    write_picture("hop_e.png", "e");
    write_picture("hop_w.png", "w");
    const wick_rig *rig = load_rig("flipwick: 1\nfacing: {ways: 2}\nclips:\n"
                                   "  h$facing: {repeat: 2}\n"
                                   "  hop_$facing: {sheet: hop_$facing.png}\n"
                                   "  he: {from: hop_w}\n  hw: {from: hop_e}");
    EXPECT_TEXT(clips_of(rig->sheet), "hop_e=0 hop_w=1 he=1 hw=0");
    cr_expect_eq(clip_named(rig->sheet, "hw")->repeat, 2);
}

Test(rig_sheets, the_default_clip_stays_while_it_is_wanted) {
    EXPECT_TEXT(clips_of(load_rig(FOX "clips: {a: {frames: 1}}")->sheet), "a=1");
    cr_expect_eq(wick_sheet_clip_count(load_rig(FOX)->sheet), 1);
    const wick_rig *rig =
        load_rig(FOX "clips: {a: {frames: 1}}\nlayers: [{states: {s: {clip: default}}}]");
    cr_expect_eq(clip_named(rig->sheet, "default")->frame_count, 12);
}

Test(rig_sheets, a_change_adds_marks_and_replaces_the_rest) {
    test_write_text("base.rig.yaml", FOX "clips: {a: {frames: 0-1, fps: 5, repeat: 2, events: "
                                         "[{name: x, frame: 0}]}, b: {frames: 0, repeat: 2}}");
    const wick_rig *rig =
        load_rig("flipwick: 1\nsheet: base.rig.yaml\n"
                 "clips: {a: {fps: 20, events: [{name: y, frame: 1}]}, b: {frames: 3}}");
    const wick_clip_def *a = resolved_clip(rig, "a");
    cr_expect(a->repeat == 2 && a->event_count == 2 && a->frames[1].duration == MS(50));
    cr_expect_eq(resolved_clip(rig, "b")->repeat, 0);
}

Test(rig_sheets, durations_are_exact) {
    const wick_clip_frame *frames =
        resolved_clip(load_rig(FOX "clips: {a: {frames: 0-3, durations: "
                                   "[16.6666667ms, 1t, 0, '3 flicks']}}"),
                      "a")
            ->frames;
    cr_expect(frames[0].duration == WICK_SECOND / 60 && frames[1].duration == WICK_SECOND / 60);
    cr_expect(frames[2].duration == 0 && frames[3].duration == 3);
}

Test(rig_skins, plain_images_are_cut_like_the_rigs_sheet) {
    write_picture("night.png", "ABCD/EFGH");
    const wick_rig *rig = load_rig("flipwick: 1\nsheet: atlas.json\n"
                                   "parts: [{name: body, skins: [night.png]}]");
    const wick_skin *night = wick_rig_find_skin(rig, "night");
    EXPECT_TEXT(picture_of(night->sheet, night->clips[0].pictures[0].frame), "C/G");
    rig = load_rig(FOX "clips: {a: {frames: 7}}\nparts: [{name: tail, sheet: tail.png}]");
    cr_expect_eq(rig->parts[0].skin->clips[0].pictures[0].frame, 7);
    cr_expect_eq(wk_original_frame(rig->parts[0].skin->sheet, 7).x, 12);
}

Test(rig_skins, each_has_a_name_of_its_own_and_is_loaded_once) {
    write_image("more/deep/red.png", 16, 12, NULL);
    const wick_rig *rig = load_rig(FOX "parts:\n- {name: a, skins: [furs/red.png, fox.png]}\n"
                                       "- {name: b, skins: ['**/r?d.png']}");
    cr_expect_eq(wick_rig_skin_count(rig), 3);
    cr_expect_eq(wick_skin_sheet(wick_rig_find_skin(rig, "fox")), rig->sheet);
    cr_expect_eq(rig->parts[1].skins[1], wick_rig_find_skin(rig, "red"));
    cr_expect_eq(rig->parts[1].skins[2], wick_rig_find_skin(rig, "deep/red"));
}

Test(rig_skins, a_name_with_its_folder_means_the_same_after_art_is_added) {
    const char *text = FOX "parts: [{name: a, skins: ['**/red.png']}]";
    const wick_rig *rig = load_rig(text);
    cr_expect_eq(wick_rig_find_skin(rig, "furs/red"), rig->parts[0].skins[1]);
    EXPECT_TEXT(wick_skin_long_name(wick_rig_find_skin(rig, "red")), "furs/red");
    EXPECT_TEXT(wick_skin_long_name(rig->parts[0].skin), "fox");
    write_image("coats/red.png", 16, 12, NULL);
    rig = load_rig(text);
    cr_expect(strstr(wick_rig_find_skin(rig, "furs/red")->sheet->file, "furs/red.png"));
    cr_expect(strstr(wick_rig_find_skin(rig, "coats/red")->sheet->file, "coats/red.png"));
    EXPECT_MISTAKES("duplicate-name",
                    FOX
                    "parts: [{name: a, skins: [{name: fox}, {file: ^tail.png, long_name: fox}]}]",
                    "already a skin called 'fox'");
}

static wick_vec2 origin_of_hat(const char *hat) {
    test_write_text("hat.yaml", hat);
    const wick_rig *rig = load_rig(FOX "pivot: [2, 4]\nparts: [{name: a, sheet: hat.yaml}]");
    return rig->parts[0].skin->clips[0].pictures[0].origin;
}

Test(rig_skins, art_added_in_a_folder_of_the_same_name_takes_no_saved_name) {
    load_rig(FOX);
    static const char *const paths[] = {"pelts/tan", "x/pelts/tan", "a/a/tan", "a/pelts/tan"};
    for (int count = 1; count <= 4; count++) {
        char file[32];
        snprintf(file, sizeof file, "more/%s.png", paths[count - 1]);
        write_image(file, 16, 12, NULL);
        test_write_text("more/all.rig.yaml",
                        "flipwick: 1\nsheet: {file: ../fox.png, cell: [4, 4]}\n"
                        "parts: [{name: a, skins: '**/tan.png'}]");
        wick_rig *rig = wick_rig_load(test_scratch("more/all.rig.yaml").text, NULL, NULL);
        cr_assert_not_null(rig);
        for (int i = 0; i < count; i++) {
            const wick_skin *skin = wick_rig_find_skin(rig, paths[i]);
            snprintf(file, sizeof file, "more/%s.png", paths[i]);
            cr_assert(skin && strstr(skin->sheet->file, file), "%s", paths[i]);
            EXPECT_TEXT(wick_skin_long_name(skin), paths[i]);
        }
        cr_expect(count < 3 || wick_rig_find_skin(rig, "a/tan"));
        wick_rig_destroy(rig);
    }
}

Test(rig_skins, one_of_another_size_keeps_the_pivot_of_its_own_rig_file) {
    write_image("tall.png", 5, 9, NULL);
    test_write_text("inner.yaml", "flipwick: 1\nsheet: scraps.png\npivot: [1, 7]");
    EXPECT_NEAR(origin_of_hat("flipwick: 1\nsheet: scraps.png\npivot: [1, 7]").y, -7);
    EXPECT_NEAR(origin_of_hat("flipwick: 1\nsheet: tall.png\npivot: bottom").y, -9);
    EXPECT_NEAR(origin_of_hat("flipwick: 1\nsheet: inner.yaml").y, -7);
    /* With no pivot of its own, or on the rig's canvas, it takes the rig's. */
    EXPECT_NEAR(origin_of_hat("flipwick: 1\nsheet: scraps.png").y, -4);
    EXPECT_NEAR(origin_of_hat(FOX "pivot: [1, 7]").y, -4);
}

Test(rig_skins, a_rig_of_parts_alone_takes_the_first_sheet) {
    const wick_rig *rig = load_rig("flipwick: 1\nparts: [{name: a, sheet: atlas.json}]");
    EXPECT_TEXT(clips_of(rig->sheet), "nap=2,1,0");
    cr_expect_eq(wick_rig_sheet_count(rig), 1);
}

Test(rig_skins, other_layers_of_the_rigs_file_follow_its_new_clips) {
    test_path man = test_reference("corpus/aseprite-json/peachy/man.aseprite");
    char text[2048];
    snprintf(text, sizeof text,
             "flipwick: 1\nsheet: '%s'\nclips: {peek: {frames: 7}}\n"
             "parts: [{name: a, sheet: {layers: Layer 1}}]",
             man.text);
    const wick_rig *rig = load_rig(text);
    const wick_skin *skin = wick_rig_find_skin(rig, "man:Layer 1");
    cr_assert(skin && skin->sheet != rig->sheet);
    cr_expect_eq(skin->clips[wick_sheet_find_clip(rig->sheet, "peek").value - 1].pictures->frame,
                 7);
}

Test(rig_skins, follow_rectangles_cut_from_a_plain_image) {
    write_picture("night.png", "ABCD/EFGH");
    const wick_rig *rig =
        load_rig("flipwick: 1\nsheet: scraps.png\nparts: [{name: a, sheet: night.png}]\n"
                 "clips: {a: {frames: [{rect: [0, 0, 1, 2]}, {rect: [1, 1, 3, 1]}]}}");
    EXPECT_TEXT(clips_of(rig->sheet), "a=0,1");
    const wick_skin *night = rig->parts[0].skin;
    EXPECT_TEXT(picture_of(night->sheet, night->clips[0].pictures[1].frame), "FGH");
}

static const char *file_of_skin(const wick_rig *rig, const char *name) {
    const wick_skin *skin = wick_rig_find_skin(rig, name);
    cr_assert_not_null(skin, "no skin '%s'", name);
    return skin->sheet->file;
}

Test(rig_skins, names_outlast_new_art_outside_the_rigs_folder_and_beside_it) {
    write_art();
    write_image("art/hats/blue.png", 16, 12, NULL);
    write_image("game/blue.png", 16, 12, NULL);
    test_path path = test_write_text("game/a.rig.yaml",
                                     "flipwick: 1\nsheet: {file: ../fox.png, cell: [4, 4]}\n"
                                     "parts: [{name: a, skins: ['../art/**/*.png', '*.png']}]");
    for (int round = 0; round < 2; round++) {
        wick_rig *rig = wick_rig_load(path.text, NULL, NULL);
        cr_assert_not_null(rig);
        cr_expect(strstr(file_of_skin(rig, "hats/blue"), "art/hats/blue.png"));
        EXPECT_TEXT(wick_skin_long_name(wick_rig_find_skin(rig, "hats/blue")), "../art/hats/blue");
        EXPECT_TEXT(wick_skin_long_name(wick_rig_find_skin(rig, "game/blue")), "./blue");
        cr_expect(strstr(file_of_skin(rig, "./blue"), "game/blue.png"));
        cr_expect(round == 0 || strstr(file_of_skin(rig, "../art/dlc/hats/blue"), "dlc"));
        wick_rig_destroy(rig);
        write_image("art/caps/blue.png", 16, 12, NULL);
        write_image("art/dlc/hats/blue.png", 16, 12, NULL);
    }
}

Test(rig_skins, one_that_the_game_loaded_is_not_taken_for_another_of_its_stem) {
    write_image("coats/red.png", 16, 12, NULL);
    const wick_rig *old_rig = load_rig(FOX "parts: [{name: body}]");
    test_path next = test_write_text("next.yaml", FOX "parts: [{name: body, skins: coats/*.png}]");
    wick_rig *rig = wick_rig_load(next.text, NULL, NULL);
    wick_skin *worn = wick_skin_load(old_rig, NULL, test_scratch("furs/red.png").text, NULL, NULL);
    wick_skin *coat = wick_skin_load(rig, NULL, test_scratch("coats/red.png").text, NULL, NULL);
    wick_skin *fur = wick_skin_load(rig, NULL, test_scratch("furs/red.png").text, NULL, NULL);
    EXPECT_TEXT(wick_skin_long_name(worn), "furs/red");

    wick_controller *from = wick_controller_create(old_rig, NULL);
    wick_controller *to = wick_controller_create(rig, NULL);
    wick_controller_set_skin(from, NULL, worn);
    cr_expect_eq(wick_controller_migrate(to, from), WICK_ERROR_NOT_FOUND);
    const wick_skin *made[] = {coat, fur};
    cr_expect_eq(wick_controller_migrate_with_skins(to, from, made, 2, NULL), WICK_OK);
    cr_expect_eq(wick_controller_look(to, NULL).skin, fur);

    wick_controller_destroy(from);
    wick_controller_destroy(to);
    wick_skin_destroy(worn);
    wick_skin_destroy(coat);
    wick_skin_destroy(fur);
    wick_rig_destroy(rig);
}
