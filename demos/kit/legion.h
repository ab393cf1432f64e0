/* Where the horde's members stand, what they are told to do, and the plain that they cross. */
#ifndef DEMO_LEGION_H
#define DEMO_LEGION_H

#include "scene.h"

enum {
    REGIMENT_COUNT = 40,
    REGIMENT_SIZE = 500,
    PLAIN_WIDTH = 3840,
    PLAIN_HEIGHT = 1920
};

typedef struct regiment {
    wick_vec2 at;
    float way; /* 1 or -1 */
    bool marching;
} regiment;

regiment regiment_make(int index);

/* One tick of marching and halting. Returns whether it has just changed between the two. */
bool regiment_update(regiment *self, int index, int tick);

/* A member's place, from its regiment's. */
wick_vec2 regiment_offset(int member);

/* Most members wear their regiment's. */
const char *regiment_skin(int member);

/* Queues tufts and trees, having painted the grass. */
void plain_draw(const demo_context *demo);

#endif
