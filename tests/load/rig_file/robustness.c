/* Files as people save them, and files that are damaged or far too large. */
#include "flipwick/control.h"
#include "load/rig_file/rigs.h"
#include "support/counting.h"
#include "support/sweep.h"

#include <stdlib.h>

static void expect_as_clean(const void *data, size_t size) {
    char clean[1024];
    snprintf(clean, sizeof clean, "%s", clips_of(load_rig(every_key())->sheet));
    const wick_rig *rig = load_rig_file(test_write("SAVED.YML", data, size).text);
    EXPECT_TEXT(clips_of(rig->sheet), clean);
    cr_expect_eq(rig->layers[0].transition_count, 6);
    cr_expect_eq(wick_rig_skin_count(rig), 5);
}

/* The fixture after `start`, with `newline` for each line's end, in units of `width` bytes. */
static void expect_saved_as(const char *start, const char *newline, size_t width) {
    static buffer out;
    out.size = 0;
    put_bytes(&out, start, strlen(start));
    for (const char *c = every_key(); *c; c++) {
        const char *piece = *c == '\n' ? newline : (char[]){(char)(*c == '/' ? '\\' : *c), 0};
        for (; *piece; piece++) {
            put_bytes(&out, (char[]){*piece, 0}, width);
        }
    }
    expect_as_clean(out.data, out.size);
}

Test(rig_saving, marks_encodings_line_ends_and_backslashes) {
    expect_saved_as("\xEF\xBB\xBF", "\r\n", 1);
    expect_saved_as("\n\n---\n", "  \n\n", 1);
    expect_saved_as("", "\r", 1);
    expect_saved_as("\xFF\xFE", "\r\n", 2);
}

Test(rig_saving, names_are_never_taken_for_other_types) {
    write_image("r\xC3\xA9v \xE7\x8B\x90.PNG", 8, 4, NULL);
    const wick_rig *rig =
        load_rig("flipwick: '1'\nsheet: {file: r\xC3\xA9v \xE7\x8B\x90.PNG, cell: ['4', \"4\"]}\n"
                 "clips: {1: {frames: '1', fps: '5'}, null: {frames: 0}}\nparameters: {on: bool}\n"
                 "layers: [{states: {no: {clip: 1}, on: {clip: null}},\n"
                 "          transitions: [{from: no, to: on, when: on}]}]");
    EXPECT_TEXT(clips_of(rig->sheet), "1=1 null=0");
    cr_expect_eq(state_named(rig, "no")->transitions.items[0]->to, 2);
}

Test(rig_saving, json_aliases_and_merges) {
    write_art();
    test_path json = test_write_text("r.json", "{\"sheet\": \"fox.png\", \"flipwick\": 1}");
    cr_expect_eq(wick_sheet_frame_count(load_ok(json.text, NULL)), 1);
    const wick_rig *rig = load_rig(FOX "clips:\n  a: &quick {frames: 0, fps: 20}\n  b: *quick\n"
                                       "  c: {<<: *quick, frames: 2}");
    EXPECT_TEXT(clips_of(rig->sheet), "a=0 b=0 c=2");
    EXPECT_MS(resolved_clip(rig, "c")->frames[0].duration, 50);
}

Test(rig_damage, every_cut_changed_byte_and_failed_allocation) {
    write_art();
    const char *text = FOX "facing: {by: p, mirror: {w: e}}\n"
                           "clips:\n a$facing: {row: {e: 1}, fps: 9, windows: {w: 1}}\n"
                           " b: {sheet: atlas.json, frames: [nap_*, {rect: [0, 0, 1, 1]}],\n"
                           "  curves: &c {x: [[0, 1]]}, points: [{name: h, at: [0, 1]}]}\n"
                           " c: {from: b, curves: *c}\n"
                           "parameters: {p: int}\n"
                           "parts: [{name: m, skins: furs/r*}]\n"
                           "layers:\n- states:\n"
                           "   g: {states: {s: {clip: a$facing}}, exit: [to: t]}\n"
                           "   t: {blend: {by: p, motions: [clip: b, clip: c]}}\n"
                           "  transitions: [{from: s, to: exit, when: 'p < 1', window: w}]\n";
    test_sweep(test_write_text("fox.rig.yaml", text).text, load_and_run);
}

/* Loads `start`, then `each` for every number under `count`, then `end`. */
static wick_status load_repeated(const char *start, const char *each, int count, const char *end,
                                 size_t *peak_bytes) {
    char *text = malloc(strlen(start) + (strlen(each) + 32) * (size_t)count + strlen(end) + 1);
    int used = sprintf(text, "%s", start);
    for (int i = 0; i < count; i++) {
        used += sprintf(text + used, each, i + 1, i, i);
    }
    used += sprintf(text + used, "%s", end);
    test_counter counter = {0};
    wick_load_options options = {.allocator = test_counting_allocator(&counter)};
    wick_error error;
    wick_rig_destroy(
        wick_rig_load_memory(text, (size_t)used, test_scratch("big.yaml").text, &options, &error));
    free(text);
    cr_expect_eq(counter.live, 0);
    *peak_bytes = counter.peak_bytes;
    return error.code;
}

Test(rig_limits, memory_is_linear) {
    write_art();
    const char *start = FOX "layers:\n- transitions: [{from: any, to: s1}]\n  states:\n";
    size_t small = 0;
    size_t large = 0;
    EXPECT_OK(load_repeated(start, "    s%d: {clip: default}\n", 1000, "", &small));
    EXPECT_OK(load_repeated(start, "    s%d: {clip: default}\n", 10000, "", &large));
    cr_expect_lt(large, small * 15);
}

Test(rig_limits, are_refused_early) {
    write_art();
    size_t peak = 0;
    EXPECT_STATUS(
        load_repeated(FOX "a: &a0 x\n", "k%1$d: &a%1$d [*a%2$d, *a%3$d]\n", 60, "", &peak),
        WICK_ERROR_LIMIT);
    cr_expect_lt(peak, 1 << 20);
    EXPECT_STATUS(load_repeated(FOX "clips: ", "[", 5000, "", &peak), WICK_ERROR_LIMIT);
    EXPECT_STATUS(load_repeated(FOX "layers:\n", "- states: {s%d: {}}\n", 65, "", &peak),
                  WICK_ERROR_LIMIT);
    EXPECT_STATUS(load_repeated(FOX "clips: {a: {frames: [", "0-11,", 6000, "]}}", &peak),
                  WICK_ERROR_LIMIT);
    EXPECT_STATUS(load_repeated(FOX "parameters: {p: float}\n"
                                    "layers: [{states: {s: {blend: {by: p, motions: [",
                                "{clip: default},", 65, "]}}}}]", &peak),
                  WICK_ERROR_LIMIT);
}

Test(rig_damage, every_allocation_for_every_key) {
    write_art();
    test_sweep_allocations(test_write_text("fox.rig.yaml", every_key()).text, load_and_run);
}
