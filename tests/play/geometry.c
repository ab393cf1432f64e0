/* Boxes, points and motion, through pivots, flips and placements. Frames are 16 x 16. */
#include "play/fixture.h"

#define HIT BOXES({"hit", .last = 0, .rect = {10, 2, 5, 4}})
#define HAND .points = WICK_LIST(wick_point_def, {"hand", .last = 0, .at = {12, 6}})

static wick_rect hit_box(wick_animator animator, const wick_placement *placement) {
    wick_box box;
    cr_assert(wick_animator_box(&animator, "hit", placement, &box));
    return box.rect;
}

Test(geometry, labels_find_what_names_find) {
    wick_animator a = PLAYING(HIT, HAND);
    wick_label_id hit = wick_sheet_find_label(wick_animator_sheet(&a), "hit");
    wick_label_id hand = wick_sheet_find_label(wick_animator_sheet(&a), "hand");
    wick_event open;
    wick_animator_update(&a, 0,
                         &(wick_events){.items = &open, .capacity = 1, .mask = WICK_EVENT_OPEN});
    cr_expect(hit.value != 0 && open.label.value == hit.value);
    cr_expect(wick_animator_is_open_id(&a, hit) && !wick_animator_is_open_id(&a, hand));
    cr_expect(wick_animator_box_id(&a, hit, NULL, NULL) &&
              !wick_animator_box_id(&a, hand, NULL, NULL));
    wick_vec2 point;
    cr_assert(wick_animator_point_id(&a, hand, NULL, &point));
    cr_expect(point.x == 4 && point.y == -2);
    cr_expect_eq(wick_sheet_find_label(wick_animator_sheet(&a), "foot").value, 0);
}

Test(geometry, boxes_are_relative_to_the_pivot) {
    const wick_pivot feet = {WICK_PIVOT_FRACTION, 0.5f, 1};
    const wick_pivot corner = {WICK_PIVOT_PIXELS, 1, 2};
    EXPECT_RECT(hit_box(PLAYING(HIT), NULL), 2, -6, 5, 4);
    EXPECT_RECT(hit_box(PLAYING(HIT, .pivot = feet), NULL), 2, -14, 5, 4);
    EXPECT_RECT(hit_box(PLAYING(HIT, .pivot = feet, FRAMES({.pivot = corner})), NULL), 9, 0, 5, 4);
    EXPECT_RECT(hit_box(PLAYING(HIT, FRAMES({.offset = {1, 2}})), NULL), 3, -4, 5, 4);
}

Test(geometry, flips_from_all_sources_combine_by_xor) {
    for (int flips = 0; flips < 16; flips++) {
        wick_animator a = PLAYING(HIT, HAND, .flip_x = flips & 1,
                                  FRAMES({.flip_x = flips & 2, .motion = {3, 4, 5}}));
        wick_animator_set_flip(&a, flips & 4);
        const wick_placement placement = {.x = 100, .flip_x = flips & 8};
        float sign = (flips ^ flips >> 1 ^ flips >> 2 ^ flips >> 3) & 1 ? -1 : 1;
        EXPECT_RECT(hit_box(a, &placement), sign > 0 ? 102 : 93, -6, 5, 4);
        wick_vec2 hand;
        cr_assert(wick_animator_point(&a, "hand", &placement, &hand));
        EXPECT_NEAR(hand.x, 100 + 4 * sign);
        wick_events *events = test_events(0);
        wick_animator_update(&a, 0, events);
        wick_motion motion = wick_place_motion(*events->motion, &placement);
        cr_expect(motion.dx == 3 * sign && motion.dy == 4 && motion.turn == 5 * sign, "%d", flips);
    }
}

Test(geometry, a_vertical_flip_mirrors_too) {
    wick_animator a = PLAYING(HIT, .flip_y = true, FRAMES({.motion = {3, 4, 5}}));
    EXPECT_RECT(hit_box(a, NULL), 2, 2, 5, 4);
    EXPECT_RECT(hit_box(a, &(wick_placement){.flip_y = true}), 2, -6, 5, 4);
    wick_events *events = test_events(0);
    wick_animator_update(&a, 0, events);
    cr_expect(events->motion->dx == 3 && events->motion->dy == -4 && events->motion->turn == -5);
}

