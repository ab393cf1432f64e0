/* Each default limit at its edge, under a memory cap: at the limit loads, and one more is refused
 * by name. tests/load/limits.c does the same for frames, clips, sides and limits that were set. */
#include "limits/generated.h"

#include "support/counting.h"
#include "support/files.h"

#include <unistd.h>

static const wick_limits defaults;

static void expect_edge(pattern shape, int most, size_t cap, const char *words) {
    expect_loaded(load_pattern(shape, most, defaults, cap));
    expect_over_limit(load_pattern(shape, most + 1, defaults, cap), words);
}

static outcome load_padded_image(size_t size, size_t cap) {
    static const uint8_t pixel[21] = {[2] = 2, [12] = 1, [14] = 1, [16] = 24};
    test_path path = test_write("a.tga", pixel, sizeof pixel);
    cr_assert_eq(truncate(path.text, (off_t)size), 0);
    test_counter counter = {.cap = cap};
    wick_load_options options = {.allocator = test_counting_allocator(&counter)};
    outcome result = {0};
    wick_sheet_destroy(wick_sheet_load(path.text, &options, &result.error));
    return result;
}

Test(defaults, a_file_of_256_mib) {
    expect_loaded(load_padded_image(256 * MIB, 257 * MIB));
    expect_over_limit(load_padded_image(256 * MIB + 1, MIB), "limits.file_bytes");
}

#define PAGE(file)                                                                                 \
    "{\"image\": \"" file "\", \"frames\": {\"" file "\": "                                        \
    "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}}"

Test(defaults, a_gib_of_pixels) {
    expect_edge(PATTERN("{\"textures\": [" PAGE("a.vast"), ", " PAGE("a.tga"), "]}"), 0, 1025 * MIB,
                "limits.pixel_bytes");
    expect_over_limit(
        load_text("{\"textures\": [" PAGE("a.tga") ", " PAGE("a.vast") "]}", defaults, MIB),
        "limits.pixel_bytes");
}

/* The folder is one of them. */
Test(defaults, twenty_thousand_files) {
    expect_loaded(load_text("flipwick: 1\nsheet: 19999/", defaults, 64 * MIB));
    expect_over_limit(load_text("flipwick: 1\nsheet: 20000/", defaults, 64 * MIB), "20000 files");
    expect_loaded(load_text("flipwick: 1\nsheet: 20000/", (wick_limits){.files = 20001}, 64 * MIB));
}

Test(defaults, states) {
    expect_edge(PATTERN(RIG "layers:\n- states:\n", "   s#:\n"), 65535, 128 * MIB, "65535");
}

Test(defaults, clips) {
    expect_edge(PATTERN(RIG "clips:\n", " c#: {frames: 0}\n"), 65535, 192 * MIB, "65535 clips");
}

Test(defaults, frames_in_a_clip) {
    expect_edge(PATTERN(RIG "clips: {c: {frames: [", "0,", "]}}"), 65535, 64 * MIB, "65535 frames");
}

Test(defaults, parameters) {
    expect_edge(PATTERN(RIG "parameters:\n", " p#: int\n"), 65535, 64 * MIB, "65535");
}

Test(defaults, motions_in_a_tree) {
    expect_edge(PATTERN(RIG_WITH_CLIP "layers: [{states: {s: {blend: {by: p, motions: [",
                        "{clip: c},", "]}}}}]"),
                64, MIB, "limit of 64");
}

Test(defaults, layers) {
    expect_edge(PATTERN(RIG "layers:\n", "- states: {s#: }\n"), 64, MIB, "limit of 64");
}

Test(defaults, nested_groups_and_trees) {
    expect_edge(PATTERN(RIG "layers: [{states: ", "{g#: {states: ", "{s: }", "}}", "}]"), 32, MIB,
                "limits.nesting");
    expect_edge(PATTERN(RIG_WITH_CLIP "layers: [{states: {s: ", "{blend: {by: p, motions: [",
                        "{clip: c}", "]}}", "}}]"),
                32, MIB, "limits.nesting");
}

/* The outermost rig and the image are two of them. */
Test(defaults, nested_files) {
    expect_loaded(load_text("flipwick: 1\nsheet: 30.yaml", defaults, 4 * MIB));
    expect_over_limit(load_text("flipwick: 1\nsheet: 31.yaml", defaults, 4 * MIB),
                      "limits.nesting");
}

/* The outermost object or element is one level. */
Test(defaults, nested_json) {
    expect_edge(PATTERN("{\"meta\": {\"image\": \"a.tga\"}, \"frames\": {\"f\": {\"frame\": "
                        "{\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}, \"other\": ",
                        "[", "0", "]", "}"),
                31, MIB, "limits.nesting");
}

Test(defaults, nested_xml, .disabled = !TEST_HAS_EXPAT) {
    expect_edge(PATTERN("<TextureAtlas imagePath='a.tga'>"
                        "<SubTexture name='f' x='0' y='0' width='1' height='1'/>",
                        "<a>", "", "</a>", "</TextureAtlas>"),
                31, MIB, "limits.nesting");
}
