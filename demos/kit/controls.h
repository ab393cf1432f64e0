/* Keyboard, pad and mouse, reduced to a stick and a few actions. */
#ifndef DEMO_CONTROLS_H
#define DEMO_CONTROLS_H

#include "flipwick/base.h"

#include <SDL.h>

enum {
    MOST_ACTIONS = 6
};

#define PAD(button) SDL_CONTROLLER_BUTTON_##button

typedef struct key_binding {
    SDL_Keycode key;
    SDL_GameControllerButton button;
    const char *label;
} key_binding;

typedef struct key_bindings {
    const char *across, *up_down, *stick; /* what the arrows do: each axis, or both */
    const char *mouse;
    key_binding actions[MOST_ACTIONS];
} key_bindings;

/* What the player does in one tick. It is plain, so it can be recorded. */
typedef struct controls {
    wick_vec2 stick; /* from -1 to 1 on each axis, with y down */
    SDL_Point nudge; /* the way that it was just pushed, for lists */
    bool held[MOST_ACTIONS], pressed[MOST_ACTIONS];
    SDL_Point mouse;
    bool mouse_down, clicked;
} controls;

/* Gathers events between ticks, so that the shortest tap is seen. Start it zeroed. */
typedef struct devices {
    const key_bindings *keys;
    controls next;
    bool ways[4]; /* left, right, up and down, by keys or the D-pad */
    wick_vec2 axes;
    bool leave;  /* Escape, or the pad's Back or Start, was pressed */
    bool on_pad; /* the pad was used more recently than the keys */
} devices;

void devices_take_event(devices *self, const SDL_Event *event);

/* What happened since the call before. */
controls devices_read(devices *self);

bool controls_in_use(const controls *input);

#endif
