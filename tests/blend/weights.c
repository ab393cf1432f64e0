#include "base/memory.h"
#include "blend/weigh.h"

#include <criterion/criterion.h>
#include <float.h>
#include <math.h>

static void expect_floats(const float *got, const float *expected, int count, int line) {
    for (int i = 0; i < count; i++) {
        cr_expect(fabsf(got[i] - expected[i]) <= 1e-6f, "line %d: number %d is %g, not %g", line, i,
                  got[i], expected[i]);
    }
}

#define EXPECT_FLOATS(got, ...)                                                                    \
    expect_floats(got, (float[]){__VA_ARGS__}, WK_COUNT(((float[]){__VA_ARGS__})), __LINE__)

#define EXPECT_WEIGHTS(weigh, positions, value, ...)                                               \
    do {                                                                                           \
        float got[WK_COUNT(positions)];                                                            \
        cr_assert_eq(weigh(positions, WK_COUNT(positions), value, got), WICK_OK);                  \
        EXPECT_FLOATS(got, __VA_ARGS__);                                                           \
    } while (0)

static wick_vec2 at(float x, float y) {
    return (wick_vec2){x, y};
}

Test(linear, the_nearer_threshold_weighs_more) {
    const float near[] = {1, 2};
    const float wide[] = {-1, 3};
    EXPECT_WEIGHTS(wick_weights_1d, near, 1.7f, 0.3f, 0.7f);
    EXPECT_WEIGHTS(wick_weights_1d, wide, 0, 0.75f, 0.25f);
    EXPECT_WEIGHTS(wick_weights_1d, wide, -9, 1, 0);
    EXPECT_WEIGHTS(wick_weights_1d, wide, 9, 0, 1);
}

Test(linear, equal_thresholds_are_a_step) {
    const float thresholds[] = {0, 1, 1, 2};
    EXPECT_WEIGHTS(wick_weights_1d, thresholds, 0.75f, 0.25f, 0.75f, 0, 0);
    EXPECT_WEIGHTS(wick_weights_1d, thresholds, 1, 0, 0, 1, 0);
}

Test(linear, spans_every_float) {
    const float thresholds[] = {-FLT_MAX, FLT_MAX};
    EXPECT_WEIGHTS(wick_weights_1d, thresholds, 0, 0.5f, 0.5f);
}

Test(linear, even_thresholds_include_both_ends) {
    float thresholds[5];
    cr_assert_eq(wick_even_thresholds(-90, 90, 5, thresholds), WICK_OK);
    EXPECT_FLOATS(thresholds, -90, -45, 0, 45, 90);
    cr_assert_eq(wick_even_thresholds(2, 7, 1, thresholds), WICK_OK);
    EXPECT_FLOATS(thresholds, 2, -45);
    cr_assert_eq(wick_even_thresholds(-FLT_MAX, FLT_MAX, 3, thresholds), WICK_OK);
    EXPECT_FLOATS(thresholds, -FLT_MAX, 0, FLT_MAX);
}

Test(direct, values_are_weights) {
    float values[] = {2, -1, 1, 1};
    cr_assert_eq(wick_weights_direct(values, 4, false, values), WICK_OK);
    EXPECT_FLOATS(values, 2, 0, 1, 1);
    cr_assert_eq(wick_weights_direct(values, 4, true, values), WICK_OK);
    EXPECT_FLOATS(values, 0.5f, 0, 0.25f, 0.25f);
    cr_assert_eq(wick_weights_direct((float[]){FLT_MAX, FLT_MAX}, 2, true, values), WICK_OK);
    EXPECT_FLOATS(values, 0.5f, 0.5f);
}

Test(simple_directional, the_centre_takes_a_gap_but_not_its_edges) {
    const wick_vec2 half[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}};
    EXPECT_WEIGHTS(wick_weights_simple_directional, half, at(0.5f, -0.1f), 1, 0, 0, 0);
    EXPECT_WEIGHTS(wick_weights_simple_directional, half, at(0.25f, 0), 0.75f, 0.25f, 0, 0);
    EXPECT_WEIGHTS(wick_weights_simple_directional, half, at(-3, 0), 0, 0, 0, 1);
    const wick_vec2 quarter[] = {{0, 0}, {1, 0}, {0, 1}};
    EXPECT_WEIGHTS(wick_weights_simple_directional, quarter, at(-1, -1), 1, 0, 0);
    EXPECT_WEIGHTS(wick_weights_simple_directional, quarter, at(-1, 0), 1, 0, 0);
}

