/* Carrying a controller's state over to a reloaded rig, by name. */
#include "control/parameters.h"
#include "control/state.h"

static void carry_parameters(wick_controller *to, const wick_controller *from, wick_time elapsed) {
    for (int i = 0; i < to->rig->parameter_count; i++) {
        const wk_parameter *parameter = &to->rig->parameters[i];
        int old = wick_rig_find_parameter(from->rig, parameter->name).value - 1;
        if (old < 0 || from->rig->parameters[old].type != parameter->type) {
            continue;
        }
        to->values[i] = wk_parameter_after(from, (unsigned)old + 1, elapsed);
    }
}

static void carry_facing(wick_controller *to, const wick_controller *from) {
    const char *name = wick_controller_facing(from);
    int way = name ? wk_facing_find(&to->rig->facing, name) : -1;
    if (way >= 0) {
        to->clock.way = (uint8_t)way;
        if (wk_facing_is_held(from)) {
            wk_facing_hold(to);
        }
    }
}

static void carry_parts(wick_controller *to, const wick_controller *from) {
    for (int i = 0; i < to->rig->part_count; i++) {
        int old = wk_part_index(from->rig, to->rig->parts[i].name);
        if (old < 0) {
            continue;
        }
        const wk_outfit *was = wk_outfit_at(from, old);
        wk_outfit *outfit = wk_outfit_at(to, i);
        outfit->tint = was->tint;
        outfit->hidden = was->hidden;
        /* A part that the game never dressed wears whatever the new rig says. */
        if (was->skin != from->rig->parts[old].skin) {
            const wick_skin *same = was->skin ? wick_rig_find_skin(to->rig, was->skin->name) : NULL;
            outfit->skin = same || !was->skin ? same : outfit->skin;
        }
    }
}

/* The state or group of the same name, or 0. */
static uint16_t same_id(const wick_controller *to, int layer, const wick_rig *from, uint16_t id) {
    return wick_rig_find_state(to->rig, to->rig->layers[layer].name, wk_state_name(from, id)).value;
}

static uint16_t same_state(const wick_controller *to, int layer, const wick_rig *from,
                           uint16_t id) {
    uint16_t found = same_id(to, layer, from, id);
    return found && !wk_state_of(to->rig, found)->is_group ? found : 0;
}

/* The old layer as it is now, with any fade completed. */
static void copy_settled(wk_machine *machine, const wk_machine *old, const wick_sheet *sheet,
                         wick_time elapsed) {
    *machine = (wk_machine){
        .track = {.head = old->track.head, .age = old->track.age, .told = old->track.told},
        .ramp_left = old->ramp_left,
        .weight = old->weight,
        .ramp_slope = old->ramp_slope};
    wk_set_flag(&machine->track.head.flags, WK_HEAD_FROM_FROZEN | WK_HEAD_CUTS_HALFWAY, false);
    wk_machine_advance(machine, sheet, elapsed);
}

static void carry_layer(wick_controller *to, int layer, const wick_controller *from, int old_layer,
                        wick_time elapsed) {
    const wk_machine *old = wk_machine_at(from, old_layer);
    wk_machine *machine = wk_machine_at(to, layer);
    wk_track *track = &machine->track;
    copy_settled(machine, old, from->rig->sheet, elapsed);
    if (old->weight == from->rig->layers[old_layer].weight && machine->ramp_left == 0) {
        machine->weight = to->rig->layers[layer].weight;
    }
    machine->state = same_state(to, layer, from->rig, old->state);
    machine->previous =
        same_state(to, layer, from->rig, old->old_state ? old->old_state : old->previous);
    track->told.state = same_state(to, layer, from->rig, old->track.told.state);
    if (!machine->state) {
        wk_track_note(track, from->rig->sheet, 0);
    }
    wk_track_rebind(track, from->rig->sheet, to->rig->sheet);
    if (!machine->state) {
        wk_layer_start_afresh(to, layer);
        return;
    }
    if (track->told.flags & WK_TOLD_UNROUTED && old->entering != WK_EXIT) {
        machine->entering = same_id(to, layer, from->rig, (uint16_t)old->entering);
        wk_set_flag(&track->told.flags, WK_TOLD_UNROUTED, machine->entering != WK_EXIT);
    }
    wk_told told = track->told;
    wk_layer_retune(to, layer, true);
    track->told = told;
}

wick_status wick_controller_migrate(wick_controller *to, const wick_controller *from) {
    if (!to || !from || to == from) {
        return WICK_ERROR_ARGUMENT;
    }
    const wick_rig *rig = to->rig;
    wick_controller_init(to, wick_controller_size(rig), rig, NULL);
    wk_division now = wk_clock_read(&from->clock);
    wk_clock_set(&to->clock, (wk_division){0, now.remainder}, 0);
    to->clock.speed = from->clock.speed;
    carry_parameters(to, from, now.quotient);
    carry_facing(to, from);
    carry_parts(to, from);
    for (int i = 0; i < rig->layer_count; i++) {
        int old = wk_layer_index(from->rig, rig->layers[i].name);
        if (old >= 0) {
            carry_layer(to, i, from, old, now.quotient);
        }
    }
    return WICK_OK;
}
