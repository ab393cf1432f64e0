/* What a selector does to its animator. */
#include "select/fixture.h"

TestSuite(driving, .fini = finish);

Test(driving, a_change_cuts_by_default) {
    start_gaits(1, DEFAULTS);
    tick(150);
    steer(1, 0);
    cr_expect_not(wick_animator_fading(&hero));
    EXPECT_MS(wick_animator_sample(&hero).time, 0);
    cr_expect_eq(wick_animator_owner(&hero), selector);
}

Test(driving, a_change_fades_if_asked) {
    start_gaits(2, (wick_selector_options){.fade = MS(80)});
    cr_expect_not(wick_animator_fading(&hero), "there is nothing to fade from");
    tick(150);
    steer(1, 0);
    tick(20);
    EXPECT_NEAR(wick_animator_fade(&hero), 0.25);
}

Test(driving, a_change_of_speed_does_not_restart) {
    start_gaits(1, DEFAULTS);
    steer(1, 0);
    tick(100);
    steer(1.5f, 0);
    tick(100);
    EXPECT_MS(wick_animator_sample(&hero).time, 225);
}

Test(driving, a_one_shot_is_left_alone_until_it_finishes) {
    start_gaits(2, DEFAULTS);
    wick_animator_play(&hero, "attack", NULL);
    EXPECT_TEXT(steer(3, 0), "attack");
    EXPECT_NEAR(wick_animator_rate(&hero), 1);
    EXPECT_TEXT(wick_selector_active_clip(selector), "run");
    EXPECT_TEXT(changes(), "idle>run while attack");
    EXPECT_TEXT(tick(399), "attack");
    EXPECT_TEXT(tick(1), "run");
    EXPECT_NEAR(wick_animator_rate(&hero), 2);
    EXPECT_TEXT(changes(), "");
}

Test(driving, a_stopped_one_shot_gives_the_animator_back) {
    start_gaits(1, DEFAULTS);
    wick_animator_play(&hero, "attack", NULL);
    wick_animator_pause(&hero);
    EXPECT_TEXT(tick(900), "attack");
    wick_animator_stop(&hero);
    EXPECT_TEXT(tick(0), "idle");
}

Test(driving, a_queued_one_shot_is_not_its_own) {
    start_gaits(1, DEFAULTS);
    wick_animator_queue(&hero, "attack");
    EXPECT_TEXT(tick(100), "idle");
    EXPECT_TEXT(tick(350), "attack");
    EXPECT_TEXT(tick(350), "idle");
}

Test(driving, a_one_shot_is_known_by_who_started_it_and_not_by_name) {
    start(1, DEFAULTS, NODES(PACED(0, 0, "land", 2), NODE(1, 0, "walk")));
    EXPECT_TEXT(steer(1, 0), "walk");
    wick_animator_play(&hero, "land", NULL);
    EXPECT_TEXT(steer(0, 0), "land");
    EXPECT_NEAR(wick_animator_rate(&hero), 1);
    EXPECT_TEXT(steer(1, 0), "land");
}

Test(driving, another_owners_loop_is_taken_over) {
    start_gaits(1, DEFAULTS);
    wick_animator_play(&hero, "run", NULL);
    EXPECT_TEXT(tick(100), "idle");
    wick_animator_play(&hero, "run", NULL);
    wick_animator_update(&hero, MS(100), NULL);
    steer(3, 0);
    EXPECT_NEAR(wick_animator_rate(&hero), 2);
    EXPECT_MS(wick_animator_sample(&hero).time, 100);
}

Test(driving, interrupt_one_shots_gives_outright_ownership) {
    start_gaits(1, (wick_selector_options){.interrupt_one_shots = true});
    wick_animator_play(&hero, "attack", NULL);
    EXPECT_TEXT(tick(10), "idle");
}

Test(driving, its_own_finished_clip_restarts_with_a_cut) {
    start(1, (wick_selector_options){.fade = MS(80), .keep_phase = true},
          NODES(PACED(0, 0, "land", 2)));
    tick(250);
    cr_expect_not(wick_animator_finished(&hero));
    cr_expect_not(wick_animator_fading(&hero));
    EXPECT_MS(wick_animator_sample(&hero).time, 0);
    EXPECT_NEAR(wick_animator_rate(&hero), 2);
    EXPECT_TEXT(test_step(&hero, 0), "0 start land");
    EXPECT_TEXT(changes(), "");
}

Test(driving, a_missing_clip_leaves_the_animator_as_it_is) {
    start(1, DEFAULTS, NODES(NODE(0, 0, "walk"), PACED(1, 0, "sprint", 3)));
    wick_animator before = hero;
    steer(1, 0);
    cr_expect(test_same_bytes(&hero, &before, sizeof hero));
    EXPECT_TEXT(wick_selector_active_clip(selector), "sprint");
    hero = wick_animator_make(NULL);
    EXPECT_TEXT(steer(0, 0), NULL);
}

Test(driving, a_mirrored_node_flips_without_restarting) {
    start(1, DEFAULTS, NODES(NODE(1, 0, "walk"), {.x = -1, .clip = "walk", .flip_x = true}));
    tick(150);
    steer(-1, 0);
    cr_expect(wick_animator_flipped(&hero));
    EXPECT_MS(wick_animator_sample(&hero).time, 150);
    EXPECT_TEXT(changes(), "");
    wick_animator_stop(&hero);
    tick(0);
    cr_expect(wick_animator_flipped(&hero));
    steer(1, 0);
    cr_expect_not(wick_animator_flipped(&hero));
}

Test(driving, keep_phase_carries_the_fraction_and_repeats_no_event) {
    start_gaits(1, (wick_selector_options){.keep_phase = true});
    steer(1, 0);
    EXPECT_TEXT(test_step_for(&hero, 200, WICK_EVENT_NAMED), "200 event step");
    steer(3, 0);
    EXPECT_MS(wick_animator_sample(&hero).time, 400);
    EXPECT_TEXT(test_step_for(&hero, 400, WICK_EVENT_NAMED), "400 event step");
}

Test(driving, keep_phase_takes_nothing_from_a_one_shot) {
    start_gaits(1, (wick_selector_options){.keep_phase = true});
    wick_animator_play(&hero, "attack", NULL);
    EXPECT_TEXT(tick(450), "idle");
    EXPECT_MS(wick_animator_sample(&hero).time, 0);
}

Test(driving, evaluating_with_nothing_changed_alters_no_byte) {
    test_random random = {7};
    start(2, (wick_selector_options){.fade = MS(80), .margin = 0.1f, .keep_phase = true},
          NODES(PACED(0, 0, "idle", 0.3f), PACED(1, 0, "walk", 17), PACED(0, 1, "run", 999)));
    for (int round = 0; round < 3000; round++) {
        float x = test_between(&random, -1, 2);
        float y = test_between(&random, -1, 2);
        steer(x, y);
        wick_animator_update(&hero, wick_ticks(1, 60), NULL);
        wick_animator before = hero;
        wick_selector_evaluate(selector, &hero);
        wick_selector_set_2d(selector, &hero, x, y);
        cr_assert(test_same_bytes(&hero, &before, sizeof hero), "round %d", round);
    }
}

Test(driving, the_animator_may_move) {
    start(1, DEFAULTS, NODES(NODE(0, 0, "land"), NODE(1, 0, "walk")));
    wick_animator moved = hero;
    wick_selector_set_1d(selector, &moved, 1);
    EXPECT_TEXT(wick_animator_clip_name(&moved), "walk");
    EXPECT_TEXT(wick_animator_clip_name(&hero), "land");
}
