/* A picture in palette colours, and flat drawing on it. All drawing is clipped. */
#ifndef FLIPWICK_ART_IMAGE_H
#define FLIPWICK_ART_IMAGE_H

#include <stddef.h>

typedef struct rect {
    int x, y, w, h;
} rect;

typedef struct image {
    int width, height;
    char *pixels;
} image;

/* Typed pixels: rows of colours, ending with NULL. */
typedef const char *const stamp[];

/* Zeroed memory. Ends the program if there is none. */
void *allocate(size_t count, size_t size);

image image_make(int width, int height);
char image_get(const image *picture, int x, int y);
void image_set(image *picture, int x, int y, char colour);
void image_fill(image *picture, rect area, char colour);
void image_oval(image *picture, double x, double y, double radius_x, double radius_y, char colour);
void image_stamp(image *picture, int x, int y, stamp rows);
/* Copies the visible pixels of `source`, whose top-left corner lands on (x, y). */
void image_paste(image *picture, int x, int y, const image *source);
/* Replaces each colour in `from` by the one at the same place in `to`. */
void image_recolour(image *picture, const char *from, const char *to);
/* The smallest rectangle that holds all visible pixels; one pixel for a blank picture. */
rect image_bounds(const image *picture);

#endif
