/* Keys that are each sound, but not together or not with that value. */
#include "load/rig_file/rigs.h"

#define CLIPS FOX "clips:\n  sit: {frames: 0-1}\n"
#define CLIP(keys) CLIPS "  a: {" keys "}\n"
#define TOP CLIPS "parameters: {pace: float, side: float, wet: bool}\n"
#define STATE(keys) TOP "layers:\n- states:\n    s: {" keys "}\n"
#define TREE(keys) STATE("blend: {" keys "}")
#define WHEN(text)                                                                                 \
    TOP "layers:\n- states: {a: , b: }\n  transitions:\n  - {from: a, to: b, when: " text "}"
#define TWO "motions: [clip: sit, clip: sit]"

typedef struct mixture {
    const char *text, *words;
} mixture;

/* Each must give one error, on its last line. */
static void expect_each_refused(const mixture *cases, int count) {
    write_art();
    for (int i = 0; i < count; i++) {
        int last = 0;
        for (const char *c = cases[i].text; *c; c++) {
            last += *c == '\n' || !c[1];
        }
        wick_findings *findings = wick_findings_create(NULL);
        wick_error error;
        wick_rig_destroy(wick_rig_load(test_write_text("fox.rig.yaml", cases[i].text).text,
                                       &(wick_load_options){.findings = findings}, &error));
        cr_expect(wick_findings_count(findings) == 1 && error.line == last &&
                      strstr(error.message, cases[i].words),
                  "%s\ngave %d findings: %s", cases[i].text, wick_findings_count(findings),
                  error.message);
        wick_findings_destroy(findings);
    }
}

#define EXPECT_EACH_REFUSED(...) expect_each_refused(WICK_LIST(mixture, __VA_ARGS__))

Test(rig_mixtures, in_a_clip) {
    EXPECT_EACH_REFUSED(
        {CLIP("from: sit, frames: 1"), "both 'from' and frames"},
        {CLIP("from: nothing"), "no clip 'nothing'"},
        {CLIP("frames: 0-3, loop_from: 1, direction: reverse"), "loop_from"},
        {CLIP("row: 0, rows: 0-1"), "say the same thing"}, {CLIP("frames: '0, 1'"), "[brackets]"},
        {CLIP("frames: [{frame: 0, rect: [0, 0, 1, 1]}]"), "either 'frame' or 'rect'"},
        {CLIP("frames: [{rect: [0, 0, 1.5, 1]}]"), "whole pixels"},
        {CLIP("frames: [{sheet: absent.png}]"), "absent.png"},
        {CLIP("frames: 0, pivot: {fraction: [1]}"), "'fraction'"},
        {CLIP("frames: 0, pivot: {share: [1, 1]}"), "'share'"},
        {CLIP("frames: 0, pivot: [1, 2, 3]"), "pivot"});
}

Test(rig_mixtures, in_a_clips_marks) {
    EXPECT_EACH_REFUSED(
        {CLIP("frames: 0, events: [{name: e, frame: 0, frames: 0}]"), "frames"},
        {CLIP("frames: 0, events: [{name: e, at: soon}]"), "soon"},
        {CLIP("frames: 0, events: [{at: 0ms}]"), "name"},
        {CLIP("frames: 0, events: [step]"), "mapping"},
        {CLIP("frames: 0, boxes: [{name: b, rect: [0, 0, -1, 1]}]"), "negative"},
        {CLIP("frames: 0, boxes: [{name: b, rect: [0, 0, 1, -1]}]"), "negative"},
        {CLIP("frames: 0, boxes: [{name: b, frames: [], rect: [0, 0, 1, 1]}]"), "frame"},
        {CLIP("length: 1s, motion: [{by: [1, 0]}]"), "blank frames"},
        {CLIP("frames: 0, windows: [w]"), "'windows'"});
}

Test(rig_mixtures, in_a_tree) {
    EXPECT_EACH_REFUSED(
        {TREE("by: [pace, side, pace], " TWO), "one parameter, or two"},
        {TREE("by: [], " TWO), "one parameter, or two"}, {TREE("by: [pace, side], " TWO), "1d"},
        {TREE("by: pace, thresholds: [1], " TWO), "one for each motion"},
        {TREE("by: pace, thresholds: [1], motions: [{clip: sit, at: 1}]"), "no motion with 'at'"},
        {TREE("by: pace, thresholds: [x, y, turn], " TWO), "one measure or two"},
        {TREE("by: pace, thresholds: [x, y], " TWO), "one measure in a 1d tree"},
        {TREE("by: pace, thresholds: speed, " TWO), "give the clips 'motion'"},
        {TREE("by: pace, range: [2, 1], " TWO), "[low, high]"},
        {TREE("by: pace, range: [1, 2], thresholds: x, " TWO), "only one of"},
        {TREE("by: pace, normalize: true, " TWO), "direct trees"},
        {TREE("by: pace, motions: [{clip: sit, by: side}]"), "make the type direct"},
        {TREE("by: pace, motions: [{clip: sit, blend: {by: pace, " TWO "}}]"), "both"},
        {TREE("by: pace, same_speed: true, motions: [blend: {by: pace, " TWO "}]"), "clips alone"},
        {TREE("type: direct, range: [0, 1], motions: [{clip: sit, by: pace}]"), "no use for"},
        {TREE("type: direct, thresholds: x, motions: [{clip: sit, by: pace}]"), "no use for"},
        {TREE("type: freeform_cartesian, by: [pace, side], range: [0, 1], " TWO), "1d trees"},
        {TREE("type: freeform_cartesian, by: [pace, side], thresholds: x, " TWO), "two in a 2D"});
}

#define GROUP(key)                                                                                 \
    { STATE("states: {t: }, " key), "states inside it" }

Test(rig_mixtures, a_group_does_not_play_and_a_state_has_no_routes) {
    EXPECT_EACH_REFUSED(GROUP("clip: sit"), GROUP("blend: {by: pace, " TWO "}"), GROUP("speed: 2"),
                        GROUP("speed_by: pace"), GROUP("time_by: pace"), GROUP("cycle_offset: 0.5"),
                        GROUP("flip_x: true"), GROUP("lock_facing: true"),
                        GROUP("unmirrored: true"), {STATE("states: {}"), "no states"},
                        {STATE("entry: [to: s]"), "'states'"},
                        {STATE("exit: [to: s]"), "'states'"});
}

Test(rig_mixtures, in_a_condition) {
    EXPECT_EACH_REFUSED({WHEN("not pace > 1"), "opposite comparison"}, {WHEN("\"''\""), "a name"},
                        {WHEN("wet and or wet"), "'or"}, {WHEN("not not wet"), "'not"},
                        {WHEN("pace > 1e39"), "a number"}, {WHEN("pace == false"), "pace"},
                        {WHEN("1 < pace"), "'1"});
}

Test(rig_mixtures, in_parts_facing_and_channels) {
    EXPECT_EACH_REFUSED(
        {TOP "parts: [{name: a, skins: [{file: furs/*.png, name: fur}]}]", "after their files"},
        {TOP "parts: [body]", "mapping"}, {TOP "parts: body", "list"},
        {TOP
         "parts: [{name: a, skins: [{file: tail.png, name: n}, {file: furs/red.png, name: n}]}]",
         "'n'"},
        {TOP "parts: [name: a]\nfacing: {ways: 2}\norder: {e: [a, a]}", "'a'"},
        {TOP "facing: {ways: 3}", "ways"}, {TOP "facing: {by: wet}", "a float or an int"},
        {TOP "channels: [heat]", "mapping"}, {TOP "channels: {picture: 1}", "built-in"});
}
