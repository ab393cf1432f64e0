/* Large files made from a pattern, and loaded from memory under a cap. */
#ifndef TEST_LIMITS_GENERATED_H
#define TEST_LIMITS_GENERATED_H

#include "flipwick/load.h"

#include <criterion/criterion.h>

#define MIB ((size_t)1 << 20)

/* The start of a rig, and the same with the clip c and the parameter p. */
#define RIG "flipwick: 1\nsheet: a.tga\n"
#define RIG_WITH_CLIP RIG "clips: {c: {frames: 0}}\nparameters: {p: float}\n"

/* Pieces of text, of which the second and the fourth are repeated. In those, # counts from 0. */
typedef struct pattern {
    const char *pieces[5];
} pattern;

#define PATTERN(...) PATTERN_OF_FIVE(__VA_ARGS__, NULL, NULL, NULL, NULL, NULL)
#define PATTERN_OF_FIVE(a, b, c, d, e, ...) ((pattern){{(a), (b), (c), (d), (e)}})

/* For free(). */
char *pattern_text(pattern shape, int count);

typedef struct outcome {
    wick_error error;
    size_t peak_bytes;
} outcome;

/* Loads the text as a rig, checks it and runs it, and fails the test if that leaks. It may name:
 * - any .tga, which is one pixel;
 * - any .vast, which a decoder says is 16,384 pixels square;
 * - N.yaml, a rig whose sheet is (N-1).yaml, down to 1.yaml, whose sheet is an image;
 * - N/, a folder of N images. */
outcome load_text(const char *text, wick_limits limits, size_t cap);
outcome load_pattern(pattern shape, int count, wick_limits limits, size_t cap);

void expect_loaded(outcome result);
void expect_over_limit(outcome result, const char *words);

#endif
