/* Advancing a controller from one moment to the next: a batch of inputs, a fade's end, a gate.
 *
 * Examining a layer after an input that none of its transitions tests is harmless, since nothing in
 * it can hold, and is quicker than asking whether to. A restless layer is the exception, so it
 * alone is asked. */
#include "control/examine.h"
#include "control/parameters.h"
#include "control/route.h"
#include "control/runaway.h"
#include "control/state.h"
#include "play/bulk.h"
#include "play/cursor.h"

static bool is_restless(const wk_machine *machine) {
    return wk_head_has(&machine->track.head, WK_HEAD_RESTLESS);
}

static inline wk_machine *go_to_layer(wk_moment *moment, int layer) {
    moment->layer = moment->teller->layer = layer;
    return moment->machine = wk_machine_at(moment->controller, layer);
}

static inline void reach_nothing(wk_moment *moment) {
    moment->leader = WK_REACHES_NOTHING;
    moment->own = WK_REACHES_NOTHING;
    moment->old = WK_REACHES_NOTHING;
}

static WK_INLINE void finish_layer(wk_moment *moment, bool examine, bool schedule) {
    wick_controller *controller = moment->controller;
    wk_machine *machine = moment->machine;
    bool may_hold = !examine || wk_moment_may_hold(moment);
    if (!may_hold) {
        wk_set_flag(&machine->track.head.flags, WK_HEAD_RESTLESS, false);
    } else if (examine) {
        may_hold = wk_moment_examine(moment);
    }
    wk_tell_arrival(moment->teller, &moment->arrival);
    if (moment->took_trigger) {
        wk_triggers_end_layer(controller);
    }
    if (schedule && (may_hold || moment->took_trigger)) {
        wk_layer_schedule(controller, moment->layer);
    } else if (schedule) {
        machine->moment = wk_track_fade_end(&machine->track);
    }
}

static bool faces_away(const wick_controller *controller, int layer) {
    return wk_head_way(&wk_machine_at(controller, layer)->track.head) != controller->clock.way;
}

static void forget_taken_triggers(wk_moment *moment) {
    if (moment->took_trigger) {
        wk_triggers_end_moment(moment->controller);
        moment->took_trigger = false;
    }
}

/* The turn may open a window that a transition is waiting for. */
static void turn_layer(wk_moment *moment, int layer) {
    wk_machine *machine = go_to_layer(moment, layer);
    wk_layer_retune(moment->controller, layer, false);
    wk_track_arrive(&machine->track, moment->teller, &moment->arrival);
    reach_nothing(moment);
    finish_layer(moment, !is_restless(machine), true);
}

/* Entering a state can turn the character, and with it the other layers. */
static inline void finish_moment(wk_moment *moment) {
    wick_controller *controller = moment->controller;
    forget_taken_triggers(moment);
    for (int i = 0; controller->rig->facing.compass.ways && i < controller->rig->layer_count; i++) {
        if (faces_away(controller, i)) {
            turn_layer(moment, i);
        }
    }
    forget_taken_triggers(moment);
}

static wk_visit stop_at_a_change(void *context, const wk_candidate *candidate) {
    bool changed = !candidate->barred && wk_when_changed(context, candidate->transition->when);
    return changed ? WK_VISIT_STOP : WK_VISIT_NEXT;
}

static bool tests_a_change(wick_controller *controller, int layer) {
    return wk_visit_candidates(
        controller, layer, (wk_candidate_walk){WK_CANDIDATES_OPEN, stop_at_a_change, controller});
}

/* A state that was forced or is the layer's first begins with the whole batch's parameters. */
static void begin_pending_state(wk_moment *moment) {
    const wk_machine *machine = moment->machine;
    uint16_t state = machine->state;
    if (machine->track.told.flags & WK_TOLD_UNROUTED) {
        state = wk_route_take(moment->controller, moment->layer, (uint16_t)machine->entering, 0,
                              &moment->took_trigger);
        wk_triggers_spend(moment->controller);
    }
    wk_layer_restart(moment->controller, moment->layer, state);
}

/* A state whose time is a parameter reaches the exit times that the parameter passes. */
static wk_reach reach_from(const wk_moment *moment, uint16_t was_clip, wick_time was) {
    const wk_clip *clip = wk_clip_or_silent(moment->controller->rig->sheet, was_clip);
    return (wk_reach){wk_clip_time_at(moment->arrival.spot.clip, wk_clip_phase(clip, was)), false};
}

static void layer_takes_inputs(wk_moment *moment, bool driven) {
    wick_controller *controller = moment->controller;
    wk_machine *machine = moment->machine;
    uint16_t was_clip = machine->track.head.clip;
    wick_time was_progress = machine->track.head.progress;
    bool starting = machine->track.told.flags & WK_TOLD_AT_BEGINNING;
    if (starting) {
        begin_pending_state(moment);
    }
    if (driven | starting | faces_away(controller, moment->layer)) {
        wk_layer_retune(controller, moment->layer, false);
    }
    wk_told told = machine->track.told;
    wk_track_arrive(&machine->track, moment->teller, &moment->arrival);
    reach_nothing(moment);
    bool timed = told.flags && wk_state_of(controller->rig, machine->state)->time_by;
    if (told.flags & WK_TOLD_STARTED) {
        wk_moment_tell_entry(moment, told.state,
                             wk_clip_or_silent(controller->rig->sheet, told.clip));
    } else if (timed) {
        moment->leader = moment->own = reach_from(moment, was_clip, was_progress);
    }
    finish_layer(moment,
                 !is_restless(machine) || timed || tests_a_change(controller, moment->layer), true);
}

