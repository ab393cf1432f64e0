/* Parameters' values as 32-bit keys that sort as the values do. Any condition is then one range of
 * keys, tested with no branch on its type or comparison. */
#ifndef WK_RIG_KEYS_H
#define WK_RIG_KEYS_H

#include "base/maths.h"
#include "rig/rig.h"

#include <string.h>

/* A trigger's key is at least this while it is set. An int or a bool is its own key. */
#define WK_TRIGGER_KEY (INT32_C(1) << 30)

static inline float wk_key_float(int32_t key) {
    float value;
    key = key < 0 ? key ^ INT32_MAX : key;
    memcpy(&value, &key, sizeof value);
    return value;
}

static inline bool wk_key_passes(const wk_condition *condition, int32_t key) {
    return (uint32_t)key - condition->first_key < condition->key_count;
}

/* Works out the range from the condition's comparison and value. */
void wk_condition_set_keys(wk_condition *condition, wick_parameter_type type);

#endif
