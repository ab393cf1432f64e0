/* What a builder keeps, replaces and copies. */
#include "support/counting.h"
#include "support/events.h"

static int frames_in(const wick_sheet *sheet, const char *clip) {
    return wick_sheet_clip(sheet, wick_sheet_find_clip(sheet, clip))->frame_count;
}

Test(building, copies_what_it_is_given) {
    char name[] = "walk";
    wick_key keys[] = {{0, 5}};
    wick_event_def event = {.name = name, .frame = 1};
    wick_sheet_builder *builder = test_builder(NULL);
    test_add_clip(
        builder, (wick_clip_def){name, .frame_count = 2, .events = &event, 1,
                                 .curves = WICK_LIST(wick_curve_def, {"x", keys, .key_count = 1})});
    name[0] = 't';
    keys[0].value = 6;
    event.frame = 0;
    const wick_clip_def *clip = wick_sheet_clip(test_finish(builder), (wick_clip_id){1});
    EXPECT_TEXT(clip->name, "walk");
    EXPECT_TEXT(clip->events[0].name, "walk");
    cr_expect_eq(clip->events[0].frame, 1);
    EXPECT_NEAR(clip->curves[0].keys[0].value, 5);
}

Test(building, of_two_clips_with_one_name_the_first_wins_with_a_warning) {
    wick_findings *findings = wick_findings_create(NULL);
    wick_sheet_builder *builder = test_builder(&(wick_build_options){.findings = findings});
    test_add_clip(builder, (wick_clip_def){"a", .frame_count = 1});
    test_add_clip(builder, (wick_clip_def){"a", .frame_count = 2});
    cr_expect_eq(frames_in(test_finish(builder), "a"), 1);
    cr_assert_eq(wick_findings_count(findings), 1);
    EXPECT_TEXT(wick_findings_at(findings, 0)->rule, "duplicate-name");
    cr_expect_eq(wick_findings_at(findings, 0)->severity, WICK_SEVERITY_WARNING);
    wick_findings_destroy(findings);
}

Test(building, authored_clips_replace_implied_ones_and_set_clip_keeps_the_id) {
    wick_sheet_builder *builder = test_builder(NULL);
    test_add_clip(builder, (wick_clip_def){"a", .frame_count = 1});
    test_add_clip(builder, (wick_clip_def){"b", .frame_count = 1, .implied = true});
    test_add_clip(builder, (wick_clip_def){"b", .frame_count = 2});
    test_add_clip(builder, (wick_clip_def){"b", .frame_count = 3, .implied = true});
    EXPECT_OK(wick_sheet_builder_set_clip(builder, &(wick_clip_def){"a", .length = MS(5)}));
    EXPECT_OK(wick_sheet_builder_set_clip(builder, &(wick_clip_def){"c", .length = MS(5)}));
    const wick_sheet *sheet = test_finish(builder);
    cr_expect_eq(wick_sheet_clip_count(sheet), 3);
    cr_expect_eq(wick_sheet_find_clip(sheet, "a").value, 1);
    cr_expect_eq(frames_in(sheet, "a"), 0);
    cr_expect_eq(frames_in(sheet, "b"), 2);
}

Test(building, channels_follow_the_built_in_ones) {
    const char *const names[] = {"x",   "y",     "rotation", "flash", "scale_x", "scale_y",
                                 "red", "green", "blue",     "alpha", "glow"};
    wick_sheet_builder *builder = test_builder(NULL);
    EXPECT_OK(wick_sheet_builder_add_channel(builder, "glow", 3));
    const wick_sheet *sheet = test_finish(builder);
    wick_animator animator = wick_animator_make(sheet);
    cr_assert_eq(wick_sheet_channel_count(sheet), 11);
    for (int i = 0; i < 11; i++) {
        EXPECT_TEXT(wick_sheet_channel_name(sheet, i), names[i]);
        cr_expect_eq(wick_sheet_find_channel(sheet, names[i]), i);
        EXPECT_NEAR(wick_animator_channel(&animator, i), i < 4 ? 0 : i < 10 ? 1 : 3);
    }
    cr_expect_eq(wick_sheet_find_channel(sheet, "shine"), -1);
}

