/* The platformer's one screen of tiles, and the physics of moving through it. */
#ifndef DEMO_LEVEL_H
#define DEMO_LEVEL_H

#include "scene.h"

enum {
    LEVEL_FLOOR_Y = 224
};

/* `at` is between the feet. Velocities are in pixels a second. */
typedef struct moving_body {
    wick_vec2 at, velocity;
    bool grounded;
} moving_body;

/* A bit for each column, in each row that has a coin which was taken. */
typedef struct coins {
    uint32_t taken[17];
    int count;
} coins;

/* One tick of gravity and movement, with `shove` more pixels sideways. Planks hold from above. */
void level_move(moving_body *self, float shove);

/* The height of the first thing to stand on, at or below a point. */
float level_floor_under(wick_vec2 at);

bool level_on_spikes(const moving_body *self);

/* Takes a coin that the body touches, and says where it was. They come back once all are taken. */
bool level_take_coin(coins *purse, const moving_body *self, wick_vec2 *where);

void level_draw(const demo_context *demo, const coins *purse, wick_time now);

#endif
