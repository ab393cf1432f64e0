/* Quads gathered for one SDL_RenderGeometryRaw call. */
#ifndef WK_SDL_BATCH_H
#define WK_SDL_BATCH_H

#include "draw/lanes.h"
#include "draw/queue.h"
#include "flipwick/sdl.h"

#define WK_BATCH_QUADS 4096

/* For premultiplied colours. `over` also adds, when a quad's alpha is 0, so flashes and additive
 * sprites need no call of their own. */
typedef struct wk_blend_modes {
    SDL_BlendMode over, sum, multiply;
} wk_blend_modes;

typedef struct wk_batch {
    float xy[WK_BATCH_QUADS][8];
    float uv[WK_BATCH_QUADS][8];
    uint32_t colors[WK_BATCH_QUADS][4]; /* each the bytes of an SDL_Color */
    uint32_t indices[WK_BATCH_QUADS][6];
    wk_blend_modes modes;
    SDL_Texture *texture;
    SDL_BlendMode mode;
    int count;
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

/* Makes room for at least one quad of that texture and mode. `batch` is the renderer's. */
static inline void wk_batch_begin(wick_renderer *renderer, wk_batch *batch, SDL_Texture *texture,
                                  SDL_BlendMode mode) {
    if (batch->texture != texture || batch->mode != mode || batch->count == WK_BATCH_QUADS) {
        wk_batch_submit(renderer);
        batch->texture = texture;
        batch->mode = mode;
    }
}

/* Writes a quad. `top` and `bottom` each hold x and y of two corners. */
static inline void wk_batch_put(wk_batch *batch, ptrdiff_t at, const wk_patch *patch, wk_lanes top,
                                wk_lanes bottom, wick_color color) {
    uint32_t packed;
    memcpy(&packed, &color, sizeof packed);
    memcpy(batch->uv[at], patch->uv, sizeof patch->uv);
    wk_lanes_store(batch->xy[at], top);
    wk_lanes_store(batch->xy[at] + 4, bottom);
    for (int i = 0; i < 4; i++) {
        batch->colors[at][i] = packed;
    }
}

/* The same from its left, top, right and bottom. */
static inline void wk_batch_put_upright(wk_batch *batch, ptrdiff_t at, const wk_patch *patch,
                                        wk_lanes edges, wick_color color) {
    wk_batch_put(batch, at, patch, WK_LANES_PICK(edges, 0, 1, 2, 1),
                 WK_LANES_PICK(edges, 0, 3, 2, 3), color);
}

/* Adds `rect` through `t`. */
static inline void wk_batch_add(wick_renderer *renderer, wk_batch *batch, const wk_patch *patch,
                                SDL_BlendMode mode, const wk_transform *t, const wk_bounds *rect,
                                wick_color color) {
    wk_batch_begin(renderer, batch, patch->texture, mode);
    wk_lanes edges = wk_lanes_load(rect);
    wk_lanes across = wk_lanes_multiply(wk_lanes_of(t->xx, t->yx, t->xx, t->yx),
                                        WK_LANES_PICK(edges, 0, 0, 2, 2));
    wk_lanes sides = wk_lanes_add(across, wk_lanes_of(t->x0, t->y0, t->x0, t->y0));
    wk_lanes down = wk_lanes_of(t->xy, t->yy, t->xy, t->yy);
    wk_batch_put(batch, batch->count++, patch,
                 wk_lanes_add(sides, wk_lanes_multiply(down, wk_lanes_all(rect->top))),
                 wk_lanes_add(sides, wk_lanes_multiply(down, wk_lanes_all(rect->bottom))), color);
}

/* Adds a texture's patch at its own size, with its top-left at the pixel (x, y). */
void wk_batch_add_area(wick_renderer *renderer, const wk_patch *patch, wk_area to, wk_brush brush);

/* Adds a quad, tinted and flashed, taking its picture from `patch`. */
void wk_batch_add_quad(wick_renderer *renderer, const wk_quad *quad, const wk_patch *patch,
                       const wk_transform *to_pixels, wk_brush brush);

#endif
