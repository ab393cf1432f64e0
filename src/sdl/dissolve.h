/* Exact dissolves with geometry calls. Each dissolving sprite is summed into a cell of a scratch
 * texture, pixel for pixel as it will appear, and the cell is then drawn in the sprite's place.
 * The queue is drawn in rounds, each with as many cells as the texture holds. */
#ifndef WK_SDL_DISSOLVE_H
#define WK_SDL_DISSOLVE_H

#include "draw/queue.h"
#include "flipwick/sdl.h"

typedef struct wk_cell {
    const wk_sprite *sprite;
    wk_area pixels; /* on the target */
    wk_area place;  /* in the scratch texture */
    bool cropped;   /* so its quads reach outside it */
} wk_cell;

/* One stretch of a layered sprite, in the layers' scratch texture. */
typedef struct wk_stretch {
    const wk_cell *cell;
    wk_area place;
    int from, to;
} wk_stretch;

#define WK_STRETCHES 2048

typedef struct wk_dissolver {
    uint64_t round;          /* counts from 1 */
    WK_ARRAY(wk_cell) cells; /* of this round, in order; the flush reserves one for each sprite */
    wk_piece *lent;          /* a list, through their loans */
    int stretch_count;
    wk_stretch stretches[WK_STRETCHES];
} wk_dissolver;

/* Fills the cells for the sprites from `first` on, and returns where that round ends. If SDL fails,
 * the round has no cells. */
int wk_dissolve_round(wick_renderer *renderer, const wk_order *order, int first);

#endif
