/* The platformer's game, which the rollback scene plays too. */
#ifndef DEMO_PLATFORMER_H
#define DEMO_PLATFORMER_H

#include "kit/foes.h"

/* Actions. */
enum {
    JUMP,
    ATTACK
};

/* All of the game's state, controllers included, as plain bytes. */
typedef struct game_state {
    fighter hero;
    foes foes;
    coins coins;
    effect_pool effects;
    wick_time now;
    int hit_stop;  /* ticks left */
    int combo;     /* blows landed in a row */
    int jump_wish; /* ticks for which a press of JUMP still counts */
} game_state;

bool game_start(game_state *self, const demo_art *art, wick_error *error);
void game_update(game_state *self, const demo_art *art, const controls *input);

/* Queues its sprites, for the caller to flush. */
void game_draw(const game_state *self, const demo_context *demo);

#endif
