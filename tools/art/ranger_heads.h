/* The ranger's head from each side. */
#ifndef FLIPWICK_ART_RANGER_HEADS_H
#define FLIPWICK_ART_RANGER_HEADS_H

#include "stage.h"

enum {
    FACING_WEST = 4,
    FACING_COUNT = 8,
};

/* Clockwise from east, 45 degrees apart. */
extern const char *const facing_names[FACING_COUNT];

void draw_ranger_head(stage *scene, vec3 centre, int facing);

#endif
