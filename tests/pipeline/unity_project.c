#include "pipeline/unity_project.h"

/* An 8x8 image. Sprites 1 and 2 are its top half, and 3 and 4 its bottom half. Sprite 2 is found by
 * its own id, and the others through the three kinds of table. */
static const char sheet_meta[] =
    "fileFormatVersion: 2\n"
    "guid: sheet\n"
    "TextureImporter:\n"
    "  fileIDToRecycleName: {3: three}\n"
    "  internalIDToNameTable: [{first: {213: 4}, second: four}]\n"
    "  spriteMode: 2\n"
    "  spritePixelsToUnits: 16\n"
    "  spriteSheet:\n"
    "    nameFileIdTable: {one: 1}\n"
    "    sprites:\n"
    "    - {name: one, rect: {x: 0, y: 4, width: 4, height: 4}, alignment: 0}\n"
    "    - {name: two, internalID: 2, rect: {x: 4, y: 4, width: 4, height: 4}, alignment: 7}\n"
    "    - {name: three, rect: {x: 0, y: 0, width: 4, height: 4}, alignment: 9,\n"
    "       pivot: {x: 0.25, y: 0.25}}\n"
    "    - {name: four, rect: {x: 4, y: 0, width: 4, height: 4}, alignment: 3}\n";

void unity_write_asset(const char *name, const char *guid, const char *objects) {
    test_write_text(formatted("Assets/%s", name), formatted("%s%s", UNITY_START, objects));
    test_write_text(formatted("Assets/%s.meta", name),
                    formatted("fileFormatVersion: 2\nguid: %s\n", guid));
}

void unity_write_clip(const char *name, double seconds, bool loops, const char *fields) {
    unity_write_asset(
        formatted("Clips/%s.anim", name), formatted("clip_%s", name),
        formatted(OBJECT(74, 7400000, "AnimationClip",
                         "m_Name: %s, m_SampleRate: 12, "
                         "m_AnimationClipSettings: {m_StopTime: %.8g, m_LoopTime: %d}, %s"),
                  name, seconds, loops, fields));
}

void unity_write_project(const char *objects) {
    write_gradient("Assets/Art/sheet.png", 8, 8, 0);
    test_write_text("Assets/Art/sheet.png.meta", sheet_meta);
    for (int i = 0; i < 3; i++) {
        unity_write_clip(formatted("%c", 'a' + i), 1, true,
                         formatted("m_PPtrCurves: [{attribute: m_Sprite, curve: [{time: 0, value: "
                                   "{fileID: %d, guid: sheet}}]}]",
                                   i + 1));
    }
    unity_write_asset("Hero/Hero.controller", "hero", objects);
}

test_run unity_run_import(void) {
    return FLIPWICK("import", "Assets/Hero/Hero.controller", "-o", "out");
}

const char *unity_imported(const char *objects) {
    unity_write_project(objects);
    test_run run = unity_run_import();
    ASSERT_EXIT(run, 0);
    return run.err;
}
