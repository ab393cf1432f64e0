#include "control/fixture.h"

#define NESTED                                                                                     \
    "A: {}, B: {}, "                                                                               \
    "G: {tags: [busy], start: Q, entry: [{to: P, when: n == 1}, {to: H, when: n >= 1}], "          \
    "    exit: [{to: B, when: on}], "                                                              \
    "    states: {P: {}, Q: {tags: [quiet]}, "                                                     \
    "             H: {exit: [{to: exit, when: f > 0}], states: {X: {}, Y: {}}}}}"

Test(groups, entering_follows_the_first_entry_that_holds_or_else_the_start) {
    const char *const expected[] = {"Q", "P", "X"};
    for (int n = 0; n < 3; n++) {
        start(MACHINE(NESTED, "{from: A, to: G, when: go}"));
        set("n", n);
        fire("go");
        EXPECT_TEXT(after(0), expected[n]);
        wick_controller_force(hero, NULL, "B", 0);
        step(0);
        wick_controller_force(hero, NULL, "G", 0);
        EXPECT_TEXT(after(0), expected[n]);
    }
}

static const char *exit_from(const char *state, float f, bool on) {
    start(MACHINE(NESTED, "{from: [B, P, Y], to: exit, when: go}"));
    wick_controller_force(hero, NULL, state, 0);
    step(0);
    set("f", f);
    set("on", on);
    fire("go");
    return after(0);
}

Test(groups, exit_follows_the_first_route_that_holds_or_enters_the_enclosing_afresh) {
    EXPECT_TEXT(exit_from("P", 0, true), "B");
    EXPECT_TEXT(exit_from("P", 0, false), "A");
    EXPECT_TEXT(exit_from("Y", 0, true), "Q");
    EXPECT_TEXT(exit_from("Y", 1, true), "B");
    EXPECT_TEXT(exit_from("Y", 1, false), "A");
    EXPECT_TEXT(exit_from("B", 0, false), "A");
}

Test(groups, transitions_rank_from_the_inside_out) {
    const char *const expected[] = {"A", "B", "Y"};
    for (int n = 0; n < 3; n++) {
        start(MACHINE(NESTED, "{from: G, to: A, when: go}, {from: H, to: B, when: go and n >= 1}, "
                              "{from: X, to: Y, when: go and n >= 2}"));
        wick_controller_force(hero, NULL, "X", 0);
        set("n", n);
        fire("go");
        EXPECT_TEXT(after(0), expected[n]);
    }
}

Test(groups, a_transition_that_would_lead_to_the_leading_state_is_skipped) {
    start(MACHINE(NESTED, "{from: any, to: G, when: f > 0}, {from: G, to: P, when: g > 0}"));
    set("f", 1);
    EXPECT_TEXT(step_for(0, TEST_STATES), "0 exit A, 0 enter Q");
    set("f", 2);
    EXPECT_TEXT(step_for(0, TEST_STATES), "");
    set("f", 0);
    set("g", 1);
    EXPECT_TEXT(step_for(0, TEST_STATES), "0 exit Q, 0 enter P");
    set("g", 2);
    EXPECT_TEXT(step_for(0, TEST_STATES), "");
}

Test(groups, one_firing_serves_the_routes_that_its_transition_leads_through) {
    start(MACHINE("A: {}, G: {entry: [{to: Q, when: go and t1}], states: {P: {}, Q: {}}}",
                  "{from: A, to: G, when: go}"));
    fire("go");
    fire("t1");
    EXPECT_TEXT(after(0), "Q");
    EXPECT_NEAR(wick_controller_get(hero, "go") + wick_controller_get(hero, "t1"), 0);
}

Test(groups, one_entered_twice_in_a_routing_uses_its_start) {
    start(MACHINE("A: {}, G: {entry: [{to: H}], states: {P: {}}}, "
                  "H: {entry: [{to: G}], states: {X: {}}}",
                  "{from: A, to: G, when: go}"));
    fire("go");
    EXPECT_TEXT(after(0), "P");
}

Test(groups, a_layer_has_entries_too) {
    for (int on = 0; on <= 1; on++) {
        load("layers:\n" LAYER("base", "start: B, entry: [{to: C, when: on}],", STATES, ""));
        set("on", on);
        EXPECT_TEXT(step_for(0, TEST_STATES), on ? "0 enter C" : "0 enter B");
    }
}

Test(groups, lend_their_names_and_tags_to_their_states) {
    const wick_rig *rig = wick_controller_rig(start(MACHINE(NESTED, "")));
    cr_expect_not(wick_controller_has_tag(hero, "busy") || wick_controller_in_state(hero, "G"));
    wick_controller_force(hero, NULL, "Y", 0);
    step(0);
    cr_expect(wick_controller_has_tag(hero, "busy") && !wick_controller_has_tag(hero, "quiet"));
    cr_expect(wick_controller_in_state(hero, "G") && wick_controller_in_state(hero, "H"));
    cr_expect(wick_controller_in_state_id(hero, wick_rig_find_state(rig, NULL, "H")));
    cr_expect_eq(status().state_id.value, wick_rig_find_state(rig, NULL, "Y").value);
    cr_expect_not(wick_controller_in_state(hero, NULL) || wick_controller_has_tag(hero, NULL));
    cr_expect_not(wick_controller_in_state_id(hero, (wick_state_id){999}));
}

Test(groups, transitions_of_two_groups_that_both_hold_do_not_flicker) {
    start(MACHINE(NESTED, "{from: H, to: X, when: f > 0}, {from: G, to: Y, when: g > 0}"));
    wick_controller_force(hero, NULL, "X", 0);
    step(0);
    set("f", 1);
    set("g", 1);
    EXPECT_TEXT(step(100), "");
}

#define DOOR "A: {clip: a}, G: {entry: [{to: Q, when: on or go}], states: {P: {}, Q: {clip: b}}}"

Test(groups, a_forced_one_is_entered_with_the_whole_batch) {
    start(MACHINE(DOOR, ""));
    EXPECT_OK(wick_controller_force(hero, NULL, "G", wick_ms(100)));
    fire("go");
    EXPECT_TEXT(step_for(0, TEST_STATES), "0 exit A, 0 enter Q");
    EXPECT_TEXT(after(50), "A>Q");
    EXPECT_NEAR(wick_controller_get(hero, "go"), 0);
}

Test(groups, forcing_one_and_then_a_state_is_forcing_the_state) {
    start(MACHINE(DOOR, ""));
    wick_controller_force(hero, NULL, "P", wick_ms(100));
    step(0);
    uint64_t direct = wick_controller_checksum(hero);
    start(MACHINE(DOOR, ""));
    wick_controller_force(hero, NULL, "G", wick_ms(100));
    wick_controller_force(hero, NULL, "P", wick_ms(100));
    step(0);
    cr_expect_eq(wick_controller_checksum(hero), direct);
}

Test(groups, a_forced_one_is_still_entered_after_a_migration) {
    wick_controller *old = start(MACHINE(DOOR, ""));
    wick_controller_force(old, NULL, "G", 0);
    set("on", 1);
    EXPECT_OK(wick_controller_migrate(load(MACHINE("Z: {}, " DOOR, "")), old));
    EXPECT_TEXT(after(0), "Q");
}

Test(groups, a_seek_before_the_first_update_follows_the_entry) {
    load("layers:\n" LAYER("base", "entry: [{to: B, when: on}],", STATES, ""));
    set("on", 1);
    EXPECT_OK(wick_controller_seek(hero, NULL, wick_ms(150)));
    EXPECT_TEXT(after(0), "B");
    EXPECT_CLIP_AT("b", 150);
}
