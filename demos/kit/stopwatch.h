/* Times something that happens every frame. It reads as a median, so that it holds still. */
#ifndef DEMO_STOPWATCH_H
#define DEMO_STOPWATCH_H

#include <SDL.h>

enum {
    STOPWATCH_LAPS = 31
};

/* Start it zeroed. */
typedef struct stopwatch {
    Uint64 started;
    double laps[STOPWATCH_LAPS]; /* a ring */
    int count, next;
    double ms;
} stopwatch;

void stopwatch_start(stopwatch *self);
void stopwatch_stop(stopwatch *self);

#endif
