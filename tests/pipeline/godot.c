#include "pipeline/helpers.h"

#define RESOURCE_START                                                                             \
    "[gd_resource type=\"SpriteFrames\" format=3 uid=\"uid://a\"]\n"                               \
    "[ext_resource type=\"Texture2D\" uid=\"uid://b\" path=\"res://art/a.png\" id=\"1_a\"]\n"

#define ONE_ANIMATION(texture)                                                                     \
    "[resource]\nanimations = [{\"frames\": [{\"duration\": 1.0, \"texture\": " texture "}],"      \
    "\"loop\": true, \"name\": &\"idle\", \"speed\": 5.0}]\n"

static test_run import(const char *name, const char *text) {
    test_write_text("game/project.godot", "");
    write_gradient("game/art/a.png", 16, 8, 0);
    const char *path = formatted("game/hero/%s", name);
    test_write_text(path, text);
    return FLIPWICK("import", path, "-o", "out");
}

Test(godot, version_4_has_relative_durations_margins_and_blanks) {
    test_run run =
        import("hero.tres", RESOURCE_START
               "[sub_resource type=\"AtlasTexture\" id=\"cut\"]\natlas = ExtResource(\"1_a\")\n"
               "region = Rect2(8, 2, 4, 4)\nmargin = Rect2(1, 2, 3, 4)\n"
               "[resource]\nanimations = [{\n\"frames\": [{\"duration\": 2.5, \"texture\": "
               "SubResource(\"cut\")}, {\"duration\": 1.0, \"texture\": null}],\n\"loop\": false,\n"
               "\"name\": &\"a \\\"$facing\\\": b\", \"speed\": 10.0}, "
               "{\"frames\": [], \"loop\": true, \"name\": &\"default\", \"speed\": 5.0}]\n");
    ASSERT_EXIT(run, 0);
    ASSERT_CONTAINS(run.err, "'default' has no frames");
    const wick_rig *rig = rig_at("out/hero.rig.yaml");
    const wick_clip_def *clip = clip_of(rig, "a \"$facing\": b");
    cr_expect(clip->repeat == 1 && clip->frames[0].duration == wick_ms(250));
    cr_expect(clip->frames[1].frame == WICK_BLANK_FRAME &&
              clip->frames[1].duration == wick_ms(100));
    const wick_frame *frame = wick_sheet_frame(rig->sheet, 0);
    cr_expect(frame->full_width == 7 && frame->full_height == 8);
    cr_expect(pixel_of(rig->sheet, 0, 1, 2).r == 8 && pixel_of(rig->sheet, 0, 1, 2).g == 2);
    cr_expect_eq(pixel_of(rig->sheet, 0, 0, 2).a, 0);
}

Test(godot, a_version_3_scene_gives_a_rig_for_each_sprite_frames) {
    test_run run = import(
        "mob.tscn",
        "[gd_scene load_steps=4 format=2]\n; a comment\n"
        "[ext_resource path=\"../art/a.png\" type=\"Texture\" id=1]\n"
        "[sub_resource type=\"SpriteFrames\" id=1]\nanimations = [ {\"frames\": [ ExtResource( 1 ) "
        "], \"loop\": true, \"name\": \"spark\", \"speed\": 0.0} ]\n"
        "[sub_resource type=\"SpriteFrames\" id=2]\nanimations = [ {\"frames\": [ ExtResource( 1 "
        "), "
        "null ], \"loop\": true, \"name\": \"fly\", \"speed\": 6.5} ]\n"
        "[node name=\"Body\" type=\"AnimatedSprite\" groups=[\"mobs\"]]\nframes = SubResource( 2 "
        ")\n"
        "centered = false\noffset = Vector2( -3, -8 )\nspeed_scale = 2.0\n"
        "list = Array[int]([1, 2])\ncode = \"two\n[lines]\"\n"
        "[node name=\"../Fx\" type=\"AnimatedSprite\"]\nframes = SubResource( 1 )\n");
    ASSERT_EXIT(run, 0);
    ASSERT_CONTAINS(run.err, "'speed_scale' of node 'Body'");
    ASSERT_CONTAINS(run.err, "a speed of 0");
    const wick_clip_frame *frame = clip_of(rig_at("out/mob.rig.yaml"), "fly")->frames;
    cr_expect(frame->pivot.x == 3 && frame->pivot.y == 8);
    cr_expect_eq(frame->duration, wick_seconds(1 / 6.5));
    ASSERT_CONTAINS(contents_of("out/mob.rig.yaml"), "fps: 6.5");
    cr_expect_eq(clip_of(rig_at("out/mob..._Fx.rig.yaml"), "spark")->frame_count, 1);
}

