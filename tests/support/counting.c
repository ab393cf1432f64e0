#include "support/counting.h"

#include <stdlib.h>

/* In front of each block, so that its size is known when it is freed. */
typedef union header {
    size_t size;
    max_align_t alignment;
} header;

static void *counting_resize(void *user, void *block, size_t size) {
    test_counter *counter = user;
    header *old = block ? (header *)block - 1 : NULL;
    size_t others = counter->bytes - (old ? old->size : 0);
    if (size == 0) {
        counter->live -= old != NULL;
        counter->bytes = others;
        free(old);
        return NULL;
    }
    if (++counter->calls == counter->fail_at || (counter->cap && others + size > counter->cap)) {
        return NULL;
    }
    header *resized = realloc(old, sizeof(header) + size);
    if (!resized) {
        return NULL;
    }
    resized->size = size;
    counter->live += block == NULL;
    counter->bytes = others + size;
    if (counter->bytes > counter->peak_bytes) {
        counter->peak_bytes = counter->bytes;
    }
    return resized + 1;
}

wick_allocator test_counting_allocator(test_counter *counter) {
    return (wick_allocator){counting_resize, counter};
}
