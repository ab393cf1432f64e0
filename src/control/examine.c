#include "control/examine.h"

#include "control/id_set.h"
#include "control/parameters.h"
#include "control/route.h"
#include "control/state.h"
#include "play/marks.h"

static wk_machine *machine_of(const wk_moment *moment) {
    return wk_machine_at(moment->controller, moment->layer);
}

static void read_leader(wk_moment *moment) {
    moment->leader = wk_gauge_read(moment->controller, moment->layer, true, 0);
    moment->own_before = moment->leader.before;
    moment->own_entered = false;
}

void wk_moment_read_gauges(wk_moment *moment) {
    read_leader(moment);
    moment->old = wk_track_fading(&machine_of(moment)->track)
                      ? wk_gauge_read(moment->controller, moment->layer, false, 0)
                      : moment->leader;
}

void wk_moment_tell_entry(wk_moment *moment, uint16_t left, const wk_clip *left_clip) {
    const wick_rig *rig = moment->controller->rig;
    const wk_clip *clip = moment->arrival.spot.clip;
    if (left) {
        wk_tell(moment->teller, WICK_EVENT_EXIT, wk_state_name(rig, left), left_clip->name);
    }
    wk_tell(moment->teller, WICK_EVENT_ENTER, wk_state_name(rig, machine_of(moment)->state),
            clip->name);
    wk_tell_clip(moment->teller, WICK_EVENT_START, clip);
    moment->leader.entered = moment->own_entered = true;
}

void wk_moment_end_fade(wk_moment *moment) {
    const wk_machine *machine = machine_of(moment);
    const wk_layer *layer = &moment->controller->rig->layers[moment->layer];
    if (!machine->transition ||
        layer->transitions[machine->transition - 1].interrupt <= WICK_INTERRUPT_CURRENT) {
        moment->own_before =
            wk_clip_time_at(moment->leader.clip, wk_phase_of(machine->first_progress));
        moment->own_entered = true;
    }
    wk_layer_end_fade(moment->controller, moment->layer);
}

static wk_gauge gauge_for(const wk_moment *moment, const wk_candidate *candidate) {
    wk_gauge gauge = candidate->on_leader ? moment->leader : moment->old;
    if (candidate->on_leader && candidate->owner != WK_ANY) {
        gauge.before = moment->own_before;
        gauge.entered = moment->own_entered;
    }
    return gauge;
}

static bool holds(const wk_moment *moment, const wk_candidate *candidate) {
    const wk_transition *transition = candidate->transition;
    if (!wk_when_holds(moment->controller, transition->when, 0)) {
        return false;
    }
    if (!wk_transition_gated(transition)) {
        return true;
    }
    wk_gauge gauge = gauge_for(moment, candidate);
    const wk_spot *spot = candidate->on_leader ? &moment->arrival.spot : NULL;
    return wk_gates_check(transition, &gauge, spot) == WICK_WAIT_NONE;
}

static bool choose(wk_moment *moment, wk_id_set *taken, wk_candidate *candidate) {
    const wick_controller *controller = moment->controller;
    uint16_t *flags = &machine_of(moment)->track.head.flags;
    wk_set_flag(flags, WK_HEAD_RESTLESS, false);
    wk_candidates walk;
    for (wk_candidates_start(&walk, controller, moment->layer, false);
         wk_candidates_next(&walk, candidate);) {
        if ((candidate->barred && !candidate->running) || !holds(moment, candidate)) {
            continue;
        }
        if (wk_candidate_loops(controller, moment->layer, candidate, 0)) {
            /* It still outranks the rest of its list, or two that both hold would flicker. */
            if (!wk_when_tests_trigger(controller->rig, candidate->transition->when)) {
                wk_candidates_skip_list(&walk);
                /* Its gate may shut with no moment, leaving an outranked one that holds. */
                *flags |= wk_transition_gated(candidate->transition) ? WK_HEAD_RESTLESS : 0;
            }
        } else if (!candidate->barred) {
            if (wk_id_set_add(taken, candidate->transition->id)) {
                return true;
            }
            wk_set_flag(flags, WK_HEAD_RESTLESS, true);
        }
    }
    return false;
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
        wk_gauge gauge = gauge_for(moment, candidate);
        entrance.offset = wk_clip_phase(gauge.clip, gauge.progress);
        entrance.offset.cycle = 0;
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
    wk_machine *machine = machine_of(moment);
    wk_entrance entrance = plan(moment, candidate);
    uint16_t left = machine->state;
    const wk_clip *left_clip = moment->arrival.spot.clip;
    tell_departure(moment, candidate->transition);
    if (!wk_track_fading(&machine->track)) {
        moment->old = moment->leader;
        moment->old.before = moment->own_before;
    }
    wk_controller_face(controller, moment->layer);
    wk_layer_enter(controller, moment->layer, &entrance);
    moment->arrival =
        wk_arrival_starting(wk_head_spot(&machine->track.head, controller->rig->sheet, 0));
    read_leader(moment);
    wk_moment_tell_entry(moment, left, left_clip);
}

void wk_moment_examine(wk_moment *moment) {
    wk_id_set taken;
    taken.used = 0;
    wk_candidate candidate;
    while (choose(moment, &taken, &candidate)) {
        take(moment, &candidate);
    }
}
