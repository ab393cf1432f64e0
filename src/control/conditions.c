/* Testing conditions, and using up the triggers in them. */
#include "control/parameters.h"

bool wk_condition_holds(const wick_controller *controller, const wk_condition *condition,
                        wick_time elapsed) {
    enum {
        BELOW = 1,
        SAME = 2,
        ABOVE = 4
    };
    static const uint8_t accepted[] = {[WK_IS_TRUE] = BELOW | ABOVE,
                                       [WK_IS_FALSE] = SAME,
                                       [WK_LESS] = BELOW,
                                       [WK_LESS_EQUAL] = BELOW | SAME,
                                       [WK_GREATER] = ABOVE,
                                       [WK_GREATER_EQUAL] = SAME | ABOVE,
                                       [WK_EQUAL] = SAME,
                                       [WK_NOT_EQUAL] = BELOW | ABOVE};
    double value = wk_parameter_value(controller, condition->parameter, elapsed);
    double other = condition->comparison > WK_IS_FALSE ? condition->value : 0;
    return accepted[condition->comparison] >> ((value >= other) + (value > other)) & 1;
}

bool wk_when_holds(const wick_controller *controller, wk_when when, wick_time elapsed) {
    bool holds = true;
    for (int i = 0; i < when.count; i++) {
        holds = holds && wk_condition_holds(controller, &when.conditions[i], elapsed);
        if (when.conditions[i].last && i + 1 < when.count) {
            if (holds) {
                return true;
            }
            holds = true;
        }
    }
    return holds;
}

static bool is_trigger(const wick_rig *rig, const wk_condition *condition) {
    return rig->parameters[condition->parameter - 1].type == WICK_PARAMETER_TRIGGER;
}

bool wk_when_tests_trigger(const wick_rig *rig, wk_when when) {
    for (int i = 0; i < when.count; i++) {
        if (is_trigger(rig, &when.conditions[i])) {
            return true;
        }
    }
    return false;
}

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
        wk_value *value = &controller->values[when.conditions[i].parameter - 1];
        if (is_trigger(controller->rig, &when.conditions[i]) &&
            wk_trigger_live(value->trigger, 0)) {
            value->trigger |= WK_TRIGGER_TAKING;
            any = true;
        }
    }
    return any;
}

int64_t wk_trigger_after(int64_t trigger, wick_time elapsed) {
    if (trigger >> WK_TRIGGER_SHIFT == WK_TRIGGER_FOREVER) {
        return trigger;
    }
    return wk_trigger_live(trigger, elapsed) ? trigger - (elapsed << WK_TRIGGER_SHIFT) : 0;
}

static int64_t *trigger_at(wick_controller *controller, int index) {
    return &controller->values[controller->rig->triggers[index] - 1].trigger;
}

void wk_triggers_advance(wick_controller *controller, wick_time elapsed) {
    for (int i = 0; i < controller->rig->trigger_count; i++) {
        *trigger_at(controller, i) = wk_trigger_after(*trigger_at(controller, i), elapsed);
    }
}

void wk_triggers_spend(wick_controller *controller) {
    for (int i = 0; i < controller->rig->trigger_count; i++) {
        int64_t *trigger = trigger_at(controller, i);
        if (*trigger & WK_TRIGGER_TAKING) {
            *trigger = (*trigger ^ WK_TRIGGER_TAKING) | WK_TRIGGER_SPENT | WK_TRIGGER_TAKEN;
        }
    }
}

void wk_triggers_end_layer(wick_controller *controller) {
    for (int i = 0; i < controller->rig->trigger_count; i++) {
        *trigger_at(controller, i) &= ~(int64_t)WK_TRIGGER_SPENT;
    }
}

void wk_triggers_end_moment(wick_controller *controller) {
    for (int i = 0; i < controller->rig->trigger_count; i++) {
        int64_t *trigger = trigger_at(controller, i);
        *trigger = *trigger & WK_TRIGGER_TAKEN ? 0 : *trigger;
    }
}
