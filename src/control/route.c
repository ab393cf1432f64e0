#include "control/route.h"

#include "control/id_set.h"
#include "control/parameters.h"

typedef struct journey {
    const wick_controller *controller;
    wick_controller *taker; /* NULL if only looking */
    const wk_layer *layer;
    wick_time elapsed;
    bool took;
    wk_id_set entered; /* groups, and 0 for the layer */
} journey;

static const wk_route *follow_first(journey *trip, const wk_route *routes, int count) {
    for (int i = 0; i < count; i++) {
        if (wk_when_holds(trip->controller, routes[i].when, trip->elapsed)) {
            trip->took |= trip->taker && wk_when_take(trip->taker, routes[i].when);
            return &routes[i];
        }
    }
    return NULL;
}

/* Each group's entries are tried once, and a start only leads inwards, so every journey ends. */
static uint16_t enter(journey *trip, uint16_t group) {
    const wk_state *state = group ? wk_state_of(trip->controller->rig, group) : NULL;
    const wk_route *route = NULL;
    if (wk_id_set_add(&trip->entered, group)) {
        route = state ? follow_first(trip, state->entries, state->entry_count)
                      : follow_first(trip, trip->layer->entries, trip->layer->entry_count);
    }
    return route ? route->to : (state ? state->start : trip->layer->start);
}

static uint16_t travel(journey *trip, uint16_t to, uint16_t group) {
    const wick_rig *rig = trip->controller->rig;
    trip->entered.used = 0;
    trip->took = false;
    while (to == WK_EXIT || wk_state_of(rig, to)->is_group) {
        const wk_route *exit = NULL;
        if (to != WK_EXIT) {
            group = to;
        } else if (group) {
            const wk_state *left = wk_state_of(rig, group);
            exit = follow_first(trip, left->exits, left->exit_count);
            group = left->parent;
        }
        to = exit ? exit->to : enter(trip, group);
    }
    return to;
}

static void set_out(journey *trip, const wick_controller *controller, wick_controller *taker,
                    int layer, wick_time elapsed) {
    trip->controller = controller;
    trip->taker = taker;
    trip->layer = &controller->rig->layers[layer];
    trip->elapsed = elapsed;
}

uint16_t wk_route_look(const wick_controller *controller, int layer, uint16_t to, uint16_t group,
                       wick_time elapsed) {
    journey trip;
    set_out(&trip, controller, NULL, layer, elapsed);
    return travel(&trip, to, group);
}

uint16_t wk_route_take(wick_controller *controller, int layer, uint16_t to, uint16_t group,
                       bool *took) {
    if (to != WK_EXIT && !wk_state_of(controller->rig, to)->is_group) {
        return to;
    }
    journey trip;
    set_out(&trip, controller, controller, layer, 0);
    uint16_t state = travel(&trip, to, group);
    *took |= trip.took;
    return state;
}
