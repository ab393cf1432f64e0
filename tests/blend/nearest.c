#include "flipwick/blend.h"

#include <criterion/criterion.h>
#include <math.h>

static bool is(wick_nearest found, int node, int neighbour, float share) {
    return found.node == node && found.neighbour == neighbour && fabsf(found.share - share) < 1e-6f;
}

static wick_nearest on_line(const float *positions, int count, float value) {
    wick_nearest found;
    cr_assert_eq(wick_nearest_1d(positions, count, value, &found), WICK_OK);
    return found;
}

static wick_nearest on_plane(const wick_vec2 *positions, int count, float x, float y) {
    wick_nearest found;
    cr_assert_eq(wick_nearest_2d(positions, count, (wick_vec2){x, y}, &found), WICK_OK);
    return found;
}

Test(nearest, on_a_line_the_neighbour_is_across_the_value) {
    const float nodes[] = {11, 0, 1, 1};
    cr_expect(is(on_line(nodes, 4, 2), 2, 0, 0.1f));
    cr_expect(is(on_line(nodes, 4, 9), 0, 2, 0.2f));
    cr_expect(is(on_line(nodes, 4, 1), 2, -1, 0));
    cr_expect(is(on_line(nodes, 4, -5), 1, -1, 0));
    cr_expect(is(on_line(nodes, 4, 50), 0, -1, 0));
    cr_expect(is(on_line(NULL, 0, 0), -1, -1, 0));
}

Test(nearest, on_a_line_a_tie_goes_to_the_upper) {
    cr_expect(is(on_line((float[]){0, 1}, 2, 0.5f), 1, 0, 0.5f));
    cr_expect(is(on_line((float[]){1, 0}, 2, 0.5f), 0, 1, 0.5f));
    cr_expect(is(on_line((float[]){0.1f, 0.3f}, 2, 0.2f), 1, 0, 0.5f));
    cr_expect(is(on_line((float[]){0, 1}, 2, nextafterf(0.5f, 0)), 0, 1, 0.5f));
}

Test(nearest, on_a_plane_the_neighbour_is_second_nearest) {
    const wick_vec2 nodes[] = {{0, 9}, {4, 0}, {0, 0}};
    cr_expect(is(on_plane(nodes, 3, 1, 0), 2, 1, 0.25f));
    cr_expect(is(on_plane(nodes, 3, 2, 0), 1, 2, 0.5f));
    cr_expect(is(on_plane(nodes, 3, 1e30f, 0), 1, 2, 0.5f));
    cr_expect(is(on_plane(nodes, 1, 1, 0), 0, -1, 0));
    cr_expect(is(on_plane((wick_vec2[]){{1, 1}, {1, 1}}, 2, 1, 1), 0, 1, 0));
    cr_expect(is(on_plane(NULL, 0, 0, 0), -1, -1, 0));
}

Test(nearest, bad_input_is_refused) {
    wick_nearest found = {7, 7, 7};
    const wick_vec2 zero = {0, 0};
    const wick_vec2 bad = {0, NAN};
    cr_expect_eq(wick_nearest_1d(&zero.x, 1, INFINITY, &found), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_nearest_1d(&bad.y, 1, 0, &found), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_nearest_1d(&zero.x, 1, 0, NULL), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_nearest_2d(&zero, 1, bad, &found), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_nearest_2d(&bad, 1, zero, &found), WICK_ERROR_ARGUMENT);
    cr_expect_eq(wick_nearest_2d(&zero, 1, zero, NULL), WICK_ERROR_ARGUMENT);
    cr_expect(is(found, 7, 7, 7));
}
