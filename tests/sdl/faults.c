#include "faults.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdlib.h>

test_device device;

static SDL_Texture *pages[4096];

/* SDL's own function, which the one here hides. */
#define REAL(function) ((__typeof__(&(function)))find_real(#function))

static void *find_real(const char *name) {
    static void *library;
    library = library ? library : dlopen("libSDL2-2.0.so.0", RTLD_NOW);
    return dlsym(library, name);
}

static bool refuses(void) {
    return (++device.calls == device.fail_at || device.refuse_all) &&
           SDL_SetError("the device refused") != 0;
}

static void replace_page(const SDL_Texture *old, SDL_Texture *with) {
    for (size_t i = 0; i < SDL_arraysize(pages); i++) {
        if (pages[i] == old) {
            pages[i] = with;
            return;
        }
    }
}

int SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info) {
    int result = REAL(SDL_GetRendererInfo)(renderer, info);
    if (device.largest_side) {
        info->max_texture_width = info->max_texture_height = device.largest_side;
    }
    return result;
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h) {
    if (refuses() || (device.largest_side && SDL_max(w, h) > device.largest_side)) {
        return NULL;
    }
    SDL_Texture *texture = REAL(SDL_CreateTexture)(renderer, format, access, w, h);
    device.live_textures++;
    replace_page(NULL, access == SDL_TEXTUREACCESS_STATIC ? texture : NULL);
    return texture;
}

void SDL_DestroyTexture(SDL_Texture *texture) {
    device.live_textures--;
    replace_page(texture, NULL);
    REAL(SDL_DestroyTexture)(texture);
}

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    device.uploads++;
    return refuses() ? -1 : REAL(SDL_UpdateTexture)(texture, rect, pixels, pitch);
}

int SDL_SetRenderTarget(SDL_Renderer *renderer, SDL_Texture *texture) {
    return texture && refuses() ? -1 : REAL(SDL_SetRenderTarget)(renderer, texture);
}

void test_lose_textures(void) {
    for (size_t i = 0; i < SDL_arraysize(pages); i++) {
        int width;
        int height;
        if (pages[i] && SDL_QueryTexture(pages[i], NULL, NULL, &width, &height) == 0) {
            void *zeros = calloc((size_t)width * (size_t)height, 4);
            REAL(SDL_UpdateTexture)(pages[i], NULL, zeros, width * 4);
            free(zeros);
        }
    }
}
