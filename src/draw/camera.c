#include "draw/camera.h"

#include "draw/screen.h"

static float zoom_of(const wick_camera *camera) {
    return camera->zoom == 0 ? 1 : camera->zoom;
}

wick_camera wick_camera_centered(wick_vec2 target, float zoom, wick_rect viewport) {
    wick_camera camera = {.zoom = zoom, .viewport = viewport};
    camera.x = target.x - viewport.width / 2 / zoom_of(&camera);
    camera.y = target.y - viewport.height / 2 / zoom_of(&camera);
    return camera;
}

wick_vec2 wick_camera_to_screen(const wick_camera *camera, wick_vec2 world) {
    if (!camera) {
        return world;
    }
    return (wick_vec2){(world.x - camera->x) * zoom_of(camera) + camera->viewport.x,
                       (world.y - camera->y) * zoom_of(camera) + camera->viewport.y};
}

wick_vec2 wick_camera_to_world(const wick_camera *camera, wick_vec2 screen) {
    if (!camera) {
        return screen;
    }
    return (wick_vec2){(screen.x - camera->viewport.x) / zoom_of(camera) + camera->x,
                       (screen.y - camera->viewport.y) / zoom_of(camera) + camera->y};
}

bool wk_camera_valid(const wick_camera *camera) {
    const wick_rect *viewport = &camera->viewport;
    return isfinite(camera->x) && isfinite(camera->y) && isfinite(camera->zoom) &&
           isfinite(viewport->x + viewport->width) && isfinite(viewport->y + viewport->height) &&
           camera->zoom >= 0 && viewport->width >= 0 && viewport->height >= 0;
}

wk_lens wk_camera_lens(const wick_camera *camera, bool snap) {
    wk_lens lens = {.zoom = zoom_of(camera), .snap = snap};
    lens.x = (double)camera->viewport.x - (double)camera->x * (double)lens.zoom;
    lens.y = (double)camera->viewport.y - (double)camera->y * (double)lens.zoom;
    if (snap) {
        /* The world scrolls as one, or still things would wobble against each other. */
        lens.x = floor(lens.x + 0.5);
        lens.y = floor(lens.y + 0.5);
    }
    return lens;
}
