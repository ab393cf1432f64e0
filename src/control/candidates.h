/* A layer's candidate transitions, in order of priority. Taking them, scheduling their gates and
 * explaining them all walk this one list. */
#ifndef WK_CONTROL_CANDIDATES_H
#define WK_CONTROL_CANDIDATES_H

#include "base/inline.h"
#include "control/controller.h"

typedef struct wk_candidate {
    const wk_transition *transition;
    uint16_t owner;  /* whose transition it is: a state, a group or WK_ANY */
    uint16_t source; /* the state that it would leave */
    bool on_leader;  /* that is the leading state, not one that is fading out */
    bool barred;     /* by the running transition */
    bool running;
} wk_candidate;

/* The transitions from `any`, or from a state and then its groups from the inside out. */
typedef struct wk_candidate_list {
    uint16_t owner, source;
    bool on_leader, barred;
} wk_candidate_list;

/* Writes the lists that follow `any` during a fade, and returns how many. */
int wk_candidate_lists_in_fade(const wk_machine *machine, const wk_transition *running,
                               bool barred_too, wk_candidate_list *lists);

typedef enum wk_visit {
    WK_VISIT_NEXT,
    WK_VISIT_NEXT_LIST,
    WK_VISIT_STOP
} wk_visit;

typedef wk_visit wk_candidate_visitor(void *context, const wk_candidate *candidate);

typedef enum wk_candidate_choice {
    WK_CANDIDATES_OPEN,  /* the lists that a running transition leaves open */
    WK_CANDIDATES_GATED, /* of those, at least the ones with gates */
    WK_CANDIDATES_ALL
} wk_candidate_choice;

/* The walk is inline so that each visitor is too. */
typedef struct wk_candidate_walk {
    wk_candidate_choice choice;
    wk_candidate_visitor *visit;
    void *context;
} wk_candidate_walk;

static WK_INLINE wk_visit wk_visit_list(const wick_rig *rig, const wk_layer *layer,
                                        wk_candidate_list list, const wk_transition *running,
                                        wk_candidate_walk walk) {
    do {
        const wk_state *owner = list.owner == WK_ANY ? NULL : wk_state_of(rig, list.owner);
        const wk_transition_list *own = owner ? &owner->transitions : &layer->any;
        bool wanted = walk.choice != WK_CANDIDATES_GATED || own->gated || running;
        for (int i = 0; wanted && i < own->count; i++) {
            const wk_transition *transition = own->items[i];
            bool is_running = running && transition == running;
            wk_candidate candidate = {transition,
                                      list.owner,
                                      list.source,
                                      list.on_leader,
                                      list.barred || (is_running && !transition->to_self),
                                      is_running};
            list.barred |= is_running && !transition->unordered;
            wk_visit next = walk.visit(walk.context, &candidate);
            if (next != WK_VISIT_NEXT) {
                return next;
            }
        }
        list.owner = owner ? owner->parent : 0;
    } while (list.owner);
    return WK_VISIT_NEXT_LIST;
}

/* Says whether the visitor stopped it. */
static WK_INLINE bool wk_visit_candidates(const wick_controller *controller, int layer,
                                          wk_candidate_walk walk) {
    const wick_rig *rig = controller->rig;
    const wk_layer *def = &rig->layers[layer];
    const wk_machine *machine = wk_machine_at(controller, layer);
    wk_candidate_list any = {WK_ANY, machine->state, true, false};
    if (!wk_track_fading(&machine->track)) {
        wk_candidate_list own = {machine->state, machine->state, true, false};
        return wk_visit_list(rig, def, any, NULL, walk) == WK_VISIT_STOP ||
               wk_visit_list(rig, def, own, NULL, walk) == WK_VISIT_STOP;
    }
    const wk_transition *running =
        machine->transition ? &def->transitions[machine->transition - 1] : NULL;
    wk_candidate_list lists[3] = {any};
    int count = 1 + wk_candidate_lists_in_fade(machine, running, walk.choice == WK_CANDIDATES_ALL,
                                               lists + 1);
    for (int i = 0; i < count; i++) {
        if (wk_visit_list(rig, def, lists[i], running, walk) == WK_VISIT_STOP) {
            return true;
        }
    }
    return false;
}

/* The group that the candidate's `to: exit` leaves. */
uint16_t wk_candidate_group(const wick_rig *rig, const wk_candidate *candidate);

/* Whether it is from `any` or a group, lacks to_self, and would lead to the leading state. */
bool wk_candidate_loops(const wick_controller *controller, int layer, const wk_candidate *candidate,
                        wick_time elapsed);

#endif
