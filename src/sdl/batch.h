/* Quads gathered for one SDL_RenderGeometryRaw call. */
#ifndef WK_SDL_BATCH_H
#define WK_SDL_BATCH_H

#include "draw/queue.h"
#include "flipwick/sdl.h"

#define WK_BATCH_QUADS 4096

/* For premultiplied colours. `over` also adds, when a quad's alpha is 0, so flashes and additive
 * sprites need no call of their own. */
typedef struct wk_blend_modes {
    SDL_BlendMode over, sum, multiply;
} wk_blend_modes;

typedef struct wk_batch {
    wk_blend_modes modes;
    SDL_Texture *texture;
    SDL_BlendMode mode;
    int count;
    float xy[WK_BATCH_QUADS][8];
    float uv[WK_BATCH_QUADS][8];
    SDL_Color colors[WK_BATCH_QUADS][4];
    uint32_t indices[WK_BATCH_QUADS][6];
} wk_batch;

wk_blend_modes wk_make_blend_modes(void);

/* For wk_free. NULL if memory ran out. */
wk_batch *wk_batch_create(const wick_allocator *allocator);

/* Draws what has been gathered. Call it before changing SDL's target or clip rectangle. */
void wk_batch_submit(wick_renderer *renderer);

/* How quads are laid down. */
typedef struct wk_brush {
    SDL_BlendMode mode;
    uint8_t weight;
    uint8_t alpha_mask; /* 0 to add, and otherwise 255 */
} wk_brush;

/* Adds `rect` through `t`. `batch` is the renderer's. */
static inline void wk_batch_add(wick_renderer *renderer, wk_batch *batch, const wk_patch *patch,
                                SDL_BlendMode mode, wk_transform t, wk_bounds rect,
                                SDL_Color color) {
    if (batch->texture != patch->texture || batch->mode != mode || batch->count == WK_BATCH_QUADS) {
        wk_batch_submit(renderer);
        batch->texture = patch->texture;
        batch->mode = mode;
    }
    int at = batch->count++;
    memcpy(batch->uv[at], patch->uv, sizeof patch->uv);
    const float sides[4] = {t.xx * rect.left + t.x0, t.yx * rect.left + t.y0,
                            t.xx * rect.right + t.x0, t.yx * rect.right + t.y0};
    const float down[4] = {t.xy, t.yy, t.xy, t.yy};
    for (int i = 0; i < 4; i++) {
        batch->xy[at][i] = sides[i] + down[i] * rect.top;
        batch->xy[at][i + 4] = sides[i] + down[i] * rect.bottom;
        batch->colors[at][i] = color;
    }
}

/* Adds a texture's patch at its own size, with its top-left at the pixel (x, y). */
void wk_batch_add_area(wick_renderer *renderer, const wk_patch *patch, wk_area to, wk_brush brush);

/* Adds a quad, tinted and flashed, taking its picture from `patch`. */
void wk_batch_add_quad(wick_renderer *renderer, const wk_quad *quad, const wk_patch *patch,
                       const wk_transform *to_pixels, wk_brush brush);

#endif
