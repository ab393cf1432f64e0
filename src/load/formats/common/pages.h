/* The pages of an atlas: finding the images that a data file names. */
#ifndef WK_LOAD_FORMATS_COMMON_PAGES_H
#define WK_LOAD_FORMATS_COMMON_PAGES_H

#include "load/formats/readers.h"

/* What a data file says of a page. */
typedef struct wk_page_claim {
    const char *image; /* may be NULL */
    int width, height; /* or 0 */
    bool is_only_page; /* so it may be the image that is named after the data file */
    bool is_premultiplied;
    bool has_color_key;
    wick_color color_key;
    double scale;       /* at which the sprites were exported, or 0 */
    wick_source source; /* its `file` is the data file */
    /* The page's frames, from a format in which the image may have been shrunk: see page_size.h. */
    const wick_frame *frames;
    int frame_count;
} wk_page_claim;

typedef struct wk_atlas_page {
    int number;
    bool is_missing;
    int width, height;
} wk_atlas_page;

/* Each of these is false only if the load cannot go on. An image that is missing or damaged is
 * reported once; its frames keep their names and sizes, so that clips can still be checked. */
bool wk_atlas_add_page(wk_sheet_job *job, const wk_page_claim *claim, wk_atlas_page *page);

/* Its first half: the image, for the caller to free, and the file that it came from. */
bool wk_atlas_read_page(wk_sheet_job *job, const wk_page_claim *claim, wick_image *image,
                        const char **path);

/* Its second half. Takes `image`, which has no pixels if it could not be read. */
bool wk_atlas_adopt_page(wk_sheet_job *job, wick_image image, const char *path,
                         wk_atlas_page *page);

/* Cuts off, with a warning, the pixel or two by which exporters' rounding lets a frame pass the
 * edge of its page; they come out clear. A frame that passes it by more belongs to another image,
 * and is left for the builder to refuse. wk_atlas_add_frame does this unasked. */
void wk_atlas_clip_frame(wk_sheet_job *job, wk_atlas_page page, wick_frame *frame);

/* The page that another sheet of the load has from the image at `path`, or NULL. */
wk_pooled_image *wk_find_shared_page(wk_load *load, const char *path);

/* Lets other sheets share the page that was just adopted, which is that image as it was decoded. */
void wk_offer_shared_page(wk_load *load, const char *path);

bool wk_atlas_add_frame(wk_sheet_job *job, wk_atlas_page page, wick_frame frame);

#endif
