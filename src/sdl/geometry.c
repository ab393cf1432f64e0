/* Drawing the queue with geometry calls. */
#include "sdl/renderer.h"

static wk_brush brush_for(const wk_batch *batch, const wk_sprite *sprite) {
    return (wk_brush){
        .mode = sprite->blend == WICK_BLEND_MULTIPLY ? batch->modes.multiply : batch->modes.over,
        .weight = sprite->opacity,
        .alpha_mask = sprite->blend == WICK_BLEND_ADD ? 0 : WK_FULL,
    };
}

static inline void draw_direct(wick_renderer *renderer, const wk_sprite *sprite, uint64_t round) {
    wk_batch *batch = renderer->batch;
    const wk_quad *quad = renderer->queue.quads.items + sprite->first;
    for (const wk_quad *end = quad + sprite->count; quad < end; quad++) {
        const wk_piece *piece = quad->piece;
        const wk_patch *patch = piece->loan.round == round ? &piece->loan.patch : &piece->home;
        wk_transform to_pixels = wk_to_pixels(&renderer->screen, &quad->to_screen);
        if (quad->color.a == WK_FULL && quad->flash == 0 && sprite->blend == WICK_BLEND_ALPHA) {
            SDL_Color color;
            memcpy(&color, &quad->color, sizeof color);
            wk_batch_add(renderer, batch, patch, batch->modes.over, to_pixels, piece->rect, color);
        } else {
            wk_transform copy = to_pixels; /* lets the usual case keep its own in registers */
            wk_batch_add_quad(renderer, quad, patch, &copy, brush_for(batch, sprite));
        }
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
    uint64_t round = dissolver->round;
    int cell = 0;
    int view = -1;
    for (const wk_ranked *ranked = first; ranked < end; ranked++) {
        const wk_sprite *sprite = &sprites[ranked->item];
        if (sprite->view != view) {
            view = sprite->view;
            wk_use_view(renderer, view);
        }
        if (sprite->kind == WK_SPRITE_DIRECT) {
            draw_direct(renderer, sprite, round);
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
