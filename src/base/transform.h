/* 2D affine transforms. */
#ifndef WK_BASE_TRANSFORM_H
#define WK_BASE_TRANSFORM_H

#include "base/maths.h"

/* Takes (x, y) to (xx x + xy y + x0, yx x + yy y + y0). */
typedef struct wk_transform {
    float xx, xy, x0;
    float yx, yy, y0;
} wk_transform;

/* Scales, then rotates clockwise, then moves. A negative scale flips. */
static inline wk_transform wk_transform_make(wick_vec2 scale, float degrees, wick_vec2 position) {
    if (degrees == 0) {
        return (wk_transform){scale.x, 0, position.x, 0, scale.y, position.y};
    }
    double sine;
    double cosine;
    wk_sin_cos_degrees((double)degrees, &sine, &cosine);
    float s = (float)sine;
    float c = (float)cosine;
    return (wk_transform){c * scale.x, -s * scale.y, position.x,
                          s * scale.x, c * scale.y,  position.y};
}

static inline wick_vec2 wk_transform_apply(const wk_transform *t, wick_vec2 p) {
    return (wick_vec2){t->xx * p.x + t->xy * p.y + t->x0, t->yx * p.x + t->yy * p.y + t->y0};
}

/* `inner` first, then `outer`. */
static inline wk_transform wk_transform_join(const wk_transform *outer, const wk_transform *inner) {
    wick_vec2 origin = wk_transform_apply(outer, (wick_vec2){inner->x0, inner->y0});
    return (wk_transform){outer->xx * inner->xx + outer->xy * inner->yx,
                          outer->xx * inner->xy + outer->xy * inner->yy,
                          origin.x,
                          outer->yx * inner->xx + outer->yy * inner->yx,
                          outer->yx * inner->xy + outer->yy * inner->yy,
                          origin.y};
}

#endif
