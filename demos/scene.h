/* What a scene is, and what the program hands to it. */
#ifndef DEMO_SCENE_H
#define DEMO_SCENE_H

#include "common/paint.h"
#include "kit/art.h"
#include "kit/controls.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    SCREEN_WIDTH = 480,
    SCREEN_HEIGHT = 270,
    SCREEN_TOP = 15,     /* the title bar is above this row */
    SCREEN_BOTTOM = 255, /* and the keys are from this one down */
    TICKS_A_SECOND = 60
};

/* Every update is one tick. */
#define TICK (WICK_SECOND / TICKS_A_SECOND)
#define TICK_SECONDS (1.0F / TICKS_A_SECOND)

typedef struct demo_context {
    wick_renderer *renderer;
    const painter *paint;
    demo_art art;
    const wick_sheet *user_sheet; /* from the command line, or NULL */
    int tick;                     /* since the scene opened */
    char status[96];              /* for the scene to fill; it shows in the title bar */
} demo_context;

typedef struct scene {
    const char *name, *summary;
    key_bindings keys;
    /* `close` may be NULL. It is also called after an `open` that failed. */
    bool (*open)(demo_context *demo, wick_error *error);
    void (*close)(demo_context *demo);
    void (*update)(demo_context *demo, const controls *input);
    void (*draw)(const demo_context *demo);
    /* Stands in for the player, while there is none. */
    controls (*autoplay)(const demo_context *demo);
} scene;

extern const scene clips_scene, selectors_scene, trees_scene, platformer_scene, topdown_scene,
    horde_scene, rollback_scene;

#endif
