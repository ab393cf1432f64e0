/* The cast's state machine as a game would write it for itself, and write it well: flat state, ids
 * for names, no allocation, and no division in an ordinary tick. It polls its conditions each tick.
 * It takes fixed ticks only, and knows this one character's tree. */
#ifndef FLIPWICK_BENCH_BY_HAND_H
#define FLIPWICK_BENCH_BY_HAND_H

#include "cast.h"

/* A clip playing. A tree stretches it, so a tick moves it by step + fraction / length. */
typedef struct hand_play {
    int32_t time; /* flicks into the frame */
    int32_t step, fraction, carried, length;
    uint8_t clip, frame;
    bool finished;
} hand_play;

typedef struct hand_character {
    float parameters[PARAMETER_COUNT];
    float weighed_speed; /* that the tree was last weighed for */
    hand_play now, old;
    uint8_t state;
    uint8_t fade_ticks; /* left to go; while above 0, `old` is fading out */
} hand_character;

typedef struct hand_event {
    int who;
    const char *name;
} hand_event;

/* How a machine finds the transition to take. */
typedef enum hand_style {
    HAND_TABLES, /* it walks tables of transitions and conditions, as one that loads them must */
    HAND_SWITCH  /* they are compiled into a switch */
} hand_style;

void hand_init(hand_character *characters, int count);

/* One tick. Returns how many events it wrote; there must be room for four for each character. */
int hand_update(hand_character *characters, int count, hand_style style, hand_event *events);

static inline int hand_sheet_frame(const hand_play *play) {
    return cast_clips[play->clip].first_frame + play->frame;
}

#endif
