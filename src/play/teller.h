/* Writing events into the game's buffer, stamped in the game's time. */
#ifndef WK_PLAY_TELLER_H
#define WK_PLAY_TELLER_H

#include "flipwick/play.h"
#include "play/clock.h"
#include "sheet/sheet.h"

#include <string.h>

/* One character's part in one update. */
typedef struct wk_teller {
    wick_events *events; /* NULL if none are wanted */
    unsigned mask;
    wick_motion *motion; /* or NULL */
    const wick_sheet *sheet;
    int index, layer;
    wick_time at;      /* the moment being told, from the anchor */
    wk_division start; /* of the update, from the anchor */
    int32_t speed;
} wk_teller;

/* Empties the buffer for an update of `count` characters. False, touching nothing, if the update's
 * arguments are bad. */
static inline bool wk_events_begin(wick_events *events, int count, wick_time step) {
    if (step < 0 || count < 0 || (events && events->capacity > 0 && !events->items)) {
        return false;
    }
    if (events) {
        events->count = 0;
        events->dropped = 0;
        if (events->motion) {
            memset(events->motion, 0, (size_t)count * sizeof *events->motion);
        }
    }
    return true;
}

static inline wk_teller wk_teller_make(wick_events *events, int index, const wick_sheet *sheet,
                                       const wk_clock *clock) {
    wk_division start = wk_clock_read(clock);
    return (wk_teller){.events = events,
                       .mask = events ? (events->mask ? events->mask : ~0U) : 0,
                       .motion = events && events->motion ? &events->motion[index] : NULL,
                       .sheet = sheet,
                       .index = index,
                       .at = start.quotient,
                       .start = start,
                       .speed = clock->speed};
}

/* Follows the anchor as it moves to `at`. */
static inline void wk_teller_anchor(wk_teller *teller, wick_time at) {
    teller->start.quotient -= at;
    teller->at = 0;
}

/* The first flick of the game's time at which the character's has reached the moment. */
wick_time wk_teller_scaled_time(const wk_teller *teller);

/* Adds an event, and gives it for filling in; NULL if it is unwanted or there is no room. */
static inline wick_event *wk_tell(wk_teller *teller, wick_event_kind kind, const char *name,
                                  const char *clip) {
    wick_events *events = teller->events;
    if (!(teller->mask & (unsigned)kind)) {
        return NULL;
    }
    if (events->count >= events->capacity) {
        events->dropped++;
        return NULL;
    }
    wick_event *event = &events->items[events->count++];
    *event = (wick_event){.kind = kind,
                          .index = teller->index,
                          .name = name,
                          .clip = clip,
                          .time = teller->speed == WK_ONE ? teller->at - teller->start.quotient
                                                          : wk_teller_scaled_time(teller),
                          .layer = teller->layer};
    return event;
}

/* A start, loop or finish; nothing for the silent clip. */
static inline void wk_tell_clip(wk_teller *teller, wick_event_kind kind, const wk_clip *clip) {
    if (clip->name) {
        wk_tell(teller, kind, clip->name, clip->name);
    }
}

#endif
