/* The hero's clips that are posed frame by frame. */
#ifndef FLIPWICK_ART_HERO_POSES_H
#define FLIPWICK_ART_HERO_POSES_H

#include "figure.h"

typedef struct hero_action {
    const char *name;
    const pose *poses;
    int count;
    bool loops;
    int strike; /* the frame that shows the trail, if there is one */
    smear trail;
} hero_action;

/* Ends with an action that has no name. */
extern const hero_action hero_actions[];

#endif
