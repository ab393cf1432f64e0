/* A small fixed-width bitmap font for printable ASCII. Depends on nothing but libc. */
#ifndef FLIPWICK_TOOLS_PIXEL_FONT_H
#define FLIPWICK_TOOLS_PIXEL_FONT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    /* A cell includes the gaps to the next letter and line, so cells are laid edge to edge. */
    PIXEL_FONT_WIDTH = 6,
    PIXEL_FONT_HEIGHT = 10,
    /* Rows above this one hold the capitals; it and the next hold the descenders. */
    PIXEL_FONT_BASELINE = 8,
    /* Glyph n is the character 32 + n. The last is a box, which stands for all other characters. */
    PIXEL_FONT_GLYPH_COUNT = 96,
};

/* Straight-alpha RGBA pixels, top row first, with no padding between rows. */
typedef struct pixel_font_target {
    uint8_t *rgba;
    int width;
    int height;
} pixel_font_target;

/* Returns the glyph for the UTF-8 character at *text and moves past it, or returns -1 at the end
 * of the string. Control characters (line breaks too) and broken UTF-8 give the box. */
int pixel_font_next_glyph(const char **text);

/* Whether the glyph has ink at (x, y) of its cell. False for anything out of range. */
bool pixel_font_pixel(int glyph, int x, int y);

/* The width in pixels of one line of UTF-8 text at scale 1. */
int pixel_font_text_width(const char *text);

/* Writes one line of text with its first cell's top-left corner at (x, y), clipped to the target.
 * Each pixel of ink becomes a square of `scale` pixels set to `colour`, which is 0xRRGGBBAA. */
void pixel_font_draw(pixel_font_target target, int x, int y, int scale, uint32_t colour,
                     const char *text);

#endif
