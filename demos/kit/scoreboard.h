/* The platformer's HUD: the score, and lamps for what the hero's controller is doing. */
#ifndef DEMO_SCOREBOARD_H
#define DEMO_SCOREBOARD_H

#include "scenes/platformer.h"

void scoreboard_draw(const game_state *game, const demo_context *demo, bool show_boxes);

#endif
