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

/* `world`, followed by the lens. */
static inline wk_transform wk_lens_apply(const wk_lens *lens, const wk_transform *world) {
    float zoom = lens->zoom;
    return (wk_transform){
        world->xx * zoom, world->xy * zoom, (float)((double)world->x0 * (double)zoom + lens->x),
        world->yx * zoom, world->yy * zoom, (float)((double)world->y0 * (double)zoom + lens->y)};
}

#endif
