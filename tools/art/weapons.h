/* Things for a figure to hold in its right hand. `size` is the length beyond the hand. */
#ifndef FLIPWICK_ART_WEAPONS_H
#define FLIPWICK_ART_WEAPONS_H

#include "figure.h"

typedef void draw_weapon(stage *scene, const joints *at, double size);

draw_weapon draw_sword;
draw_weapon draw_axe;
draw_weapon draw_staff;
draw_weapon draw_club;

#endif
