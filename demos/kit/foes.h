/* The platformer's enemies, which walk at the hero, swing, die and come back in another skin. */
#ifndef DEMO_FOES_H
#define DEMO_FOES_H

#include "kit/effects.h"
#include "kit/fighter.h"

enum {
    FOE_COUNT = 3,
    FOE_HEALTH = 3
};

typedef struct foes {
    fighter all[FOE_COUNT];
    int arrivals, defeated;
} foes;

bool foes_init(foes *self, const wick_rig *rig, wick_error *error);
void foes_update(foes *self, wick_vec2 hero, effect_pool *effects);

/* `push` is 1 or -1. */
void foes_hurt(foes *self, int index, float push);

/* False from a while after its death until it comes back. */
bool foe_is_present(const fighter *foe);

#endif
