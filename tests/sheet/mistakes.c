/* Every mistake stops the build with a finding. */
#include "base/memory.h"
#include "support/clips.h"

#include <limits.h>
#include <stdio.h>

static wick_findings *findings;

static void make_findings(void) {
    findings = wick_findings_create(NULL);
}

static void free_findings(void) {
    wick_findings_destroy(findings);
}

TestSuite(mistakes, .init = make_findings, .fini = free_findings);

static wick_sheet_builder *limited(wick_limits limits) {
    wick_findings_clear(findings);
    return test_builder(
        &(wick_build_options){.findings = findings, .limits = limits, .file = "hero.json"});
}

static wick_sheet_builder *fresh(void) {
    return limited((wick_limits){0});
}

/* The first error's finding. */
static const wick_finding *refusal(wick_sheet_builder *builder, int which) {
    wick_error error;
    cr_assert_null(wick_sheet_builder_finish(builder, &error), "case %d was accepted", which);
    cr_assert_gt(wick_findings_count(findings), 0);
    const wick_finding *finding = wick_findings_at(findings, 0);
    cr_expect(error.code != WICK_OK && error.code == finding->code, "case %d", which);
    cr_expect_not_null(strstr(error.message, "hero.json"), "case %d: %s", which, error.message);
    return finding;
}

#define FRAMES(...) .frames = WICK_LIST(wick_clip_frame, __VA_ARGS__)
#define EVENT(...) .frame_count = 2, .events = WICK_LIST(wick_event_def, {__VA_ARGS__})
#define WINDOW(...) .frame_count = 2, .windows = WICK_LIST(wick_window_def, {__VA_ARGS__})
#define BOX(...) .frame_count = 2, .boxes = WICK_LIST(wick_box_def, {__VA_ARGS__})
#define POINT(...) .frame_count = 2, .points = WICK_LIST(wick_point_def, {__VA_ARGS__})
#define CURVE(channel, ...)                                                                        \
    .frame_count = 2,                                                                              \
    .curves = WICK_LIST(wick_curve_def, {channel, .keys = WICK_LIST(wick_key, __VA_ARGS__)})

/* `rule` may be NULL, for any. */
static void expect_refused(const wick_clip_def *clips, int count, const char *rule) {
    for (int i = 0; i < count; i++) {
        wick_sheet_builder *builder = fresh();
        test_add_clip(builder, clips[i]);
        const wick_finding *finding = refusal(builder, i);
        cr_expect(!rule || strcmp(finding->rule, rule) == 0, "case %d: %s", i, finding->rule);
        cr_expect(finding->code == WICK_ERROR_ARGUMENT || strstr(finding->message, "'a'"),
                  "case %d: %s", i, finding->message);
    }
}

Test(mistakes, a_clip_of_no_length) {
    const wick_clip_def clips[] = {{.name = "a"},
                                   {"a", FRAMES(TIMED(0, 0), TIMED(1, 0))},
                                   {"a", FRAMES(TIMED(0, 50), TIMED(1, 0)), .loop_from = 1}};
    expect_refused(clips, WK_COUNT(clips), "empty-clip");
}

Test(mistakes, frames_out_of_range) {
    const wick_clip_def clips[] = {{"a", FRAMES({.frame = TEST_CELLS})},
                                   {"a", FRAMES({.frame = -2})},
                                   {"a", .frame_count = 2, .loop_from = 2},
                                   {"a", .frame_count = 2, .loop_from = -1},
                                   {"a", EVENT("e", .frame = 2)},
                                   {"a", EVENT("e", .frame = -1)},
                                   {"a", WINDOW("w", .first = 1, 0)},
                                   {"a", WINDOW("w", .first = 0, 2)},
                                   {"a", BOX("b", .first = -1)},
                                   {"a", POINT("p", .last = INT_MAX)}};
    expect_refused(clips, WK_COUNT(clips), "bad-frame-range");
}

