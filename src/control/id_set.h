/* A set of 16-bit ids on the stack, which costs nothing until something is put in it. */
#ifndef WK_CONTROL_ID_SET_H
#define WK_CONTROL_ID_SET_H

#include <stdbool.h>
#include <stdint.h>

/* Set `used` to 0, and leave `words` alone. */
typedef struct wk_id_set {
    unsigned used;
    uint64_t words[(UINT16_MAX + 1) / 64];
} wk_id_set;

/* Says whether the id is new to the set. */
static inline bool wk_id_set_add(wk_id_set *set, uint16_t id) {
    while (set->used <= id / 64U) {
        set->words[set->used++] = 0;
    }
    uint64_t bit = UINT64_C(1) << id % 64;
    bool is_new = !(set->words[id / 64] & bit);
    set->words[id / 64] |= bit;
    return is_new;
}

#endif
