/* Pure functions behind selectors, trees and facing. They allocate nothing and use only IEEE
 * arithmetic, so every machine gets the same bits.
 *
 * Each weight function writes `count` weights. It returns WICK_ERROR_ARGUMENT, writing nothing, for
 * a NULL array, a negative count, or a number that is not finite. */
#ifndef FLIPWICK_BLEND_H
#define FLIPWICK_BLEND_H

#include "flipwick/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Linear between the two neighbouring thresholds, which must not descend. */
WICK_API wick_status wick_weights_1d(const float *thresholds, int count, float value,
                                     float *weights);

WICK_API wick_status wick_weights_simple_directional(const wick_vec2 *positions, int count,
                                                     wick_vec2 value, float *weights);
WICK_API wick_status wick_weights_freeform_directional(const wick_vec2 *positions, int count,
                                                       wick_vec2 value, float *weights);
WICK_API wick_status wick_weights_freeform_cartesian(const wick_vec2 *positions, int count,
                                                     wick_vec2 value, float *weights);

/* Each value, at least 0, is its own weight; with `normalize`, divided by their sum. */
WICK_API wick_status wick_weights_direct(const float *values, int count, bool normalize,
                                         float *weights);

/* Spreads `count` thresholds evenly from `low` to `high`. */
WICK_API wick_status wick_even_thresholds(float low, float high, int count, float *thresholds);

/* How a direction becomes one of a few ways, numbered clockwise from east. */
typedef struct wick_compass {
    int ways;        /* 2, 4 or 8 */
    float margin;    /* degrees past its border before a way gives up */
    float dead_zone; /* a direction shorter than this changes nothing */
} wick_compass;

/* The way to face, coming from `current`, which is also the answer to bad input. */
WICK_API int wick_facing_choose(const wick_compass *compass, int current, wick_vec2 direction);

/* "e", "se" and so on, or NULL out of range. */
WICK_API const char *wick_facing_name(int ways, int way);

#ifdef __cplusplus
}
#endif

#endif
