#include "kit/plot.h"

#include "kit/hud.h"
#include "kit/numbers.h"

#include <stdio.h>

static wick_vec2 value_at(const plot *self, int x, int y) {
    float across = (float)x / (float)(self->rect.w - 1) * 2 - 1;
    float down = (float)y / (float)(self->rect.h - 1) * 2 - 1;
    return (wick_vec2){clamp(across, -1, 1), self->flat ? 0 : clamp(down, -1, 1)};
}

bool plot_paint(plot *self, const painter *paint, plot_shader *shade, const void *user,
                wick_error *error) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, self->rect.w, self->rect.h, 32, SDL_PIXELFORMAT_RGBA8888);
    for (int y = 0; surface && y < surface->h; y++) {
        uint32_t *row = (uint32_t *)((char *)surface->pixels + y * surface->pitch);
        for (int x = 0; x < surface->w; x++) {
            row[x] = shade(user, value_at(self, x, y));
        }
    }
    self->picture = surface ? SDL_CreateTextureFromSurface(paint->sdl, surface) : NULL;
    SDL_FreeSurface(surface);
    if (!self->picture) {
        error->code = WICK_ERROR_RENDERER;
        snprintf(error->message, sizeof error->message, "cannot make a plot: %s", SDL_GetError());
    }
    return self->picture != NULL;
}

void plot_free(plot *self) {
    if (self->picture) {
        SDL_DestroyTexture(self->picture);
    }
    self->picture = NULL;
}

void plot_draw(const plot *self, const painter *paint) {
    SDL_Rect rect = self->rect;
    SDL_RenderCopy(paint->sdl, self->picture, NULL, &rect);
    paint_outline(paint, (SDL_Rect){rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2}, STEEL);
}

SDL_Point plot_point(const plot *self, wick_vec2 value) {
    float y = self->flat ? 0 : value.y;
    return (SDL_Point){self->rect.x + (int)roundf((value.x + 1) / 2 * (float)(self->rect.w - 1)),
                       self->rect.y + (int)roundf((y + 1) / 2 * (float)(self->rect.h - 1))};
}

void plot_draw_value(const plot *self, const painter *paint, wick_vec2 value) {
    SDL_Rect rect = self->rect;
    SDL_Point at = plot_point(self, value);
    paint_fill(paint, (SDL_Rect){at.x, rect.y, 1, rect.h}, faded(WHITE, self->flat ? 0xFF : 0x70));
    if (!self->flat) {
        paint_fill(paint, (SDL_Rect){rect.x, at.y, rect.w, 1}, faded(WHITE, 0x70));
    }
    hud_dot(paint, at, 2, WHITE);
}

bool plot_drag(const plot *self, const controls *input, wick_vec2 *value) {
    SDL_Rect rect = self->rect;
    SDL_Rect near = {rect.x - 4, rect.y - 4, rect.w + 8, rect.h + 8};
    if (!(input->mouse_down || input->clicked) || !SDL_PointInRect(&input->mouse, &near)) {
        return false;
    }
    wick_vec2 under = value_at(self, input->mouse.x - rect.x, input->mouse.y - rect.y);
    *value = (wick_vec2){under.x, self->flat ? value->y : under.y};
    return true;
}

uint32_t mix_colours(uint32_t from, uint32_t to, float share) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float low = (float)(from >> shift & 0xFF);
        float high = (float)(to >> shift & 0xFF);
        mixed |= (uint32_t)roundf(low + (high - low) * clamp(share, 0, 1)) << shift;
    }
    return mixed;
}

wick_vec2 plot_tour(int tick) {
    float angle = (float)tick / 55;
    float reach = 0.52F - 0.48F * cosf((float)tick / 47);
    return (wick_vec2){reach * cosf(angle), reach * sinf(angle)};
}
