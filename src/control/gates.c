#include "control/gates.h"

#include "control/parameters.h"
#include "play/cursor.h"
#include "play/marks.h"

wk_gauge wk_gauge_read(const wick_controller *controller, int layer, bool leader,
                       wick_time elapsed) {
    const wk_machine *machine = wk_machine_at(controller, layer);
    wk_gauge gauge = {.clip = &wk_silent_clip,
                      .age = leader ? machine->track.age : machine->old_age};
    if (leader || wk_track_has_old(&machine->track)) {
        wk_playhead head = leader ? machine->track.head : wk_track_old(machine->fade_room);
        gauge.clip = wk_clip_or_silent(controller->rig->sheet, head.clip);
        gauge.progress = wk_head_progress(&head, gauge.clip, elapsed);
        gauge.age = wk_saturate(gauge.age + elapsed);
    } else {
        gauge.progress = wk_clip_time_at(gauge.clip, wk_phase_of(machine->old_progress));
    }
    gauge.before = gauge.progress;
    return gauge;
}

static bool has_moved_under_a_flick(wk_playhead head, const wk_gauge *gauge) {
    head.remainder = 0;
    wk_division travel = wk_head_travel(&head, gauge->clip, gauge->age);
    return travel.quotient == 0 && travel.remainder > 0;
}

wk_phase wk_kept_phase(const wick_controller *controller, int layer, bool leader) {
    const wk_machine *machine = wk_machine_at(controller, layer);
    wk_gauge gauge = wk_gauge_read(controller, layer, leader, 0);
    if (leader || wk_track_has_old(&machine->track)) {
        gauge.progress += has_moved_under_a_flick(
            leader ? machine->track.head : wk_track_old(machine->fade_room), &gauge);
    }
    wk_phase phase = wk_clip_phase(gauge.clip, gauge.progress);
    phase.cycle = 0;
    return phase;
}

/* The progress at which an exit time is first reached after `progress`. */
static wick_time next_exit(int64_t exit_time, const wk_clip *clip, wick_time progress) {
    wk_phase phase = wk_phase_of(exit_time);
    wick_time gate = wk_clip_time_at(clip, phase);
    if (gate > progress || exit_time > WK_ONE) {
        return gate > progress ? gate : WK_NEVER;
    }
    phase.cycle = wk_clip_phase(clip, progress).cycle;
    gate = wk_clip_time_at(clip, phase);
    phase.cycle++;
    return gate > progress ? gate : wk_clip_time_at(clip, phase);
}

static bool exit_time_reached(int64_t exit_time, const wk_gauge *gauge) {
    return (exit_time == 0 && gauge->entered) ||
           (gauge->before < gauge->progress &&
            next_exit(exit_time, gauge->clip, gauge->before) <= gauge->progress);
}

static wick_time after_gate(const wk_transition *transition, const wk_clip *clip) {
    return transition->after == WK_ONE ? clip->length
                                       : wk_clip_time_at(clip, wk_phase_of(transition->after));
}

wick_wait_reason wk_gates_check(const wk_transition *transition, const wk_gauge *gauge,
                                const wk_spot *spot) {
    if ((transition->has_after && gauge->progress < after_gate(transition, gauge->clip)) ||
        (transition->has_after_time && gauge->age < transition->after_time)) {
        return WICK_WAIT_AFTER;
    }
    if (transition->window && !(spot && wk_spot_is_open(spot, transition->window))) {
        return WICK_WAIT_WINDOW;
    }
    if (transition->has_exit_time && !exit_time_reached(transition->exit_time, gauge)) {
        return WICK_WAIT_EXIT_TIME;
    }
    return WICK_WAIT_NONE;
}

static wick_time next_opening(const wk_playhead *head, const wick_sheet *sheet, uint32_t window) {
    wk_spot start = wk_head_spot(head, sheet, 0);
    if (!start.clip->has_spans) {
        return WK_NEVER;
    }
    bool was_open = wk_spot_is_open(&start, window);
    /* A window that does not open within this much of the clip never does. */
    wick_time horizon = wk_saturate(start.clip->first_cycle + 2 * start.clip->period);
    wk_cursor cursor;
    wk_cursor_start(&cursor, head, sheet, 0);
    while (cursor.at < WK_NEVER && wk_abs(cursor.next.time - start.time) <= horizon) {
        bool open = wk_spot_is_open(&cursor.next, window);
        if (open && !was_open) {
            return cursor.at;
        }
        was_open = open;
        wk_arrival passed;
        wk_cursor_pass(&cursor, &passed);
    }
    return WK_NEVER;
}

static wick_time next_gate(const wk_machine *machine, const wick_sheet *sheet,
                           const wk_candidate *candidate) {
    const wk_transition *transition = candidate->transition;
    wk_playhead head =
        candidate->on_leader ? machine->track.head : wk_track_old(machine->fade_room);
    const wk_clip *clip = wk_clip_or_silent(sheet, head.clip);
    wick_time gate = transition->has_after ? after_gate(transition, clip) : 0;
    gate = gate > head.progress ? gate : WK_NEVER;
    if (transition->has_exit_time) {
        gate = wk_min(gate, next_exit(transition->exit_time, clip, head.progress));
    }
    wick_time next = gate < WK_NEVER ? wk_head_delay(&head, clip, gate - head.progress) : WK_NEVER;
    wick_time age = candidate->on_leader ? machine->track.age : machine->old_age;
    if (transition->has_after_time && age < transition->after_time) {
        next = wk_min(next, transition->after_time - age);
    }
    if (transition->window && candidate->on_leader) {
        next = wk_min(next, next_opening(&head, sheet, transition->window));
    }
    return next;
}

typedef struct schedule {
    const wick_controller *controller;
    const wk_machine *machine;
    wick_time next;
} schedule;

/* Conditions cannot come true between inputs, so a gate whose conditions fail is passed over: an
 * hour in one state costs nothing. Only a restless layer has something else to take there. */
static inline wk_visit schedule_gate(void *context, const wk_candidate *candidate) {
    schedule *plan = context;
    const wk_track *track = &plan->machine->track;
    if (candidate->transition->gated && !candidate->barred &&
        (candidate->on_leader || !wk_track_frozen(track)) &&
        (wk_head_has(&track->head, WK_HEAD_RESTLESS) ||
         wk_when_holds(plan->controller, candidate->transition->when, 0))) {
        plan->next =
            wk_min(plan->next, next_gate(plan->machine, plan->controller->rig->sheet, candidate));
    }
    return WK_VISIT_NEXT;
}

void wk_layer_schedule(wick_controller *controller, int layer) {
    wk_machine *machine = wk_machine_at(controller, layer);
    schedule plan = {controller, machine, wk_track_fade_end(&machine->track)};
    wk_visit_candidates(controller, layer,
                        (wk_candidate_walk){WK_CANDIDATES_GATED, schedule_gate, &plan});
    machine->moment = plan.next;
}
