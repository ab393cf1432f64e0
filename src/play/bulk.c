#include "play/bulk.h"

enum {
    BATCH = 256
};

static wk_clock *clock_at(void *first, int index, size_t stride) {
    return (wk_clock *)((char *)first + (size_t)index * stride);
}

/* Steps those with nothing due, and lists the others. It does not branch on which is which, since
 * no processor could predict that. */
static int coast_batch(void *first, int from, int to, size_t stride, wick_time step, int *due) {
    int count = 0;
    bool too_long = step > WK_LONGEST_COAST;
    step = too_long ? 0 : step;
    for (int i = from; i < to; i++) {
        wk_clock *clock = clock_at(first, i, stride);
        int64_t passed = step * clock->speed;
        int64_t coasts = (clock->wait > passed) & !too_long;
        clock->wait -= passed & -coasts;
        due[count] = i;
        count += (int)(1 - coasts);
    }
    return count;
}

wick_status wk_update_many(void *first, int count, size_t stride, wick_time step,
                           wick_events *events, wk_due_update *update_due) {
    if ((!first && count > 0) || !wk_events_begin(events, count, step)) {
        return WICK_ERROR_ARGUMENT;
    }
    int due[BATCH] = {0};
    for (int from = 0; from < count;) {
        int to = from + (int)wk_min(BATCH, count - from);
        int due_count = coast_batch(first, from, to, stride, step, due);
        for (int i = 0; i < due_count; i++) {
            update_due(clock_at(first, due[i], stride), step, events, due[i]);
        }
        from = to;
    }
    return WICK_OK;
}
