/* An allocator that counts, and can be told to refuse. */
#ifndef TEST_SUPPORT_COUNTING_H
#define TEST_SUPPORT_COUNTING_H

#include "flipwick/base.h"

typedef struct test_counter {
    long calls;   /* allocations and resizes so far */
    long live;    /* blocks not yet freed */
    long fail_at; /* refuse this call, counting from 1; 0 refuses none */
    size_t bytes, peak_bytes;
    size_t cap; /* refuse to hold more bytes than this; 0 is no cap */
} test_counter;

wick_allocator test_counting_allocator(test_counter *counter);

#endif
