/* A renderer's insides. It draws in one of two ways: with geometry calls from premultiplied pages,
 * or, where SDL has no custom blend modes, with copy calls from straight-alpha ones. */
#ifndef WK_SDL_RENDERER_H
#define WK_SDL_RENDERER_H

#include "draw/paint.h"
#include "sdl/batch.h"
#include "sdl/dissolve.h"
#include "sdl/pages.h"
#include "sdl/state.h"

/* A texture that is made when it is first needed, and holds nothing from one flush to the next. */
typedef struct wk_scratch {
    SDL_Texture *texture;
    int width, height;
} wk_scratch;

typedef enum wk_scratch_use {
    WK_SCRATCH_SUMS,   /* geometry: finished dissolves */
    WK_SCRATCH_LAYERS, /* geometry: the pictures that those of several parts are summed from */
    WK_SCRATCH_TILE,   /* copies: what was painted on the CPU */
    WK_SCRATCH_STAGE,  /* a game's texture, flashed or made ready for multiplying */
    WK_SCRATCHES
} wk_scratch_use;

struct wick_renderer {
    wk_queue queue;
    SDL_Renderer *sdl;
    wick_allocator allocator;
    wick_camera camera;
    wick_sort sort;
    bool snap;
    bool watching;     /* SDL's events, for device loss */
    SDL_atomic_t lost; /* set by that watch */
    bool incomplete;   /* some sheet is waiting to be uploaded again */
    int largest_side;  /* of a texture on this device */
    wk_cut_sheets sheets;
    wk_atlas atlas;
    wk_flip_cache flips;
    uint32_t *strip; /* WK_STRIP pixels on their way to a page */
    WK_ARRAY(wick_pose_part) parts;
    wk_batch *batch; /* NULL when drawing with copies */
    wk_dissolver *dissolver;
    wk_canvas *canvas; /* NULL when drawing with geometry */
    wk_scratch scratches[WK_SCRATCHES];
    /* Of the flush that is running, or the last. */
    wk_screen screen;
    wk_sdl_state state;
    wick_draw_stats stats;
    wick_status failure;
    wick_error error;
};

/* Record why a call failed, and return its status. `doing` goes on from "could not". */
wick_status wk_fail_memory(wick_renderer *renderer, const char *doing);
wick_status wk_fail_sdl(wick_renderer *renderer, const char *doing);

/* The same for a wick_draw_ call's bad argument. Here the renderer may be NULL. */
wick_status wk_refuse_draw(wick_renderer *renderer, const char *cause);

/* Whether SDL's `result` is success. If not, the running flush fails, though it goes on. */
bool wk_check(wick_renderer *renderer, int result, const char *doing);

/* A texture of ours, with the renderer's filter. NULL on failure. */
SDL_Texture *wk_create_texture(wick_renderer *renderer, int access, int width, int height);

/* A scratch texture of at least that size. NULL, failing the flush, if it cannot be made. */
const wk_scratch *wk_need_scratch(wick_renderer *renderer, wk_scratch_use use, int width,
                                  int height);
void wk_drop_scratches(wick_renderer *renderer);

/* Uploads the sheets that device loss or a failure left without textures. Queued sprites of those
 * that fail again are dropped. */
wick_status wk_complete_sheets(wick_renderer *renderer);

/* The two ways of drawing the queue. */
void wk_draw_geometry(wick_renderer *renderer, const wk_order *order);
void wk_draw_copies(wick_renderer *renderer, const wk_order *order);

void wk_draw_game_texture(wick_renderer *renderer, const wk_sprite *sprite);

/* Clips to a sprite's view, if that is not so already. */
void wk_use_view(wick_renderer *renderer, int view);

/* For straight alpha. What is multiplied by must have been laid over white. */
static inline SDL_BlendMode wk_built_in_mode(wick_blend_mode blend) {
    if (blend == WICK_BLEND_ALPHA) {
        return SDL_BLENDMODE_BLEND;
    }
    return blend == WICK_BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_MOD;
}

static inline SDL_Rect wk_sdl_rect(wk_area area) {
    return (SDL_Rect){area.x, area.y, area.width, area.height};
}

#endif
