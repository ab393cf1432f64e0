/* A camera in the form that drawing applies. */
#ifndef WK_DRAW_CAMERA_H
#define WK_DRAW_CAMERA_H

#include "base/transform.h"
#include "flipwick/draw.h"

/* screen = world x zoom + (x, y). Doubles, so that a far-off world is as steady as a near one. */
typedef struct wk_lens {
    double x, y;
    float zoom;
    bool snap;
} wk_lens;

bool wk_camera_valid(const wick_camera *camera);
wk_lens wk_camera_lens(const wick_camera *camera, bool snap);

static inline wick_vec2 wk_lens_point(const wk_lens *lens, wick_vec2 world) {
    return (wick_vec2){(float)((double)world.x * (double)lens->zoom + lens->x),
                       (float)((double)world.y * (double)lens->zoom + lens->y)};
}

/* `world`, followed by the lens. */
static inline wk_transform wk_lens_apply(const wk_lens *lens, const wk_transform *world) {
    float zoom = lens->zoom;
    wick_vec2 origin = wk_lens_point(lens, (wick_vec2){world->x0, world->y0});
    return (wk_transform){world->xx * zoom, world->xy * zoom, origin.x,
                          world->yx * zoom, world->yy * zoom, origin.y};
}

#endif
