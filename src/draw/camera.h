/* A camera in the form that drawing applies. */
#ifndef WK_DRAW_CAMERA_H
#define WK_DRAW_CAMERA_H

#include "base/transform.h"
#include "draw/lanes.h"
#include "flipwick/draw.h"

/* screen = world x scale + offset. Doubles, so that a far-off world is as steady as a near one. */
typedef struct wk_lens {
    double scale[2], offset[2];
    float flipped[4][4]; /* the zoom as x, y, x, y, with flips in x (+1) and in y (+2) */
    float zoom;
    bool snap;
} wk_lens;

bool wk_camera_valid(const wick_camera *camera);
wk_lens wk_camera_lens(const wick_camera *camera, bool snap);

/* x, y, 0, 0. */
static inline wk_lanes wk_lens_point(const wk_lens *lens, float x, float y) {
    return wk_lanes_project(x, y, lens->scale, lens->offset);
}

/* `world`, followed by the lens. */
static inline wk_transform wk_lens_apply(const wk_lens *lens, const wk_transform *world) {
    float zoom = lens->zoom;
    float origin[4];
    wk_lanes_store(origin, wk_lens_point(lens, world->x0, world->y0));
    return (wk_transform){world->xx * zoom, world->xy * zoom, origin[0],
                          world->yx * zoom, world->yy * zoom, origin[1]};
}

#endif
