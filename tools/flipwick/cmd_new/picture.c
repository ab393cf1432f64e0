#include "cmd_new/picture.h"

#include "lib/support/heap.h"
#include "lib/support/messages.h"
#include "load/image/image.h"

#include <stdlib.h>

enum {
    MAGENTA = 0xFF00FF
};

static uint32_t colour_of(const uint8_t *pixel) {
    return (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
}

/* A key is the colour of the top-left pixel, if that fills much of an opaque image and most of its
 * border. Magenta is a key by tradition, so less of it will do, wherever it is. */
static bool find_key(const wick_image *image, uint32_t *key) {
    uint32_t corner = colour_of(image->pixels);
    int64_t like_corner = 0, magenta = 0, border = 0, border_like_corner = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const uint8_t *pixel = wk_image_pixel(image, x, y);
            if (pixel[3] < 255) {
                return false;
            }
            bool on_border = x == 0 || y == 0 || x == image->width - 1 || y == image->height - 1;
            like_corner += colour_of(pixel) == corner;
            magenta += colour_of(pixel) == MAGENTA;
            border += on_border;
            border_like_corner += on_border && colour_of(pixel) == corner;
        }
    }
    int64_t all = (int64_t)image->width * image->height;
    if (magenta * 10 >= all && magenta < all) {
        *key = MAGENTA;
        return true;
    }
    *key = corner;
    return like_corner * 4 >= all && like_corner < all && border_like_corner * 5 >= border * 3;
}

static bool choose_key(const wick_image *image, wick_color_key given, uint32_t *key) {
    if (given.kind == WICK_COLOR_KEY_NONE) {
        return find_key(image, key);
    }
    const uint8_t named[] = {given.color.r, given.color.g, given.color.b, 255};
    const uint8_t *pixel = given.kind == WICK_COLOR_KEY_CORNER ? image->pixels : named;
    *key = colour_of(pixel);
    return pixel[3] > 0;
}

static void clear_key(wick_image *image, uint32_t key) {
    size_t size = (size_t)image->width * (size_t)image->height * 4;
    for (size_t at = 0; at < size; at += 4) {
        if (colour_of(image->pixels + at) == key) {
            image->pixels[at + 3] = 0;
        }
    }
}

bool new_picture_load(new_picture *picture, const char *path, const wick_load_options *options) {
    *picture = (new_picture){0};
    wick_load_options reporting = *options;
    reporting.findings = cli_need(wick_findings_create(NULL));
    wk_load load;
    wk_load_start(&load, &reporting, path);
    wk_image_load(&load, path, (wick_source){.file = path}, &picture->image);
    bool loaded = wk_load_finish(&load, NULL) == WICK_OK;
    if (loaded) {
        picture->has_key = choose_key(&picture->image, options->color_key, &picture->key);
    } else {
        cli_print_findings(reporting.findings);
    }
    if (picture->has_key) {
        clear_key(&picture->image, picture->key);
    }
    wick_findings_destroy(reporting.findings);
    return loaded;
}

bool new_is_blank(const wick_image *image, int x, int y, int width, int height) {
    for (int row = y; row < y + height; row++) {
        for (int column = x; column < x + width; column++) {
            if (wk_image_pixel(image, column, row)[3] > 0) {
                return false;
            }
        }
    }
    return true;
}

int new_median_column(const wick_image *image, int x, int y, int width, int height) {
    int64_t *before = CLI_NEW(int64_t, width + 1);
    for (int column = 0; column < width; column++) {
        before[column + 1] = before[column];
        for (int row = y; row < y + height; row++) {
            before[column + 1] += wk_image_pixel(image, x + column, row)[3];
        }
    }
    int median = 0;
    while (median < width && before[median] + before[median + 1] < before[width]) {
        median++;
    }
    free(before);
    return median;
}
