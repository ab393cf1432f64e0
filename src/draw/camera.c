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
    float zoom = zoom_of(camera);
    wk_lens lens = {.scale = {(double)zoom, (double)zoom}, .zoom = zoom, .snap = snap};
    lens.offset[0] = (double)camera->viewport.x - (double)camera->x * (double)zoom;
    lens.offset[1] = (double)camera->viewport.y - (double)camera->y * (double)zoom;
    for (int i = 0; snap && i < 2; i++) {
        /* The world scrolls as one, or still things would wobble against each other. It rounds as
         * the mirror of wk_whole, or a character that it follows would now and then jump. */
        lens.offset[i] = floor(lens.offset[i] + 0.5 + (double)WK_TIE_BREAK);
    }
    for (int flips = 0; flips < 4; flips++) {
        for (int lane = 0; lane < 4; lane++) {
            lens.flipped[flips][lane] = flips >> lane % 2 & 1 ? -zoom : zoom;
        }
    }
    return lens;
}