Test(simple_directional, rounding_moves_no_point_off_its_direction) {
    const wick_vec2 line[] = {{0, 0}, {0.9f, 0.3f}, {-2.1f, -0.7f}};
    EXPECT_WEIGHTS(wick_weights_simple_directional, line, at(0.3f, 0.1f), 2 / 3.f, 1 / 3.f, 0);
    EXPECT_WEIGHTS(wick_weights_simple_directional, line, at(0, 1), 1, 0, 0);
    EXPECT_WEIGHTS(wick_weights_simple_directional, line, at(0, -1), 1, 0, 0);
}

Test(simple_directional, a_missing_centre_is_shared) {
    const wick_vec2 pair[] = {{1, 0}, {0, 1}};
    EXPECT_WEIGHTS(wick_weights_simple_directional, pair, at(0, 0), 0.5f, 0.5f);
    EXPECT_WEIGHTS(wick_weights_simple_directional, pair, at(0.4f, 0.2f), 0.6f, 0.4f);
}

Test(freeform, motions_in_one_place_share) {
    const wick_vec2 twins[] = {{1, 0}, {1, 0}, {0, 1}};
    EXPECT_WEIGHTS(wick_weights_freeform_cartesian, twins, at(1, 0), 0.5f, 0.5f, 0);
    EXPECT_WEIGHTS(wick_weights_freeform_directional, twins, at(1, 0), 0.5f, 0.5f, 0);
}

Test(freeform, all_share_where_none_has_influence) {
    const wick_vec2 ray[] = {{1, 0}, {3, 0}};
    EXPECT_WEIGHTS(wick_weights_freeform_directional, ray, at(0, 0), 0.5f, 0.5f);
    EXPECT_WEIGHTS(wick_weights_freeform_directional, ray, at(-1, 0), 0.5f, 0.5f);
}

Test(freeform, opposite_motions_weigh_the_same_on_either_side) {
    const wick_vec2 line[] = {{1, 0}, {-3, 0}};
    float above[2];
    cr_assert_eq(wick_weights_freeform_directional(line, 2, at(1, -2), above), WICK_OK);
    EXPECT_WEIGHTS(wick_weights_freeform_directional, line, at(1, 2), above[0], above[1]);
}

Test(bad_input, is_refused_by_the_planar_functions) {
    const wick_vec2 good[] = {{0, 0}, {1, 0}};
    const wick_vec2 bad[] = {{0, 0}, {1, INFINITY}};
    float weights[] = {7, 7};
    for (int kind = 0; kind < PLANAR_KINDS; kind++) {
        weigh_2d *weigh = planar_kind(kind);
        cr_expect_eq(weigh(good, 2, at(NAN, 0), weights), WICK_ERROR_ARGUMENT);
        cr_expect_eq(weigh(bad, 2, at(0, 0), weights), WICK_ERROR_ARGUMENT);
        cr_expect_eq(weigh(NULL, 2, at(0, 0), weights), WICK_ERROR_ARGUMENT);
        cr_expect_eq(weigh(good, -1, at(0, 0), weights), WICK_ERROR_ARGUMENT);
        cr_expect_eq(weigh(good, 2, at(0, 0), NULL), WICK_ERROR_ARGUMENT);
        cr_expect_eq(weigh(NULL, 0, at(0, 0), NULL), WICK_OK);
    }
    EXPECT_FLOATS(weights, 7, 7);
}

Test(bad_input, is_refused_by_the_linear_functions) {
    float out[] = {7, 7, 7};
    const float bad[][3] = {{0, 2, 1}, {0, NAN, 1}, {0, 1, INFINITY}, {-INFINITY, 0, 1}};
    for (int i = 0; i < WK_COUNT(bad); i++) {
        cr_expect_eq(wick_weights_1d(bad[i], 3, 0, out), WICK_ERROR_ARGUMENT);
    }
    cr_expect_eq(wick_weights_1d(bad[0], 2, NAN, out), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_weights_1d(bad[0], -1, 0, out), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_weights_1d(NULL, 2, 0, out), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_weights_1d(bad[0], 2, 0, NULL), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_weights_1d(NULL, 0, 0, NULL), WICK_OK);
    cr_expect_eq(wick_weights_direct(bad[1], 3, false, out), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_weights_direct(bad[0], 3, false, NULL), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_even_thresholds(0, NAN, 3, out), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_even_thresholds(0, 1, -1, out), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_even_thresholds(0, 1, 3, NULL), WICK_ERROR_ARGUMENT);
    EXPECT_FLOATS(out, 7, 7, 7);
}
