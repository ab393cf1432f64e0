/* The three 2D weight functions, so that one test can cover them all. */
#ifndef TEST_BLEND_WEIGH_H
#define TEST_BLEND_WEIGH_H

#include "flipwick/blend.h"

typedef wick_status weigh_2d(const wick_vec2 *positions, int count, wick_vec2 value,
                             float *weights);

#define PLANAR_KINDS 3

static inline weigh_2d *planar_kind(int kind) {
    weigh_2d *const kinds[PLANAR_KINDS] = {wick_weights_simple_directional,
                                           wick_weights_freeform_directional,
                                           wick_weights_freeform_cartesian};
    return kinds[kind];
}

#endif
