/* Small sums that the scenes share. */
#ifndef DEMO_NUMBERS_H
#define DEMO_NUMBERS_H

#include "flipwick/base.h"

#include <math.h>

static inline float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

/* Moves by at most `step`. */
static inline float approach(float value, float target, float step) {
    return value + clamp(target - value, -step, step);
}

static inline float length_of(wick_vec2 vector) {
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

static inline wick_vec2 towards(wick_vec2 from, wick_vec2 to) {
    return (wick_vec2){to.x - from.x, to.y - from.y};
}

/* The same direction, no longer than 1. */
static inline wick_vec2 within_unit(wick_vec2 vector) {
    float length = fmaxf(length_of(vector), 1);
    return (wick_vec2){vector.x / length, vector.y / length};
}

static inline bool overlap(wick_rect a, wick_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Looks random, from 0 to `count` - 1, and is always the same for the same two numbers. */
static inline int scatter(int a, int b, int count) {
    uint32_t mixed = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x85EBCA77U + 0x165667B1U;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    mixed = (mixed ^ mixed >> 13) * 0x297A2D39U;
    return (int)((mixed ^ mixed >> 16) % (uint32_t)count);
}

#endif
