/* Building rigs in code. */
#include "rig/rig.h"
#include "support/clips.h"
#include "support/counting.h"

static const wick_sheet *fox_sheet(void) {
    return TEST_SHEET(
        {.name = "sit", .frame_count = 2},
        {.name = "trot", .frames = WICK_LIST(wick_clip_frame, {.motion = {3, -4, 9}})});
}

static wick_rig *build(const wick_sheet *sheet, const wick_layer_def *layer,
                       const wick_build_options *options, wick_error *error) {
    wick_rig_builder *builder = wick_rig_builder_create(sheet, options, error);
    if (!builder) {
        return NULL;
    }
    wick_rig_builder_add_layer(builder, layer);
    wick_rig_builder_add_parameter(builder, &(wick_parameter_def){.name = "pace"});
    wick_rig_builder_add_parameter(
        builder, &(wick_parameter_def){.name = "it's wet", .type = WICK_PARAMETER_BOOL});
    wick_rig_builder_set_facing(builder, &(wick_facing_def){.by = "pace"});
    return wick_rig_builder_finish(builder, error);
}

static wick_rig *build_walker(const wick_sheet *sheet, const char *when,
                              const wick_build_options *options, wick_error *error) {
    wick_layer_def layer = {
        .states = WICK_LIST(wick_state_def, {.name = "sit", .clip = "sit"},
                            {.name = "trot", .clip = "trot"}),
        .transitions =
            WICK_LIST(wick_transition_def,
                      {.from = WICK_NAMES("sit", "any", "sit"), .to = "trot", .when = when})};
    return build(sheet, &layer, options, error);
}

Test(rig_building, names_and_ids) {
    const wick_sheet *sheet = fox_sheet();
    wick_rig *rig = build_walker(sheet, NULL, NULL, NULL);
    cr_assert_not_null(rig);
    cr_expect(wick_rig_sheet_count(rig) == 1 && wick_rig_sheet_at(rig, 0) == sheet);
    cr_expect(wick_rig_state_count(rig) == 2 && wick_rig_parameter_count(rig) == 2);
    EXPECT_TEXT(wick_rig_state_name(rig, wick_rig_find_state(rig, "base", "trot")), "trot");
    EXPECT_TEXT(wick_rig_layer_name(rig, (wick_layer_id){1}), "base");
    EXPECT_TEXT(wick_rig_parameter_name(rig, (wick_parameter_id){3}), NULL);
    EXPECT_TEXT(wick_skin_name(wick_rig_skin_at(rig, 0)), "main");
    cr_expect_eq(wick_rig_parameter_type(rig, wick_rig_find_parameter(rig, "it's wet")),
                 WICK_PARAMETER_BOOL);
    cr_expect_eq(wick_rig_find_state(rig, "arms", "trot").value, 0);
    cr_expect_eq(rig->facing.compass.ways, 2);
    cr_expect(rig->states[0].transitions.count == 1 && rig->layers[0].any.count == 1);
    wick_rig_destroy(rig);
    cr_expect(!wick_rig_part_count(NULL) && !wick_rig_find_skin(NULL, "main"));
}

Test(rig_building, conditions_are_copied_and_parsed) {
    char text[] = "pace<=0.1 and not 'it''s wet' or pace > -2e1";
    wick_rig *rig = build_walker(fox_sheet(), text, NULL, NULL);
    text[0] = '!';
    const wk_transition *transition = rig->layers[0].transitions;
    const wk_condition *c = transition->when.conditions;
    cr_assert_eq(transition->when.count, 3);
    cr_expect(c[0].comparison == WK_LESS_EQUAL && c[0].value == (double)0.1F && !c[0].last);
    cr_expect(c[1].comparison == WK_IS_FALSE && c[1].parameter == 2 && c[1].last);
    cr_expect(c[2].comparison == WK_GREATER && c[2].value == -20 && c[2].last);
    cr_expect_eq(transition->def->when[0], 'p');
    wick_rig_destroy(rig);
}

Test(rig_building, thresholds_are_measured_per_second) {
    const wick_sheet *sheet = fox_sheet();
    const double expected[] = {0, 50, -30, -40, -90, -1.5707963};
    for (int measure = WICK_MEASURE_SPEED; measure <= WICK_MEASURE_TURN_RADIANS; measure++) {
        wick_tree_def tree = {.by = "pace",
                              .thresholds = (wick_measure)measure,
                              .motions = WICK_LIST(wick_motion_def, {"trot", .flip_x = true})};
        wick_layer_def layer = {.states = WICK_LIST(wick_state_def, {"s", .blend = &tree})};
        wick_rig *rig = build(sheet, &layer, NULL, NULL);
        EXPECT_NEAR(rig->states[0].motion->thresholds[0], expected[measure]);
        wick_rig_destroy(rig);
    }
}

Test(rig_building, impossible_values_are_each_reported) {
    wick_findings *findings = wick_findings_create(NULL);
    wick_layer_def layer = {
        .has_weight = true,
        .weight = NAN,
        .states = WICK_LIST(wick_state_def, {.clip = "sit"}, {.name = "a", .tag_count = 1},
                            {.name = "b", .has_speed = true, .speed = INFINITY}),
        .transitions = WICK_LIST(wick_transition_def, {.from = WICK_NAMES("a"),
                                                       .to = "b",
                                                       .fade = wick_ms(-1),
                                                       .offset = NAN,
                                                       .source = {"game.c", 7, 0}})};
    wick_error error;
    cr_expect_null(build(fox_sheet(), &layer, &(wick_build_options){.findings = findings}, &error));
    cr_assert_eq(wick_findings_count(findings), 6);
    EXPECT_TEXT(wick_findings_at(findings, 5)->source.file, "game.c");
    wick_findings_destroy(findings);
    cr_expect_null(wick_rig_builder_create(NULL, NULL, &error));
    EXPECT_STATUS(error.code, WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_rig_builder_add_layer(NULL, &layer), WICK_ERROR_ARGUMENT);
}

Test(rig_building, a_tree_that_holds_itself_is_refused) {
    wick_tree_def tree = {.by = "pace", .motion_count = 2};
    wick_motion_def motions[] = {{.blend = &tree}, {.blend = &tree}};
    tree.motions = motions;
    wick_layer_def layer = {.states = WICK_LIST(wick_state_def, {.name = "s", .blend = &tree})};
    wick_error error;
    cr_expect_null(build(fox_sheet(), &layer, NULL, &error));
    EXPECT_STATUS(error.code, WICK_ERROR_LIMIT);
}

Test(rig_building, survives_any_allocation_failing) {
    const wick_sheet *sheet = fox_sheet();
    for (test_counter counter = {.fail_at = 1};;
         counter = (test_counter){.fail_at = counter.fail_at + 1}) {
        wick_error error;
        wick_build_options options = {.allocator = test_counting_allocator(&counter)};
        wick_rig_destroy(build_walker(sheet, "pace > 1", &options, &error));
        cr_assert_eq(counter.live, 0);
        if (counter.calls < counter.fail_at) {
            EXPECT_OK(error.code);
            break;
        }
        EXPECT_STATUS(error.code, WICK_ERROR_MEMORY);
    }
}
