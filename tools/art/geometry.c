#include "geometry.h"

#include <math.h>
#include <stdint.h>

vec3 vec(double x, double y, double z) {
    return (vec3){x, y, z};
}

vec3 add(vec3 a, vec3 b) {
    return vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

vec3 sub(vec3 a, vec3 b) {
    return vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

vec3 scale(vec3 v, double factor) {
    return vec(v.x * factor, v.y * factor, v.z * factor);
}

vec3 along(vec3 from, vec3 direction, double distance) {
    return add(from, scale(direction, distance));
}

vec3 between(vec3 a, vec3 b, double t) {
    return along(a, sub(b, a), t);
}

vec3 unit(vec3 v) {
    double size = length(v);
    return size > 0 ? scale(v, 1 / size) : v;
}

double dot(vec3 a, vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

double length(vec3 v) {
    return sqrt(dot(v, v));
}

/* A Taylor series, because the last bit of sin() differs between C libraries. */
double sine(double angle) {
    double x = (angle - 360 * floor(angle / 360 + 0.5)) * (3.141592653589793 / 180);
    double term = x;
    double sum = x;
    for (int n = 2; n < 24; n += 2) {
        term *= -x * x / (n * (n + 1));
        sum += term;
    }
    return sum;
}

double cosine(double angle) {
    return sine(angle + 90);
}

vec3 tilt(vec3 v, double angle) {
    double c = cosine(angle);
    double s = sine(angle);
    return vec(v.x * c - v.y * s, v.x * s + v.y * c, v.z);
}

vec3 turn(vec3 v, double angle) {
    double c = cosine(angle);
    double s = sine(angle);
    return vec(v.x * c - v.z * s, v.y, v.x * s + v.z * c);
}

int nearest(double value) {
    /* The bias keeps exact halves, which are common, away from the rounding boundary. */
    return (int)floor(value + 0.500001);
}

int noise(int a, int b, int limit) {
    uint32_t bits = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x7F4A7C15U + 0x51ED27U;
    for (int round = 0; round < 3; round++) {
        bits = (bits ^ (bits >> 15)) * 0x2C9277B5U;
    }
    return (int)((bits >> 8) % (uint32_t)limit);
}
