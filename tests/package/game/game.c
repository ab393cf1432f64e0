/* Loads a sheet, plays it and draws it, with no display. It is both C and C++. */
#include <flipwick/sdl.h>
#include <stdio.h>

static bool has_picture(const SDL_Surface *surface) {
    const Uint32 *pixels = (const Uint32 *)surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++) {
        if (pixels[i] != 0) {
            return true;
        }
    }
    return false;
}

static bool play(wick_renderer *renderer, const wick_sheet *sheet) {
    wick_animator hero = wick_animator_make(sheet);
    wick_animator_play(&hero, "run", NULL);
    wick_animator_update(&hero, wick_sheet_clip_length(sheet, wick_animator_clip(&hero)) / 2, NULL);

    wick_placement placement;
    SDL_zero(placement);
    placement.x = placement.y = 64;
    return wick_animator_frame(&hero) > 0 &&
           wick_draw_animator(renderer, &hero, &placement) == WICK_OK &&
           wick_renderer_flush(renderer) == WICK_OK;
}

int main(int argc, char **argv) {
    wick_error error;
    wick_sheet *sheet = wick_sheet_load(argv[argc - 1], NULL, &error);
    if (!sheet) {
        puts(error.message);
        return 1;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 128, 128, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *sdl = SDL_CreateSoftwareRenderer(surface);
    wick_renderer *renderer = wick_renderer_create(sdl, NULL, &error);
    bool shown = renderer && wick_renderer_add_sheet(renderer, sheet, &error) == WICK_OK &&
                 play(renderer, sheet) && SDL_RenderFlush(sdl) == 0 && has_picture(surface);
    if (!shown) {
        printf("nothing was drawn. %s\n", error.message);
    }
    wick_renderer_destroy(renderer);
    wick_sheet_destroy(sheet);
    SDL_DestroyRenderer(sdl);
    SDL_FreeSurface(surface);
    return shown ? 0 : 1;
}
