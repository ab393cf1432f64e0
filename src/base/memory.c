#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALIGNMENT = 8,
    FIRST_CHUNK = 2048,
    LARGEST_CHUNK = 256 * 1024
};

struct wk_chunk {
    struct wk_chunk *previous;
    size_t used, size;
    uint64_t data[];
};

static void *libc_resize(void *user, void *block, size_t size) {
    (void)user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

wick_allocator wk_allocator_or_default(const wick_allocator *allocator) {
    return allocator && allocator->resize ? *allocator : (wick_allocator){.resize = libc_resize};
}

void *wk_resize(const wick_allocator *allocator, void *block, size_t size) {
    wick_allocator chosen = wk_allocator_or_default(allocator);
    return chosen.resize(chosen.user, block, size ? size : 1);
}

void *wk_alloc(const wick_allocator *allocator, size_t size) {
    return wk_resize(allocator, NULL, size);
}

void *wk_alloc_zeroed(const wick_allocator *allocator, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) {
        return NULL;
    }
    void *block = wk_alloc(allocator, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void wk_free(const wick_allocator *allocator, void *block) {
    if (block) {
        wick_allocator chosen = wk_allocator_or_default(allocator);
        chosen.resize(chosen.user, block, 0);
    }
}

static bool add_chunk(wk_arena *arena, size_t needed) {
    size_t size = arena->chunk ? arena->chunk->size : FIRST_CHUNK / 2;
    size = size < LARGEST_CHUNK ? size * 2 : LARGEST_CHUNK;
    size = size < needed ? needed : size;
    struct wk_chunk *chunk = wk_alloc(&arena->allocator, sizeof *chunk + size);
    if (!chunk) {
        return false;
    }
    chunk->previous = arena->chunk;
    chunk->used = 0;
    chunk->size = size;
    arena->chunk = chunk;
    return true;
}

void *wk_arena_alloc(wk_arena *arena, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) {
        arena->failed = true;
        return NULL;
    }
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    bool fits = arena->chunk && arena->chunk->size - arena->chunk->used >= bytes;
    if (!fits && !add_chunk(arena, bytes)) {
        arena->failed = true;
        return NULL;
    }
    void *block = (char *)arena->chunk->data + arena->chunk->used;
    arena->chunk->used += bytes;
    return memset(block, 0, bytes);
}

void *wk_arena_copy(wk_arena *arena, const void *items, size_t count, size_t size) {
    void *copy = wk_arena_alloc(arena, count, size);
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

char *wk_arena_text_n(wk_arena *arena, const char *text, size_t length) {
    char *copy = wk_arena_alloc(arena, length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

char *wk_arena_text(wk_arena *arena, const char *text) {
    return text ? wk_arena_text_n(arena, text, strlen(text)) : NULL;
}

void wk_arena_free(wk_arena *arena) {
    while (arena->chunk) {
        struct wk_chunk *previous = arena->chunk->previous;
        wk_free(&arena->allocator, arena->chunk);
        arena->chunk = previous;
    }
    arena->failed = false;
}

bool wk_reserve(const wick_allocator *allocator, void *items_address, int *capacity, size_t wanted,
                size_t item_size) {
    if (wanted <= (size_t)*capacity) {
        return true;
    }
    size_t grown = (size_t)*capacity + (size_t)*capacity / 2 + 8;
    grown = grown < wanted ? wanted : grown;
    if (grown > INT_MAX || grown > SIZE_MAX / item_size) {
        return false;
    }
    /* Copied as bytes, because the caller's pointer is not a void pointer. */
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = wk_resize(allocator, items, grown * item_size);
    if (!items) {
        return false;
    }
    memcpy(items_address, &items, sizeof items);
    *capacity = (int)grown;
    return true;
}
