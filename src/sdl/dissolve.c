#include "base/inline.h"
#include "sdl/renderer.h"

enum {
    LARGEST_UNCROPPED = 256, /* cropping costs a draw call, so only large cells are cropped */
    SUMS_WORTH_LENDING = 16,
    LARGEST_LENT = 128,
    LOOK_AHEAD = 12 /* sorted sprites lie all over memory */
};

/* Hands out a scratch texture's room in rows. */
typedef struct rows {
    int width, height;
    int x, y, bottom;
} rows;

static bool take_room(rows *room, int width, int height, wk_area *place) {
    bool wraps = room->x + width > room->width;
    *place = (wk_area){wraps ? 0 : room->x, wraps ? room->bottom : room->y, width, height};
    if (width > room->width || place->y + height > room->height) {
        return false;
    }
    room->x = place->x + width;
    room->y = place->y;
    room->bottom = (int)wk_max(room->bottom, place->y + height);
    return true;
}

/* Large enough for a sprite that fills the target. */
static const wk_scratch *need_scratch(wick_renderer *renderer, wk_scratch_use use) {
    wk_area target = renderer->state.drawable;
    int side = renderer->atlas.side;
    return wk_need_scratch(renderer, use,
                           (int)wk_min(wk_max(side, target.width), renderer->largest_side),
                           (int)wk_min(wk_max(side, target.height), renderer->largest_side));
}

static bool aim_at(wick_renderer *renderer, const wk_scratch *scratch) {
    wk_batch_submit(renderer);
    return wk_check(renderer, SDL_SetRenderTarget(renderer->sdl, scratch->texture),
                    "draw to a scratch texture");
}

static bool wipe(wick_renderer *renderer, const wk_scratch *scratch, const rows *room) {
    SDL_Rect used = {0, 0, room->y > 0 ? room->width : room->x, room->bottom};
    return aim_at(renderer, scratch) &&
           wk_check(renderer, wk_fill(renderer->sdl, used, (wick_color){0}, SDL_BLENDMODE_NONE),
                    "clear a scratch texture");
}

static wk_cell measure(const wick_renderer *renderer, const wk_sprite *sprite) {
    static const wk_area ANYWHERE = {-(1 << 20), -(1 << 20), 1 << 21, 1 << 21};
    wk_bounds bounds = wk_bounds_scaled(&sprite->bounds, renderer->screen.scale);
    wk_cell cell = {.sprite = sprite, .pixels = wk_area_touched(bounds, ANYWHERE)};
    int largest = (int)wk_min(LARGEST_UNCROPPED, renderer->atlas.side);
    if (cell.pixels.width > largest || cell.pixels.height > largest) {
        cell.cropped = true;
        cell.pixels = wk_area_touched(bounds, renderer->queue.views.items[sprite->view].pixels);
        cell.pixels.width = (int)wk_min(cell.pixels.width, renderer->largest_side);
        cell.pixels.height = (int)wk_min(cell.pixels.height, renderer->largest_side);
    }
    return cell;
}

/* In a crowd, going back and forth between the pages and the cells would cost a draw call each
 * time. So the pieces of the sprites in between are copied next to the cells. */
static void lend(wick_renderer *renderer, wk_piece *piece, rows *room) {
    wk_dissolver *dissolver = renderer->dissolver;
    const wk_scratch *sums = &renderer->scratches[WK_SCRATCH_SUMS];
    const wk_area *size = &piece->area;
    wk_area place;
    if (piece->loan.round != dissolver->round && size->width <= LARGEST_LENT &&
        size->height <= LARGEST_LENT &&
        take_room(room, size->width + 2 * WK_BORDER, size->height + 2 * WK_BORDER, &place)) {
        wk_area inside = {place.x + WK_BORDER, place.y + WK_BORDER, size->width, size->height};
        piece->loan = (wk_loan){dissolver->round,
                                wk_patch_of(sums->texture, sums->width, sums->height, inside),
                                place.x, place.y, dissolver->lent};
        dissolver->lent = piece;
    }
}

static void lend_pieces(wick_renderer *renderer, const wk_sprite *sprite, rows *room) {
    if (sprite->kind == WK_SPRITE_PLAIN) {
        lend(renderer, sprite->plain.piece, room);
    }
    for (int i = 0; sprite->kind == WK_SPRITE_DIRECT && i < sprite->count; i++) {
        lend(renderer, renderer->queue.quads.items[sprite->first + i].piece, room);
    }
}

static void copy_lent_pieces(wick_renderer *renderer) {
    wk_brush brush = {renderer->batch->modes.sum, WK_FULL, WK_FULL};
    for (const wk_piece *piece = renderer->dissolver->lent; piece; piece = piece->loan.next) {
        const wk_slot *slot = &piece->slots[WK_VARIANT_PLAIN];
        wk_area from = {slot->x, slot->y, slot->width, piece->area.height + 2 * WK_BORDER};
        wk_patch patch = wk_patch_of(slot->page->texture, slot->page->side, slot->page->side, from);
        wk_area to = {piece->loan.x, piece->loan.y, from.width, from.height};
        wk_batch_add_area(renderer, &patch, to, brush);
    }
}

static int plan_round(wick_renderer *renderer, const wk_order *order, int first, rows *room) {
    wk_dissolver *dissolver = renderer->dissolver;
    for (int i = first; i < order->count; i++) {
        const wk_sprite *sprite = &renderer->queue.sprites.items[order->items[i].item];
        WK_PREFETCH(&renderer->queue.sprites
                         .items[order->items[wk_min(i + LOOK_AHEAD, order->count - 1)].item]
                         .kind);
        if (wk_sprite_is_sum(sprite)) {
            wk_cell cell = measure(renderer, sprite);
            if (!take_room(room, cell.pixels.width, cell.pixels.height, &cell.place)) {
                return i;
            }
            dissolver->cells.items[dissolver->cells.count++] = cell;
        } else if (dissolver->cells.count > 0 && order->sum_count >= SUMS_WORTH_LENDING) {
            lend_pieces(renderer, sprite, room);
        }
    }
    return order->count;
}

