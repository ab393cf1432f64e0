/* Unity projects with something wrong. */
#include "pipeline/unity_project.h"

#include <stdio.h>
#include <unistd.h>

static void assert_refused(const char *names, const char *advice) {
    test_run run = unity_run_import();
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, names);
    ASSERT_CONTAINS(run.err, advice);
    cr_expect_not(test_exists("out"));
}

static void write_sound_project(void) {
    unity_write_project(PLAYING(CLIP(a)));
}

Test(unity_errors, a_missing_clip_is_named_by_its_state_and_guid) {
    unity_write_project(PLAYING(CLIP(lost)));
    assert_refused("the motion of state 'S' is missing", "clip_lost");
}

Test(unity_errors, a_missing_image) {
    write_sound_project();
    remove(test_scratch("Assets/Art/sheet.png").text);
    assert_refused("Assets/Art/sheet.png", "[missing-image]");
}

Test(unity_errors, a_sprite_that_was_sliced_away) {
    write_sound_project();
    test_write_text("Assets/Art/sheet.png.meta", "guid: sheet\nTextureImporter: {spriteMode: 2}\n");
    assert_refused("sheet.png' has no sprite with the id 1", "sliced again");
}

Test(unity_errors, git_lfs_pointers) {
    const char *files[] = {"Art/sheet.png", "Clips/a.anim", "Hero/Hero.controller"};
    for (int i = 0; i < WK_COUNT(files); i++) {
        write_sound_project();
        test_write_text(formatted("Assets/%s", files[i]),
                        "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
        assert_refused(files[i], "git lfs pull");
    }
}

Test(unity_errors, binary_assets) {
    static const char binary[32] = {0, 0, 0, 9, 0, 0, 1, 2, 0, 0, 0, 17};
    const char *files[] = {"Clips/a.anim", "Hero/Hero.controller"};
    for (int i = 0; i < WK_COUNT(files); i++) {
        write_sound_project();
        test_write(formatted("Assets/%s", files[i]), binary, sizeof binary);
        assert_refused(files[i], "Force Text");
    }
}

Test(unity_errors, a_tree_or_a_machine_that_holds_itself) {
    unity_write_project(PLAYING(REF(5))
                            OBJECT(206, 5, "BlendTree", "m_Childs: [{m_Motion: {fileID: 5}}]"));
    assert_refused("Hero.controller:", "hold itself");
    unity_write_project(
        CONTROLLER MACHINE(1, "Base", 0, "m_ChildStateMachines: [{m_StateMachine: {fileID: 1}}]"));
    assert_refused("Hero.controller:", "listed twice");
}

Test(unity_errors, a_link_that_leads_round_in_a_circle_ends_the_search) {
    unity_write_project(PLAYING(CLIP(lost)));
    cr_assert_eq(symlink("..", test_scratch("Assets/Art/up").text), 0);
    cr_assert_eq(symlink("..", test_scratch("Assets/Clips/up").text), 0);
    assert_refused("is missing", "--project");
}

Test(unity_errors, a_controller_outside_its_project_needs_to_be_told) {
    write_sound_project();
    test_write_text("away/Assets/Hero.controller", contents_of("Assets/Hero/Hero.controller"));
    ASSERT_EXIT(FLIPWICK("import", "away/Assets/Hero.controller", "-o", "out"), 1);
    ASSERT_EXIT(FLIPWICK("import", "away/Assets/Hero.controller", "-o", "out", "--project", "no"),
                2);
    ASSERT_EXIT(FLIPWICK("import", "away/Assets/Hero.controller", "-o", "out", "--project", "."),
                0);
}

Test(unity_errors, other_files_are_turned_away) {
    write_sound_project();
    test_run run = FLIPWICK("import", "Assets/Clips/a.anim", "-o", "out");
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, "give a .controller");
    run = FLIPWICK("import", "Assets/Art/sheet.png", "-o", "out");
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, "neither a Unity controller nor a Godot resource");
}
