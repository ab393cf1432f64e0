#include "control/examine.h"

#include "control/id_set.h"
#include "control/parameters.h"
#include "control/route.h"
#include "control/state.h"
#include "play/marks.h"

void wk_moment_tell_entry(wk_moment *moment, uint16_t left, const wk_clip *left_clip) {
    const wick_rig *rig = moment->controller->rig;
    const wk_clip *clip = moment->arrival.spot.clip;
    if (left) {
        wk_tell(moment->teller, WICK_EVENT_EXIT, wk_state_name(rig, left), left_clip->name);
    }
    wk_tell(moment->teller, WICK_EVENT_ENTER, wk_state_name(rig, moment->machine->state),
            clip->name);
    wk_tell_clip(moment->teller, WICK_EVENT_START, clip);
    moment->leader = moment->own = (wk_reach){WK_NEVER, true};
}

void wk_moment_end_fade(wk_moment *moment) {
    const wk_machine *machine = moment->machine;
    const wk_layer *layer = &moment->controller->rig->layers[moment->layer];
    if (layer->has_exit_times &&
        (!machine->transition ||
         layer->transitions[machine->transition - 1].interrupt <= WICK_INTERRUPT_CURRENT)) {
        wk_phase first = wk_phase_of(machine->first_progress);
        moment->own = (wk_reach){wk_clip_time_at(moment->arrival.spot.clip, first), true};
    }
    wk_layer_end_fade(moment->controller, moment->layer);
}

static bool gates_open(const wk_moment *moment, const wk_candidate *candidate) {
    wk_gauge gauge = wk_gauge_read(moment->controller, moment->layer, candidate->on_leader, 0);
    const wk_reach *leader = candidate->owner == WK_ANY ? &moment->leader : &moment->own;
    const wk_reach *reach = candidate->on_leader ? leader : &moment->old;
    gauge.before = reach->before;
    gauge.entered = reach->entered;
    const wk_spot *spot = candidate->on_leader ? &moment->arrival.spot : NULL;
    return wk_gates_check(candidate->transition, &gauge, spot) == WICK_WAIT_NONE;
}

typedef struct choice {
    wk_moment *moment;
    wk_candidate chosen;
    bool restless;
    wk_id_set taken; /* in this moment */
} choice;

/* For a candidate whose conditions hold. */
static inline wk_visit weigh_up(choice *c, const wk_candidate *candidate) {
    const wick_controller *controller = c->moment->controller;
    const wk_transition *transition = candidate->transition;
    if ((candidate->barred && !candidate->running) ||
        (transition->gated && !gates_open(c->moment, candidate))) {
        return WK_VISIT_NEXT;
    }
    if (wk_candidate_loops(controller, c->moment->layer, candidate, 0)) {
        /* With no moment to mark it, its gate may shut or its route lead elsewhere. */
        c->restless |= transition->gated || transition->to != c->moment->machine->state;
        /* It still outranks the rest of its list, or two that both hold would flicker. */
        return wk_when_tests_trigger(controller->rig, transition->when) ? WK_VISIT_NEXT
                                                                        : WK_VISIT_NEXT_LIST;
    }
    if (candidate->barred) {
        return WK_VISIT_NEXT;
    }
    if (!wk_id_set_add(&c->taken, transition->id)) {
        c->restless = true;
        return WK_VISIT_NEXT;
    }
    c->chosen = *candidate;
    return WK_VISIT_STOP;
}

static inline wk_visit consider(void *context, const wk_candidate *candidate) {
    choice *c = context;
    return wk_when_holds(c->moment->controller, candidate->transition->when, 0)
               ? weigh_up(c, candidate)
               : WK_VISIT_NEXT;
}

static wk_entrance plan(wk_moment *moment, const wk_candidate *candidate) {
    wick_controller *controller = moment->controller;
    const wk_transition *transition = candidate->transition;
    bool took = wk_when_take(controller, transition->when);
    wk_entrance entrance = {.state = wk_route_take(controller, moment->layer, transition->to,
                                                   wk_candidate_group(controller->rig, candidate),
                                                   &took),
                            .transition = transition->id,
                            .fade = transition->fade,
                            .offset = wk_phase_of(transition->offset),
                            .cuts_halfway = transition->show_heaviest};
    if (took) {
        wk_triggers_spend(controller);
        moment->took_trigger = true;
    }
    if (transition->fade_fraction) {
        const wk_state *source = wk_state_of(controller->rig, candidate->source);
        wick_time length = wk_state_length(controller, source, controller->clock.way);
        entrance.fade = wk_mul_div(length, transition->fade_fraction, WK_ONE - 1, WK_ONE).quotient;
    }
    if (transition->keep_offset) {
        entrance.offset = wk_kept_phase(controller, moment->layer, candidate->on_leader);
        entrance.rounds_up = true;
    }
    return entrance;
}

static void tell_departure(wk_moment *moment, const wk_transition *transition) {
    const wk_arrival *arrival = &moment->arrival;
    bool waited = transition->window &&
                  !wk_marks_find(arrival->was_open, WK_MARK_WINDOW, transition->window) &&
                  !wk_marks_find(arrival->was_open, WK_MARK_BOX, transition->window);
    if (waited) {
        wk_tell_arrival(moment->teller, arrival);
        wk_tell_cut(moment->teller, arrival->spot.clip, arrival->open);
    } else {
        wk_tell_leaving(moment->teller, arrival, true);
    }
}

static void take(wk_moment *moment, const wk_candidate *candidate) {
    wick_controller *controller = moment->controller;
    wk_machine *machine = moment->machine;
    wk_entrance entrance = plan(moment, candidate);
    uint16_t left = machine->state;
    const wk_clip *left_clip = moment->arrival.spot.clip;
    tell_departure(moment, candidate->transition);
    moment->old = wk_track_fading(&machine->track) ? WK_REACHES_NOTHING : moment->own;
    wk_controller_face(controller, moment->layer);
    wk_layer_enter(controller, moment->layer, &entrance);
    wk_arrival_start(&moment->arrival,
                     wk_head_spot(&machine->track.head, controller->rig->sheet, 0));
    wk_moment_tell_entry(moment, left, left_clip);
}

bool wk_moment_examine(wk_moment *moment) {
    choice c;
    c.moment = moment;
    c.restless = false;
    c.taken.used = 0;
    wk_candidate_walk walk = {WK_CANDIDATES_OPEN, consider, &c};
    bool may_hold = true;
    while (may_hold && wk_visit_candidates(moment->controller, moment->layer, walk)) {
        take(moment, &c.chosen);
        c.restless = false;
        may_hold = wk_moment_may_hold(moment);
    }
    wk_set_flag(&moment->machine->track.head.flags, WK_HEAD_RESTLESS, c.restless);
    return may_hold;
}