Test(godot, a_texture_may_be_cut_from_one_in_another_file) {
    test_write_text("game/art/half.tres",
                    "[gd_resource type=\"AtlasTexture\" format=3]\n"
                    "[ext_resource type=\"Texture2D\" path=\"res://art/a.png\" id=\"1\"]\n"
                    "[resource]\natlas = ExtResource(\"1\")\nregion = Rect2(8, 0, 8, 8)\n");
    test_run run =
        import("hero.tres", RESOURCE_START
               "[ext_resource type=\"Texture2D\" path=\"res://art/half.tres\" id=\"2\"]\n"
               "[sub_resource type=\"AtlasTexture\" id=\"cut\"]\natlas = ExtResource(\"2\")\n"
               "region = Rect2(6, 1, 4, 4)\n" ONE_ANIMATION("SubResource(\"cut\")"));
    ASSERT_EXIT(run, 0);
    ASSERT_CONTAINS(run.err, "passes the edge");
    const wick_sheet *sheet = rig_at("out/hero.rig.yaml")->sheet;
    cr_expect(pixel_of(sheet, 0, 0, 0).r == 14 && pixel_of(sheet, 0, 0, 0).g == 1);
    cr_expect_eq(pixel_of(sheet, 0, 2, 0).a, 0);
}

#define CACHED "res://.godot/imported/a.png-0f.ctex"

static void write_import_file(void) {
    test_write_text("game/art/a.png.import",
                    "[remap]\n\nimporter=\"texture\"\nuid=\"uid://b\"\npath=\"" CACHED "\"\n");
}

Test(godot, a_file_that_has_moved_is_found_by_its_uid) {
    write_import_file();
    test_write_text("game/art/half.tres",
                    "[gd_resource type=\"AtlasTexture\" format=3 uid=\"uid://c\"]\n"
                    "[ext_resource uid=\"uid://b\" path=\"res://old/a.png\" id=\"1\"]\n"
                    "[resource]\natlas = ExtResource(\"1\")\nregion = Rect2(8, 0, 8, 8)\n");
    ASSERT_EXIT(import("hero.tres", RESOURCE_START
                       "[ext_resource path=\"uid://c\" id=2]\n" ONE_ANIMATION("ExtResource(2)")),
                0);
    cr_expect_eq(pixel_of(rig_at("out/hero.rig.yaml")->sheet, 0, 0, 0).r, 8);
}

Test(godot, a_texture_in_the_editors_cache_leads_back_to_its_image) {
    const char *text =
        RESOURCE_START "[sub_resource type=\"CompressedTexture2D\" id=2]\n"
                       "load_path = \"" CACHED "\"\n" ONE_ANIMATION("SubResource(2)");
    test_run run = import("hero.tres", text);
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, "no .import file");
    write_import_file();
    ASSERT_EXIT(import("hero.tres", text), 0);
    cr_expect_eq(pixel_of(rig_at("out/hero.rig.yaml")->sheet, 0, 3, 0).r, 3);
}

Test(godot, bad_files_are_named_and_nothing_is_written) {
    static const struct {
        const char *text, *message;
    } cases[] = {
        {RESOURCE_START "[resource]\nanimations = [{\"frames\" 1",
         "hero.tres:4:25: error: expected"},
        {RESOURCE_START ONE_ANIMATION("ExtResource(\"9\")"), "no ext_resource with the id '9'"},
        {RESOURCE_START
         "[ext_resource path=\"res://gone.png\" id=2]\n" ONE_ANIMATION("ExtResource(2)"),
         "gone.png"},
        {RESOURCE_START
         "[sub_resource type=\"AtlasTexture\" id=2]\natlas = SubResource(2)\n" ONE_ANIMATION(
             "SubResource(2)"),
         "cut from itself"},
        {RESOURCE_START "a = [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "nested more than 32 deep"},
        {"[gd_scene format=3]\n[node name=\"A\"]\n", "there is no SpriteFrames"},
        {"RSRC....", "binary Godot resource"}};
    for (int i = 0; i < WK_COUNT(cases); i++) {
        test_run run = import("hero.tres", cases[i].text);
        ASSERT_EXIT(run, 1);
        ASSERT_CONTAINS(run.err, cases[i].message);
        cr_expect_not(test_exists("out"));
    }
}

Test(godot, a_scripts_variable_called_frames_is_passed_over) {
    ASSERT_EXIT(import("hero.tscn",
                       "[gd_scene format=3]\n"
                       "[ext_resource type=\"Texture2D\" path=\"res://art/a.png\" id=\"1\"]\n"
                       "[sub_resource type=\"SpriteFrames\" id=\"2\"]\n"
                       "animations = [{\"frames\": [ExtResource(\"1\")], \"name\": &\"idle\"}]\n"
                       "[node name=\"Hero\" type=\"Node2D\"]\nframes = PackedInt32Array(1, 2)\n"),
                0);
    cr_expect_eq(clip_of(rig_at("out/hero.rig.yaml"), "idle")->frame_count, 1);
}
