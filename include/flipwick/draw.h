/* The parts of drawing that need no SDL: the camera, and a renderer's options and statistics. */
#ifndef FLIPWICK_DRAW_H
#define FLIPWICK_DRAW_H

#include "flipwick/play.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The camera ---- */

/* Which part of the world is shown, and where. Left zero, world and screen are the same. "Screen"
 * means the coordinates of SDL's own drawing calls, inside SDL's viewport and scale. */
typedef struct wick_camera {
    float x, y;         /* the point of the world at the viewport's top-left corner */
    float zoom;         /* screen pixels to a unit of the world; 0 is 1 */
    wick_rect viewport; /* drawing is clipped to it; with no size, it is the whole screen */
} wick_camera;

/* A camera that has `target` in the middle of `viewport`. */
WICK_API wick_camera wick_camera_centered(wick_vec2 target, float zoom, wick_rect viewport);

/* Convert a point, such as the mouse's. A NULL camera changes nothing. */
WICK_API wick_vec2 wick_camera_to_screen(const wick_camera *camera, wick_vec2 world);
WICK_API wick_vec2 wick_camera_to_world(const wick_camera *camera, wick_vec2 screen);

/* ---- Options and statistics ---- */

/* The order within one sort layer. Ties are drawn in the order of submission. */
typedef enum wick_sort {
    WICK_SORT_SUBMISSION = 0,
    WICK_SORT_Y,  /* by the placement's y, lowest first */
    WICK_SORT_KEY /* by the placement's key, lowest first */
} wick_sort;

typedef enum wick_filter {
    WICK_FILTER_NEAREST = 0,
    WICK_FILTER_LINEAR
} wick_filter;

typedef struct wick_renderer_options {
    wick_allocator allocator;
    wick_sort sort;
    wick_filter filter;
    bool snap;     /* put sprites on whole pixels, so that pixel art never shimmers */
    int page_side; /* of the textures that sheets share; 0 is 2,048. The device may lower it. */
    bool has_flip_cache_bytes;
    size_t flip_cache_bytes; /* software only: for flipped copies of frames; 16 MiB by default */
} wick_renderer_options;

/* What one flush did. A sprite is one successful wick_draw_ call that had something to show. */
typedef struct wick_draw_stats {
    int sprites;    /* drawn */
    int culled;     /* left out, because the camera could not see them */
    int dissolves;  /* of those drawn, the ones that were put together in a scratch texture */
    int draw_calls; /* geometry calls or, on the software renderer, copies */
    int pages;      /* textures that hold the sheets */
} wick_draw_stats;

#ifdef __cplusplus
}
#endif

#endif
