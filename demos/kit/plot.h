/* Pictures of blend spaces, which run from -1 to 1 on each axis, with y down. */
#ifndef DEMO_PLOT_H
#define DEMO_PLOT_H

#include "scene.h"

typedef struct plot {
    SDL_Rect rect;
    bool flat; /* it has no y */
    SDL_Texture *picture;
} plot;

typedef uint32_t plot_shader(const void *user, wick_vec2 value);

/* Paints a plot whose `rect` is set, asking `shade` for the colour of each pixel. */
bool plot_paint(plot *self, const painter *paint, plot_shader *shade, const void *user,
                wick_error *error);
void plot_free(plot *self);

void plot_draw(const plot *self, const painter *paint);
void plot_draw_value(const plot *self, const painter *paint, wick_vec2 value);
SDL_Point plot_point(const plot *self, wick_vec2 value);

/* Moves `value` to the mouse, if that is held over the plot, and says whether it did. */
bool plot_drag(const plot *self, const controls *input, wick_vec2 *value);

/* From `from` at a share of 0 to `to` at 1. */
uint32_t mix_colours(uint32_t from, uint32_t to, float share);

/* A path that visits most of a blend space, for scenes that play themselves. */
wick_vec2 plot_tour(int tick);

#endif
