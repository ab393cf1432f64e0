/* A flickering flame, for the hero's wick and the campfire. */
#ifndef FLIPWICK_ART_FLAME_H
#define FLIPWICK_ART_FLAME_H

#include "stage.h"

typedef struct flame {
    vec3 base;    /* the centre of its round bottom */
    double size;  /* 1 for a candle */
    double sway;  /* how far its tip is blown to the left */
    double phase; /* of the flicker, in degrees */
} flame;

void draw_flame(stage *scene, flame fire);

#endif
