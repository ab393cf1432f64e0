#include "play/bulk.h"

#include "base/inline.h"

enum {
    BATCH = 256,
    AHEAD = 16, /* characters between asking memory for a clock and reading it */
    CACHE_LINE = 64,
    HOT_BYTES = 256 /* of a character, which its update is sure to read */
};

typedef struct crowd {
    char *first;
    size_t stride;
    int count;
} crowd;

static wk_clock *clock_at(const crowd *all, int index) {
    return (wk_clock *)(all->first + (size_t)index * all->stride);
}

/* Steps them all, and lists those with something due. It does not branch on which is which, since
 * no processor could predict that. */
static int coast_batch(crowd all, int from, int to, wick_time step, int *due) {
    ptrdiff_t count = 0;
    size_t ahead = all.count - to >= AHEAD ? AHEAD * all.stride : 0;
    char *at = (char *)clock_at(&all, from);
    for (int i = from; i < to; i++, at += all.stride) {
        WK_PREFETCH(at + ahead);
        wk_clock *clock = (wk_clock *)at;
        int64_t wait = clock->wait - step * clock->speed;
        clock->wait = wait;
        due[count] = i;
        count += wait <= 0;
    }
    return (int)count;
}

static void prefetch_character(const crowd *all, int index) {
    const char *start = (const char *)clock_at(all, index);
    size_t size = all->stride < HOT_BYTES ? all->stride : HOT_BYTES;
    for (size_t offset = CACHE_LINE; offset < size; offset += CACHE_LINE) {
        WK_PREFETCH(start + offset);
    }
    WK_PREFETCH(start + size - 1);
}

wick_status wk_update_many(void *first, int count, size_t stride, wick_time step,
                           wick_events *events, wk_due_update *update_due) {
    if ((!first && count > 0) || !wk_events_begin(events, count, step)) {
        return WICK_ERROR_ARGUMENT;
    }
    crowd all = {first, stride, count};
    if (step > WK_LONGEST_COAST) {
        for (int i = 0; i < count; i++) {
            update_due(clock_at(&all, i), step, events, i);
        }
        return WICK_OK;
    }
    int due[BATCH] = {0};
    for (int from = 0, to = 0; from < count; from = to) {
        to += (int)wk_min(BATCH, count - from);
        int due_count = coast_batch(all, from, to, step, due);
        for (int i = 0; i < due_count; i++) {
            prefetch_character(&all, due[wk_min(i + 2, due_count - 1)]);
            wk_clock *clock = clock_at(&all, due[i]);
            clock->wait += step * clock->speed; /* it takes the step properly instead */
            update_due(clock, step, events, due[i]);
        }
    }
    return WICK_OK;
}
