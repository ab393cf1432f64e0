/* The flush, and what both ways of drawing need during one. */
#include "sdl/renderer.h"

bool wk_check(wick_renderer *renderer, int result, const char *doing) {
    if (result != 0) {
        renderer->failure = wk_fail_sdl(renderer, doing);
    }
    return result == 0;
}

SDL_Texture *wk_create_texture(wick_renderer *renderer, int access, int width, int height) {
    SDL_Texture *texture =
        SDL_CreateTexture(renderer->sdl, SDL_PIXELFORMAT_ARGB8888, access, width, height);
    if (texture) {
        bool linear = renderer->screen.linear && renderer->batch;
        SDL_SetTextureScaleMode(texture, linear ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
    return texture;
}

const wk_scratch *wk_need_scratch(wick_renderer *renderer, wk_scratch_use use, int width,
                                  int height) {
    wk_scratch *scratch = &renderer->scratches[use];
    if (scratch->width >= width && scratch->height >= height) {
        return scratch;
    }
    wk_scratch larger = {NULL, (int)wk_max(width, scratch->width),
                         (int)wk_max(height, scratch->height)};
    int access = use == WK_SCRATCH_TILE ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_TARGET;
    larger.texture = wk_create_texture(renderer, access, larger.width, larger.height);
    if (!wk_check(renderer, !larger.texture, "make a scratch texture")) {
        return NULL;
    }
    if (scratch->texture) {
        SDL_DestroyTexture(scratch->texture);
    }
    *scratch = larger;
    return scratch;
}

void wk_drop_scratches(wick_renderer *renderer) {
    for (int use = 0; use < WK_SCRATCHES; use++) {
        if (renderer->scratches[use].texture) {
            SDL_DestroyTexture(renderer->scratches[use].texture);
        }
        renderer->scratches[use] = (wk_scratch){0};
    }
}

void wk_use_view(wick_renderer *renderer, int view) {
    wk_area pixels = renderer->queue.views.items[view].pixels;
    if (renderer->batch && memcmp(&pixels, &renderer->state.current, sizeof pixels) != 0) {
        wk_batch_submit(renderer);
    }
    wk_state_clip(&renderer->state, pixels);
}

static void draw_queue(wick_renderer *renderer) {
    wk_queue *queue = &renderer->queue;
    renderer->screen.scale = renderer->state.scale;
    wk_order order;
    if (!wk_queue_order(queue, &renderer->screen, renderer->state.drawable, renderer->sort,
                        &order) ||
        (renderer->dissolver &&
         !WK_RESERVE(&renderer->allocator, &renderer->dissolver->cells, queue->sprites.capacity))) {
        renderer->failure = wk_fail_memory(renderer, "sort the sprites");
        return;
    }
    renderer->stats.sprites = order.count;
    renderer->stats.culled = queue->sprites.count - order.count;
    renderer->stats.dissolves = order.sum_count;
    if (renderer->batch) {
        wk_draw_geometry(renderer, &order);
    } else {
        wk_draw_copies(renderer, &order);
        wk_pages_age_flips(renderer);
    }
}

wick_status wick_renderer_flush(wick_renderer *renderer) {
    if (!renderer) {
        return WICK_ERROR_ARGUMENT;
    }
    renderer->stats = (wick_draw_stats){0};
    if (SDL_AtomicGet(&renderer->lost)) {
        renderer->failure = wick_renderer_restore(renderer, NULL);
    } else {
        renderer->failure = renderer->incomplete ? wk_complete_sheets(renderer) : WICK_OK;
    }
    if (renderer->queue.sprites.count > 0) {
        wk_state_borrow(&renderer->state, renderer->sdl);
        draw_queue(renderer);
        wk_state_give_back(&renderer->state);
    }
    wk_queue_clear(&renderer->queue);
    renderer->stats.pages = renderer->atlas.page_count;
    return renderer->failure;
}
