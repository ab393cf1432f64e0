#include "flipwick/blend.h"

#include <criterion/criterion.h>
#include <float.h>
#include <math.h>

enum {
    EAST,
    SOUTH,
    WEST,
    NORTH
};

static wick_vec2 towards(double degrees) {
    return (wick_vec2){(float)cos(degrees * M_PI / 180), (float)sin(degrees * M_PI / 180)};
}

Test(facing, a_way_holds_until_the_margin_is_passed) {
    const wick_compass compass = {.ways = 4, .margin = 5};
    const int angles[] = {44, 46, 49, 50, 51, 41, 40, 39};
    const int ways[] = {EAST, EAST, EAST, EAST, SOUTH, SOUTH, SOUTH, EAST};
    int way = EAST;
    for (int i = 0; i < 8; i++) {
        way = wick_facing_choose(&compass, way, towards(angles[i]));
        cr_expect_eq(way, ways[i], "at %d degrees", angles[i]);
    }
}

Test(facing, nothing_changes_inside_the_dead_zone) {
    const wick_compass compass = {.ways = 4, .dead_zone = 0.1f};
    cr_expect_eq(wick_facing_choose(&compass, EAST, (wick_vec2){-1, 0}), WEST);
    cr_expect_eq(wick_facing_choose(&compass, WEST, (wick_vec2){0, 0}), WEST);
    cr_expect_eq(wick_facing_choose(&compass, WEST, (wick_vec2){0.01f, 0}), WEST);
    cr_expect_eq(wick_facing_choose(&compass, WEST, (wick_vec2){0.1f, 0}), EAST);
}

Test(facing, every_angle_finds_its_way_from_every_other) {
    for (int ways = 2; ways <= 8; ways *= 2) {
        const wick_compass compass = {.ways = ways};
        for (int i = 0; i < 360 * ways; i++) {
            double angle = i % 360 + 0.25;
            int expected = (int)lround(angle * ways / 360) % ways;
            cr_assert_eq(wick_facing_choose(&compass, i / 360, towards(angle)), expected);
        }
    }
}

Test(facing, a_border_takes_the_smaller_turn) {
    const wick_compass four = {.ways = 4};
    const wick_compass two = {.ways = 2};
    cr_expect_eq(wick_facing_choose(&four, EAST, (wick_vec2){1, 1}), EAST);
    cr_expect_eq(wick_facing_choose(&four, EAST, (wick_vec2){-1, 1}), SOUTH);
    cr_expect_eq(wick_facing_choose(&four, EAST, (wick_vec2){-1, -1}), NORTH);
    cr_expect_eq(wick_facing_choose(&two, 1, (wick_vec2){0, 1}), 1);
}

Test(facing, size_does_not_matter) {
    const wick_compass compass = {.ways = 4};
    cr_expect_eq(wick_facing_choose(&compass, EAST, (wick_vec2){1, -FLT_MAX}), NORTH);
    cr_expect_eq(wick_facing_choose(&compass, EAST, (wick_vec2){-FLT_TRUE_MIN, 0}), WEST);
    cr_expect_eq(wick_facing_choose(&compass, WEST, (wick_vec2){0, 0}), WEST);
}

Test(facing, bad_input_keeps_the_way) {
    const wick_vec2 west = {-1, 0};
    cr_expect_eq(wick_facing_choose(NULL, SOUTH, west), SOUTH);
    cr_expect_eq(wick_facing_choose(&(wick_compass){.ways = 3}, SOUTH, west), SOUTH);
    cr_expect_eq(wick_facing_choose(&(wick_compass){.ways = 4, .margin = NAN}, SOUTH, west), SOUTH);
    cr_expect_eq(wick_facing_choose(&(wick_compass){.ways = 4}, 9, west), 9);
    cr_expect_eq(wick_facing_choose(&(wick_compass){.ways = 4}, EAST, (wick_vec2){NAN, 1}), EAST);
}

Test(facing, names_run_clockwise_from_east) {
    cr_expect_str_eq(wick_facing_name(2, 1), "w");
    cr_expect_str_eq(wick_facing_name(4, 1), "s");
    cr_expect_str_eq(wick_facing_name(8, 1), "se");
    cr_expect_str_eq(wick_facing_name(8, 7), "ne");
    cr_expect_null(wick_facing_name(4, 4));
    cr_expect_null(wick_facing_name(4, -1));
    cr_expect_null(wick_facing_name(5, 0));
}
