/* What holds for any layout, however degenerate. */
#include "base/memory.h"
#include "blend/weigh.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

#define MOST 80
#define ROUNDS 3000

typedef enum spread {
    SCATTERED,
    ON_A_GRID, /* many coincide, or lie in a line */
    EXTREME,
    SPREADS
} spread;

static float random_number(test_random *random, spread how) {
    static const float extremes[] = {0, FLT_TRUE_MIN, FLT_MIN, 1e-20f, 1, 1e20f, FLT_MAX};
    if (how == EXTREME) {
        float size = extremes[test_below(random, WK_COUNT(extremes))];
        return test_one_in(random, 2) ? size : -size;
    }
    return how == ON_A_GRID ? (float)(test_below(random, 5) - 2) : test_between(random, -4, 4);
}

static wick_vec2 random_point(test_random *random, spread how) {
    float x = random_number(random, how);
    return (wick_vec2){x, random_number(random, how)};
}

static int random_layout(test_random *random, spread how, wick_vec2 *positions) {
    int count = 1 + test_below(random, test_one_in(random, 30) ? MOST : 9);
    for (int i = 0; i < count; i++) {
        positions[i] = random_point(random, how);
    }
    return count;
}

static bool is_partition(const float *weights, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += weights[i] >= 0 ? weights[i] : NAN;
    }
    return fabs(sum - 1) < 1e-5;
}

static bool stands_alone(const wick_vec2 *positions, int count, int node) {
    int here = 0;
    for (int i = 0; i < count; i++) {
        here += positions[i].x == positions[node].x && positions[i].y == positions[node].y;
    }
    return here == 1;
}

static int ascending(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

Test(properties, planar_weights_are_a_partition_of_one) {
    test_random random = {1};
    for (int round = 0; round < 3 * ROUNDS; round++) {
        wick_vec2 positions[MOST];
        int count = random_layout(&random, (spread)(round % SPREADS), positions);
        wick_vec2 value = random_point(&random, (spread)test_below(&random, SPREADS));
        for (int kind = 0; kind < PLANAR_KINDS; kind++) {
            float weights[MOST];
            cr_assert(planar_kind(kind)(positions, count, value, weights) == WICK_OK &&
                          is_partition(weights, count),
                      "round %d, kind %d", round, kind);
        }
    }
}

Test(properties, a_planar_node_that_stands_alone_takes_all) {
    test_random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        wick_vec2 positions[MOST];
        int count = random_layout(&random, round % 2 ? SCATTERED : ON_A_GRID, positions);
        int node = test_below(&random, count);
        for (int kind = 0; kind < PLANAR_KINDS && stands_alone(positions, count, node); kind++) {
            float weights[MOST];
            planar_kind(kind)(positions, count, positions[node], weights);
            cr_assert(weights[node] == 1, "round %d, kind %d: %g", round, kind, weights[node]);
        }
    }
}

Test(properties, linear_weights_are_a_partition_and_whole_on_a_threshold) {
    test_random random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        spread how = (spread)(round % SPREADS);
        float thresholds[MOST];
        float weights[MOST];
        int count = 1 + test_below(&random, 8);
        for (int i = 0; i < count; i++) {
            thresholds[i] = random_number(&random, how);
        }
        qsort(thresholds, (size_t)count, sizeof(float), ascending);
        cr_assert_eq(wick_weights_1d(thresholds, count, random_number(&random, how), weights), 0);
        cr_assert(is_partition(weights, count), "round %d", round);
        int node = test_below(&random, count);
        if (node == count - 1 || thresholds[node] < thresholds[node + 1]) {
            wick_weights_1d(thresholds, count, thresholds[node], weights);
            cr_assert(weights[node] == 1, "round %d", round);
        }
    }
}

Test(properties, normalized_direct_weights_are_a_partition) {
    test_random random = {4};
    for (int round = 0; round < ROUNDS; round++) {
        float values[4] = {FLT_TRUE_MIN};
        for (int i = 1; i < 4; i++) {
            values[i] = random_number(&random, (spread)(round % SPREADS));
        }
        cr_assert(wick_weights_direct(values, 4, true, values) == 0 && is_partition(values, 4));
    }
}

Test(properties, no_node_is_nearer_than_the_nearest) {
    test_random random = {5};
    for (int round = 0; round < ROUNDS; round++) {
        wick_vec2 nodes[MOST];
        int count = random_layout(&random, (spread)(round % SPREADS), nodes);
        wick_vec2 p = random_point(&random, (spread)(round % SPREADS));
        wick_nearest found;
        cr_assert_eq(wick_nearest_2d(nodes, count, p, &found), WICK_OK);
        double distances[MOST];
        double least = INFINITY;
        for (int i = 0; i < count; i++) {
            distances[i] = hypot((double)nodes[i].x - p.x, (double)nodes[i].y - p.y);
            least = fmin(least, distances[i]);
        }
        cr_assert(distances[found.node] <= least * (1 + 1e-12), "round %d", round);
        cr_assert(found.share >= 0 && found.share <= 0.5f, "round %d", round);
    }
}
