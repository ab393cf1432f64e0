#include "kit/stopwatch.h"

#include <stdlib.h>
#include <string.h>

void stopwatch_start(stopwatch *self) {
    self->started = SDL_GetPerformanceCounter();
}

static int ascending(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

void stopwatch_stop(stopwatch *self) {
    Uint64 counted = SDL_GetPerformanceCounter() - self->started;
    self->laps[self->next] = (double)counted * 1000 / (double)SDL_GetPerformanceFrequency();
    self->next = (self->next + 1) % STOPWATCH_LAPS;
    self->count = SDL_min(self->count + 1, STOPWATCH_LAPS);
    double sorted[STOPWATCH_LAPS];
    memcpy(sorted, self->laps, sizeof sorted);
    qsort(sorted, (size_t)self->count, sizeof sorted[0], ascending);
    self->ms = sorted[self->count / 2];
}
