/* Calls to a rig and its builder that are wrong, or that run out of memory. */
#include "rig/rig.h"
#include "support/clips.h"
#include "support/counting.h"

static const wick_sheet *some_sheet(void) {
    return TEST_SHEET({.name = "sit", .frame_count = 2});
}

static wick_status call_wrongly(wick_rig_builder *builder, int which) {
    switch (which) {
    case 0:
        return wick_rig_builder_add_parameter(builder, NULL);
    case 1:
        return wick_rig_builder_add_parameter(builder, &(wick_parameter_def){0});
    case 2:
        return wick_rig_builder_add_layer(builder, NULL);
    case 3:
        return wick_rig_builder_add_part(builder, NULL);
    case 4:
        return wick_rig_builder_add_part(builder, &(wick_part_def){0});
    case 5:
        return wick_rig_builder_add_requirement(builder, NULL);
    case 6:
        return wick_rig_builder_add_requirement(builder, &(wick_requirement_def){0});
    case 7:
        return wick_rig_builder_add_requirement(
            builder, &(wick_requirement_def){.kind = WK_REQUIREMENT_KINDS, .name = "a"});
    case 8:
        return wick_rig_builder_set_facing(builder, NULL);
    case 9:
        return wick_rig_builder_set_skin_pivot(builder, (wick_pivot){.kind = 99});
    case 10:
        return wick_rig_builder_set_skin_pivot(builder, (wick_pivot){.x = NAN});
    default:
        return wick_rig_builder_set_skin_pivot(builder, (wick_pivot){.y = INFINITY});
    }
}

Test(rig_misuse, a_wrong_call_fails_and_so_does_finishing) {
    const wick_sheet *sheet = some_sheet();
    wick_error error;
    for (int which = 0; which < 12; which++) {
        wick_rig_builder *builder = wick_rig_builder_create(sheet, NULL, NULL);
        cr_expect_eq(call_wrongly(builder, which), WICK_ERROR_ARGUMENT, "call %d", which);
        cr_expect(!wick_rig_builder_finish(builder, &error) && error.code == WICK_ERROR_ARGUMENT);
        cr_expect_eq(call_wrongly(NULL, which), WICK_ERROR_ARGUMENT, "call %d", which);
    }
    EXPECT_STATUS(wick_rig_builder_set_normalize_weights(NULL, true), WICK_ERROR_ARGUMENT);
    cr_expect(!wick_rig_builder_finish(NULL, &error) && error.code == WICK_ERROR_ARGUMENT);
    wick_rig_builder_destroy(NULL);
}

static void expect_refused(const wick_parameter_def *parameter,
                           const wick_transition_def *transition, const char *words) {
    wick_rig_builder *builder = wick_rig_builder_create(some_sheet(), NULL, NULL);
    wick_rig_builder_add_parameter(builder,
                                   parameter ? parameter : &(wick_parameter_def){.name = "p"});
    wick_rig_builder_add_layer(
        builder,
        &(wick_layer_def){.states = WICK_LIST(wick_state_def, {.name = "a"}, {.name = "b"}),
                          .transitions = transition,
                          .transition_count = transition != NULL});
    wick_error error;
    cr_expect_null(wick_rig_builder_finish(builder, &error));
    cr_expect_not_null(strstr(error.message, words), "'%s' lacks '%s'", error.message, words);
}

Test(rig_misuse, a_parameter_must_suit_its_type) {
    const wick_parameter_def wrong[] = {{"p", WICK_PARAMETER_INT, .initial = 0.5},
                                        {"p", WICK_PARAMETER_INT, .initial = 2147483648.0},
                                        {"p", WICK_PARAMETER_INT, .initial = -2147483649.0},
                                        {"p", WICK_PARAMETER_BOOL, .initial = 2},
                                        {"p", WICK_PARAMETER_FLOAT, .initial = NAN}};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        expect_refused(&wrong[i], NULL, "'p'");
    }
    expect_refused(&(wick_parameter_def){"p", .type = 9}, NULL, "type");
    expect_refused(&(wick_parameter_def){"p", WICK_PARAMETER_TRIGGER, .lasts = -1}, NULL, "lasts");
    expect_refused(&(wick_parameter_def){"p", WICK_PARAMETER_TRIGGER, .lasts = INT64_MAX}, NULL,
                   "lasts");
}

