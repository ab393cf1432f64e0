/* One of the game's textures, and how to draw it. */
#ifndef WK_SDL_STAMP_H
#define WK_SDL_STAMP_H

#include "sdl/renderer.h"

typedef struct wk_stamp {
    wk_game_texture from;
    wick_color color;
    SDL_BlendMode mode;
} wk_stamp;

/* Gives the texture the stamp's colour and mode, and keeps the texture's own in the stamp. */
void wk_stamp_swap(wk_stamp *settings);

/* Draws it with copy calls. `t` takes the source's own texels to pixels. */
void wk_stamp_copy(wick_renderer *renderer, wk_stamp source, const wk_transform *t);

#endif
