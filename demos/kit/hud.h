/* Panels, labels and lamps, in the art's palette. They are painted at once: flush sprites first. */
#ifndef DEMO_HUD_H
#define DEMO_HUD_H

#include "scene.h"

#define INK 0x1B1427FFU
#define SLATE 0x35324FFFU
#define STEEL 0x565B7DFFU
#define GREY 0x8891ADFFU
#define SILVER 0xC1CCDCFFU
#define WHITE 0xFFFBF2FFU
#define RED 0xE14A40FFU
#define ORANGE 0xF48738FFU
#define GOLD 0xFDCA4CFFU
#define LIME 0xA5D65FFFU
#define GRASS 0x6FB552FFU
#define BLUE 0x4093DAFFU
#define AQUA 0x86D9EEFFU
#define PINK 0xE88FAEFFU

enum {
    GLYPH = PIXEL_FONT_WIDTH,
    LINE = 11
};

uint32_t faded(uint32_t colour, int alpha);
SDL_Rect whole_pixels(wick_rect rect);
wick_rect as_viewport(SDL_Rect rect);

/* A rectangle with its corner pixels left out. */
void hud_pill(const painter *paint, SDL_Rect rect, uint32_t colour);

/* A dark box. Returns the y of its first line, which is below the title if there is one. */
int hud_panel(const painter *paint, SDL_Rect rect, const char *title);

/* A line of a panel: a grey name on the left and a value on the right. Returns the next line's y.
 */
int hud_row(const painter *paint, SDL_Rect panel, int y, const char *name, uint32_t colour,
            const char *format, ...) WK_PRINTF(6);

/* Outlined, to be read over anything, and centred on x. */
void hud_shout(const painter *paint, int x, int y, int scale, uint32_t colour, const char *text);

/* A word that lights up. Returns the x for the next. */
int hud_lamp(const painter *paint, int x, int y, bool lit, uint32_t colour, const char *text);

/* Filled from the left to `share`, between 0 and 1. */
void hud_meter(const painter *paint, SDL_Rect rect, float share, uint32_t colour);

/* An outlined dot, centred on a point. */
void hud_dot(const painter *paint, SDL_Point at, int radius, uint32_t colour);

/* Outlines a controller's live boxes: `hit` in red and the rest in blue. */
void hud_boxes(const painter *paint, const wick_controller *controller,
               const wick_placement *on_screen);

#endif
