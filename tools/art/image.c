#include "image.h"

#include "geometry.h"
#include "palette.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) {
        fputs("flipwick-art: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

image image_make(int width, int height) {
    image picture = {width, height, allocate((size_t)width, (size_t)height)};
    memset(picture.pixels, CLEAR, (size_t)width * (size_t)height);
    return picture;
}

char image_get(const image *picture, int x, int y) {
    if (x < 0 || y < 0 || x >= picture->width || y >= picture->height) {
        return CLEAR;
    }
    return picture->pixels[y * picture->width + x];
}

void image_set(image *picture, int x, int y, char colour) {
    if (x >= 0 && y >= 0 && x < picture->width && y < picture->height) {
        picture->pixels[y * picture->width + x] = colour;
    }
}

void image_fill(image *picture, rect area, char colour) {
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            image_set(picture, x, y, colour);
        }
    }
}

void image_oval(image *picture, double x, double y, double radius_x, double radius_y, char colour) {
    for (int row = nearest(y - radius_y); row <= nearest(y + radius_y); row++) {
        for (int column = nearest(x - radius_x); column <= nearest(x + radius_x); column++) {
            double u = (column + 0.5 - x) / radius_x;
            double v = (row + 0.5 - y) / radius_y;
            if (u * u + v * v < 1) {
                image_set(picture, column, row, colour);
            }
        }
    }
}

void image_stamp(image *picture, int x, int y, stamp rows) {
    for (int row = 0; rows[row]; row++) {
        for (int column = 0; rows[row][column]; column++) {
            if (rows[row][column] != CLEAR) {
                image_set(picture, x + column, y + row, rows[row][column]);
            }
        }
    }
}

void image_paste(image *picture, int x, int y, const image *source) {
    for (int i = 0; i < source->width * source->height; i++) {
        if (source->pixels[i] != CLEAR) {
            image_set(picture, x + i % source->width, y + i / source->width, source->pixels[i]);
        }
    }
}

void image_recolour(image *picture, const char *from, const char *to) {
    for (int i = 0; i < picture->width * picture->height; i++) {
        const char *found = strchr(from, picture->pixels[i]);
        if (found) {
            picture->pixels[i] = to[found - from];
        }
    }
}

rect image_bounds(const image *picture) {
    int left = picture->width;
    int top = picture->height;
    int right = -1;
    int bottom = -1;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (image_get(picture, x, y) != CLEAR) {
                left = x < left ? x : left;
                right = x > right ? x : right;
                top = y < top ? y : top;
                bottom = y;
            }
        }
    }
    return right < 0 ? (rect){0, 0, 1, 1} : (rect){left, top, right - left + 1, bottom - top + 1};
}
