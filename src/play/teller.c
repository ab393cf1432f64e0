#include "play/teller.h"

const char *wick_event_kind_name(wick_event_kind kind) {
    static const char *const names[] = {"event", "open",   "close", "start",
                                        "loop",  "finish", "enter", "exit"};
    for (int bit = 0; bit < WK_COUNT(names); bit++) {
        if ((unsigned)kind == 1U << bit) {
            return names[bit];
        }
    }
    return "unknown";
}

/* The first flick of the game's time at which the character's has reached the moment. */
static wick_time game_time(const wk_teller *teller) {
    wick_time since = teller->at - teller->start.quotient;
    if (since <= 0 || teller->speed == WK_ONE) {
        return since;
    }
    int64_t rounding_up = WK_ONE - teller->start.remainder + teller->speed - 1;
    return wk_mul_div(since - 1, WK_ONE, rounding_up, teller->speed).quotient;
}

wick_event *wk_tell(wk_teller *teller, wick_event_kind kind, const char *name, const char *clip) {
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
                          .time = game_time(teller),
                          .layer = teller->layer};
    return event;
}

void wk_tell_clip(wk_teller *teller, wick_event_kind kind, const wk_clip *clip) {
    if (clip->name) {
        wk_tell(teller, kind, clip->name, clip->name);
    }
}
