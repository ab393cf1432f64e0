/* Time gates: whether they hold at a moment, and when the next is reached. */
#ifndef WK_CONTROL_GATES_H
#define WK_CONTROL_GATES_H

#include "control/candidates.h"

/* How far a state has come. Progress is in flicks of `clip`. */
typedef struct wk_gauge {
    const wk_clip *clip;
    wick_time progress, age;
    wick_time before; /* exit times after this, up to `progress`, are reached at this moment */
    bool entered;     /* at this moment, so that an exit time of 0 holds */
} wk_gauge;

/* The gauge of the leading state, or of the one fading out, with nothing reached. */
wk_gauge wk_gauge_read(const wick_controller *controller, int layer, bool leader,
                       wick_time elapsed);

/* The same state's fraction of a cycle, for `offset: keep`. It is never where the state was entered
 * if that has moved at all, or states that hand it round could stand short of a gate for ever. */
wk_phase wk_kept_phase(const wick_controller *controller, int layer, bool leader);

/* The gate that is shut, or WICK_WAIT_NONE. `spot` is NULL for a state that is fading out. */
wick_wait_reason wk_gates_check(const wk_transition *transition, const wk_gauge *gauge,
                                const wk_spot *spot);

/* Works out the layer's next moment, at the anchor. */
void wk_layer_schedule(wick_controller *controller, int layer);

#endif
