/* Borrowing SDL's drawing state for a flush, which works in whole pixels, and giving it back. */
#ifndef WK_SDL_STATE_H
#define WK_SDL_STATE_H

#include "draw/screen.h"
#include "flipwick/sdl.h"

/* SDL rounds a rectangle through its scale, so it may take either form to put one back. */
typedef struct wk_saved_rect {
    SDL_Rect scaled, pixels;
} wk_saved_rect;

typedef struct wk_sdl_state {
    SDL_Renderer *sdl;
    SDL_Texture *target;
    wick_vec2 scale;
    int logical_width, logical_height;
    wk_saved_rect viewport, clip;
    bool clipped;
    wk_area drawable; /* the pixels that the game's own calls could change */
    wk_area current;  /* those that can be changed now */
    bool clip_changed;
} wk_sdl_state;

void wk_state_borrow(wk_sdl_state *state, SDL_Renderer *sdl);
void wk_state_give_back(wk_sdl_state *state);

/* Clips the game's target to part of `drawable`. */
void wk_state_clip(wk_sdl_state *state, wk_area area);

/* Comes back to the game's target from a scratch texture. Returns SDL's result. */
int wk_state_return(wk_sdl_state *state);

/* Fills a rectangle, keeping SDL's colour and blend mode. Returns SDL's result. */
int wk_fill(SDL_Renderer *sdl, SDL_Rect rect, wick_color color, SDL_BlendMode mode);

#endif
