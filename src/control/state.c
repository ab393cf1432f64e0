#include "control/state.h"

#include "base/inline.h"
#include "control/mix.h"
#include "control/parameters.h"
#include "control/route.h"
#include "control/tree.h"

/* All that the parameters and the facing decide about a playhead. */
typedef struct tuning {
    wk_leaf leaf;
    wick_time length;
    int64_t speed; /* millionths, with its sign */
    int way;
} tuning;

static int64_t given_speed(const wick_controller *controller, const wk_state *state) {
    if (state->time_by) {
        return 0;
    }
    int64_t speed = wk_float_millionths(state->speed);
    if (state->speed_by) {
        int64_t factor =
            wk_float_millionths((float)wk_parameter_value(controller, state->speed_by, 0));
        int64_t size = wk_mul_div(wk_abs(speed), wk_abs(factor), WK_ONE / 2, WK_ONE).quotient;
        speed = (speed < 0) != (factor < 0) ? -size : size;
    }
    int64_t most = (int64_t)WICK_MAX_SPEED * WK_ONE;
    return wk_max(-most, wk_min(speed, most));
}

static WK_INLINE tuning tuning_of(const wick_controller *controller, const wk_state *state,
                                  int way) {
    wk_leaf mirror = {.flipped = wk_state_mirrored(controller->rig, state, way)};
    bool is_steady = state->speed == 1 && !(state->speed_by | state->time_by);
    int64_t speed = is_steady ? WK_ONE : given_speed(controller, state);
    if (state->motion && state->motion->child_count == 0) {
        wk_leaf leaf = wk_leaf_within(mirror, state->motion, way);
        return (tuning){leaf, wk_clip_or_silent(controller->rig->sheet, leaf.clip)->length, speed,
                        way};
    }
    wk_heaviest heaviest = wk_motion_heaviest(controller, state->motion, way, mirror);
    return (tuning){heaviest.leaf, wk_max(1, (wick_time)(heaviest.length + 0.5)), speed, way};
}

wick_time wk_state_length(const wick_controller *controller, const wk_state *state, int way) {
    return tuning_of(controller, state, way).length;
}

static WK_INLINE void apply(wk_playhead *head, const wick_sheet *sheet, const tuning *tuned) {
    wk_head_set_rate(head, sheet, tuned->leaf.clip, (int32_t)wk_abs(tuned->speed), tuned->length);
    wk_set_flag(&head->flags, WK_HEAD_FLIPPED, tuned->leaf.flipped);
    wk_set_flag(&head->flags, WK_HEAD_REVERSED, tuned->leaf.reversed);
    head->flags = (uint16_t)((head->flags & 0xFF) | tuned->way << WK_HEAD_WAY_SHIFT);
}

/* Puts a playhead at a normalised time, counted from the end if it runs backwards. */
static inline void place(wk_playhead *head, const wk_clip *clip, const wk_state *state,
                         wk_phase phase) {
    wick_time time = phase.cycle | phase.part ? wk_clip_time_at(clip, phase) : 0;
    head->progress = wk_max(0, time);
    if (state->cycle_offset) {
        time = wk_saturate(time + wk_clip_time_at(clip, wk_phase_of(state->cycle_offset)));
    }
    head->time = wk_head_has(head, WK_HEAD_BACKWARDS) ? wk_saturate(clip->length - time) : time;
}

static wk_phase given_time(const wick_controller *controller, const wk_state *state) {
    return wk_phase_of(
        wk_float_millionths((float)wk_parameter_value(controller, state->time_by, 0)));
}

/* For a phase in the first cycle. */
static wk_phase round_up(wk_phase phase, const wk_clip *clip) {
    wick_time time = wk_mul_div(phase.part, clip->length, phase.whole - 1, phase.whole).quotient;
    return (wk_phase){0, time % clip->length, clip->length};
}

static wk_playhead begin(const wick_controller *controller, const wk_state *state, wk_phase offset,
                         bool rounds_up) {
    const wick_sheet *sheet = controller->rig->sheet;
    tuning tuned = tuning_of(controller, state, controller->clock.way);
    wk_playhead head = {0};
    apply(&head, sheet, &tuned);
    wk_set_flag(&head.flags, WK_HEAD_BACKWARDS, (tuned.speed < 0) != tuned.leaf.reversed);
    const wk_clip *clip = wk_clip_or_silent(sheet, head.clip);
    offset = rounds_up ? round_up(offset, clip) : offset;
    place(&head, clip, state, state->time_by ? given_time(controller, state) : offset);
    return head;
}

/* Returns the WK_TOLD_ flags of the change. */
static unsigned retune(const wick_controller *controller, const wk_state *state, int way,
                       wk_playhead *head) {
    const wick_sheet *sheet = controller->rig->sheet;
    tuning tuned = tuning_of(controller, state, way);
    const wk_clip *clip = wk_clip_or_silent(sheet, tuned.leaf.clip);
    bool reverse = tuned.leaf.reversed != wk_head_has(head, WK_HEAD_REVERSED);
    unsigned change = 0;
    if (tuned.leaf.clip != head->clip || reverse) {
        wk_head_carry_phase(head, wk_clip_or_silent(sheet, head->clip), clip, reverse);
        head->flags ^= reverse ? WK_HEAD_BACKWARDS : 0;
        change = WK_TOLD_MOVED;
    }
    apply(head, sheet, &tuned);
    if (state->time_by) {
        wick_time before = head->time;
        place(head, clip, state, given_time(controller, state));
        change |= head->time != before ? WK_TOLD_MOVED : 0;
    } else if (tuned.speed != 0 &&
               wk_head_point(head, clip, (tuned.speed < 0) != tuned.leaf.reversed)) {
        change |= WK_TOLD_TURNED;
    }
    return change;
}