static void crop(wick_renderer *renderer, const SDL_Rect *rect) {
    wk_batch_submit(renderer);
    SDL_RenderSetClipRect(renderer->sdl, rect);
}

/* Sums all of a cell's quads into `place` or, given a stretch, lays its quads over each other. */
static void fill_place(wick_renderer *renderer, const wk_cell *cell, wk_area place,
                       const wk_stretch *stretch) {
    const wk_blend_modes *modes = &renderer->batch->modes;
    if (cell->cropped) {
        SDL_Rect rect = wk_sdl_rect(place);
        crop(renderer, &rect);
    }
    const wk_quad *quad = renderer->queue.quads.items + cell->sprite->first;
    for (const wk_quad *end = quad + cell->sprite->count; quad < end; quad++) {
        if (stretch && !wk_quad_in_stretch(quad, stretch->from)) {
            continue;
        }
        wk_transform to_place = wk_to_pixels(&renderer->screen, &quad->to_screen);
        to_place.x0 += (float)(place.x - cell->pixels.x);
        to_place.y0 += (float)(place.y - cell->pixels.y);
        wk_brush brush = {stretch ? modes->over : modes->sum,
                          (uint8_t)(stretch ? WK_FULL : quad->to - quad->from), WK_FULL};
        wk_batch_add_quad(renderer, quad, &quad->piece->home, &to_place, brush);
    }
    if (cell->cropped) {
        crop(renderer, NULL);
    }
}

/* Draws the listed stretches, and adds each to its cell by its weight. */
static bool sum_stretches(wick_renderer *renderer, rows *room) {
    wk_dissolver *dissolver = renderer->dissolver;
    const wk_scratch *layers = &renderer->scratches[WK_SCRATCH_LAYERS];
    const wk_stretch *end = dissolver->stretches + dissolver->stretch_count;
    if (!wipe(renderer, layers, room)) {
        return false;
    }
    for (const wk_stretch *stretch = dissolver->stretches; stretch < end; stretch++) {
        fill_place(renderer, stretch->cell, stretch->place, stretch);
    }
    if (!aim_at(renderer, &renderer->scratches[WK_SCRATCH_SUMS])) {
        return false;
    }
    for (const wk_stretch *stretch = dissolver->stretches; stretch < end; stretch++) {
        wk_patch patch =
            wk_patch_of(layers->texture, layers->width, layers->height, stretch->place);
        wk_brush brush = {renderer->batch->modes.sum, (uint8_t)(stretch->to - stretch->from),
                          WK_FULL};
        wk_batch_add_area(renderer, &patch, stretch->cell->place, brush);
    }
    dissolver->stretch_count = 0;
    *room = (rows){.width = layers->width, .height = layers->height};
    return true;
}

static bool list_stretches(wick_renderer *renderer, const wk_cell *cell, rows *room) {
    wk_dissolver *dissolver = renderer->dissolver;
    if (room->width == 0) {
        const wk_scratch *layers = need_scratch(renderer, WK_SCRATCH_LAYERS);
        if (!layers) {
            return false;
        }
        *room = (rows){.width = layers->width, .height = layers->height};
    }
    const wk_quad *quads = renderer->queue.quads.items + cell->sprite->first;
    for (wk_stretch stretch = {.cell = cell}; stretch.from < WK_FULL; stretch.from = stretch.to) {
        stretch.to = wk_stretch_end(quads, cell->sprite->count, stretch.from);
        while (dissolver->stretch_count == WK_STRETCHES ||
               !take_room(room, cell->place.width, cell->place.height, &stretch.place)) {
            if (!sum_stretches(renderer, room)) {
                return false;
            }
        }
        dissolver->stretches[dissolver->stretch_count++] = stretch;
    }
    return true;
}

static bool fill_cells(wick_renderer *renderer) {
    wk_dissolver *dissolver = renderer->dissolver;
    rows layers_room = {0};
    dissolver->stretch_count = 0;
    copy_lent_pieces(renderer);
    for (int i = 0; i < dissolver->cells.count; i++) {
        const wk_cell *cell = &dissolver->cells.items[i];
        if (cell->sprite->kind == WK_SPRITE_SUM) {
            fill_place(renderer, cell, cell->place, NULL);
        } else if (!list_stretches(renderer, cell, &layers_room)) {
            return false;
        }
    }
    return dissolver->stretch_count == 0 || sum_stretches(renderer, &layers_room);
}

static void begin_round(wk_dissolver *dissolver) {
    dissolver->round++;
    dissolver->cells.count = 0;
    dissolver->lent = NULL;
}

int wk_dissolve_round(wick_renderer *renderer, const wk_order *order, int first) {
    begin_round(renderer->dissolver);
    const wk_scratch *sums = order->sum_count ? need_scratch(renderer, WK_SCRATCH_SUMS) : NULL;
    if (!sums) {
        return order->count;
    }
    rows room = {.width = sums->width, .height = sums->height};
    int end = plan_round(renderer, order, first, &room);
    if (!wipe(renderer, sums, &room) || !fill_cells(renderer)) {
        begin_round(renderer->dissolver);
    }
    wk_batch_submit(renderer);
    wk_check(renderer, wk_state_return(&renderer->state), "return to its target");
    return end;
}
