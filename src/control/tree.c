#include "control/tree.h"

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

void wk_tree_weigh(const wick_controller *controller, const wk_motion *tree, double *weights) {
    float exact[WICK_MAX_MOTIONS];
    bool weighed = weigh(controller, tree, exact) == WICK_OK;
    for (int i = 0; i < tree->child_count; i++) {
        /* Direct weights have no upper limit, but their products down a tree must stay finite. */
        weights[i] = weighed && exact[i] > 0
                         ? (double)wk_min(wk_millionths((double)exact[i]), WK_ONE * WK_ONE) / 1e6
                         : 0;
    }
}

static wk_heaviest heaviest_child(const wick_controller *controller, const wk_motion *tree, int way,
                                  wk_leaf here) {
    double weights[WICK_MAX_MOTIONS];
    wk_tree_weigh(controller, tree, weights);
    wk_heaviest best = {0};
    double total = 0;
    for (int i = 0; i < tree->child_count; i++) {
        if (weights[i] == 0) {
            continue;
        }
        wk_heaviest child = wk_motion_heaviest(controller, &tree->children[i], way, here);
        if (weights[i] * child.weight > best.weight) {
            best.leaf = child.leaf;
            best.weight = weights[i] * child.weight;
        }
        best.length += weights[i] * child.length;
        total += weights[i];
    }
    best.length = total > 0 ? best.length / total : (double)WICK_SECOND;
    return best;
}

wk_heaviest wk_motion_heaviest(const wick_controller *controller, const wk_motion *motion, int way,
                               wk_leaf above) {
    if (!motion) {
        return (wk_heaviest){.length = (double)WICK_SECOND};
    }
    wk_heaviest found = {wk_leaf_within(above, motion, way), 1, 0};
    if (motion->child_count > 0) {
        found = heaviest_child(controller, motion, way, found.leaf);
    } else {
        found.length = (double)wk_clip_or_silent(controller->rig->sheet, found.leaf.clip)->length;
    }
    if (motion->speed != 1) {
        found.length *= 1e6 / (double)wk_max(1, wk_abs(wk_float_millionths(motion->speed)));
    }
    found.length = found.length < (double)WK_NEVER ? found.length : (double)WK_NEVER;
    return found;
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
