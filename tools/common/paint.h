/* Rectangles, lines and pixel-font text on an SDL renderer. Colours are 0xRRGGBBAA. */
#ifndef FLIPWICK_TOOLS_PAINT_H
#define FLIPWICK_TOOLS_PAINT_H

#include "base/report.h"
#include "common/pixel_font.h"

#include <SDL.h>

typedef struct painter {
    SDL_Renderer *sdl;
    SDL_Texture *font;
} painter;

/* False, with SDL_GetError set, on failure. The renderer is borrowed. */
bool painter_open(painter *self, SDL_Renderer *sdl);
void painter_close(painter *self);

void paint_clear(const painter *self, uint32_t colour);
void paint_fill(const painter *self, SDL_Rect rect, uint32_t colour);

/* One pixel wide, inside the rectangle. */
void paint_outline(const painter *self, SDL_Rect rect, uint32_t colour);

/* Both ends are drawn. */
void paint_line(const painter *self, int x0, int y0, int x1, int y1, uint32_t colour);

/* One line of text from its top-left corner. Each returns the x at which it ends. */
int paint_text(const painter *self, int x, int y, uint32_t colour, const char *text);
int paint_textf(const painter *self, int x, int y, uint32_t colour, const char *format, ...)
    WK_PRINTF(5);
int paint_big_text(const painter *self, int x, int y, int scale, uint32_t colour, const char *text);

/* The same, cut short with ".." if it is wider than `width`. */
int paint_text_within(const painter *self, int x, int y, int width, uint32_t colour,
                      const char *text);

/* Text broken into lines no wider than `width`, at spaces where it can be. Returns its height. With
 * a NULL painter it only measures. */
int paint_paragraph(const painter *self, int x, int y, int width, uint32_t colour,
                    const char *text);

#endif
