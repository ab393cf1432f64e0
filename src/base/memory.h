/* Allocation through the user's allocator: blocks, arenas and growing arrays. */
#ifndef WK_BASE_MEMORY_H
#define WK_BASE_MEMORY_H

#include "flipwick/base.h"

#define WK_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* `allocator` may be NULL or zeroed. A size of 0 still gives a block, so NULL is always failure. */
void *wk_alloc(const wick_allocator *allocator, size_t size);
void *wk_alloc_zeroed(const wick_allocator *allocator, size_t count, size_t size);
void *wk_resize(const wick_allocator *allocator, void *block, size_t size);
void wk_free(const wick_allocator *allocator, void *block);

/* The same allocator with `resize` filled in, for handing to the user's hooks. */
wick_allocator wk_allocator_or_default(const wick_allocator *allocator);

/* Many allocations that are freed together. Start it zeroed, with its allocator set. */
typedef struct wk_arena {
    wick_allocator allocator;
    struct wk_chunk *chunk;
    bool failed; /* stays set, so that a run of allocations can be tested once */
} wk_arena;

/* Zeroed memory, aligned for any of our types; NULL only on failure. */
void *wk_arena_alloc(wk_arena *arena, size_t count, size_t size);
void *wk_arena_copy(wk_arena *arena, const void *items, size_t count, size_t size);
/* NULL stays NULL. */
char *wk_arena_text(wk_arena *arena, const char *text);
char *wk_arena_text_n(wk_arena *arena, const char *text, size_t length);
void wk_arena_free(wk_arena *arena);

#define WK_NEW(arena, type, count) ((type *)wk_arena_alloc(arena, (size_t)(count), sizeof(type)))
#define WK_COPY(arena, items, count) wk_arena_copy(arena, items, (size_t)(count), sizeof(*(items)))

/* A growing array: `WK_ARRAY(int) numbers = {0};`. Free `items` with wk_free. */
#define WK_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): it is a type */                        \
        int count, capacity;                                                                       \
    }

/* Makes room for `wanted` items in the block that `items_address` points to the pointer of. */
bool wk_reserve(const wick_allocator *allocator, void *items_address, int *capacity, size_t wanted,
                size_t item_size);

/* Both are false, leaving the array as it was, if memory ran out. */
#define WK_RESERVE(allocator, array, wanted)                                                       \
    wk_reserve(allocator, &(array)->items, &(array)->capacity, (size_t)(wanted),                   \
               sizeof(*(array)->items))
#define WK_PUSH(allocator, array, item)                                                            \
    (WK_RESERVE(allocator, array, (size_t)(array)->count + 1) &&                                   \
     ((array)->items[(array)->count++] = (item), true))

#endif
