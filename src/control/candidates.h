/* A layer's candidate transitions, in order of priority. Taking them, scheduling their gates and
 * explaining them all walk this one list. */
#ifndef WK_CONTROL_CANDIDATES_H
#define WK_CONTROL_CANDIDATES_H

#include "control/controller.h"

typedef struct wk_candidate {
    const wk_transition *transition;
    uint16_t owner;  /* whose transition it is: a state, a group or WK_ANY */
    uint16_t source; /* the state that it would leave */
    bool on_leader;  /* that is the leading state, not one that is fading out */
    bool barred;     /* by the running transition */
    bool running;
} wk_candidate;

typedef struct wk_candidates {
    const wick_rig *rig;
    const wk_transition *running; /* or NULL */
    struct wk_candidate_list {
        uint16_t owner, source;
        bool on_leader, barred;
    } lists[3];
    int list, list_count;
    const wk_transition *const *next, *const *end;
} wk_candidates;

/* With `everything`, it also walks the lists that a running transition shuts out. */
void wk_candidates_start(wk_candidates *walk, const wick_controller *controller, int layer,
                         bool everything);

/* Moves to the next owner with transitions; false at the end. */
bool wk_candidates_refill(wk_candidates *walk);

static inline bool wk_candidates_next(wk_candidates *walk, wk_candidate *candidate) {
    if (walk->next == walk->end && !wk_candidates_refill(walk)) {
        return false;
    }
    struct wk_candidate_list *list = &walk->lists[walk->list];
    const wk_transition *transition = *walk->next++;
    bool running = transition == walk->running;
    *candidate = (wk_candidate){transition,
                                list->owner,
                                list->source,
                                list->on_leader,
                                list->barred || (running && !transition->to_self),
                                running};
    list->barred |= running && !transition->unordered;
    return true;
}

/* Passes over the rest of the present list. */
static inline void wk_candidates_skip_list(wk_candidates *walk) {
    walk->lists[walk->list].owner = WK_ANY;
    walk->next = walk->end;
}

/* The group that the candidate's `to: exit` leaves. */
uint16_t wk_candidate_group(const wick_rig *rig, const wk_candidate *candidate);

/* Whether it is from `any` or a group, lacks to_self, and would lead to the leading state. */
bool wk_candidate_loops(const wick_controller *controller, int layer, const wk_candidate *candidate,
                        wick_time elapsed);

#endif
