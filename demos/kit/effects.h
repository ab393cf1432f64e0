/* Dust, sparks and shadows. An effect needs no animator: it is a clip and an age. */
#ifndef DEMO_EFFECTS_H
#define DEMO_EFFECTS_H

#include "scene.h"

typedef struct effect {
    const char *clip; /* of the effects sheet; NULL once it is over */
    wick_vec2 at;
    bool flip_x;
    wick_time age;
} effect;

/* Plain, and empty when zeroed. A new effect takes the place of the oldest. */
typedef struct effect_pool {
    effect items[24];
    int next;
} effect_pool;

void effects_add(effect_pool *self, const char *clip, wick_vec2 at, bool flip_x);
void effects_update(effect_pool *self, const demo_art *art);
void effects_draw(const effect_pool *self, const demo_context *demo, int layer);

void draw_shadow(const demo_context *demo, wick_vec2 at, float scale);

#endif
