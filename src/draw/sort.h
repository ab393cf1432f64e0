/* Stable sorting in linear time. */
#ifndef WK_DRAW_SORT_H
#define WK_DRAW_SORT_H

#include "base/maths.h"

typedef struct wk_ranked {
    uint32_t key;
    int item;
} wk_ranked;

/* Keys that order as the numbers do. */
static inline uint32_t wk_int_rank(int value) {
    return (uint32_t)value ^ 0x80000000U;
}

static inline uint32_t wk_float_rank(float value) {
    return wk_int_rank(wk_float_key(value));
}

/* Sorts by key, using as many items of `spare`. Returns whichever array holds the result. */
wk_ranked *wk_sort(wk_ranked *items, wk_ranked *spare, int count);

#endif
