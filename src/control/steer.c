/* The game's direct say over a controller: speed, layer weights, forced states and seeking. */
#include "control/route.h"
#include "control/state.h"

#include <math.h>

wick_status wick_controller_set_speed(wick_controller *controller, float speed) {
    if (!controller || !wk_sound_speed(speed) || speed < 0) {
        return WICK_ERROR_ARGUMENT;
    }
    controller->clock.speed = (int32_t)wk_float_millionths(speed);
    return WICK_OK;
}

float wick_controller_speed(const wick_controller *controller) {
    return (float)(controller->clock.speed / 1e6);
}

static wick_status admit(const wick_controller *controller, int layer, bool sound) {
    if (!controller || !sound) {
        return WICK_ERROR_ARGUMENT;
    }
    return layer >= 0 && layer < controller->rig->layer_count ? WICK_OK : WICK_ERROR_NOT_FOUND;
}

static int find_layer(const wick_controller *controller, const char *name) {
    return controller ? wk_layer_index(controller->rig, name) : -1;
}

wick_status wick_controller_set_weight_id(wick_controller *controller, wick_layer_id layer,
                                          float weight, wick_time ramp) {
    wick_status status = admit(controller, layer.value - 1, isfinite(weight) && ramp >= 0);
    if (status != WICK_OK) {
        return status;
    }
    wk_machine *machine = wk_machine_at(controller, layer.value - 1);
    wick_time now = wk_clock_now(&controller->clock);
    /* Asking every tick for the weight that it is heading for must not restart the ramp. */
    if (weight == machine->weight && (ramp > 0 || machine->ramp_left <= now)) {
        return WICK_OK;
    }
    double distance = (double)weight - (double)wk_machine_weight(machine, now);
    wk_controller_settle(controller);
    machine->weight = weight + 0.0F;
    machine->ramp_left = ramp > 1 ? wk_min(ramp, WK_NEVER) : 0;
    machine->ramp_slope = ramp > 1 ? (float)(distance / (double)machine->ramp_left) : 0;
    return WICK_OK;
}

wick_status wick_controller_set_weight(wick_controller *controller, const char *layer, float weight,
                                       wick_time ramp) {
    wick_layer_id id = {(uint16_t)(find_layer(controller, layer) + 1)};
    return wick_controller_set_weight_id(controller, id, weight, ramp);
}

wick_status wick_controller_force_id(wick_controller *controller, wick_state_id state,
                                     wick_time fade) {
    if (!controller || fade < 0) {
        return WICK_ERROR_ARGUMENT;
    }
    const wick_rig *rig = controller->rig;
    if (state.value == 0 || state.value > rig->state_count) {
        return WICK_ERROR_NOT_FOUND;
    }
    int layer = wk_state_of(rig, state.value)->layer - 1;
    wk_machine *machine = wk_machine_at(controller, layer);
    wk_controller_settle(controller);
    wk_track *track = &machine->track;
    bool untold = wk_track_just_started(track);
    bool shown = !untold || track->told.state != 0;
    uint16_t previous = machine->previous;
    wk_track_note(track, rig->sheet, 0);
    track->told.state = untold ? track->told.state : machine->state;
    wk_entrance entrance = {.state = wk_route_look(controller, layer, state.value, 0, 0),
                            .fade = shown ? fade : 0,
                            .offset = wk_phase_of(0)};
    bool was_fading = wk_track_fading(track);
    wk_layer_enter(controller, layer, &entrance);
    machine->previous = untold && !was_fading ? previous : machine->previous;
    wk_track_note(track, rig->sheet, WK_TOLD_STARTED | WK_TOLD_AT_BEGINNING);
    if (wk_state_of(rig, state.value)->is_group) {
        wk_track_note(track, rig->sheet, WK_TOLD_UNROUTED);
        machine->entering = state.value;
    }
    return WICK_OK;
}

wick_status wick_controller_force(wick_controller *controller, const char *layer, const char *state,
                                  wick_time fade) {
    wick_state_id id = wick_rig_find_state(controller ? controller->rig : NULL, layer, state);
    return wick_controller_force_id(controller, id, fade);
}

/* A seek needs a state to move in, so it cannot wait for the batch's end to follow an entry. */
static void follow_entry_now(wick_controller *controller, int layer) {
    wk_machine *machine = wk_machine_at(controller, layer);
    if (machine->track.told.flags & WK_TOLD_UNROUTED) {
        wk_set_flag(&machine->track.told.flags, WK_TOLD_UNROUTED, false);
        wk_layer_restart(controller, layer,
                         wk_route_look(controller, layer, (uint16_t)machine->entering, 0, 0));
    }
}

wick_status wick_controller_seek(wick_controller *controller, const char *layer, wick_time time) {
    int index = find_layer(controller, layer);
    wick_status status = admit(controller, index, time >= 0);
    if (status != WICK_OK) {
        return status;
    }
    follow_entry_now(controller, index);
    if (wk_state_of(controller->rig, wk_machine_at(controller, index)->state)->time_by) {
        return WICK_OK;
    }
    wk_controller_settle(controller);
    wk_layer_retune(controller, index, false);
    const wick_sheet *sheet = controller->rig->sheet;
    wk_track *track = &wk_machine_at(controller, index)->track;
    if (track->head.length) {
        wick_time own = wk_clip_or_silent(sheet, track->head.clip)->length;
        time = wk_mul_div(time, own, 0, track->head.length).quotient;
    }
    wk_track_seek(track, sheet, time);
    wk_set_flag(&track->head.flags, WK_HEAD_RESTLESS, false);
    return WICK_OK;
}
