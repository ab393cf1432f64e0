/* The values of parameters, and the conditions that test them. */
#ifndef WK_CONTROL_PARAMETERS_H
#define WK_CONTROL_PARAMETERS_H

#include "control/controller.h"

/* A trigger is the time that it has left, shifted up over these flags; 0 is not set. */
enum {
    WK_TRIGGER_FIRED = 1 << 0, /* became set since the last update */
    WK_TRIGGER_TAKING =
        1 << 1, /* tested by the transition being routed, whose routes still see it */
    WK_TRIGGER_SPENT = 1 << 2, /* for the layer being examined */
    WK_TRIGGER_TAKEN = 1 << 3, /* by some layer: gone when the moment ends */
    WK_TRIGGER_SHIFT = 4
};

/* Longer than any game runs; a trigger with this much left never runs out. */
#define WK_TRIGGER_FOREVER (INT64_MAX >> WK_TRIGGER_SHIFT)

static inline bool wk_trigger_live(int64_t trigger, wick_time elapsed) {
    wick_time left = trigger >> WK_TRIGGER_SHIFT;
    return (left > elapsed || left == WK_TRIGGER_FOREVER) && !(trigger & WK_TRIGGER_SPENT);
}

/* The trigger as it is `elapsed` later. */
int64_t wk_trigger_after(int64_t trigger, wick_time elapsed);

/* Any parameter's value, `elapsed` after the anchor. */
static inline double wk_parameter_value(const wick_controller *controller, unsigned id,
                                        wick_time elapsed) {
    const wk_value *value = &controller->values[id - 1];
    wick_parameter_type type = controller->rig->parameters[id - 1].type;
    if (type == WICK_PARAMETER_FLOAT) {
        float number;
        memcpy(&number, &value->number.now, sizeof number);
        return (double)number;
    }
    if (type == WICK_PARAMETER_TRIGGER) {
        return wk_trigger_live(value->trigger, elapsed);
    }
    int32_t number;
    memcpy(&number, &value->number.now, sizeof number);
    return number;
}

/* Whether it differs from what it was at the last update. */
static inline bool wk_parameter_changed(const wick_controller *controller, unsigned id) {
    const wk_value *value = &controller->values[id - 1];
    return controller->rig->parameters[id - 1].type == WICK_PARAMETER_TRIGGER
               ? (value->trigger & WK_TRIGGER_FIRED) != 0
               : value->number.now != value->number.seen;
}

void wk_parameters_init(wick_controller *controller);

/* A bit for each layer whose motions read a parameter that has changed. */
uint64_t wk_parameters_driven_layers(const wick_controller *controller);

/* Ends a batch of inputs: no parameter has changed any more. */
void wk_parameters_accept(wick_controller *controller);

uint64_t wk_parameters_hash(uint64_t hash, const wick_controller *controller, wick_time elapsed);

void wk_triggers_advance(wick_controller *controller, wick_time elapsed);

/* The steps by which a firing is used up: by one transition, for one layer, and for all. */
void wk_triggers_spend(wick_controller *controller);
void wk_triggers_end_layer(wick_controller *controller);
void wk_triggers_end_moment(wick_controller *controller);

bool wk_condition_holds(const wick_controller *controller, const wk_condition *condition,
                        wick_time elapsed);
bool wk_when_holds(const wick_controller *controller, wk_when when, wick_time elapsed);
bool wk_when_tests_trigger(const wick_rig *rig, wk_when when);
bool wk_when_changed(const wick_controller *controller, wk_when when);

/* Marks the live triggers that it tests as being taken, and says whether there were any. */
bool wk_when_take(wick_controller *controller, wk_when when);

#endif
