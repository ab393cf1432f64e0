/* Plays the platformer: it fights whatever is near, and otherwise goes round the coins. */
#ifndef DEMO_PILOT_H
#define DEMO_PILOT_H

#include "scenes/platformer.h"

/* Start it zeroed. */
typedef struct pilot {
    int stop;  /* on its route */
    int ticks; /* spent on the way there */
} pilot;

controls pilot_play(pilot *self, const game_state *game);

#endif