Test(geometry, a_flip_mirrors_x_and_rotation) {
    wick_animator a =
        PLAYING(CURVES(CURVE("x", {0, 3}), CURVE("y", {0, 4}), CURVE("rotation", {0, 30})));
    wick_animator_set_flip(&a, true);
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_X), -3);
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_Y), 4);
    EXPECT_NEAR(wick_animator_channel(&a, WICK_CHANNEL_ROTATION), -30);
}

Test(geometry, a_placement_flips_then_scales_then_rotates) {
    const wick_placement placement = {
        100, 50, .rotation = 90, .flip_x = true, .has_scale = true, .scale_x = 2, .scale_y = 3};
    wick_animator a = PLAYING(HIT);
    EXPECT_RECT(hit_box(a, &placement), 106, 36, 12, 10);
    EXPECT_RECT(wick_place_rect(hit_box(a, NULL), &placement), 106, 36, 12, 10);
    EXPECT_RECT(wick_place_rect((wick_rect){1, 2, 3, 4}, NULL), 1, 2, 3, 4);
    wick_motion motion = wick_place_motion((wick_motion){1, 1, 10}, &placement);
    cr_expect(motion.dx == -3 && motion.dy == -2 && motion.turn == -10);
    EXPECT_NEAR(wick_place_motion((wick_motion){1, 1, 10}, NULL).turn, 10);
}

Test(geometry, world_space_includes_the_channels) {
    wick_animator a = PLAYING(HIT, CURVES(CURVE("x", {0, 20}), CURVE("scale_y", {0, 2})));
    EXPECT_RECT(hit_box(a, NULL), 2, -6, 5, 4);
    EXPECT_RECT(hit_box(a, &(wick_placement){.x = 100}), 122, -12, 5, 8);
    EXPECT_RECT(hit_box(a, &(wick_placement){.x = 100, .flip_x = true}), 73, -12, 5, 8);
}

Test(geometry, only_live_boxes_and_points_are_found) {
    wick_animator a =
        PLAYING(BOXES({"hit", .last = 0}, {"hurt", .last = 1}), HAND, WINDOWS({"w", .last = 3}));
    wick_box boxes[2] = {0};
    wick_vec2 point;
    cr_expect_eq(wick_animator_boxes(&a, NULL, boxes, 1), 2);
    cr_expect_null(boxes[1].name);
    cr_expect_not(wick_animator_box(&a, "w", NULL, boxes));
    cr_expect_not(wick_animator_point(&a, "hit", NULL, &point));
    cr_expect_not(wick_animator_is_open(&a, "hand"));
    test_step(&a, 100);
    cr_expect_eq(wick_animator_boxes(&a, NULL, boxes, 2), 1);
    EXPECT_TEXT(boxes[0].name, "hurt");
    cr_expect_not(wick_animator_point(&a, "hand", NULL, &point));
    PLAY(&a, "b", .fade = MS(100));
    cr_expect_eq(wick_animator_boxes(&a, NULL, NULL, 0), 0, "a clip fading out has no boxes");
    wick_animator_stop(&a);
    cr_expect_not(wick_animator_box(&a, "hurt", NULL, boxes));
}

Test(geometry, motion_is_summed_over_the_frames_entered) {
    wick_animator a = PLAYING(FRAMES({.motion.dx = 1}, {.motion.dx = 10}, {.motion.dx = 100}));
    const int steps[] = {0, 99, 1, 500};
    const float sums[] = {1, 0, 10, 212};
    for (int i = 0; i < 4; i++) {
        wick_events *events = test_events(WICK_EVENT_FINISH);
        wick_animator_update(&a, MS(steps[i]), events);
        EXPECT_NEAR(events->motion->dx, sums[i]);
    }
}
