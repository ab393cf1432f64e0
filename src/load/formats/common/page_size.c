#include "load/formats/common/page_size.h"

#include "base/invariant.h"
#include "base/maths.h"
#include "load/io/path.h"

#include <string.h>

#define RULE "image-size-mismatch"

static bool is_next_power_of_two(int side, int recorded) {
    return (side & (side - 1)) == 0 && side >= recorded && side / 2 < recorded;
}

static bool is_padded(const wk_page_claim *claim, const wick_image *image) {
    if (!is_next_power_of_two(image->width, claim->width) ||
        !is_next_power_of_two(image->height, claim->height)) {
        return false;
    }
    for (int y = 0; y < image->height; y++) {
        for (int x = y < claim->height ? claim->width : 0; x < image->width; x++) {
            if (wk_image_pixel(image, x, y)[3]) {
                return false;
            }
        }
    }
    return true;
}

void wk_check_page_size(wk_load *load, const wk_page_claim *claim, const wick_image *image,
                        const char *path) {
    bool differs = image->width != claim->width || image->height != claim->height;
    if (claim->width > 0 && claim->height > 0 && differs && !is_padded(claim, image)) {
        wk_report_warning(&load->report, RULE, claim->source,
                          "export the image and this file together",
                          "'%s' is %dx%d, but this file expects %dx%d", wk_path_base(path),
                          image->width, image->height, claim->width, claim->height);
    }
}

bool wk_page_may_be_shrunk(const wk_page_claim *claim, const wick_image *image) {
    int factor = claim->width / image->width;
    if (factor < 2 || claim->width != image->width * factor ||
        claim->height != (int64_t)image->height * factor) {
        return false;
    }
    for (int i = 0; i < claim->frame_count; i++) {
        wk_extent area = wk_frame_area(&claim->frames[i]);
        if (area.right > image->width || area.bottom > image->height) {
            return true;
        }
    }
    return false;
}

static int within(int value, int most) {
    return (int)wk_max(0, wk_min(value, most));
}

/* The pixels of the shrunk image that a frame touches. */
static wk_extent shrunk_area(const wick_frame *frame, const wick_image *image, int factor) {
    wk_extent area = wk_frame_area(frame);
    return (wk_extent){within(area.left / factor, image->width),
                       within(area.top / factor, image->height),
                       within((area.right + factor - 1) / factor, image->width),
                       within((area.bottom + factor - 1) / factor, image->height)};
}

bool wk_page_is_shrunk(wk_load *load, const wk_page_claim *claim, const wick_image *image) {
    enum {
        LEAST_GAPS = 32, /* one part in this many of the image */
        FAINT = 32 /* a resampling filter spreads alpha up to about this past a picture's edge */
    };
    if (!wk_page_may_be_shrunk(claim, image)) {
        return false;
    }
    /* Painting each frame would cost frames times pixels. So only its corners are marked, and the
     * sum of the marks above and left of a pixel is the number of frames over it. */
    size_t stride = (size_t)image->width + 1;
    int *marks =
        wk_alloc_zeroed(load->allocator, stride * ((size_t)image->height + 1), sizeof(int));
    if (!wk_load_memory_ok(load, marks) || !marks) {
        return false;
    }
    for (int i = 0; i < claim->frame_count; i++) {
        wk_extent area = shrunk_area(&claim->frames[i], image, claim->width / image->width);
        marks[(size_t)area.top * stride + (size_t)area.left]++;
        marks[(size_t)area.top * stride + (size_t)area.right]--;
        marks[(size_t)area.bottom * stride + (size_t)area.left]--;
        marks[(size_t)area.bottom * stride + (size_t)area.right]++;
    }
    int64_t art = 0;
    int64_t gaps = 0;
    int64_t art_in_gaps = 0;
    for (int y = 0; y < image->height; y++) {
        int *row = marks + (size_t)y * stride;
        int frames = 0;
        for (int x = 0; x < image->width; x++) {
            frames += row[x];
            row[stride + (size_t)x] += row[x];
            bool is_art = wk_image_pixel(image, x, y)[3] > FAINT;
            art += is_art;
            gaps += frames == 0;
            art_in_gaps += is_art && frames == 0;
        }
    }
    wk_free(load->allocator, marks);
    /* Any image would pass if it were blank, or if the frames left no room to be wrong in. */
    return art_in_gaps == 0 && art > 0 &&
           gaps * LEAST_GAPS >= (int64_t)image->width * image->height;
}

wick_status wk_enlarge_page(wk_load *load, const wk_page_claim *claim, wick_image *image,
                            const char *path) {
    int factor = claim->width / image->width;
    WK_ASSERT(claim->width == image->width * factor && claim->height == image->height * factor);
    wk_report_warning(&load->report, RULE, claim->source,
                      "to keep it sharp and save memory, export both at the size that you want",
                      "'%s' is %dx%d, shrunk from the %dx%d that this file expects, so it is "
                      "enlarged again",
                      wk_path_base(path), image->width, image->height, claim->width, claim->height);
    wick_image large;
    wick_status status =
        wk_load_new_image(load, claim->width, claim->height, claim->source, &large);
    uint8_t *next = large.pixels;
    for (int y = 0; y < large.height; y++) {
        for (int x = 0; x < large.width; x++, next += 4) {
            memcpy(next, wk_image_pixel(image, x / factor, y / factor), 4);
        }
    }
    load->pixel_bytes -= wk_image_bytes(image);
    wk_free(load->allocator, image->pixels);
    *image = large;
    return status;
}
