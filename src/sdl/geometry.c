/* Drawing the queue with geometry calls. */
#include "draw/plain.h"
#include "sdl/renderer.h"

static wk_brush brush_for(const wk_batch *batch, const wk_sprite *sprite) {
    return (wk_brush){
        .mode = sprite->blend == WICK_BLEND_MULTIPLY ? batch->modes.multiply : batch->modes.over,
        .weight = sprite->opacity,
        .alpha_mask = sprite->blend == WICK_BLEND_ADD ? 0 : WK_FULL,
    };
}

static inline const wk_patch *patch_in(const wk_piece *piece, uint64_t round) {
    return piece->loan.round == round ? &piece->loan.patch : &piece->home;
}

/* Takes plain sprites for as long as they fit one draw call, and returns where it stopped. */
static WK_APART const wk_ranked *draw_plain_run(wick_renderer *renderer, const wk_ranked *ranked,
                                                const wk_ranked *end) {
    wk_batch *batch = renderer->batch;
    const wk_sprite *sprites = renderer->queue.sprites.items;
    const uint64_t round = renderer->dissolver->round;
    const wk_screen screen = renderer->screen;
    const wk_lanes scale =
        wk_lanes_of(screen.scale.x, screen.scale.y, screen.scale.x, screen.scale.y);
    const int view = sprites[ranked->item].view;
    void *texture = patch_in(sprites[ranked->item].plain.piece, round)->texture;
    wk_batch_begin(renderer, batch, texture, batch->modes.over);
    ptrdiff_t at = batch->count;
    end = ranked + wk_min(end - ranked, WK_BATCH_QUADS - at);
    for (; ranked < end; ranked++, at++) {
        wk_prefetch_sprite(sprites, ranked);
        const wk_sprite *sprite = &sprites[ranked->item];
        if (sprite->kind != WK_SPRITE_PLAIN || sprite->view != view) {
            break;
        }
        const wk_patch *patch = patch_in(sprite->plain.piece, round);
        if (patch->texture != texture) {
            break;
        }
        wk_batch_put_upright(batch, at, patch,
                             wk_plain_pixels(&sprite->plain, scale, screen.linear), sprite->color);
    }
    batch->count = (int)at;
    return ranked;
}

static void draw_direct(wick_renderer *renderer, const wk_sprite *sprite) {
    const wk_quad *quad = renderer->queue.quads.items + sprite->first;
    for (const wk_quad *end = quad + sprite->count; quad < end; quad++) {
        wk_transform to_pixels = wk_to_pixels(&renderer->screen, &quad->to_screen);
        wk_batch_add_quad(renderer, quad, patch_in(quad->piece, renderer->dissolver->round),
                          &to_pixels, brush_for(renderer->batch, sprite));
    }
}

static void draw_cell(wick_renderer *renderer, const wk_cell *cell) {
    const wk_scratch *sums = &renderer->scratches[WK_SCRATCH_SUMS];
    wk_patch patch = wk_patch_of(sums->texture, sums->width, sums->height, cell->place);
    wk_batch_add_area(renderer, &patch, cell->pixels, brush_for(renderer->batch, cell->sprite));
}

static void draw_round(wick_renderer *renderer, const wk_ranked *first, const wk_ranked *end) {
    const wk_dissolver *dissolver = renderer->dissolver;
    const wk_sprite *sprites = renderer->queue.sprites.items;
    int cell = 0;
    int view = -1;
    for (const wk_ranked *ranked = first; ranked < end;) {
        const wk_sprite *sprite = &sprites[ranked->item];
        if (sprite->view != view) {
            view = sprite->view;
            wk_use_view(renderer, view);
        }
        if (sprite->kind == WK_SPRITE_PLAIN) {
            ranked = draw_plain_run(renderer, ranked, end);
            continue;
        }
        ranked++;
        if (sprite->kind == WK_SPRITE_DIRECT) {
            draw_direct(renderer, sprite);
        } else if (sprite->kind == WK_SPRITE_TEXTURE) {
            wk_draw_game_texture(renderer, sprite);
        } else if (cell < dissolver->cells.count) {
            draw_cell(renderer, &dissolver->cells.items[cell++]);
        }
    }
    wk_batch_submit(renderer);
}

void wk_draw_geometry(wick_renderer *renderer, const wk_order *order) {
    for (int first = 0; first < order->count;) {
        int end = wk_dissolve_round(renderer, order, first);
        draw_round(renderer, order->items + first, order->items + end);
        first = end;
    }
}
