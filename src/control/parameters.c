/* Setting and reading parameters. */
#include "control/parameters.h"

#include "base/hash.h"

#include <math.h>

static wk_value number(int32_t key, uint32_t seen) {
    return (uint64_t)(uint32_t)key << 32 | seen;
}

/* Set `now` after the anchor. */
static wk_value live_trigger(const wk_parameter *parameter, wick_time now) {
    wick_time left =
        parameter->lasts ? wk_min(now + parameter->lasts, WK_TRIGGER_FOREVER) : WK_TRIGGER_FOREVER;
    return WK_TRIGGER_LIVE | (uint64_t)left << WK_TRIGGER_SHIFT;
}

void wk_parameters_init(wick_controller *controller) {
    for (int i = 0; i < controller->rig->parameter_count; i++) {
        const wk_parameter *parameter = &controller->rig->parameters[i];
        if (parameter->type == WICK_PARAMETER_TRIGGER) {
            controller->values[i] = parameter->initial != 0 ? live_trigger(parameter, 0) : 0;
        } else {
            int32_t key = parameter->type == WICK_PARAMETER_FLOAT
                              ? wk_float_key((float)parameter->initial)
                              : (int32_t)parameter->initial;
            controller->values[i] = number(key, (uint32_t)key);
        }
    }
}

uint64_t wk_parameters_driven_layers(const wick_controller *controller) {
    uint64_t layers = 0;
    for (int i = 0; i < controller->rig->parameter_count; i++) {
        wk_value value = controller->values[i];
        /* A trigger drives nothing, so all can be read as numbers. */
        layers |= controller->rig->parameters[i].drives * ((uint32_t)value != value >> 32);
    }
    return layers;
}

void wk_parameters_accept(wick_controller *controller) {
    const wk_parameter *parameters = controller->rig->parameters;
    for (int i = 0; i < controller->rig->parameter_count; i++) {
        wk_value value = controller->values[i];
        controller->values[i] = parameters[i].type == WICK_PARAMETER_TRIGGER
                                    ? value & ~WK_TRIGGER_FIRED
                                    : number(wk_value_key(value), (uint32_t)(value >> 32));
    }
}

uint64_t wk_parameters_hash(uint64_t hash, const wick_controller *controller, wick_time elapsed) {
    for (int i = 0; i < controller->rig->parameter_count; i++) {
        wk_value value = wk_parameter_after(controller, (unsigned)i + 1, elapsed);
        hash = wk_hash_int(wk_hash_int(hash, wk_value_key(value)), (uint32_t)value);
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
                              wick_parameter_type type, int32_t key) {
    wick_status status = admit(controller, id, type);
    if (status != WICK_OK || wk_value_key(controller->values[id.value - 1]) == key) {
        return status;
    }
    controller->values[id.value - 1] = number(key, (uint32_t)controller->values[id.value - 1]);
    const wk_facing *facing = &controller->rig->facing;
    if (id.value == facing->by_x || id.value == facing->by_y) {
        wk_set_flag(&controller->clock.flags, WK_CONTROLLER_FACING_LAST, false);
    }
    wk_controller_touch(controller);
    return WICK_OK;
}

wick_status wick_controller_set_float_id(wick_controller *controller, wick_parameter_id parameter,
                                         float value) {
    return isfinite(value)
               ? set_number(controller, parameter, WICK_PARAMETER_FLOAT, wk_float_key(value))
               : WICK_ERROR_ARGUMENT;
}

wick_status wick_controller_set_int_id(wick_controller *controller, wick_parameter_id parameter,
                                       int32_t value) {
    return set_number(controller, parameter, WICK_PARAMETER_INT, value);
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
    wk_value *trigger = &controller->values[parameter.value - 1];
    wick_time now = wk_clock_now(&controller->clock);
    uint64_t fired =
        wk_trigger_after(*trigger, now) ? *trigger & WK_TRIGGER_FIRED : WK_TRIGGER_FIRED;
    *trigger = live_trigger(&controller->rig->parameters[parameter.value - 1], now) | fired;
    wk_controller_touch(controller);
    return WICK_OK;
}

wick_status wick_controller_reset_trigger_id(wick_controller *controller,
                                             wick_parameter_id parameter) {
    wick_status status = admit(controller, parameter, WICK_PARAMETER_TRIGGER);
    if (status == WICK_OK && controller->values[parameter.value - 1]) {
        controller->values[parameter.value - 1] = 0;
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
