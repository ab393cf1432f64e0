/* Vectors and angles. Only exactly rounded operations, so every machine draws the same pixels. */
#ifndef FLIPWICK_ART_GEOMETRY_H
#define FLIPWICK_ART_GEOMETRY_H

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* x is forward, y is up and z is to a figure's right. One unit is one pixel. */
typedef struct vec3 {
    double x, y, z;
} vec3;

vec3 vec(double x, double y, double z);
vec3 add(vec3 a, vec3 b);
vec3 sub(vec3 a, vec3 b);
vec3 scale(vec3 v, double factor);
vec3 along(vec3 from, vec3 direction, double distance);
vec3 between(vec3 a, vec3 b, double t);
vec3 unit(vec3 v);
double dot(vec3 a, vec3 b);
double length(vec3 v);

/* Angles are in degrees. */
double sine(double angle);
double cosine(double angle);
/* Raises forward towards up. */
vec3 tilt(vec3 v, double angle);
/* Swings forward towards the right. */
vec3 turn(vec3 v, double angle);

int nearest(double value);
/* A repeatable pseudo-random number from 0 to limit - 1 for each (a, b). */
int noise(int a, int b, int limit);

#endif
