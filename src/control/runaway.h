/* Stopping a cycle that takes almost no time, as one that takes none is stopped.
 *
 * Gates a few flicks apart would ask for millions of transitions a second. Each moment therefore
 * runs up a debt, which passing time pays off. The debt is part of the state and depends on moments
 * alone, so where a cycle stops does not depend on how time is cut. */
#ifndef WK_CONTROL_RUNAWAY_H
#define WK_CONTROL_RUNAWAY_H

#include "control/state.h"

#define WK_MOMENT_PRICE (WICK_MILLISECOND / 10)
#define WK_MOST_DEBT 1000

/* Charges for a moment that comes `elapsed` after the last. Says whether the debt is at its limit.
 */
static inline bool wk_charge_moment(wk_clock *clock, wick_time elapsed) {
    int64_t debt = (clock->flags >> WK_CONTROLLER_DEBT_SHIFT) + 1 - elapsed / WK_MOMENT_PRICE;
    debt = wk_max(0, wk_min(debt, WK_MOST_DEBT));
    unsigned others = clock->flags & ((1U << WK_CONTROLLER_DEBT_SHIFT) - 1);
    clock->flags = (uint16_t)(others | (unsigned)debt << WK_CONTROLLER_DEBT_SHIFT);
    return debt == WK_MOST_DEBT;
}

/* A layer that cannot pay for its next moment stays in its leading state until the next input. */
static inline void wk_stop_runaway(wick_controller *controller, int layer) {
    wk_machine *machine = wk_machine_at(controller, layer);
    if (machine->moment >= WK_MOMENT_PRICE) {
        return;
    }
    if (wk_track_fading(&machine->track)) {
        wk_layer_end_fade(controller, layer);
    }
    machine->moment = WK_NEVER;
}

#endif
