/* Seeded random numbers for property tests (SplitMix64). */
#ifndef TEST_SUPPORT_RANDOM_H
#define TEST_SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct test_random {
    uint64_t state;
} test_random;

static inline uint64_t test_next(test_random *random) {
    uint64_t z = random->state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

/* From 0 up to, but not including, `limit`. */
static inline int test_below(test_random *random, int limit) {
    return (int)(test_next(random) % (uint64_t)limit);
}

static inline bool test_one_in(test_random *random, int n) {
    return test_below(random, n) == 0;
}

static inline float test_between(test_random *random, float low, float high) {
    return low + (high - low) * (float)test_below(random, 1 << 24) / (float)(1 << 24);
}

#endif