/* Uses every call of the builder. Frames 2 and 3 bring a box, and frame 3 an event. */
static void add_everything(wick_sheet_builder *builder) {
    wick_sheet_builder_add_frame(builder, &(wick_frame){"extra", .width = 2, .height = 2});
    wick_sheet_builder_add_box(builder, &(wick_box_def){"hurt", 2, 3, .rect = {1, 2, 3, 4}});
    wick_sheet_builder_add_event(builder, &(wick_event_def){"puff", .frame = 3});
    wick_sheet_builder_set_pivot(builder, 2, 3, (wick_pivot){WICK_PIVOT_PIXELS, 1, 1});
    wick_sheet_builder_add_channel(builder, "glow", 2);
    wick_sheet_builder_set_clip(builder, &(wick_clip_def){"a", .length = 1});
    const wick_curve_def glow = {"glow", .keys = WICK_LIST(wick_key, {0, 7})};
    wick_sheet_builder_set_clip(
        builder,
        &(wick_clip_def){"a", WICK_LIST(wick_clip_frame, {.frame = 3}, {.frame = 0}, {.frame = 2}),
                         .direction = WICK_PINGPONG, .repeat = 4,
                         .events = WICK_LIST(wick_event_def, {"late", .has_time = true, MS(750)}),
                         .windows = WICK_LIST(wick_window_def, {"w", .first = 1, 1}),
                         .points = WICK_LIST(wick_point_def, {"hand", .last = 1}), &glow, 1});
}

static void expect_everything(const wick_sheet *sheet) {
    wick_animator animator = wick_animator_make(sheet);
    EXPECT_OK(wick_animator_play(&animator, "a", NULL));
    EXPECT_TEXT(test_step(&animator, 200),
                "0 start a, 0 open hurt, 0 event puff, "
                "100 close hurt, 100 open w, 200 close w, 200 open hurt");
    wick_box box;
    cr_assert(wick_animator_box(&animator, "hurt", NULL, &box));
    EXPECT_RECT(box.rect, 0, 1, 3, 4);
    EXPECT_NEAR(wick_animator_channel(&animator, wick_sheet_find_channel(sheet, "glow")), 7);
    cr_expect_eq(wick_sheet_clip(sheet, wick_animator_clip(&animator))->box_count, 0);
}

Test(building, frames_bring_their_boxes_and_events_to_any_clip) {
    wick_sheet_builder *builder = test_builder(NULL);
    add_everything(builder);
    expect_everything(test_finish(builder));
}

Test(building, a_sheet_can_be_appended_to_another) {
    wick_sheet_builder *builder = test_builder(NULL);
    add_everything(builder);
    wick_sheet *source = wick_sheet_builder_finish(builder, NULL);
    builder = test_builder(NULL);
    wick_sheet_builder_add_channel(builder, "shine", 0);
    test_add_clip(builder, (wick_clip_def){"own", .frame_count = 4});
    EXPECT_OK(wick_sheet_builder_add_sheet(builder, source));
    wick_sheet_destroy(source);
    const wick_sheet *sheet = test_finish(builder);
    expect_everything(sheet);
    cr_expect_eq(wick_sheet_find_frame(sheet, "extra"), 2 * TEST_CELLS);
    cr_expect_eq(wick_sheet_frame(sheet, 2 * TEST_CELLS)->page, 1);
    wick_animator animator = wick_animator_make(sheet);
    wick_animator_play(&animator, "own", NULL);
    EXPECT_TEXT(test_step(&animator, 399), "0 start own");
}

/* Enough, and with long enough names, that the sheet's memory grows at many points. */
static void add_many_clips(wick_sheet_builder *builder, int padding) {
    test_random random = {1};
    for (int i = 0; i < 24; i++) {
        char name[400] = {(char)('A' + i)};
        memset(name + 1, '_', (size_t)padding);
        test_random_clip clip;
        test_make_random_clip(&random, name, &clip);
        wick_sheet_builder_add_clip(builder, &clip.def);
    }
}

/* Says whether the failure was reached. */
static bool build_failing_at(long call, int padding, const wick_sheet *other) {
    test_counter counter = {.fail_at = call};
    wick_sheet_builder *builder =
        test_builder(&(wick_build_options){.allocator = test_counting_allocator(&counter)});
    if (builder) {
        add_many_clips(builder, padding);
        add_everything(builder);
        wick_sheet_builder_add_sheet(builder, other);
        wick_error error;
        wick_sheet *sheet = wick_sheet_builder_finish(builder, &error);
        bool failed = counter.calls >= call;
        cr_assert(failed ? !sheet && error.code == WICK_ERROR_MEMORY : sheet != NULL,
                  "call %ld: %s", call, error.message);
        wick_sheet_destroy(sheet);
    }
    cr_assert_eq(counter.live, 0, "call %ld leaks", call);
    return counter.calls >= call;
}

Test(building, any_allocation_may_fail) {
    const wick_sheet *other = TEST_SHEET({"other", .frame_count = 3});
    for (int padding = 0; padding < 390; padding += 13) {
        long call = 1;
        while (build_failing_at(call, padding, other)) {
            call++;
        }
        cr_assert_gt(call, 8);
    }
}

Test(building, an_abandoned_builder_frees_everything) {
    test_counter counter = {0};
    wick_sheet_builder *builder =
        test_builder(&(wick_build_options){.allocator = test_counting_allocator(&counter)});
    add_everything(builder);
    wick_sheet_builder_destroy(builder);
    cr_expect(counter.calls > 0 && counter.live == 0);
}
