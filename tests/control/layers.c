#include "control/fixture.h"

#define CLIPS                                                                                      \
    "  low: {frames: 1, curves: {x: [[0ms, 4]], y: [[0ms, 4]], scale_x: [[0ms, 2]]}}\n"            \
    "  high: {frames: 2, curves: {x: [[0ms, 10]], scale_x: [[0ms, 4]]}}\n"                         \
    "  shake: {length: 100ms, curves: {x: [[0ms, 10]]}}\n"
#define LOW "layers:\n" LAYER("base", "", "A: {clip: low}", "")
#define TWO_LAYERS(settings) CLIPS LOW LAYER("top", settings, "P: {clip: high}", "")

static void weigh(float weight) {
    EXPECT_OK(wick_controller_set_weight(hero, "top", weight, 0));
    step(0);
}

Test(layers, overwrite_moves_only_the_channels_that_it_animates) {
    start(TWO_LAYERS("weight: 0.25,"));
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 5.5);
    EXPECT_NEAR(channel(WICK_CHANNEL_Y), 4);
    weigh(7);
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 10);
    EXPECT_NEAR(pose()->parts[0].channels[WICK_CHANNEL_X], 10);
    cr_expect(wick_controller_channel(hero, NULL, 99) == 0 &&
              wick_controller_channel(hero, "?", 0) == 0);
}

Test(layers, additive_adds_the_difference_from_rest) {
    start(TWO_LAYERS("mode: additive, weight: 0.5,"));
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 9);
    EXPECT_NEAR(channel(WICK_CHANNEL_SCALE_X), 3.5);
    EXPECT_TEXT(picture(), "1 | 2@0.5");
}

Test(layers, normalised_weights_give_a_mean) {
    start(TWO_LAYERS("mode: additive, weight: 0.5,") "normalize_weights: true\n");
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 4 * 2 / 3.0 + 10 / 3.0);
    weigh(3);
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 8.5);
    start(TWO_LAYERS("weight: 0,") "normalize_weights: true\n");
    EXPECT_NEAR(channel(WICK_CHANNEL_SCALE_X), 1);
    EXPECT_NEAR(channel(WICK_CHANNEL_Y), 4);
}

Test(layers, a_picture_replaces_the_one_below_from_half_weight_or_dissolves) {
    start(TWO_LAYERS("weight: 0.49,"));
    EXPECT_TEXT(picture(), "1");
    weigh(0.5f);
    EXPECT_TEXT(picture(), "2");
    start(TWO_LAYERS("weight: 0.25, show: mix,"));
    EXPECT_TEXT(picture(), "1*0.75 2*0.25");
}

Test(layers, a_motion_with_no_pictures_lets_the_one_below_through) {
    start(CLIPS LOW LAYER("top", "", "P: {clip: shake}", "") LAYER("idle", "", "Q: {}", ""));
    EXPECT_TEXT(picture(), "1");
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 10);
}

Test(layers, a_mask_admits_channels_and_the_picture_is_one) {
    start(TWO_LAYERS("mask: {channels: [scale_x]},"));
    EXPECT_TEXT(picture(), "1");
    cr_expect(channel(WICK_CHANNEL_X) == 4 && channel(WICK_CHANNEL_SCALE_X) == 4);
    start(TWO_LAYERS("mask: {channels: [picture]},"));
    EXPECT_TEXT(picture(), "2");
    EXPECT_NEAR(channel(WICK_CHANNEL_SCALE_X), 2);
}

Test(layers, a_mask_admits_parts) {
    start(TWO_LAYERS("mask: {parts: [arms]},") "parts: [{name: legs}, {name: arms}]\n");
    EXPECT_TEXT(picture(), "1 | 2");
    EXPECT_NEAR(wick_controller_channel(hero, "legs", WICK_CHANNEL_X), 4);
    EXPECT_NEAR(wick_controller_channel(hero, "arms", WICK_CHANNEL_X), 10);
}

Test(layers, in_a_fade_a_side_that_lacks_a_channel_lets_the_one_below_through) {
    start(CLIPS LOW LAYER("top", "", "P: {}, Q: {clip: high}",
                          "{from: P, to: Q, when: go, fade: 400ms}, "
                          "{from: any, to: P, when: t1, fade: 400ms}"));
    fire("go");
    step(200);
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 7);
    EXPECT_TEXT(picture(), "1*0.5 2*0.5");
    fire("t1");
    step(0);
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 7);
    step(200);
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 5.5);
    EXPECT_NEAR(channel(WICK_CHANNEL_Y), 4);
    EXPECT_TEXT(picture(), "1*0.75 2*0.25");
}

Test(layers, a_weight_ramps_linearly_from_where_it_is) {
    wick_layer_id top = wick_rig_find_layer(wick_controller_rig(start(TWO_LAYERS(""))), "top");
    step(70);
    EXPECT_OK(wick_controller_set_weight_id(hero, top, 0, MS(400)));
    step(200);
    EXPECT_NEAR(channel(WICK_CHANNEL_X), 7);
    wick_controller_set_weight(hero, "top", 1, MS(100));
    step(50);
    EXPECT_NEAR(wick_controller_status_id(hero, top).weight, 0.75);
    step(5000);
    EXPECT_NEAR(wick_controller_status(hero, "top").weight, 1);
}

Test(layers, each_has_its_own_clock_and_their_events_interleave) {
    start(MACHINE("A: {clip: a}", "")
              LAYER("top", "", "P: {clip: b, speed: 3.2}, Q: {clip: a}", ""));
    wick_events *events = test_events(0);
    wick_controller_update(hero, MS(800), events);
    EXPECT_TEXT(test_events_text(events),
                "250 loop b, 400 loop a, 500 loop b, 750 loop b, 800 loop a");
    cr_expect(events->items[0].layer == 1 && events->items[1].layer == 0);
    EXPECT_OK(wick_controller_force(hero, NULL, "Q", 0));
    step(10);
    EXPECT_TEXT(wick_controller_status(hero, "top").state, "Q");
    EXPECT_TEXT(wick_controller_status(hero, "missing").state, NULL);
}

Test(layers, boxes_and_points_come_from_the_top_layer_first) {
    start("  p: {frames: 0, boxes: [{name: hit, frames: 0, rect: [8, 8, 1, 1]}], windows: {w: 0}}\n"
          "  q: {frames: 0, boxes: [{name: hit, frames: 0, rect: [9, 8, 2, 2]}], "
          "curves: {x: [[0ms, 5]]}}\n" MACHINE("A: {clip: p}", "")
              LAYER("top", "", "Q: {clip: q}", ""));
    wick_box boxes[2];
    wick_vec2 point;
    cr_assert(wick_controller_box(hero, "hit", &(wick_placement){.x = 100}, boxes));
    EXPECT_RECT(boxes[0].rect, 106, 0, 2, 2);
    cr_assert_eq(wick_controller_boxes(hero, NULL, boxes, 2), 2);
    EXPECT_RECT(boxes[1].rect, 0, 0, 1, 1);
    cr_expect(wick_controller_is_open(hero, "w") && !wick_controller_is_open(hero, "v"));
    cr_expect_not(wick_controller_box(hero, "w", NULL, boxes));
    cr_expect_not(wick_controller_point(hero, "hit", NULL, &point));
}