Test(mistakes, clips_that_make_no_sense) {
    const wick_clip_def clips[] = {
        {"a", .frame_count = -1},
        {"a", .length = -1},
        {"a", .frame_count = 2, .repeat = -1},
        {"a", .frame_count = 2, .direction = (wick_direction)9},
        {"a", .frame_count = 2, .end = (wick_end)9},
        {"a", .frame_count = 2, .direction = WICK_PINGPONG, .loop_from = 1},
        {"a", .frame_count = 2, .pivot = {WICK_PIVOT_PIXELS, NAN, 0}},
        {"a", .frame_count = 2, .event_count = 1},
        {"a", .frame_count = 2, .window_count = 1},
        {"a", .frame_count = 2, .box_count = 1},
        {"a", .frame_count = 2, .point_count = 1},
        {"a", .frame_count = 2, .curve_count = 1},
        {"a", FRAMES({.has_duration = true, .duration = -1})},
        {"a", FRAMES({.has_duration = true, .duration = INT64_MAX}, TIMED(0, 1))},
        {"a", FRAMES(TIMED(0, 1e9)), .repeat = INT_MAX},
        {"a", FRAMES({.offset = {0, INFINITY}})},
        {"a", FRAMES({.motion = {.turn = NAN}})},
        {"a", FRAMES({.pivot = {.kind = (wick_pivot_kind)9}})},
        {"a", EVENT(.name = NULL)},
        {"a", EVENT("e", .has_time = true, -1)},
        {"a", EVENT("e", .has_time = true, MS(201))},
        {"a", WINDOW(.name = "")},
        {"a", BOX("b", .rect = {0, 0, NAN, 1})},
        {"a", BOX("b", .rect = {0, 0, -1, 1})},
        {"a", POINT("p", .at = {NAN, 0})},
        {"a", CURVE("alhpa", {0, 0})},
        {"a", CURVE(NULL, {0, 0})},
        {"a", CURVE("x", {0, NAN})},
        {"a", CURVE("x", {-1, 0})},
        {"a", CURVE("x", {5, 0}, {4, 0})},
        {"a", .frame_count = 2, .curves = WICK_LIST(wick_curve_def, {.channel = "x"})}};
    expect_refused(clips, WK_COUNT(clips), NULL);
}

Test(mistakes, frames_that_leave_their_page_or_make_no_sense) {
    const wick_frame frames[] = {{.x = 250, .width = 7, .height = 1},
                                 {.y = -1, .width = 1, .height = 1},
                                 {.width = 20, .height = 4, .turn = WICK_TURN_90},
                                 {.x = INT_MAX, .width = INT_MAX, .height = 1},
                                 {.page = 1},
                                 {.width = -1},
                                 {.turn = (wick_turn)4},
                                 {.duration = -1},
                                 {.pivot = {WICK_PIVOT_FRACTION, INFINITY, 0}},
                                 {.full_width = 20000, .full_height = 1},
                                 {.width = 1, .height = 1, .trim_x = INT_MAX}};
    for (int i = 0; i < WK_COUNT(frames); i++) {
        wick_sheet_builder *builder = fresh();
        cr_expect_neq(wick_sheet_builder_add_frame(builder, &frames[i]), WICK_OK, "case %d", i);
        const wick_finding *finding = refusal(builder, i);
        cr_expect(i > 2 || strcmp(finding->rule, "frame-outside-image") == 0, "case %d", i);
    }
}

Test(mistakes, grids_that_do_not_fill_their_page) {
    const wick_grid grids[] = {
        {15, 16, 0, 0}, {16, 32, 0, 0}, {16, 16, 1, 0}, {16, 16, INT_MAX, 0}, {16, 16, 0, INT_MAX}};
    const wick_grid senseless[] = {{0, 16, 0, 0}, {16, 16, 0, -16}, {16, 16, -8, 0}};
    for (int i = 0; i < WK_COUNT(senseless); i++) {
        wick_sheet_builder *builder = fresh();
        wick_sheet_builder_add_grid(builder, 0, &senseless[i]);
        refusal(builder, i);
    }
    for (int i = 0; i < WK_COUNT(grids); i++) {
        wick_sheet_builder *builder = fresh();
        wick_sheet_builder_add_grid(builder, 0, &grids[i]);
        EXPECT_TEXT(refusal(builder, i)->rule, "grid-mismatch");
    }
}

