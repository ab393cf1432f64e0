/* Drawing the cells that a round of dissolves has planned. */
#ifndef WK_SDL_CELLS_H
#define WK_SDL_CELLS_H

#include "sdl/renderer.h"

/* Hands out a scratch texture's room in rows. */
typedef struct wk_rows {
    int width, height;
    int x, y, bottom;
} wk_rows;

static inline bool wk_take_room(wk_rows *room, int width, int height, wk_area *place) {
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

/* A scratch texture with room for a sprite that fills the target, or NULL. */
const wk_scratch *wk_cell_scratch(wick_renderer *renderer, wk_scratch_use use);

/* Clears the room that was `used`, then draws the round's cells and loans. It leaves SDL aimed at a
 * scratch texture. False if SDL failed. */
bool wk_fill_cells(wick_renderer *renderer, const wk_rows *used);

#endif
