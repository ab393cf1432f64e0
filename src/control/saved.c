/* From a controller to records, and back onto the same rig. */
#include "control/saved.h"

#include "control/facing.h"

wk_saved_clock wk_save_clock(const wick_controller *controller) {
    return (wk_saved_clock){.now = wk_clock_read(&controller->clock),
                            .speed = controller->clock.speed,
                            .flags = controller->clock.flags,
                            .facing = wick_controller_facing(controller),
                            .holds_facing = wk_facing_is_held(controller)};
}

/* With its countdown at 0, the next update works out when something is due. */
void wk_restore_clock(wick_controller *controller, const wk_saved_clock *saved) {
    wk_clock *clock = &controller->clock;
    wk_clock_set(clock, saved->now, 0);
    clock->speed = saved->speed;
    clock->flags = saved->flags;
    if (saved->facing) {
        clock->way = (uint8_t)wk_saved_way(controller->rig, saved->facing);
    }
}

int wk_saved_way(const wick_rig *rig, const char *facing) {
    int ways = rig->facing.compass.ways;
    for (int way = 0; facing && way < ways; way++) {
        if (strcmp(wick_facing_name(ways, way), facing) == 0) {
            return way;
        }
    }
    return -1;
}

wk_saved_parameter wk_save_parameter(const wick_controller *controller, int index) {
    const wk_parameter *parameter = &controller->rig->parameters[index];
    return (wk_saved_parameter){parameter->name, (uint8_t)parameter->type,
                                controller->values[index]};
}

void wk_save_layer(wk_saved_layer *saved, const wick_controller *controller, int layer) {
    const wick_rig *rig = controller->rig;
    const wk_machine *machine = wk_machine_at(controller, layer);
    wick_time now = wk_clock_now(&controller->clock);
    bool needs_route = wk_track_has_pending(&machine->track, WK_PENDING_NEEDS_ROUTE);
    bool has_one_shot = wk_machine_has_one_shot(machine);
    *saved = (wk_saved_layer){
        .name = rig->layers[layer].name,
        .next_moment = machine->next_moment,
        .outgoing_age = machine->outgoing_age,
        .ramp_left = machine->ramp_left,
        .weight = machine->weight,
        .ramp_slope = machine->ramp_slope,
        .has_own_weight =
            machine->weight != wk_flush(rig->layers[layer].weight) || machine->ramp_left > now,
        .entry_progress = needs_route ? 0 : machine->entry_progress,
        .frozen_progress = has_one_shot ? 0 : machine->frozen_progress,
        .one_shot_pattern = has_one_shot ? machine->one_shot_pattern : 0,
        .transition = machine->transition,
        .state = wk_state_name(rig, machine->state),
        .outgoing_state = wk_state_name(rig, machine->outgoing_state),
        .previous_state = wk_state_name(rig, machine->previous_state),
        .old_state = wk_state_name(rig, machine->track.pending.old_state),
        .route_target = wk_state_name(rig, needs_route ? (unsigned)machine->route_target : 0),
        .has_history = rig->keeps_history};
    wk_track_save(&saved->track, &machine->track, machine->fade_source,
                  wk_layer_frozen_layout(rig, layer), rig->sheet, now);
    if (rig->keeps_history) {
        const wk_history *history = wk_history_at(controller, layer);
        saved->generator = history->generator;
        saved->leading_roll = history->leading;
        saved->outgoing_roll = history->outgoing;
        saved->latest_state = wk_state_name(rig, history->latest_state);
        saved->different_state = wk_state_name(rig, history->different_state);
    }
}

uint16_t wk_saved_state_id(const wick_rig *rig, int layer, const char *name) {
    return (uint16_t)wk_names_find(&rig->layers[layer].state_names, name);
}

void wk_restore_layer(wick_controller *controller, int layer, const wk_saved_layer *saved) {
    const wick_rig *rig = controller->rig;
    wk_machine *machine = wk_machine_at(controller, layer);
    wk_track_restore(&machine->track, wk_layer_fade_source(controller, layer), &saved->track);
    machine->next_moment = saved->next_moment;
    machine->outgoing_age = saved->outgoing_age;
    machine->ramp_left = saved->ramp_left;
    machine->weight = saved->weight;
    machine->ramp_slope = saved->ramp_slope;
    if (wk_track_has_pending(&machine->track, WK_PENDING_NEEDS_ROUTE)) {
        machine->route_target = wk_saved_state_id(rig, layer, saved->route_target);
    } else {
        machine->entry_progress = saved->entry_progress;
    }
    if (wk_machine_has_one_shot(machine)) {
        machine->one_shot_pattern = saved->one_shot_pattern;
    } else {
        machine->frozen_progress = saved->frozen_progress;
    }
    machine->transition = saved->transition;
    machine->state = wk_saved_state_id(rig, layer, saved->state);
    machine->outgoing_state = wk_saved_state_id(rig, layer, saved->outgoing_state);
    machine->previous_state = wk_saved_state_id(rig, layer, saved->previous_state);
    machine->track.pending.old_state = wk_saved_state_id(rig, layer, saved->old_state);
    if (rig->keeps_history) {
        *wk_history_at(controller, layer) =
            (wk_history){.generator = saved->generator,
                         .leading = saved->leading_roll,
                         .outgoing = saved->outgoing_roll,
                         .latest_state = wk_saved_state_id(rig, layer, saved->latest_state),
                         .different_state = wk_saved_state_id(rig, layer, saved->different_state)};
    }
}

static wk_skin_origin origin_of(const wick_rig *rig, int part, const wick_skin *skin) {
    if (skin == rig->parts[part].skin) {
        return WK_SKIN_UNCHANGED;
    }
    if (!skin) {
        return WK_SKIN_NONE;
    }
    if (wick_rig_find_skin(rig, skin->name) == skin) {
        return WK_SKIN_OF_RIG;
    }
    bool is_taken = wick_rig_find_skin(rig, wick_skin_long_name(skin)) != NULL;
    return is_taken ? WK_SKIN_MADE_NAME_TAKEN : WK_SKIN_MADE;
}

wk_saved_part wk_save_part(const wick_controller *controller, int part) {
    const wk_part_state *state = wk_part_state_at(controller, part);
    return (wk_saved_part){.name = controller->rig->parts[part].name,
                           .skin_origin = (uint8_t)origin_of(controller->rig, part, state->skin),
                           .skin = wick_skin_name(state->skin),
                           .long_skin = wick_skin_long_name(state->skin),
                           .tint = state->tint,
                           .visible = !state->hidden};
}
