#include "sdl/cells.h"

const wk_scratch *wk_cell_scratch(wick_renderer *renderer, wk_scratch_use use) {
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

static bool wipe(wick_renderer *renderer, const wk_scratch *scratch, const wk_rows *room) {
    SDL_Rect used = {0, 0, room->y > 0 ? room->width : room->x, room->bottom};
    return aim_at(renderer, scratch) &&
           wk_check(renderer, wk_fill(renderer->sdl, used, (wick_color){0}, SDL_BLENDMODE_NONE),
                    "clear a scratch texture");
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
static bool sum_stretches(wick_renderer *renderer, wk_rows *room) {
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
    *room = (wk_rows){.width = layers->width, .height = layers->height};
    return true;
}

static bool list_stretches(wick_renderer *renderer, const wk_cell *cell, wk_rows *room) {
    wk_dissolver *dissolver = renderer->dissolver;
    if (room->width == 0) {
        const wk_scratch *layers = wk_cell_scratch(renderer, WK_SCRATCH_LAYERS);
        if (!layers) {
            return false;
        }
        *room = (wk_rows){.width = layers->width, .height = layers->height};
    }
    const wk_quad *quads = renderer->queue.quads.items + cell->sprite->first;
    for (wk_stretch stretch = {.cell = cell}; stretch.from < WK_FULL; stretch.from = stretch.to) {
        stretch.to = wk_stretch_end(quads, cell->sprite->count, stretch.from);
        while (dissolver->stretch_count == WK_STRETCHES ||
               !wk_take_room(room, cell->place.width, cell->place.height, &stretch.place)) {
            if (!sum_stretches(renderer, room)) {
                return false;
            }
        }
        dissolver->stretches[dissolver->stretch_count++] = stretch;
    }
    return true;
}

bool wk_fill_cells(wick_renderer *renderer, const wk_rows *used) {
    if (!wipe(renderer, &renderer->scratches[WK_SCRATCH_SUMS], used)) {
        return false;
    }
    wk_dissolver *dissolver = renderer->dissolver;
    wk_rows layers_room = {0};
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
