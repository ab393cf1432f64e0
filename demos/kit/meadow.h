/* The top-down world: grass, paths, a pond, and props to walk round. */
#ifndef DEMO_MEADOW_H
#define DEMO_MEADOW_H

#include "scene.h"

enum {
    MEADOW_WIDTH = 704,
    MEADOW_HEIGHT = 448
};

/* Where a walker ends after a tick at `velocity`. It slides along water and props. */
wick_vec2 meadow_walk(const demo_art *art, wick_vec2 at, wick_vec2 velocity);

/* Follows a point, without showing anything beyond the edges. */
wick_camera meadow_camera(wick_vec2 target, float zoom, SDL_Rect viewport);

/* Queues the ground, and the props among the characters, for a renderer that sorts by y. */
void meadow_draw(const demo_context *demo);

#endif
