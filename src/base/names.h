/* Name tables, and "did you mean". */
#ifndef WK_BASE_NAMES_H
#define WK_BASE_NAMES_H

#include "base/memory.h"

/* A hash table from names to numbers above 0. It borrows the names. Start it zeroed. */
typedef struct wk_names {
    struct wk_name_slot *slots;
    uint32_t count, capacity;
} wk_names;

/* The number stored under `name`; 0 if there is none or `name` is NULL. */
uint32_t wk_names_find(const wk_names *names, const char *name);

/* Stores or replaces. False if memory ran out. */
bool wk_names_put(wk_names *names, wk_arena *arena, const char *name, uint32_t number);

/* Looks for the name nearest to a misspelt one: `wk_spelling s = {.wrong = name};`, offer it each
 * real name, and read `best`, which stays NULL if none is near. */
typedef struct wk_spelling {
    const char *wrong;
    const char *best;
    int distance;
    char fix[160];
} wk_spelling;

void wk_spelling_offer(wk_spelling *spelling, const char *name);

/* "did you mean 'walk'?", held in `spelling`, or `otherwise` if no name was near. */
const char *wk_spelling_fix(wk_spelling *spelling, const char *otherwise);

#endif
