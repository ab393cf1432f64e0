/* From a direction to one of 2, 4 or 8 ways. */
#include "base/maths.h"
#include "blend/plane.h"

/* Degrees: about what rounding a direction to floats can add. A border is not passed by less. */
#define SLACK 1e-5

static bool is_way(int ways, int way) {
    return (ways == 2 || ways == 4 || ways == 8) && way >= 0 && way < ways;
}

/* The way's number among all eight. */
static int eighth(int ways, int way) {
    return way * (ways == 8 ? 1 : ways == 4 ? 2 : 4);
}

int wick_facing_choose(const wick_compass *compass, int current, wick_vec2 direction) {
    static const wick_vec2 axes[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                     {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    if (!compass || !is_way(compass->ways, current) || !wk_is_finite_point(direction) ||
        !(compass->margin >= 0 && compass->dead_zone >= 0)) {
        return current;
    }
    int ways = compass->ways;
    wick_vec2 axis = axes[eighth(ways, current)];
    double along = wk_dot(axis, direction);
    double across = wk_cross(axis, direction);
    /* Most calls stay inside the current way, which needs no arctangent to tell. */
    double border_cotangent = ways == 8 ? 2.4142135623730951 : ways == 4 ? 1 : 0;
    if (along >= fabs(across) * border_cotangent ||
        wk_dot(direction, direction) < (double)compass->dead_zone * compass->dead_zone) {
        return current;
    }
    double width = 360.0 / ways;
    double past_border = wk_atan2(fabs(across), along) * (180 / WK_PI) - width / 2 - SLACK;
    if (past_border <= compass->margin) {
        return current;
    }
    int turns = 1 + (int)(past_border / width);
    return (current + (across < 0 ? ways - turns : turns)) & (ways - 1);
}

const char *wick_facing_name(int ways, int way) {
    static const char names[][3] = {"e", "se", "s", "sw", "w", "nw", "n", "ne"};
    return is_way(ways, way) ? names[eighth(ways, way)] : NULL;
}
