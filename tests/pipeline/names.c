#include "pipeline/helpers.h"

static const char rig[] =
    "flipwick: 1\nsheet: a.png\nchannels: {glow: 0}\nparameters: {moveX: float}\n"
    "clips:\n"
    "  walk down: {frames: 0, events: [{name: step, frame: 0}], windows: {cancel: 0},\n"
    "              boxes: [{name: hit, frames: 0, rect: [0, 0, 1, 1]}],\n"
    "              points: [{name: hand, frames: 0, at: [0, 0]}]}\n"
    "  walk-down: {frames: 0}\n"
    "  walk_down_2: {frames: 0}\n"
    "  \"*/ \\\"\\\\ ?\?/\\n1\": {frames: 0}\n"
    "  \"caf\\u00e9\": {frames: 0}\n"
    "  \"__\": {frames: 0}\n"
    "parts: [{name: body}]\n"
    "layers:\n"
    "  - {name: base, states: {idle: {tags: [calm]}}}\n"
    "  - {name: top, states: {idle: {}}}\n";

static const char *header(void) {
    write_gradient("a.png", 4, 4, 0);
    test_write_text("2 hero.rig.yaml", rig);
    test_run run = FLIPWICK("names", "2 hero.rig.yaml");
    ASSERT_EXIT(run, 0);
    return run.out;
}

Test(names, every_kind_of_name_is_there_once) {
    const char *text = header();
    const char *lines[] = {"EVENT_STEP \"step\"",   "WINDOW_CANCEL \"cancel\"",
                           "BOX_HIT \"hit\"",       "POINT_HAND \"hand\"",
                           "CHANNEL_GLOW \"glow\"", "PARAMETER_MOVE_X \"moveX\"",
                           "LAYER_TOP \"top\"",     "STATE_IDLE \"idle\"",
                           "TAG_CALM \"calm\"",     "PART_BODY \"body\""};
    for (int i = 0; i < WK_COUNT(lines); i++) {
        ASSERT_CONTAINS(text, formatted("\n#define N2_HERO_%s\n", lines[i]));
    }
    cr_expect_eq(occurrences(text, "\"idle\""), 1);
}

Test(names, any_name_compiles_to_itself) {
    test_write_text("names.h", header());
    test_path source = test_write_text(
        "use.c", "#include \"names.h\"\n#include <string.h>\n"
                 "int main(void) {\n"
                 "    return strcmp(N2_HERO_CLIP_WALK_DOWN, \"walk down\") ||\n"
                 "           strcmp(N2_HERO_CLIP_WALK_DOWN_2, \"walk_down_2\") ||\n"
                 "           strcmp(N2_HERO_CLIP_WALK_DOWN_3, \"walk-down\") ||\n"
                 "           strcmp(N2_HERO_CLIP_1, \"*/ \\\"\\\\ ?\" \"?/\\n1\") ||\n"
                 "           strcmp(N2_HERO_CLIP_CAF_U00E9, \"caf\\xC3\\xA9\") ||\n"
                 "           strcmp(N2_HERO_CLIP_UNNAMED, \"__\");\n"
                 "}\n");
    test_path program = test_scratch("use");
    ASSERT_EXIT(
        RUN(TEST_C_COMPILER, "-std=c11", "-Wall", "-Werror", source.text, "-o", program.text), 0);
    ASSERT_EXIT(RUN(program.text, NULL), 0);
}

Test(names, it_can_take_a_prefix_and_write_a_file) {
    write_gradient("a.png", 4, 4, 0);
    ASSERT_EXIT(FLIPWICK("names", "a.png", "--cell", "2x2", "--prefix", "fx", "-o", "a.h"), 0);
    ASSERT_CONTAINS(contents_of("a.h"), "#define FX_CLIP_DEFAULT \"default\"\n");
}
