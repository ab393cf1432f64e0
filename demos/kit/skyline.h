/* Side-on scenery without end. */
#ifndef DEMO_SKYLINE_H
#define DEMO_SKYLINE_H

#include "scene.h"

/* The sky, mountains and forest behind a floor at `floor_y`, each sliding by a part of `scroll`. */
void draw_skyline(const demo_context *demo, float scroll, float floor_y);

/* Level ground from `floor_y` down, with tufts and flowers. */
void draw_floor(const demo_context *demo, float scroll, float floor_y, float scale);

#endif
