#include "control/candidates.h"

#include "control/route.h"

static bool comes_from_any(const wk_transition *transition) {
    for (int i = 0; i < transition->from_count; i++) {
        if (transition->from[i] == WK_ANY) {
            return true;
        }
    }
    return false;
}

static void add_list(wk_candidates *walk, struct wk_candidate_list list, bool everything) {
    if (everything || !list.barred) {
        walk->lists[walk->list_count++] = list;
    }
}

static void add_lists_of_fade(wk_candidates *walk, const wk_machine *machine, bool everything) {
    const wk_transition *running = walk->running;
    wick_interrupt interrupt = running ? running->interrupt : WICK_INTERRUPT_NONE;
    bool no_current = interrupt == WICK_INTERRUPT_NONE || interrupt == WICK_INTERRUPT_NEXT ||
                      (!running->unordered && comes_from_any(running));
    bool no_next = interrupt == WICK_INTERRUPT_NONE || interrupt == WICK_INTERRUPT_CURRENT;
    struct wk_candidate_list current = {machine->old_state, machine->old_state, false, no_current};
    struct wk_candidate_list next = {machine->state, machine->state, true, no_next};
    add_list(walk, interrupt == WICK_INTERRUPT_NEXT_CURRENT ? next : current, everything);
    add_list(walk, interrupt == WICK_INTERRUPT_NEXT_CURRENT ? current : next, everything);
}

static void load(wk_candidates *walk, wk_transition_list list) {
    walk->next = list.items;
    walk->end = list.count ? list.items + list.count : list.items;
}

void wk_candidates_start(wk_candidates *walk, const wick_controller *controller, int layer,
                         bool everything) {
    const wk_layer *def = &controller->rig->layers[layer];
    const wk_machine *machine = wk_machine_at(controller, layer);
    walk->rig = controller->rig;
    walk->running = machine->transition ? &def->transitions[machine->transition - 1] : NULL;
    walk->lists[0] = (struct wk_candidate_list){WK_ANY, machine->state, true, false};
    walk->list = 0;
    walk->list_count = 1;
    load(walk, def->any);
    if (wk_track_fading(&machine->track)) {
        add_lists_of_fade(walk, machine, everything);
    } else {
        add_list(walk, (struct wk_candidate_list){machine->state, machine->state, true, false},
                 true);
    }
}

bool wk_candidates_refill(wk_candidates *walk) {
    do {
        /* A state's list goes on with those of its groups, from the inside out. */
        uint16_t *owner = &walk->lists[walk->list].owner;
        *owner = *owner ? wk_state_of(walk->rig, *owner)->parent : 0;
        if (!*owner) {
            if (walk->list + 1 == walk->list_count) {
                return false;
            }
            owner = &walk->lists[++walk->list].owner;
        }
        load(walk, wk_state_of(walk->rig, *owner)->transitions);
    } while (walk->next == walk->end);
    return true;
}

uint16_t wk_candidate_group(const wick_rig *rig, const wk_candidate *candidate) {
    bool from_group = candidate->owner != WK_ANY && candidate->owner != candidate->source;
    return from_group ? candidate->owner : wk_state_of(rig, candidate->source)->parent;
}

bool wk_candidate_loops(const wick_controller *controller, int layer, const wk_candidate *candidate,
                        wick_time elapsed) {
    if (candidate->owner == candidate->source || candidate->transition->to_self) {
        return false;
    }
    uint16_t group = wk_candidate_group(controller->rig, candidate);
    return wk_route_look(controller, layer, candidate->transition->to, group, elapsed) ==
           wk_machine_at(controller, layer)->state;
}
