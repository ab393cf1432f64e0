/* An image that has no data file, as `new` studies it. */
#ifndef CLI_NEW_PICTURE_H
#define CLI_NEW_PICTURE_H

#include "flipwick/load.h"
#include "sheet/sheet.h"

typedef struct new_picture {
    wick_image image; /* with the colour key, if it has one, made transparent */
    bool has_key;
    uint32_t key; /* 0xRRGGBB */
} new_picture;

/* Decodes the image at `path`. False, having said why, if it cannot. Free the pixels with free().
 */
bool new_picture_load(new_picture *picture, const char *path, const wick_load_options *options);

/* Whether a pixel is solid enough to show where a sprite is. A glow often spills over a border. */
static inline bool new_is_solid(const uint8_t *pixel) {
    return pixel[3] >= 32;
}

/* Whether a rectangle within the image has no visible pixel at all. */
bool new_is_blank(const wick_image *image, int x, int y, int width, int height);

/* The column that has half of the rectangle's visible pixels on each side. Unlike the middle of the
 * rectangle, it stays on the body when an arm or a sword reaches out. */
int new_median_column(const wick_image *image, int x, int y, int width, int height);

#endif
