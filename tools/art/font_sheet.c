/* The tools' pixel font as a grid, white so that it can be tinted. */
#include "common/pixel_font.h"
#include "sheet.h"
#include "subjects.h"

#include <stdlib.h>

enum {
    COLUMNS = 16,
};

bool write_font(const char *root) {
    image page = image_make(COLUMNS * PIXEL_FONT_WIDTH,
                            PIXEL_FONT_GLYPH_COUNT / COLUMNS * PIXEL_FONT_HEIGHT);
    for (int y = 0; y < page.height; y++) {
        for (int x = 0; x < page.width; x++) {
            int glyph = y / PIXEL_FONT_HEIGHT * COLUMNS + x / PIXEL_FONT_WIDTH;
            if (pixel_font_pixel(glyph, x % PIXEL_FONT_WIDTH, y % PIXEL_FONT_HEIGHT)) {
                image_set(&page, x, y, 'w');
            }
        }
    }
    bool written = write_png(&page, root, "font", "font (6x10)");
    free(page.pixels);
    return written;
}
