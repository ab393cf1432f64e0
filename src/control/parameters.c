/* Setting and reading parameters. */
#include "control/parameters.h"

#include "base/hash.h"

#include <math.h>

static uint32_t float_bits(float value) {
    uint32_t bits;
    value += 0.0F; /* -0 is 0, not a change */
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

void wk_parameters_init(wick_controller *controller) {
    for (int i = 0; i < controller->rig->parameter_count; i++) {
        const wk_parameter *parameter = &controller->rig->parameters[i];
        wk_value *value = &controller->values[i];
        if (parameter->type == WICK_PARAMETER_TRIGGER) {
            wick_time life = parameter->lasts ? parameter->lasts : WK_TRIGGER_FOREVER;
            value->trigger =
                parameter->initial != 0 ? wk_min(life, WK_TRIGGER_FOREVER) << WK_TRIGGER_SHIFT : 0;
        } else {
            value->number.now = value->number.seen = parameter->type == WICK_PARAMETER_FLOAT
                                                         ? float_bits((float)parameter->initial)
                                                         : (uint32_t)(int32_t)parameter->initial;
        }
    }
}

uint64_t wk_parameters_driven_layers(const wick_controller *controller) {
    uint64_t layers = 0;
    for (int i = 0; i < controller->rig->parameter_count; i++) {
        uint64_t drives = controller->rig->parameters[i].drives;
        layers |= drives && wk_parameter_changed(controller, (unsigned)i + 1) ? drives : 0;
    }
    return layers;
}

void wk_parameters_accept(wick_controller *controller) {
    for (int i = 0; i < controller->rig->parameter_count; i++) {
        wk_value *value = &controller->values[i];
        if (controller->rig->parameters[i].type == WICK_PARAMETER_TRIGGER) {
            value->trigger &= ~(int64_t)WK_TRIGGER_FIRED;
        } else {
            value->number.seen = value->number.now;
        }
    }
}

uint64_t wk_parameters_hash(uint64_t hash, const wick_controller *controller, wick_time elapsed) {
    for (int i = 0; i < controller->rig->parameter_count; i++) {
        const wk_value *value = &controller->values[i];
        hash = controller->rig->parameters[i].type == WICK_PARAMETER_TRIGGER
                   ? wk_hash_int(hash, wk_trigger_after(value->trigger, elapsed))
                   : wk_hash_int(wk_hash_int(hash, value->number.now), value->number.seen);
    }
    return hash;
}

static bool exists(const wick_controller *controller, wick_parameter_id id) {
    return id.value >= 1 && id.value <= controller->rig->parameter_count;
}

static wick_status admit(const wick_controller *controller, wick_parameter_id id,
                         wick_parameter_type type) {
    if (!controller || !exists(controller, id)) {
        return controller ? WICK_ERROR_NOT_FOUND : WICK_ERROR_ARGUMENT;
    }
    return controller->rig->parameters[id.value - 1].type == type ? WICK_OK : WICK_ERROR_ARGUMENT;
}

static wick_parameter_id find(const wick_controller *controller, const char *name) {
    return wick_rig_find_parameter(controller ? controller->rig : NULL, name);
}

static wick_status set_number(wick_controller *controller, wick_parameter_id id,
                              wick_parameter_type type, uint32_t bits) {
    wick_status status = admit(controller, id, type);
    if (status != WICK_OK || controller->values[id.value - 1].number.now == bits) {
        return status;
    }
    controller->values[id.value - 1].number.now = bits;
    const wk_facing *facing = &controller->rig->facing;
    if (id.value == facing->by_x || id.value == facing->by_y) {
        wk_set_flag(&controller->clock.flags, WK_CONTROLLER_FACING_HELD, false);
    }
    wk_controller_touch(controller);
    return WICK_OK;
}

wick_status wick_controller_set_float_id(wick_controller *controller, wick_parameter_id parameter,
                                         float value) {
    return isfinite(value)
               ? set_number(controller, parameter, WICK_PARAMETER_FLOAT, float_bits(value))
               : WICK_ERROR_ARGUMENT;
}

wick_status wick_controller_set_int_id(wick_controller *controller, wick_parameter_id parameter,
                                       int32_t value) {
    return set_number(controller, parameter, WICK_PARAMETER_INT, (uint32_t)value);
}

wick_status wick_controller_set_bool_id(wick_controller *controller, wick_parameter_id parameter,
                                        bool value) {
    return set_number(controller, parameter, WICK_PARAMETER_BOOL, value);
}

wick_status wick_controller_damp_float_id(wick_controller *controller, wick_parameter_id parameter,
                                          float target, wick_time damp, wick_time step) {
    wick_status status = admit(controller, parameter, WICK_PARAMETER_FLOAT);
    if (status != WICK_OK || !isfinite(target) || damp < 0 || step < 0) {
        return status != WICK_OK ? status : WICK_ERROR_ARGUMENT;
    }
    if (damp == 0) {
        return wick_controller_set_float_id(controller, parameter, target);
    }
    double value = wk_parameter_value(controller, parameter.value, 0);
    value += ((double)target - value) * ((double)step / ((double)damp + (double)step));
    return wick_controller_set_float_id(controller, parameter, (float)value);
}

wick_status wick_controller_fire_id(wick_controller *controller, wick_parameter_id parameter) {
    wick_status status = admit(controller, parameter, WICK_PARAMETER_TRIGGER);
    if (status != WICK_OK) {
        return status;
    }
    int64_t *trigger = &controller->values[parameter.value - 1].trigger;
    wick_time lasts = controller->rig->parameters[parameter.value - 1].lasts;
    wick_time now = wk_clock_now(&controller->clock);
    wick_time left = lasts ? wk_min(now + lasts, WK_TRIGGER_FOREVER) : WK_TRIGGER_FOREVER;
    int64_t fired = wk_trigger_live(*trigger, now) ? *trigger & WK_TRIGGER_FIRED : WK_TRIGGER_FIRED;
    *trigger = left << WK_TRIGGER_SHIFT | fired;
    wk_controller_touch(controller);
    return WICK_OK;
}

wick_status wick_controller_reset_trigger_id(wick_controller *controller,
                                             wick_parameter_id parameter) {
    wick_status status = admit(controller, parameter, WICK_PARAMETER_TRIGGER);
    if (status == WICK_OK && controller->values[parameter.value - 1].trigger) {
        controller->values[parameter.value - 1].trigger = 0;
        wk_controller_touch(controller);
    }
    return status;
}

double wick_controller_get_id(const wick_controller *controller, wick_parameter_id parameter) {
    return exists(controller, parameter)
               ? wk_parameter_value(controller, parameter.value, wk_clock_now(&controller->clock))
               : 0;
}

wick_status wick_controller_set_float(wick_controller *controller, const char *name, float value) {
    return wick_controller_set_float_id(controller, find(controller, name), value);
}

wick_status wick_controller_set_int(wick_controller *controller, const char *name, int32_t value) {
    return wick_controller_set_int_id(controller, find(controller, name), value);
}

wick_status wick_controller_set_bool(wick_controller *controller, const char *name, bool value) {
    return wick_controller_set_bool_id(controller, find(controller, name), value);
}

wick_status wick_controller_damp_float(wick_controller *controller, const char *name, float target,
                                       wick_time damp, wick_time step) {
    return wick_controller_damp_float_id(controller, find(controller, name), target, damp, step);
}

wick_status wick_controller_fire(wick_controller *controller, const char *name) {
    return wick_controller_fire_id(controller, find(controller, name));
}

wick_status wick_controller_reset_trigger(wick_controller *controller, const char *name) {
    return wick_controller_reset_trigger_id(controller, find(controller, name));
}

double wick_controller_get(const wick_controller *controller, const char *name) {
    return wick_controller_get_id(controller, find(controller, name));
}
