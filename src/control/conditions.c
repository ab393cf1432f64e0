/* The triggers in conditions, and how a firing is used up. */
#include "control/parameters.h"

bool wk_when_changed(const wick_controller *controller, wk_when when) {
    for (int i = 0; i < when.count; i++) {
        if (wk_parameter_changed(controller, when.conditions[i].parameter)) {
            return true;
        }
    }
    return false;
}

bool wk_when_take(wick_controller *controller, wk_when when) {
    bool any = false;
    for (int i = 0; i < when.count; i++) {
        uint16_t id = when.conditions[i].parameter;
        if (wk_is_trigger(controller->rig, id) && controller->values[id - 1] & WK_TRIGGER_LIVE) {
            controller->values[id - 1] |= WK_TRIGGER_TAKING;
            any = true;
        }
    }
    return any;
}

void wk_triggers_spend(wick_controller *controller) {
    for (int i = 0; i < controller->rig->trigger_count; i++) {
        wk_value *trigger = wk_trigger_at(controller, i);
        *trigger ^= *trigger & WK_TRIGGER_TAKING ? WK_TRIGGER_TAKING | WK_TRIGGER_LIVE : 0;
        *trigger |= *trigger && !(*trigger & WK_TRIGGER_LIVE) ? WK_TRIGGER_TAKEN : 0;
    }
}

void wk_triggers_end_layer(wick_controller *controller) {
    for (int i = 0; i < controller->rig->trigger_count; i++) {
        wk_value *trigger = wk_trigger_at(controller, i);
        *trigger |= *trigger & WK_TRIGGER_TAKEN ? WK_TRIGGER_LIVE : 0;
    }
}

void wk_triggers_end_moment(wick_controller *controller) {
    for (int i = 0; i < controller->rig->trigger_count; i++) {
        wk_value *trigger = wk_trigger_at(controller, i);
        *trigger = *trigger & WK_TRIGGER_TAKEN ? 0 : *trigger;
    }
}
