/* Planning a round: which sprites and pieces go where in the scratch texture. */
#include "sdl/cells.h"

enum {
    LARGEST_UNCROPPED = 256, /* cropping costs a draw call, so only large cells are cropped */
    SUMS_WORTH_LENDING = 16,
    LARGEST_LENT = 128
};

static inline void measure(const wick_renderer *renderer, const wk_sprite *sprite, wk_cell *cell) {
    static const wk_area ANYWHERE = {-(1 << 20), -(1 << 20), 1 << 21, 1 << 21};
    wk_bounds bounds = wk_bounds_scaled(&sprite->bounds, renderer->screen.scale);
    wk_area pixels = wk_area_touched(bounds, ANYWHERE);
    int largest = (int)wk_min(LARGEST_UNCROPPED, renderer->atlas.side);
    cell->sprite = sprite;
    cell->cropped = pixels.width > largest || pixels.height > largest;
    if (cell->cropped) {
        pixels = wk_area_touched(bounds, renderer->queue.views.items[sprite->view].pixels);
        pixels.width = (int)wk_min(pixels.width, renderer->largest_side);
        pixels.height = (int)wk_min(pixels.height, renderer->largest_side);
    }
    cell->pixels = pixels;
}

/* In a crowd, going back and forth between the pages and the cells would cost a draw call each
 * time. So the pieces of the sprites in between are copied next to the cells. */
static void lend(wick_renderer *renderer, wk_piece *piece, wk_rows *room) {
    wk_dissolver *dissolver = renderer->dissolver;
    const wk_scratch *sums = &renderer->scratches[WK_SCRATCH_SUMS];
    const wk_area *size = &piece->area;
    wk_area place;
    if (piece->loan.round != dissolver->round && size->width <= LARGEST_LENT &&
        size->height <= LARGEST_LENT &&
        wk_take_room(room, size->width + 2 * WK_BORDER, size->height + 2 * WK_BORDER, &place)) {
        wk_area inside = {place.x + WK_BORDER, place.y + WK_BORDER, size->width, size->height};
        piece->loan = (wk_loan){dissolver->round,
                                wk_patch_of(sums->texture, sums->width, sums->height, inside),
                                place.x, place.y, dissolver->lent};
        dissolver->lent = piece;
    }
}

static void lend_pieces(wick_renderer *renderer, const wk_sprite *sprite, wk_rows *room) {
    if (sprite->kind == WK_SPRITE_PLAIN) {
        lend(renderer, sprite->plain.piece, room);
    }
    for (int i = 0; sprite->kind == WK_SPRITE_DIRECT && i < sprite->count; i++) {
        lend(renderer, renderer->queue.quads.items[sprite->first + i].piece, room);
    }
}

static int plan_round(wick_renderer *renderer, const wk_order *order, int first, wk_rows *room) {
    wk_dissolver *dissolver = renderer->dissolver;
    for (int i = first; i < order->count; i++) {
        const wk_sprite *sprite = &renderer->queue.sprites.items[order->items[i].item];
        wk_prefetch_sprite(renderer->queue.sprites.items, &order->items[i]);
        if (wk_sprite_is_sum(sprite)) {
            wk_cell *cell = &dissolver->cells.items[dissolver->cells.count];
            measure(renderer, sprite, cell);
            if (!wk_take_room(room, cell->pixels.width, cell->pixels.height, &cell->place)) {
                return i;
            }
            dissolver->cells.count++;
        } else if (dissolver->cells.count > 0 && order->sum_count >= SUMS_WORTH_LENDING) {
            lend_pieces(renderer, sprite, room);
        }
    }
    return order->count;
}

static void begin_round(wk_dissolver *dissolver) {
    dissolver->round++;
    dissolver->cells.count = 0;
    dissolver->lent = NULL;
}

int wk_dissolve_round(wick_renderer *renderer, const wk_order *order, int first) {
    begin_round(renderer->dissolver);
    const wk_scratch *sums = order->sum_count ? wk_cell_scratch(renderer, WK_SCRATCH_SUMS) : NULL;
    if (!sums) {
        return order->count;
    }
    wk_rows room = {.width = sums->width, .height = sums->height};
    int end = plan_round(renderer, order, first, &room);
    if (!wk_fill_cells(renderer, &room)) {
        begin_round(renderer->dissolver);
    }
    wk_batch_submit(renderer);
    wk_check(renderer, wk_state_return(&renderer->state), "return to its target");
    return end;
}
