/* An image that is not of the size that its atlas records. There are three cases:
 * 1. It was padded to powers of two, as old graphics cards need. That harms nothing.
 * 2. It was shrunk to save memory. Spine's runtimes take a region as a fraction of the recorded
 *    size, and so draw it right. It is enlarged again, with a warning.
 * 3. It comes from another export. That is a warning, and an error for each frame outside it.
 * Sizes alone cannot tell these apart, so the pixels must agree too. */
#ifndef WK_LOAD_FORMATS_COMMON_PAGE_SIZE_H
#define WK_LOAD_FORMATS_COMMON_PAGE_SIZE_H

#include "load/formats/common/pages.h"

/* Whether the claim has frames, the image is a whole number of times smaller than it says, and
 * some frame lies outside the image. */
bool wk_page_may_be_shrunk(const wk_page_claim *claim, const wick_image *image);

/* Whether that holds, and the frames, shrunk likewise, cover all of the art but not all of the
 * image. */
bool wk_page_is_shrunk(wk_load *load, const wk_page_claim *claim, const wick_image *image);

/* Replaces a shrunk image by one of the claim's size, and warns of it. On failure, which is
 * reported, the image is freed and zeroed. */
wick_status wk_enlarge_page(wk_load *load, const wk_page_claim *claim, wick_image *image,
                            const char *path);

/* Warns of an image that is not of the claim's size, unless it was only padded. */
void wk_check_page_size(wk_load *load, const wk_page_claim *claim, const wick_image *image,
                        const char *path);

#endif