static wick_status misuse(wick_sheet_builder *builder, int which) {
    uint8_t pixel[4] = {0};
    const wick_image images[] = {{1, 1, NULL}, {-1, 1, pixel}};
    const wick_box_def boxes[] = {{"b", .last = TEST_CELLS}, {.name = NULL}, {"b", .rect.x = NAN}};
    const wick_event_def events[] = {{"e", .frame = TEST_CELLS}, {.name = NULL}};
    switch (which) {
    case 0:
    case 1:
        return wick_sheet_builder_add_page(builder, &images[which]);
    case 2:
    case 3:
    case 4:
        return wick_sheet_builder_add_box(builder, &boxes[which - 2]);
    case 5:
    case 6:
        return wick_sheet_builder_add_event(builder, &events[which - 5]);
    case 7:
        return wick_sheet_builder_add_page(builder, NULL);
    case 8:
        return wick_sheet_builder_add_frame(builder, NULL);
    case 9:
        return wick_sheet_builder_add_grid(builder, 0, NULL);
    case 10:
        return wick_sheet_builder_add_grid(builder, 1, &(wick_grid){16, 16, 0, 0});
    case 11:
        return wick_sheet_builder_add_box(builder, NULL);
    case 12:
        return wick_sheet_builder_add_event(builder, NULL);
    case 13:
        return wick_sheet_builder_set_pivot(builder, 0, TEST_CELLS, (wick_pivot){0});
    case 14:
        return wick_sheet_builder_set_pivot(builder, 0, 0, (wick_pivot){1, NAN, 0});
    case 15:
        return wick_sheet_builder_add_clip(builder, NULL);
    case 16:
        return wick_sheet_builder_set_clip(builder, &(wick_clip_def){.length = 1});
    case 17:
        return wick_sheet_builder_add_channel(builder, NULL, 0);
    case 18:
        return wick_sheet_builder_add_channel(builder, "glow", NAN);
    case 19:
        return wick_sheet_builder_add_channel(builder, "alpha", 0);
    default:
        return wick_sheet_builder_add_sheet(builder, NULL);
    }
}

Test(mistakes, misused_calls) {
    for (int i = 0; i <= 20; i++) {
        wick_sheet_builder *builder = fresh();
        cr_expect_neq(misuse(builder, i), WICK_OK, "case %d", i);
        refusal(builder, i);
        cr_expect_neq(misuse(NULL, i), WICK_OK, "case %d", i);
    }
    cr_expect_null(wick_sheet_builder_finish(NULL, NULL));
}

Test(mistakes, limits) {
    EXPECT_STATUS(refusal(limited((wick_limits){.image_side = 255}), 0)->code, WICK_ERROR_LIMIT);
    EXPECT_STATUS(refusal(limited((wick_limits){.pixel_bytes = 999}), 1)->code, WICK_ERROR_LIMIT);
    wick_sheet_builder *builder = limited((wick_limits){.clip_entries = 5});
    test_add_clip(builder, (wick_clip_def){"a", .frame_count = 6});
    EXPECT_STATUS(refusal(builder, 2)->code, WICK_ERROR_LIMIT);
    builder = fresh();
    for (int i = 0; i < 17; i++) {
        wick_sheet_builder_add_grid(builder, 0, &(wick_grid){1, 1, 0, 0});
    }
    EXPECT_STATUS(refusal(builder, 3)->code, WICK_ERROR_LIMIT);
}

Test(mistakes, too_many_channels_or_clips) {
    for (int clips = 0; clips <= 1; clips++) {
        wick_sheet_builder *builder = fresh();
        int room = clips ? 65535 : WICK_MAX_CHANNELS - WICK_BUILTIN_CHANNELS;
        for (int i = 0; i <= room; i++) {
            char name[16];
            snprintf(name, sizeof name, "n%d", i);
            wick_status status = clips ? test_add_clip(builder, (wick_clip_def){name, .length = 1})
                                       : wick_sheet_builder_add_channel(builder, name, 0);
            if (status != WICK_OK) {
                cr_assert_eq(i, room);
            }
        }
        EXPECT_STATUS(refusal(builder, clips)->code, WICK_ERROR_LIMIT);
    }
}

Test(mistakes, one_build_lists_them_all_with_their_places) {
    wick_sheet_builder *builder = fresh();
    test_add_clip(builder, (wick_clip_def){"a", .source = {.line = 3, .column = 7}});
    test_add_clip(builder, (wick_clip_def){"b", CURVE("alhpa", {0, 0})});
    cr_expect_eq(refusal(builder, 0)->source.line, 3);
    cr_assert_eq(wick_findings_count(findings), 2);
    EXPECT_TEXT(wick_findings_at(findings, 1)->fix, "did you mean 'alpha'?");
}
