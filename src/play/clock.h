/* The countdown that lets an update in which nothing is due cost one subtraction.
 *
 * A character's own time runs at the clock's speed, and is counted in whole flicks from the anchor,
 * with the fraction carried in `wait`. The state is a function of the inputs and of the time that
 * has passed, never of how that time was cut, down to its bytes. */
#ifndef WK_PLAY_CLOCK_H
#define WK_PLAY_CLOCK_H

#include "base/maths.h"
#include "flipwick/private.h"

/* The longest wait, 1.7 hours, so that it fits in millionths of a flick. */
#define WK_LONGEST_WAIT ((wick_time)1 << 42)

/* The longest step, 3 s, whose product with any speed fits. */
#define WK_LONGEST_COAST ((wick_time)INT32_MAX)

/* Takes a step if nothing falls due in it, and says whether it did. */
static inline bool wk_clock_coast(wk_clock *clock, wick_time step) {
    if (step > WK_LONGEST_COAST) {
        return false;
    }
    int64_t left = clock->wait - step * clock->speed;
    if (left <= 0) {
        return false;
    }
    clock->wait = left;
    return true;
}

/* Whole flicks since the anchor, and millionths of the next. */
static inline wk_division wk_clock_read(const wk_clock *clock) {
    /* The wait is above -1 flick, and unsigned division is the quicker. */
    int64_t flicks = (int64_t)((uint64_t)(clock->wait + WK_ONE - 1) / WK_ONE);
    return (wk_division){clock->due - flicks, flicks * WK_ONE - clock->wait};
}

static inline wick_time wk_clock_now(const wk_clock *clock) {
    return wk_clock_read(clock).quotient;
}

/* What the clock will read `step` after reading `now`. */
static inline wk_division wk_clock_after(const wk_clock *clock, wk_division now, wick_time step) {
    wk_division passed = clock->speed == WK_ONE
                             ? (wk_division){wk_min(step, WK_NEVER), now.remainder}
                             : wk_mul_div(step, clock->speed, now.remainder, WK_ONE);
    return (wk_division){wk_min(now.quotient + passed.quotient, WK_NEVER - 1), passed.remainder};
}

/* Sets the clock to read `now`, counting down to `due`. */
static inline void wk_clock_set(wk_clock *clock, wk_division now, wick_time due) {
    wick_time latest = (now.quotient | (WK_LONGEST_WAIT - 1)) + 1;
    clock->due = wk_max(now.quotient, wk_min(due, latest));
    clock->wait = (clock->due - now.quotient) * WK_ONE - now.remainder;
}

/* Makes the next update, even one of length 0, look at the state. */
static inline void wk_clock_wake(wk_clock *clock) {
    wk_clock_set(clock, wk_clock_read(clock), 0);
}

/* The same, and moves the anchor to now. Returns how far, for the state to be advanced by. */
static inline wick_time wk_clock_anchor(wk_clock *clock) {
    wk_division now = wk_clock_read(clock);
    wk_clock_set(clock, (wk_division){0, now.remainder}, 0);
    return now.quotient;
}

#endif
