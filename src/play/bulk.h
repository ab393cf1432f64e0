/* The loop that every update shares. Animators and controllers both begin with their clock. */
#ifndef WK_PLAY_BULK_H
#define WK_PLAY_BULK_H

#include "play/teller.h"

/* Updates the character at `clock`, in whose step something falls due. */
typedef void wk_due_update(wk_clock *clock, wick_time step, wick_events *events, int index);

wick_status wk_update_many(void *first, int count, size_t stride, wick_time step,
                           wick_events *events, wk_due_update *update_due);

static inline wick_status wk_update_one(wk_clock *clock, wick_time step, wick_events *events,
                                        wk_due_update *update_due) {
    if (!clock || !wk_events_begin(events, 1, step)) {
        return WICK_ERROR_ARGUMENT;
    }
    if (!wk_clock_coast(clock, step)) {
        update_due(clock, step, events, 0);
    }
    return WICK_OK;
}

#endif
