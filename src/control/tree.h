/* Weighing a blend tree's motions. */
#ifndef WK_CONTROL_TREE_H
#define WK_CONTROL_TREE_H

#include "control/controller.h"

/* Each child's weight, rounded to a millionth so that a tree's length comes out exact. */
void wk_tree_weigh(const wick_controller *controller, const wk_motion *tree, double *weights);

/* A clip as a motion plays it. */
typedef struct wk_leaf {
    uint16_t clip; /* 0 if every weight is 0 */
    bool flipped, reversed;
} wk_leaf;

/* What `motion` adds to the way in which the trees above it play. */
static inline wk_leaf wk_leaf_within(wk_leaf above, const wk_motion *motion, int way) {
    return (wk_leaf){motion->child_count ? 0 : motion->clips[way], above.flipped != motion->flip_x,
                     above.reversed != (motion->speed < 0)};
}

typedef struct wk_heaviest {
    wk_leaf leaf;
    double weight;
    double length; /* of the whole motion, in flicks */
} wk_heaviest;

/* `motion` may be NULL, which plays nothing. */
wk_heaviest wk_motion_heaviest(const wick_controller *controller, const wk_motion *motion, int way,
                               wk_leaf above);

/* Calls `visit` for every clip of a motion, in order, those of weight 0 too. */
typedef void wk_leaf_visitor(void *context, wk_leaf leaf, double weight);

typedef struct wk_leaf_walk {
    const wick_controller *controller;
    int way;
    wk_leaf_visitor *visit;
    void *context;
} wk_leaf_walk;

void wk_motion_leaves(const wk_leaf_walk *walk, const wk_motion *motion, wk_leaf above,
                      double weight);

#endif
