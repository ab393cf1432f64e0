/* One layer's moment: taking transitions until none holds, and telling what happened. */
#ifndef WK_CONTROL_EXAMINE_H
#define WK_CONTROL_EXAMINE_H

#include "control/gates.h"

typedef struct wk_moment {
    wick_controller *controller;
    wk_teller *teller;
    int layer;
    wk_arrival arrival; /* of the leading clip, not yet told */
    wk_gauge leader, old;
    /* The leader's `before` and `entered` for its own list, which a fade may have kept unseen. */
    wick_time own_before;
    bool own_entered;
    bool took_trigger;
} wk_moment;

/* Reads the gauges at the anchor, with nothing reached. */
void wk_moment_read_gauges(wk_moment *moment);

/* The leading state has just been entered, from `left` playing `left_clip` unless `left` is 0. */
void wk_moment_tell_entry(wk_moment *moment, uint16_t left, const wk_clip *left_clip);

/* Ends a fade that has run its time. */
void wk_moment_end_fade(wk_moment *moment);

/* Takes the chain of transitions that hold. */
void wk_moment_examine(wk_moment *moment);

#endif
