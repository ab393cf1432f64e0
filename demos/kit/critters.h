/* Slimes that wander the meadow, for the ranger to hit. */
#ifndef DEMO_CRITTERS_H
#define DEMO_CRITTERS_H

#include "kit/effects.h"
#include "kit/fighter.h"

enum {
    CRITTER_COUNT = 6
};

typedef struct critters {
    fighter all[CRITTER_COUNT];
} critters;

bool critters_init(critters *self, const wick_rig *rig, wick_error *error);

/* One that the ranger's `hit` box reaches bursts, and comes back later. */
void critters_update(critters *self, const demo_context *demo, const fighter *ranger,
                     effect_pool *effects);
void critters_draw(const critters *self, const demo_context *demo);

/* The way to the nearest that is alive, or a long way if there is none. */
wick_vec2 critters_nearest(const critters *self, wick_vec2 from);

#endif
