/* Small files that ask for the square of their size. */
#include "limits/generated.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ONE_PIXEL "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}},"
#define FORTY_LETTERS "abcdefghijabcdefghijabcdefghijabcdefghij"

Test(growth, what_clips_share_is_bounded_by_clip_entries) {
    const pattern shapes[] = {
        PATTERN(RIG "clips:\n c: {frames: [", "0,", "]}\n", " c#: {from: c}\n"),
        PATTERN(RIG "clips:\n c: {length: 9s, curves: {x: [", "[#ms, 1],", "]}}\n",
                " c#: {from: c}\n"),
        PATTERN(RIG "clips:\n c: {frames: 0, events: [{frame: 0, name: ", FORTY_LETTERS, "}]}\n",
                " c#: {from: c}\n"),
        PATTERN(RIG "clips:\n c: {frames: 0, points: [{at: [0, 0], name: ", FORTY_LETTERS, "}]}\n",
                " c#: {from: c}\n"),
        PATTERN(RIG "clips: {c: {frames: [", "0,", "], boxes: [", "{name: b#, rect: [0, 0, 1, 1]},",
                "]}}"),
        PATTERN("{\"frames\": {", "\"f#\": " ONE_PIXEL,
                "\"last\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}, "
                "\"meta\": {\"image\": \"a.tga\", \"frameTags\": [",
                "{\"name\": \"t#\", \"from\": 0, \"to\": 999},",
                "{\"name\": \"t\", \"from\": 0, \"to\": 0}]}}")};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        expect_over_limit(
            load_pattern(shapes[i], 1000, (wick_limits){.clip_entries = 20000}, 16 * MIB),
            "limits.clip_entries");
    }
}

Test(growth, memory_is_linear_where_nothing_is_shared) {
    const pattern shapes[] = {
        PATTERN(RIG_WITH_CLIP "layers:\n- states:\n", "   s#: {clip: c}\n", "  transitions:\n",
                "  - {from: any, to: s#, when: p > 0}\n"),
        PATTERN(RIG "clips:\n", " c#: {frames: 0}\n", "parts:\n", "- {name: p#}\n"),
        PATTERN(RIG "clips: {c: {frames: [", "0,", "], events: [", "{name: e#, at: #ms},", "]}}"),
        PATTERN("", "a.tga\nr#\nbounds: 0, 0, 1, 1\n\n")};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        outcome small = load_pattern(shapes[i], 100, (wick_limits){0}, 4 * MIB);
        expect_loaded(small);
        expect_loaded(load_pattern(shapes[i], 2000, (wick_limits){0}, 25 * small.peak_bytes));
    }
}

Test(growth, yaml_directives_are_counted_before_they_are_compared) {
    pattern shape = PATTERN("", "%TAG !t#! x\n", "---\n" RIG);
    expect_loaded(load_pattern(shape, 64, (wick_limits){0}, MIB));
    expect_over_limit(load_pattern(shape, 65, (wick_limits){0}, MIB), "64 %TAG lines");
}

Test(growth, aliases_cannot_nest_deeper_than_text_can) {
    char *deep = pattern_text(PATTERN("", "[", "@", "]"), 80);
    char text[1024];
    size_t half = strcspn(deep, "@");
    snprintf(text, sizeof text, RIG "a: &a %.*s0%s\nb: %.*s*a%s\n", (int)half, deep,
             deep + half + 1, (int)half, deep, deep + half + 1);
    free(deep);
    expect_over_limit(load_text(text, (wick_limits){0}, MIB), "alias nests too deeply");
}