static bool follows_parameters(const wk_state *state) {
    return (state->motion && state->motion->child_count > 0) || state->speed_by || state->time_by;
}

void wk_layer_retune(wick_controller *controller, int layer, bool everything) {
    const wick_rig *rig = controller->rig;
    wk_machine *machine = wk_machine_at(controller, layer);
    int way = controller->clock.way;
    const wk_state *state = wk_state_of(rig, machine->state);
    everything |= wk_head_way(&machine->track.head) != way;
    if (everything || follows_parameters(state)) {
        wk_playhead head = machine->track.head;
        unsigned change = retune(controller, state, way, &head);
        if (change) {
            wk_track_note(&machine->track, rig->sheet, change);
        }
        machine->track.head = head;
    }
    if (wk_track_has_old(&machine->track)) {
        state = wk_state_of(rig, machine->old_state);
        wk_playhead old = wk_track_old(machine->fade_room);
        retune(controller, state, state->lock_facing ? wk_head_way(&old) : way, &old);
        wk_track_set_old(machine->fade_room, &old);
    }
}

static int32_t progress_millionths(const wk_playhead *head, const wick_sheet *sheet) {
    if (head->progress == 0) {
        return 0;
    }
    wk_phase phase = wk_clip_phase(wk_clip_or_silent(sheet, head->clip), head->progress);
    int64_t part = wk_mul_div(phase.part, WK_ONE, 0, phase.whole).quotient;
    return (int32_t)wk_min(wk_min(phase.cycle, INT32_MAX) * WK_ONE + part, INT32_MAX);
}

static void forget_fade(wk_machine *machine) {
    machine->old_state = machine->transition = 0;
    machine->old_age = 0;
    machine->first_progress = machine->old_progress = 0;
}

void wk_layer_end_fade(wick_controller *controller, int layer) {
    wk_machine *machine = wk_machine_at(controller, layer);
    machine->previous = machine->old_state;
    forget_fade(machine);
    wk_track_end_fade(&machine->track, wk_layer_room(controller, layer));
}

/* The old current state stays current, with its clock stopped. */
static void interrupt_fade(wick_controller *controller, int layer, const wk_playhead *head,
                           wick_time fade) {
    wk_machine *machine = wk_machine_at(controller, layer);
    wk_mix mix;
    wk_layer_mix(controller, layer, 0, &mix);
    if (wk_track_has_old(&machine->track)) {
        wk_playhead old = wk_track_old(machine->fade_room);
        machine->old_progress = progress_millionths(&old, controller->rig->sheet);
    }
    wk_track_lead(&machine->track, wk_layer_room(controller, layer), head, fade, &mix);
}

void wk_layer_enter(wick_controller *controller, int layer, const wk_entrance *entrance) {
    wk_machine *machine = wk_machine_at(controller, layer);
    bool fading = wk_track_fading(&machine->track);
    wk_playhead head = begin(controller, wk_state_of(controller->rig, entrance->state),
                             entrance->offset, entrance->rounds_up);
    if (entrance->fade == 0) {
        machine->previous = fading ? machine->old_state : machine->state;
        forget_fade(machine);
    } else {
        wk_set_flag(&head.flags, WK_HEAD_CUTS_HALFWAY, entrance->cuts_halfway);
        machine->transition = entrance->transition;
        machine->first_progress = progress_millionths(&head, controller->rig->sheet);
        machine->old_state = fading ? machine->old_state : machine->state;
        machine->old_age = fading ? machine->old_age : machine->track.age;
    }
    /* A forced fade that no update has seen yet is only redirected. */
    if (entrance->fade > 0 && fading && !wk_track_just_started(&machine->track)) {
        interrupt_fade(controller, layer, &head, entrance->fade);
    } else {
        wk_track_lead(&machine->track, wk_layer_room(controller, layer), &head, entrance->fade,
                      NULL);
    }
    machine->state = entrance->state;
}

void wk_layer_restart(wick_controller *controller, int layer, uint16_t state) {
    wk_machine *machine = wk_machine_at(controller, layer);
    wk_playhead head =
        begin(controller, wk_state_of(controller->rig, state), wk_phase_of(0), false);
    wk_set_flag(&head.flags, WK_HEAD_FROM_FROZEN, wk_track_frozen(&machine->track));
    machine->track.head = head;
    machine->state = state;
    machine->track.age = 0;
    machine->first_progress =
        wk_track_fading(&machine->track) ? progress_millionths(&head, controller->rig->sheet) : 0;
}

void wk_layer_start_afresh(wick_controller *controller, int layer) {
    wk_track *track = &wk_machine_at(controller, layer)->track;
    wk_track_note(track, controller->rig->sheet,
                  WK_TOLD_STARTED | WK_TOLD_AT_BEGINNING | WK_TOLD_UNROUTED);
    wk_layer_restart(controller, layer, wk_route_look(controller, layer, WK_EXIT, 0, 0));
}
