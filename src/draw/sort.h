/* Stable sorting in linear time. */
#ifndef WK_DRAW_SORT_H
#define WK_DRAW_SORT_H

#include <stdint.h>
#include <string.h>

typedef struct wk_ranked {
    uint32_t key;
    int item;
} wk_ranked;

/* Keys that order as the numbers do. */
static inline uint32_t wk_int_key(int value) {
    return (uint32_t)value ^ 0x80000000U;
}

static inline uint32_t wk_float_key(float value) {
    value += 0.0F; /* makes -0 into 0 */
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits ^ ((0U - (bits >> 31)) | 0x80000000U);
}

/* Sorts by key, using as many items of `spare`. Returns whichever array holds the result. */
wk_ranked *wk_sort(wk_ranked *items, wk_ranked *spare, int count);

#endif
