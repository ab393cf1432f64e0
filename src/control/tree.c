#include "control/tree.h"

#include "blend/linear.h"
#include "control/parameters.h"

#include <math.h>

static float input(const wick_controller *controller, uint16_t parameter) {
    return parameter ? (float)wk_parameter_value(controller, parameter, 0) : 0;
}

static wick_status weigh_direct(const wick_controller *controller, const wk_motion *tree,
                                float *weights) {
    float values[WICK_MAX_MOTIONS] = {0};
    for (int i = 0; i < tree->child_count; i++) {
        values[i] = input(controller, tree->children[i].by);
    }
    return wick_weights_direct(values, tree->child_count, tree->normalize, weights);
}

static wick_status weigh(const wick_controller *controller, const wk_motion *tree, float *weights) {
    wick_vec2 value = {input(controller, tree->by_x), input(controller, tree->by_y)};
    int count = tree->child_count;
    switch (tree->type) {
    case WICK_TREE_1D:
        return wick_weights_1d(tree->thresholds, count, value.x, weights);
    case WICK_TREE_SIMPLE_DIRECTIONAL:
        return wick_weights_simple_directional(tree->positions, count, value, weights);
    case WICK_TREE_FREEFORM_DIRECTIONAL:
        return wick_weights_freeform_directional(tree->positions, count, value, weights);
    case WICK_TREE_FREEFORM_CARTESIAN:
        return wick_weights_freeform_cartesian(tree->positions, count, value, weights);
    default:
        return weigh_direct(controller, tree, weights);
    }
}

/* Direct weights have no upper limit, but their products down a tree must stay finite. */
static double rounded(float weight) {
    return (double)(int64_t)((double)(weight < 1e6F ? weight : 1e6F) * 1e6 + 0.5) * 1e-6;
}

void wk_tree_weigh(const wick_controller *controller, const wk_motion *tree, double *weights) {
    float exact[WICK_MAX_MOTIONS];
    bool weighed = weigh(controller, tree, exact) == WICK_OK;
    for (int i = 0; i < tree->child_count; i++) {
        weights[i] = weighed && exact[i] > 0 ? rounded(exact[i]) : 0;
    }
}

static inline double scaled_length(double length, const wk_motion *motion) {
    if (motion->speed == 1) {
        return length;
    }
    length *= 1e6 / (double)wk_max(1, wk_abs(wk_float_millionths(motion->speed)));
    return length < (double)WK_NEVER ? length : (double)WK_NEVER;
}

static wk_heaviest heaviest_of_tree(const wick_controller *controller, const wk_motion *tree,
                                    int way, wk_leaf here);

static inline wk_heaviest heaviest_of(const wick_controller *controller, const wk_motion *motion,
                                      int way, wk_leaf above) {
    wk_leaf here = wk_leaf_within(above, motion, way);
    if (motion->child_count > 0) {
        return heaviest_of_tree(controller, motion, way, here);
    }
    double length = (double)wk_clip_or_silent(controller->rig->sheet, here.clip)->length;
    return (wk_heaviest){here, 1, scaled_length(length, motion)};
}

/* The children from `first` on that may have any weight, which in 1D are only two. */
typedef struct weighing {
    int first, count;
    double weights[WICK_MAX_MOTIONS];
} weighing;

static inline void weigh_nearest(const wick_controller *controller, const wk_motion *tree,
                                 weighing *near) {
    near->first = 0;
    near->count = tree->child_count;
    if (tree->type != WICK_TREE_1D || tree->child_count < 2) {
        wk_tree_weigh(controller, tree, near->weights);
        return;
    }
    wk_between at =
        wk_between_thresholds(tree->thresholds, tree->child_count, input(controller, tree->by_x));
    bool beyond = at.below + 1 == tree->child_count;
    near->first = at.below - beyond;
    near->count = 2;
    near->weights[beyond] = rounded((float)(1 - at.share));
    near->weights[!beyond] = rounded((float)at.share);
}

static wk_heaviest heaviest_of_tree(const wick_controller *controller, const wk_motion *tree,
                                    int way, wk_leaf here) {
    weighing near;
    weigh_nearest(controller, tree, &near);
    wk_heaviest best = {0};
    double total = 0;
    for (int i = 0; i < near.count; i++) {
        const wk_motion *motion = &tree->children[near.first + i];
        double weight = near.weights[i];
        if (motion->child_count > 0 && weight == 0) {
            continue;
        }
        wk_heaviest child = heaviest_of(controller, motion, way, here);
        bool heavier = weight * child.weight > best.weight;
        best.leaf = heavier ? child.leaf : best.leaf;
        best.weight = heavier ? weight * child.weight : best.weight;
        best.length += weight * child.length;
        total += weight;
    }
    best.length = scaled_length(total > 0 ? best.length / total : (double)WICK_SECOND, tree);
    return best;
}

wk_heaviest wk_motion_heaviest(const wick_controller *controller, const wk_motion *motion, int way,
                               wk_leaf above) {
    return motion ? heaviest_of(controller, motion, way, above)
                  : (wk_heaviest){.length = (double)WICK_SECOND};
}

void wk_motion_leaves(const wk_leaf_walk *walk, const wk_motion *motion, wk_leaf above,
                      double weight) {
    wk_leaf here = wk_leaf_within(above, motion, walk->way);
    if (motion->child_count == 0) {
        walk->visit(walk->context, here, weight);
        return;
    }
    double weights[WICK_MAX_MOTIONS];
    wk_tree_weigh(walk->controller, motion, weights);
    for (int i = 0; i < motion->child_count; i++) {
        wk_motion_leaves(walk, &motion->children[i], here, weight * weights[i]);
    }
}
