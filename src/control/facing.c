/* Which way a character faces. */
#include "control/parameters.h"
#include "control/state.h"

static bool is_locked(const wick_controller *controller, int entering_layer) {
    for (int i = 0; i < controller->rig->layer_count; i++) {
        const wk_machine *machine = wk_machine_at(controller, i);
        if (i != entering_layer && !wk_track_just_started(&machine->track) &&
            wk_state_of(controller->rig, machine->state)->lock_facing) {
            return true;
        }
    }
    return false;
}

static bool is_steered(const wick_controller *controller) {
    const wk_facing *facing = &controller->rig->facing;
    return (facing->by_x && wk_parameter_changed(controller, facing->by_x)) ||
           (facing->by_y && wk_parameter_changed(controller, facing->by_y));
}

bool wk_facing_is_held(const wick_controller *controller) {
    unsigned flags = controller->clock.flags;
    return flags & WK_CONTROLLER_FACING_HELD &&
           (flags & WK_CONTROLLER_FACING_LAST || !is_steered(controller));
}

void wk_facing_hold(wick_controller *controller) {
    controller->clock.flags |= WK_CONTROLLER_FACING_HELD;
    wk_set_flag(&controller->clock.flags, WK_CONTROLLER_FACING_LAST, is_steered(controller));
}

void wk_controller_face(wick_controller *controller, int entering_layer) {
    const wk_facing *facing = &controller->rig->facing;
    if (facing->compass.ways == 0 || controller->clock.flags & WK_CONTROLLER_FACING_HELD ||
        is_locked(controller, entering_layer)) {
        return;
    }
    wick_vec2 direction = {
        facing->by_x ? (float)wk_parameter_value(controller, facing->by_x, 0) : 0,
        facing->by_y ? (float)wk_parameter_value(controller, facing->by_y, 0) : 0};
    controller->clock.way =
        (uint8_t)wick_facing_choose(&facing->compass, controller->clock.way, direction);
}

wick_status wick_controller_set_facing(wick_controller *controller, const char *way) {
    if (!controller || !way) {
        return WICK_ERROR_ARGUMENT;
    }
    int found = wk_facing_find(&controller->rig->facing, way);
    if (found < 0) {
        return WICK_ERROR_NOT_FOUND;
    }
    wk_facing_hold(controller);
    if (found != controller->clock.way) {
        controller->clock.way = (uint8_t)found;
        wk_controller_settle(controller);
        for (int i = 0; i < controller->rig->layer_count; i++) {
            wk_layer_retune(controller, i, false);
        }
    }
    return WICK_OK;
}

const char *wick_controller_facing(const wick_controller *controller) {
    int ways = controller->rig->facing.compass.ways;
    return ways ? wick_facing_name(ways, controller->clock.way) : NULL;
}
