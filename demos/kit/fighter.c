#include "kit/fighter.h"

#include "kit/numbers.h"

#include <string.h>

bool fighter_init(fighter *self, const wick_rig *rig, wick_vec2 at, wick_error *error) {
    *self = (fighter){.body = {.at = at, .grounded = true}};
    return wick_controller_init(self->controller, sizeof self->controller, rig, error) != NULL;
}

wick_placement fighter_place(const fighter *self) {
    return (wick_placement){.x = roundf(self->body.at.x), .y = roundf(self->body.at.y)};
}

float fighter_facing(const fighter *self) {
    return strchr(wick_controller_facing(CONTROLLER(self)), 'w') ? -1.0F : 1.0F;
}

bool fighter_reaches(const fighter *self, const fighter *other, wick_vec2 *where) {
    wick_placement here = fighter_place(self);
    wick_placement there = fighter_place(other);
    wick_box hit;
    wick_box target;
    if (!wick_controller_box(CONTROLLER(self), "hit", &here, &hit) ||
        !wick_controller_box(CONTROLLER(other), "body", &there, &target)) {
        return false;
    }
    *where =
        (wick_vec2){target.rect.x + target.rect.width / 2, target.rect.y + target.rect.height / 3};
    return overlap(hit.rect, target.rect);
}
