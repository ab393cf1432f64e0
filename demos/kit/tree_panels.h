/* One column of the trees scene: a character, a map of its tree's weights, and their bars. */
#ifndef DEMO_TREE_PANELS_H
#define DEMO_TREE_PANELS_H

#include "kit/plot.h"

typedef struct tree_panel {
    const wick_tree_def *tree; /* of nine clips at most */
    int left;
    bool top_down;
    plot map; /* for the caller to paint and free */
} tree_panel;

tree_panel tree_panel_make(const wick_tree_def *tree, int column, bool top_down);

/* The colour on the map for a controller's present weights. */
uint32_t tree_panel_shade(const tree_panel *self, const wick_controller *controller);

void tree_panel_draw(const tree_panel *self, const demo_context *demo,
                     const wick_controller *controller, wick_vec2 value);

#endif
