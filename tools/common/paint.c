#include "common/paint.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    FONT_STRIP_WIDTH = PIXEL_FONT_GLYPH_COUNT * PIXEL_FONT_WIDTH
};

bool painter_open(painter *self, SDL_Renderer *sdl) {
    uint32_t strip[PIXEL_FONT_HEIGHT][FONT_STRIP_WIDTH];
    for (int y = 0; y < PIXEL_FONT_HEIGHT; y++) {
        for (int x = 0; x < FONT_STRIP_WIDTH; x++) {
            bool ink = pixel_font_pixel(x / PIXEL_FONT_WIDTH, x % PIXEL_FONT_WIDTH, y);
            strip[y][x] = ink ? 0xFFFFFFFF : 0x00FFFFFF;
        }
    }
    self->sdl = sdl;
    self->font = SDL_CreateTexture(sdl, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                   FONT_STRIP_WIDTH, PIXEL_FONT_HEIGHT);
    return self->font && SDL_UpdateTexture(self->font, NULL, strip, sizeof strip[0]) == 0 &&
           SDL_SetTextureBlendMode(self->font, SDL_BLENDMODE_BLEND) == 0 &&
           SDL_SetTextureScaleMode(self->font, SDL_ScaleModeNearest) == 0;
}

void painter_close(painter *self) {
    if (self->font) {
        SDL_DestroyTexture(self->font);
    }
    *self = (painter){0};
}

static void set_colour(const painter *self, uint32_t colour) {
    bool opaque = (colour & 0xFF) == 0xFF;
    SDL_SetRenderDrawBlendMode(self->sdl, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(self->sdl, (Uint8)(colour >> 24), (Uint8)(colour >> 16),
                           (Uint8)(colour >> 8), (Uint8)colour);
}

void paint_clear(const painter *self, uint32_t colour) {
    set_colour(self, colour);
    SDL_RenderClear(self->sdl);
}

void paint_fill(const painter *self, SDL_Rect rect, uint32_t colour) {
    if (rect.w > 0 && rect.h > 0) {
        set_colour(self, colour);
        SDL_RenderFillRect(self->sdl, &rect);
    }
}

void paint_outline(const painter *self, SDL_Rect rect, uint32_t colour) {
    if (rect.w <= 2 || rect.h <= 2) {
        paint_fill(self, rect, colour);
        return;
    }
    paint_fill(self, (SDL_Rect){rect.x, rect.y, rect.w, 1}, colour);
    paint_fill(self, (SDL_Rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, colour);
    paint_fill(self, (SDL_Rect){rect.x, rect.y + 1, 1, rect.h - 2}, colour);
    paint_fill(self, (SDL_Rect){rect.x + rect.w - 1, rect.y + 1, 1, rect.h - 2}, colour);
}

void paint_line(const painter *self, int x0, int y0, int x1, int y1, uint32_t colour) {
    if (x0 == x1 || y0 == y1) { /* renderers agree on rectangles, but not on the ends of lines */
        SDL_Rect rect = {SDL_min(x0, x1), SDL_min(y0, y1), SDL_abs(x1 - x0) + 1,
                         SDL_abs(y1 - y0) + 1};
        paint_fill(self, rect, colour);
        return;
    }
    set_colour(self, colour);
    SDL_RenderDrawLine(self->sdl, x0, y0, x1, y1);
}

static int draw_glyphs(const painter *self, SDL_Point at, int scale, uint32_t colour,
                       const char *text, int most) {
    SDL_SetTextureColorMod(self->font, (Uint8)(colour >> 24), (Uint8)(colour >> 16),
                           (Uint8)(colour >> 8));
    SDL_SetTextureAlphaMod(self->font, (Uint8)colour);
    SDL_Rect to = {at.x, at.y, PIXEL_FONT_WIDTH * scale, PIXEL_FONT_HEIGHT * scale};
    for (int glyph = 0; most-- > 0 && (glyph = pixel_font_next_glyph(&text)) >= 0; to.x += to.w) {
        SDL_Rect from = {glyph * PIXEL_FONT_WIDTH, 0, PIXEL_FONT_WIDTH, PIXEL_FONT_HEIGHT};
        if (glyph > 0) {
            SDL_RenderCopy(self->sdl, self->font, &from, &to);
        }
    }
    return to.x;
}

int paint_big_text(const painter *self, int x, int y, int scale, uint32_t colour,
                   const char *text) {
    return draw_glyphs(self, (SDL_Point){x, y}, scale, colour, text, SDL_MAX_SINT16);
}

int paint_text(const painter *self, int x, int y, uint32_t colour, const char *text) {
    return paint_big_text(self, x, y, 1, colour, text);
}

int paint_textf(const painter *self, int x, int y, uint32_t colour, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return paint_text(self, x, y, colour, text);
}

int paint_text_within(const painter *self, int x, int y, int width, uint32_t colour,
                      const char *text) {
    if (pixel_font_text_width(text) <= width) {
        return paint_text(self, x, y, colour, text);
    }
    int room = width / PIXEL_FONT_WIDTH;
    x = draw_glyphs(self, (SDL_Point){x, y}, 1, colour, text, room - 2);
    return draw_glyphs(self, (SDL_Point){x, y}, 1, colour, "..", room);
}

/* Moves past one line of at most `room` glyphs, and returns how many it has. */
static int take_line(const char **text, int room) {
    const char *after_space = NULL;
    int before_space = 0;
    int count = 0;
    for (; **text && **text != '\n' && count < room; count++) {
        if (**text == ' ') {
            after_space = *text + 1;
            before_space = count;
        }
        pixel_font_next_glyph(text);
    }
    if (**text == '\n' || **text == ' ') {
        ++*text;
    } else if (**text && after_space) {
        *text = after_space;
        return before_space;
    }
    return count;
}

int paint_paragraph(const painter *self, int x, int y, int width, uint32_t colour,
                    const char *text) {
    int height = 0;
    for (; *text; height += PIXEL_FONT_HEIGHT) {
        const char *line = text;
        int count = take_line(&text, SDL_max(1, width / PIXEL_FONT_WIDTH));
        if (self) {
            draw_glyphs(self, (SDL_Point){x, y + height}, 1, colour, line, count);
        }
    }
    return height;
}
