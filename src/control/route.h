/* Following groups' entries and exits to a state. */
#ifndef WK_CONTROL_ROUTE_H
#define WK_CONTROL_ROUTE_H

#include "control/controller.h"

/* The state that `to` leads to. For WK_EXIT, `group` is the one being left, or 0 for the layer. */
uint16_t wk_route_look(const wick_controller *controller, int layer, uint16_t to, uint16_t group,
                       wick_time elapsed);

/* The same at the anchor, marking the triggers that the routes test as being taken. `*took` becomes
 * true if there were any. */
uint16_t wk_route_take(wick_controller *controller, int layer, uint16_t to, uint16_t group,
                       bool *took);

#endif
