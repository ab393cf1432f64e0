/* A body with a controller inside it. It points to nothing that changes, so `=` copies it. */
#ifndef DEMO_FIGHTER_H
#define DEMO_FIGHTER_H

#include "kit/level.h"

typedef struct fighter {
    moving_body body;
    int health;
    int timer;       /* ticks until it next may attack, be spiked or come back */
    unsigned struck; /* a bit for each fighter that its present swing has hit */
    uint64_t controller[96];
} fighter;

/* For a fighter that is const, too. */
#define CONTROLLER(fighter) ((wick_controller *)(fighter)->controller)

bool fighter_init(fighter *self, const wick_rig *rig, wick_vec2 at, wick_error *error);

wick_placement fighter_place(const fighter *self);

/* 1 or -1. */
float fighter_facing(const fighter *self);

/* Whether one's `hit` box is live and touches the other's `body`, and where. */
bool fighter_reaches(const fighter *self, const fighter *other, wick_vec2 *where);

#endif
