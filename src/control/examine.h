/* One layer's moment: taking transitions until none holds, and telling what happened. */
#ifndef WK_CONTROL_EXAMINE_H
#define WK_CONTROL_EXAMINE_H

#include "control/gates.h"

/* Which exit times a state reaches at this moment; see wk_gauge. */
typedef struct wk_reach {
    wick_time before;
    bool entered;
} wk_reach;

#define WK_REACHES_NOTHING ((wk_reach){WK_NEVER, false})

typedef struct wk_moment {
    wick_controller *controller;
    wk_teller *teller;
    int layer;
    bool took_trigger;
    wk_arrival arrival; /* of the leading clip, not yet told */
    wk_reach leader, old;
    wk_reach own; /* the leader's again, for its own list, which a fade may have kept unseen */
} wk_moment;

/* The leading state has just been entered, from `left` playing `left_clip` unless `left` is 0. */
void wk_moment_tell_entry(wk_moment *moment, uint16_t left, const wk_clip *left_clip);

/* Ends a fade that has run its time. */
void wk_moment_end_fade(wk_moment *moment);

/* Takes the chain of transitions that hold. */
void wk_moment_examine(wk_moment *moment);

#endif
