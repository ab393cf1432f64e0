/* Which node a value picks, and at what speed. */
#include "select/fixture.h"

TestSuite(choosing, .fini = finish);

static float rate_at(float x, float y) {
    steer(x, y);
    return wick_animator_rate(&hero);
}

Test(choosing, on_a_line_the_nearest_wins_and_a_tie_goes_up) {
    start(1, DEFAULTS, NODES(NODE(3, 0, "run"), NODE(0, 0, "idle"), NODE(1, 99, "walk")));
    EXPECT_TEXT(steer(-7, 0), "idle");
    EXPECT_TEXT(steer(0.49f, 0), "idle");
    EXPECT_TEXT(steer(0.5f, 0), "walk");
    EXPECT_TEXT(steer(2, 0), "run");
    EXPECT_TEXT(steer(1e30f, 0), "run");
    EXPECT_TEXT(wick_selector_active_clip(selector), "run");
    cr_expect_eq(wick_selector_active_node(selector), 0);
}

Test(choosing, on_a_plane_the_nearest_wins_and_a_tie_goes_to_the_earliest) {
    start(2, DEFAULTS, NODES(NODE(0, 0, "idle"), NODE(4, 0, "walk"), NODE(3, 3, "run")));
    EXPECT_TEXT(steer(4, 1), "walk");
    EXPECT_TEXT(steer(2, -1), "idle");
    EXPECT_TEXT(steer(0, 4), "run");
    EXPECT_NEAR(wick_selector_value(selector).y, 4);
}

Test(choosing, on_a_line_speed_is_linear_between_neighbours) {
    start(1, DEFAULTS,
          NODES(PACED(0, 0, "idle", 0.5f), PACED(1, 0, "walk", 1), PACED(5, 0, "run", 3)));
    EXPECT_NEAR(rate_at(-1, 0), 0.5);
    EXPECT_NEAR(rate_at(0.5f, 0), 0.75);
    EXPECT_NEAR(rate_at(1, 0), 1);
    EXPECT_NEAR(rate_at(2, 0), 1.5);
    EXPECT_NEAR(rate_at(4, 0), 2.5);
    EXPECT_NEAR(rate_at(9, 0), 3);
}

Test(choosing, on_a_plane_speed_is_weighed_over_the_two_nearest) {
    start(2, DEFAULTS,
          NODES(PACED(0, 0, "idle", 1), PACED(4, 0, "walk", 3), PACED(0, -50, "run", 9)));
    EXPECT_NEAR(rate_at(0, 3), (1 * 5 + 3 * 3) / 8.0);
    EXPECT_NEAR(rate_at(4, 0), 3);
    EXPECT_NEAR(rate_at(8, 0), (3 * 8 + 1 * 4) / 12.0);
}

Test(choosing, with_one_speed_missing_the_chosen_node_decides) {
    for (int dimensions = 1; dimensions <= 2; dimensions++) {
        start(dimensions, DEFAULTS, NODES(NODE(0, 0, "idle"), PACED(1, 0, "walk", 2)));
        EXPECT_NEAR(rate_at(0.6f, 0), 2);
        EXPECT_NEAR(rate_at(0.4f, 0), 1);
    }
}

Test(choosing, the_override_multiplies_the_games_speed) {
    start_gaits(1, DEFAULTS);
    wick_animator_set_speed(&hero, 0.25f);
    EXPECT_NEAR(rate_at(3, 0), 0.5);
    EXPECT_NEAR(wick_animator_speed(&hero), 0.25);
    EXPECT_NEAR(wick_animator_override(&hero), 2);
}

Test(choosing, speed_has_a_floor) {
    for (int allow = 0; allow <= 1; allow++) {
        start(1, (wick_selector_options){.allow_zero_speed = allow},
              NODES(PACED(0, 0, "idle", 0), PACED(1, 0, "walk", -2)));
        EXPECT_NEAR(rate_at(0, 0), allow ? 0 : 0.001);
        EXPECT_NEAR(rate_at(1, 0), allow ? 0 : 0.001);
    }
}