static void take_inputs(wick_controller *controller, wk_teller *teller) {
    const wick_rig *rig = controller->rig;
    wick_time elapsed = teller->at;
    wk_teller_anchor(teller, elapsed);
    wk_triggers_advance(controller, elapsed);
    if (rig->facing.compass.ways) {
        if (controller->clock.flags & WK_CONTROLLER_FACING_HELD) {
            wk_set_flag(&controller->clock.flags, WK_CONTROLLER_FACING_HELD,
                        wk_facing_is_held(controller));
            wk_set_flag(&controller->clock.flags, WK_CONTROLLER_FACING_LAST, false);
        }
        wk_controller_face(controller, -1);
    }
    uint64_t driven = wk_parameters_driven_layers(controller);
    wk_moment moment;
    moment.controller = controller;
    moment.teller = teller;
    moment.took_trigger = false;
    for (int i = 0; i < rig->layer_count; i++) {
        wk_machine_advance(go_to_layer(&moment, i), rig->sheet, elapsed);
        layer_takes_inputs(&moment, driven >> i & 1);
    }
    wk_parameters_accept(controller);
    wk_set_flag(&controller->clock.flags, WK_CONTROLLER_DIRTY, false);
    finish_moment(&moment);
}

static wk_reach reach_at(const wk_moment *moment, bool leader, wick_time at) {
    return (wk_reach){wk_gauge_read(moment->controller, moment->layer, leader, at - 1).progress,
                      false};
}

static void layer_reaches(wk_moment *moment, wk_cursor *cursor, wick_time at, bool in_debt) {
    const wick_rig *rig = moment->controller->rig;
    wk_machine *machine = moment->machine;
    bool is_its_own = machine->moment == at;
    reach_nothing(moment);
    if (is_its_own && rig->layers[moment->layer].has_exit_times) {
        moment->leader = moment->own = reach_at(moment, true, at);
        moment->old = reach_at(moment, false, at);
    }
    wk_cursor_arrive(cursor, moment->teller, at, &moment->arrival);
    if (wk_track_fade_end(&machine->track) == at) {
        wk_moment_end_fade(moment);
    }
    wk_machine_advance(machine, rig->sheet, at);
    finish_layer(moment, is_its_own, is_its_own);
    if (in_debt && is_its_own) {
        wk_stop_runaway(moment->controller, moment->layer);
    }
}

static void pass_moment(wick_controller *controller, wk_teller *teller, wk_cursor *cursors,
                        wick_time at) {
    int count = controller->rig->layer_count;
    bool in_debt = wk_charge_moment(&controller->clock, at);
    wk_triggers_advance(controller, at);
    wk_moment moment;
    moment.controller = controller;
    moment.teller = teller;
    moment.took_trigger = false;
    for (int i = 0; i < count; i++) {
        go_to_layer(&moment, i);
        layer_reaches(&moment, &cursors[i], at, in_debt);
    }
    finish_moment(&moment);
    wk_teller_anchor(teller, at);
}

static void update_due(wk_clock *clock, wick_time step, wick_events *events, int index) {
    wick_controller *controller = (wick_controller *)clock;
    int count = controller->rig->layer_count;
    wk_teller teller = wk_teller_make(events, index, controller->rig->sheet, clock);
    if (clock->flags & WK_CONTROLLER_DIRTY) {
        take_inputs(controller, &teller);
    }
    wk_division end = wk_clock_after(clock, teller.start, step);
    wk_cursor cursors[WICK_MAX_LAYERS];
    for (wick_time now = teller.start.quotient;; now = 0) {
        wick_time moment = WK_NEVER;
        for (int i = 0; i < count; i++) {
            const wk_machine *machine = wk_machine_at(controller, i);
            moment = wk_min(moment, machine->moment);
            wk_cursor_start(&cursors[i], &machine->track.head, teller.sheet, now);
        }
        wick_time stop = wk_cursors_run(cursors, count, &teller, wk_min(moment, end.quotient + 1));
        if (moment > end.quotient) {
            wk_clock_set(clock, end, wk_min(moment, stop));
            return;
        }
        pass_moment(controller, &teller, cursors, moment);
        end.quotient -= moment;
    }
}

wick_status wick_controller_update(wick_controller *controller, wick_time step,
                                   wick_events *events) {
    return wk_update_one(controller ? &controller->clock : NULL, step, events, update_due);
}

wick_status wick_controller_update_many(wick_controller *first, int count, size_t stride,
                                        wick_time step, wick_events *events) {
    size_t size = first && count > 0 ? wick_controller_size(first->rig) : 0;
    stride = stride ? stride : size;
    if (stride < size || stride % _Alignof(wick_controller)) {
        return WICK_ERROR_ARGUMENT;
    }
    return wk_update_many(first, count, stride, step, events, update_due);
}
