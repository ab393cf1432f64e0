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

int wk_candidate_lists_in_fade(const wk_machine *machine, const wk_transition *running,
                               bool barred_too, wk_candidate_list *lists) {
    wick_interrupt interrupt = running ? running->interrupt : WICK_INTERRUPT_NONE;
    if (interrupt == WICK_INTERRUPT_NONE && !barred_too) {
        return 0;
    }
    bool no_current = interrupt == WICK_INTERRUPT_NONE || interrupt == WICK_INTERRUPT_NEXT ||
                      (!running->unordered && comes_from_any(running));
    bool no_next = interrupt == WICK_INTERRUPT_NONE || interrupt == WICK_INTERRUPT_CURRENT;
    const wk_candidate_list both[] = {{machine->old_state, machine->old_state, false, no_current},
                                      {machine->state, machine->state, true, no_next}};
    int count = 0;
    for (int i = 0; i < 2; i++) {
        lists[count] = both[interrupt == WICK_INTERRUPT_NEXT_CURRENT ? 1 - i : i];
        count += barred_too || !lists[count].barred;
    }
    return count;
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
