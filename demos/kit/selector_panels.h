/* The selectors scene's two rows: a character in its world, beside its selector's blend space. */
#ifndef DEMO_SELECTOR_PANELS_H
#define DEMO_SELECTOR_PANELS_H

#include "kit/plot.h"

typedef struct selector_exhibit {
    wick_selector *selector; /* of 17 nodes at most */
    wick_animator animator;
    wick_vec2 at;
    plot plot;
} selector_exhibit;

/* Lays out the plot, and shades the region in which each node is the nearest. */
bool exhibit_paint_regions(selector_exhibit *self, bool is_1d, const painter *paint,
                           wick_error *error);

void draw_exhibit_1d(const selector_exhibit *self, const demo_context *demo);
void draw_exhibit_2d(const selector_exhibit *self, const demo_context *demo);

#endif