#define A_TO_B(...) (&(wick_transition_def){.from = WICK_NAMES("a"), .to = "b", __VA_ARGS__})

Test(rig_misuse, a_transition_cannot_say_a_thing_in_two_ways) {
    expect_refused(NULL, A_TO_B(.has_after = true, .has_after_time = true), "after");
    expect_refused(NULL, A_TO_B(.fade = 1, .fade_fraction = 0.5), "fade");
    expect_refused(NULL, A_TO_B(.offset = 0.5, .keep_offset = true), "offset");
    expect_refused(NULL, A_TO_B(.fade = INT64_MAX), "fade");
}

Test(rig_misuse, a_null_rig_is_an_empty_one) {
    cr_expect(!wick_rig_skin_count(NULL) && !wick_rig_parameter_count(NULL));
    cr_expect(!wick_rig_layer_count(NULL) && !wick_rig_state_count(NULL));
    cr_expect(!wick_rig_sheet_at(NULL, 0) && !wick_rig_sheet_at(NULL, -1));
    cr_expect(!wick_rig_state_name(NULL, (wick_state_id){1}));
    cr_expect(!wick_rig_part_name(NULL, (wick_part_id){1}));
    cr_expect(!wick_rig_find_layer(NULL, "a").value && !wick_rig_find_part(NULL, "a").value);
    cr_expect(!wick_skin_sheet(NULL) && !wick_skin_name(NULL));
    wick_skin_destroy(NULL);
}

Test(rig_misuse, a_skin_needs_a_rig_and_memory) {
    static test_counter counter;
    wick_build_options options = {.allocator = test_counting_allocator(&counter)};
    wick_rig *rig =
        wick_rig_builder_finish(wick_rig_builder_create(some_sheet(), &options, NULL), NULL);
    wick_skin_def def = {.sheet = some_sheet()};
    wick_error error;
    cr_expect(!wick_skin_create(NULL, NULL, &def, &error) && error.code == WICK_ERROR_ARGUMENT);
    cr_expect(!wick_skin_create(rig, NULL, NULL, &error) && error.code == WICK_ERROR_ARGUMENT);
    long live = counter.live;
    wick_skin *skin = NULL;
    for (long nth = 1; !skin; nth++) {
        cr_assert_eq(counter.live, live);
        counter.fail_at = counter.calls + nth;
        skin = wick_skin_create(rig, NULL, &def, &error);
        cr_assert(skin ? nth > 1 : error.code == WICK_ERROR_MEMORY);
    }
    wick_skin_destroy(skin);
    wick_rig_destroy(rig);
}

Test(rig_misuse, skins_count_towards_clip_entries) {
    const wick_sheet *sheet = some_sheet();
    wick_skin_def large = {.sheet = TEST_SHEET({.name = "sit", .frame_count = 9})};
    wick_build_options options = {.limits = {.clip_entries = 8}};
    wick_error error;
    wick_rig *rig = wick_rig_builder_finish(wick_rig_builder_create(sheet, &options, NULL), NULL);
    cr_assert_not_null(rig);
    cr_expect(!wick_skin_create(rig, NULL, &large, &error) && error.code == WICK_ERROR_LIMIT);
    wick_rig_destroy(rig);

    wick_rig_builder *builder = wick_rig_builder_create(sheet, &options, NULL);
    wick_rig_builder_add_part(builder, &(wick_part_def){.name = "a", .skin = large});
    wick_rig_builder_add_part(builder, &(wick_part_def){.name = "b"});
    cr_expect(!wick_rig_builder_finish(builder, &error) && error.code == WICK_ERROR_LIMIT);
}
