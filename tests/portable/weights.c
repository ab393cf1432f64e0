/* The pure functions behind trees, selectors and facing, on layouts with ties and huge values. */
#include "portable/golden.h"

enum {
    LAYOUTS = 3000,
    MOST_MOTIONS = 9
};

typedef wick_status weigh_2d(const wick_vec2 *positions, int count, wick_vec2 value,
                             float *weights);

static void record_weights(golden_run *run, wick_status status, const float *weights, int count) {
    record_int(run, status);
    for (int i = 0; status == WICK_OK && i < count; i++) {
        record_real(run, weights[i]);
    }
}

static void record_nearest(golden_run *run, wick_nearest nearest) {
    record_int(run, nearest.node);
    record_int(run, nearest.neighbour);
    record_real(run, nearest.share);
}

static void weigh_layout(golden_run *run) {
    static const float SCALES[] = {1, 1, 1, 370, 1e30f, 1e-9f};
    static weigh_2d *const TREES[] = {wick_weights_simple_directional,
                                      wick_weights_freeform_directional,
                                      wick_weights_freeform_cartesian};
    dice d = roll(run);
    int count = 1 + d.choice % MOST_MOTIONS;
    float scale = SCALES[d.choice / MOST_MOTIONS % COUNT(SCALES)];
    wick_vec2 value = {d.spot.x * scale, d.spot.y * scale};
    wick_vec2 positions[MOST_MOTIONS];
    float line[MOST_MOTIONS];
    float weights[MOST_MOTIONS];
    for (int i = 0; i < count; i++) {
        wick_vec2 spot = roll(run).spot;
        positions[i] = (wick_vec2){spot.x * scale, spot.y * scale};
        line[i] = positions[i].x;
    }

    for (int i = 0; i < COUNT(TREES); i++) {
        record_weights(run, TREES[i](positions, count, value, weights), weights, count);
    }
    record_weights(run, wick_weights_direct(line, count, d.heads[0], weights), weights, count);
    wick_nearest nearest = {0};
    wick_nearest_1d(line, count, value.x, &nearest);
    record_nearest(run, nearest);
    wick_nearest_2d(positions, count, value, &nearest);
    record_nearest(run, nearest);
    record_weights(run, wick_even_thresholds(-scale, d.share * scale, count, line), line, count);
    record_weights(run, wick_weights_1d(line, count, value.x, weights), weights, count);
    for (int ways = 2; ways <= 8; ways *= 2) {
        wick_compass compass = {ways, d.heads[1] ? d.share * 20 : 0, 0.1f};
        record_int(run, wick_facing_choose(&compass, d.choice % ways, value));
    }
}

void run_weights(golden_run *run) {
    for (int i = 0; i < LAYOUTS; i++) {
        mark(run, "weights", i);
        weigh_layout(run);
    }
}
