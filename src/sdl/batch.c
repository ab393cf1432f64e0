#include "sdl/renderer.h"

static SDL_BlendMode compose(SDL_BlendFactor color, SDL_BlendFactor color_below,
                             SDL_BlendFactor alpha, SDL_BlendFactor alpha_below) {
    return SDL_ComposeCustomBlendMode(color, color_below, SDL_BLENDOPERATION_ADD, alpha,
                                      alpha_below, SDL_BLENDOPERATION_ADD);
}

wk_blend_modes wk_make_blend_modes(void) {
    const SDL_BlendFactor one = SDL_BLENDFACTOR_ONE;
    const SDL_BlendFactor uncovered = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    return (wk_blend_modes){
        .over = compose(one, uncovered, one, uncovered),
        .sum = compose(one, one, one, one),
        .multiply = compose(SDL_BLENDFACTOR_DST_COLOR, uncovered, SDL_BLENDFACTOR_ZERO, one),
    };
}

wk_batch *wk_batch_create(const wick_allocator *allocator) {
    static const uint32_t CORNERS[6] = {0, 1, 3, 0, 3, 2};
    wk_batch *batch = wk_alloc_zeroed(allocator, 1, sizeof *batch);
    if (!batch) {
        return NULL;
    }
    batch->modes = wk_make_blend_modes();
    for (uint32_t quad = 0; quad < WK_BATCH_QUADS; quad++) {
        for (int i = 0; i < 6; i++) {
            batch->indices[quad][i] = quad * 4 + CORNERS[i];
        }
    }
    return batch;
}

void wk_batch_submit(wick_renderer *renderer) {
    wk_batch *batch = renderer->batch;
    if (batch->count == 0) {
        return;
    }
    /* The texture may be the game's. */
    SDL_BlendMode before = SDL_BLENDMODE_NONE;
    SDL_GetTextureBlendMode(batch->texture, &before);
    SDL_SetTextureBlendMode(batch->texture, batch->mode);
    /* The colours go as a void pointer because SDL 2.0.18 declares them as ints. */
    int result = SDL_RenderGeometryRaw(
        renderer->sdl, batch->texture, (const float *)batch->xy, 2 * sizeof(float),
        (const void *)batch->colors, sizeof(SDL_Color), (const float *)batch->uv, 2 * sizeof(float),
        batch->count * 4, batch->indices, batch->count * 6, sizeof(uint32_t));
    wk_check(renderer, result, "draw sprites");
    SDL_SetTextureBlendMode(batch->texture, before);
    if (batch->count == WK_BATCH_QUADS) {
        /* SDL then reuses its vertex buffer while that is still in the cache. */
        SDL_RenderFlush(renderer->sdl);
    }
    renderer->stats.draw_calls++;
    batch->count = 0;
}

void wk_batch_add_area(wick_renderer *renderer, const wk_patch *patch, wk_area to, wk_brush brush) {
    uint8_t weight = brush.weight;
    wk_batch *batch = renderer->batch;
    wk_bounds edges = wk_area_bounds(to);
    wk_batch_begin(renderer, batch, patch->texture, brush.mode);
    wk_batch_put_upright(batch, batch->count++, patch,
                         wk_lanes_of(edges.left, edges.top, edges.right, edges.bottom),
                         (wick_color){weight, weight, weight, weight & brush.alpha_mask});
}

void wk_batch_add_quad(wick_renderer *renderer, const wk_quad *quad, const wk_patch *patch,
                       const wk_transform *to_pixels, wk_brush brush) {
    uint32_t alpha = wk_times(quad->color.a, brush.weight);
    uint8_t white = (uint8_t)wk_times(alpha, quad->flash);
    uint32_t bytes;
    wick_color color;
    memcpy(&bytes, &quad->color, sizeof bytes);
    bytes = wk_pixel_times(bytes, alpha - white);
    memcpy(&color, &bytes, sizeof color);
    color.a = (uint8_t)(alpha & brush.alpha_mask);
    wk_batch *batch = renderer->batch;
    wk_batch_add(renderer, batch, patch, brush.mode, to_pixels, &quad->piece->rect, color);
    wk_patch silhouette;
    if (white > 0 && wk_pages_white(renderer, quad->piece, &silhouette)) {
        wk_batch_add(renderer, batch, &silhouette, brush.mode, to_pixels, &quad->piece->rect,
                     (wick_color){white, white, white, 0});
    }
}
