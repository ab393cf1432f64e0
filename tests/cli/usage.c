#include "cli/fixture.h"

#include <stdio.h>
#include <unistd.h>

TestSuite(usage, .init = write_fixture);

Test(usage, version_and_help_go_to_standard_output) {
    test_run run = FLIPWICK("--version");
    ASSERT_EXIT(run, 0);
    cr_assert_str_eq(run.out, "flipwick " WICK_VERSION "\n");
    const char *overview = FLIPWICK("--help").out;
    static const char *const commands[] = {"info", "unpack", "render", "trace", "view"};
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        ASSERT_CONTAINS(overview, commands[i]);
        run = FLIPWICK(commands[i], "--help");
        ASSERT_EXIT(run, 0);
        ASSERT_CONTAINS(run.out, "Examples:");
        ASSERT_CONTAINS(run.out, "--cell WxH");
        cr_assert_str_empty(run.err);
    }
}

Test(usage, wrong_usage_exits_2_and_says_what_to_do) {
    static const struct {
        const char *words[8], *message;
    } cases[] = {
        {{NULL}, "Usage: flipwick COMMAND"},
        {{"rendr"}, "did you mean 'render'?"},
        {{"info"}, "info needs FILE"},
        {{"info", "strip.png", "more.png"}, "unexpected argument 'more.png'"},
        {{"info", "strip.png", "--jsn"}, "did you mean '--json'?"},
        {{"info", "strip.png", "--json=1"}, "--json takes no value"},
        {{"info", "strip.png", "--cell"}, "--cell needs a value"},
        {{"info", "strip.png", "--cell", "--json"}, "--cell needs a value"},
        {{"info", "strip.png", "--cell", "8"}, "a size such as"},
        {{"info", "strip.png", "--cell", "0x8"}, "a size such as"},
        {{"info", "strip.png", "--cell", "99999999999999999999x8"}, "a size such as"},
        {{"info", "strip.png", "--margin", "-1"}, "a whole number from 0"},
        {{"unpack", "strip.png"}, "needs --output DIR"},
        {{"render", "strip.png", "-o", "a.jpg"}, ".png or .gif"},
        {{"render", "strip.png", "-o", "a.png", "--scale", "nan"}, "--scale takes"},
        {{"render", "strip.png", "-o", "a.png", "--background", "red"}, "six hex digits"},
        {{"render", "strip.png", "-o", "a.png", "--renderer", "metal"}, "software or opengl"},
        {{"render", "clips.rig.yaml", "-o", "a.png", "--clip", "wlak"}, "did you mean 'walk'?"},
        {{"view", "strip.png", "--frames", "0"}, "a whole number from 1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_run run = test_run_program(&(test_run_options){0}, cases[i].words);
        ASSERT_EXIT(run, 2);
        ASSERT_CONTAINS(run.err, cases[i].message);
        cr_assert_str_empty(run.out);
    }
    cr_assert_not(test_exists("a.png"));
}

Test(usage, options_take_either_form_in_any_place) {
    cr_assert_eq(rename(test_scratch("strip.png").text, test_scratch("-odd.png").text), 0);
    test_run run = FLIPWICK("info", "--cell", "4x4", "--cell=8X8", "--json", "--", "-odd.png");
    ASSERT_EXIT(run, 0);
    ASSERT_JSON(run.out, 0, "frames/3/size", "[8,8]");
    ASSERT_JSON(run.out, 0, "frames/4", "absent");
}

Test(usage, a_file_that_does_not_load_exits_1_with_every_finding) {
    edit_hero("idle: {clip: walk}", "idle: {clip: wlak, sped: 2}");
    test_run run = FLIPWICK("info", "hero.rig.yaml", "--json");
    ASSERT_EXIT(run, 1);
    cr_assert_str_empty(run.out);
    ASSERT_CONTAINS(run.err, "hero.rig.yaml:17:20: error: ");
    ASSERT_CONTAINS(run.err, "did you mean 'walk'? [unknown-clip]\n");
    ASSERT_CONTAINS(run.err, "hero.rig.yaml:17:26: error: ");
    ASSERT_EXIT(FLIPWICK("info", "absent.png"), 1);
}

Test(usage, control_characters_never_reach_the_terminal) {
    test_run run = FLIPWICK("info", "\x1b[2J\n.png");
    ASSERT_CONTAINS(run.err, "\\x1b[2J\\x0a.png");
    cr_assert_null(strchr(run.err, '\x1b'));
    edit_hero("sway:", "\"sw\\eay\":");
    run = FLIPWICK("info", "hero.rig.yaml");
    ASSERT_CONTAINS(run.out, "sw\\x1bay");
}

Test(usage, a_failed_write_to_standard_output_is_an_error) {
    if (access("/dev/full", W_OK) != 0) {
        cr_skip_test("this system has no /dev/full");
    }
    test_run run = test_run_program(&(test_run_options){.output_path = "/dev/full"},
                                    (const char *[]){"info", "strip.png", NULL});
    ASSERT_EXIT(run, 1);
    ASSERT_CONTAINS(run.err, "cannot write to standard output");
}