Test(choosing, degenerate_layouts_are_defined) {
    for (int dimensions = 1; dimensions <= 2; dimensions++) {
        start(dimensions, DEFAULTS, NULL, 0);
        EXPECT_TEXT(steer(1, 1), NULL);
        EXPECT_TEXT(wick_selector_active_clip(selector), NULL);
        start(dimensions, DEFAULTS, NODES(PACED(1, 0, "walk", 2)));
        EXPECT_NEAR(rate_at(-3e38f, 3e38f), 2);
        start(dimensions, DEFAULTS, NODES(PACED(1, 0, "walk", 2), PACED(1, 0, "run", 4)));
        EXPECT_NEAR(rate_at(1, 0), 2);
        EXPECT_TEXT(steer(5, 0), "walk");
    }
}

Test(choosing, a_margin_stops_flicker_at_a_border) {
    for (int dimensions = 1; dimensions <= 2; dimensions++) {
        start_gaits(dimensions, (wick_selector_options){.margin = 0.5f});
        EXPECT_TEXT(steer(1, 0), "walk");
        EXPECT_TEXT(steer(2.2f, 0), "walk");
        EXPECT_NEAR(wick_animator_rate(&hero), 1.6);
        EXPECT_TEXT(steer(2.25f, 0), "run");
        EXPECT_TEXT(steer(1.8f, 0), "run");
        EXPECT_TEXT(steer(1.7f, 0), "walk");
    }
}

Test(choosing, a_dead_zone_keeps_the_choice) {
    start(2, (wick_selector_options){.dead_zone = 0.1f},
          NODES(NODE(1, 0, "walk"), NODE(-1, 0, "run")));
    EXPECT_TEXT(wick_animator_clip_name(&hero), "walk");
    EXPECT_TEXT(steer(-1, 0), "run");
    EXPECT_TEXT(steer(0, 0), "run");
    EXPECT_TEXT(steer(0.07f, 0.07f), "run");
    EXPECT_TEXT(steer(0.08f, 0.08f), "walk");
}

Test(choosing, a_held_choice_survives_the_removal_of_another_node) {
    start_gaits(1, (wick_selector_options){.margin = 0.5f});
    steer(1, 0);
    steer(2.2f, 0);
    cr_expect(wick_selector_remove_clip(selector, &hero, "idle"));
    EXPECT_TEXT(wick_animator_clip_name(&hero), "walk");
    cr_expect(wick_selector_remove_clip(selector, &hero, "walk"));
    EXPECT_TEXT(wick_animator_clip_name(&hero), "run");
}

Test(choosing, the_callback_hears_each_change_before_the_animator_switches) {
    start(1, DEFAULTS, NULL, 0);
    wick_selector_add_node(selector, &hero, &(wick_node)NODE(0, 0, "idle"), NULL);
    wick_selector_add_node(selector, &hero, &(wick_node)NODE(1, 0, "walk"), NULL);
    steer(0.9f, 0);
    steer(1, 0);
    wick_selector_remove_clip(selector, &hero, "walk");
    EXPECT_TEXT(changes(), "none>idle while none, idle>walk while idle, walk>idle while walk");
    wick_selector_clear(selector);
    EXPECT_TEXT(changes(), "");
}

static void meddle(void *user, const char *old_clip, const char *new_clip) {
    (void)old_clip;
    ++*(int *)user;
    EXPECT_TEXT(wick_selector_active_clip(selector), new_clip);
    EXPECT_STATUS(wick_selector_set_1d(selector, &hero, 0), WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_selector_clear(selector), WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_selector_add_node(selector, &hero, &(wick_node){.clip = "idle"}, NULL),
                  WICK_ERROR_ARGUMENT);
    cr_expect_not(wick_selector_remove_clip(selector, &hero, "run"));
}

Test(choosing, the_callback_may_only_read) {
    int calls = 0;
    start_gaits(1, DEFAULTS);
    wick_selector_on_clip_changed(selector, meddle, &calls);
    EXPECT_TEXT(steer(3, 0), "run");
    wick_selector_on_clip_changed(selector, NULL, NULL);
    EXPECT_TEXT(steer(1, 0), "walk");
    cr_expect_eq(calls, 1);
}
