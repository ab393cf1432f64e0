/* A private copy of stb_image_write that deflates with zlib. Its own deflater makes larger files,
 * and aborts when memory runs out. */
#include "io/png.h"

#include "io/heap.h"

#include <zlib.h>

/* Higher levels are much slower on large pages, and save little. */
#define LEVEL 4

static unsigned char *deflate_rows(const unsigned char *rows, int size, int *packed_size,
                                   int quality) {
    (void)quality;
    uLongf room = compressBound((uLong)size);
    unsigned char *packed = cli_alloc(room, 1);
    if (compress2(packed, &room, rows, (uLong)size, LEVEL) != Z_OK) {
        cli_out_of_memory();
    }
    *packed_size = (int)room;
    return packed;
}

#define STBIW_ZLIB_COMPRESS deflate_rows
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

static void append_bytes(void *text, void *bytes, int size) {
    cli_text_add_bytes(text, bytes, (size_t)size);
}

void cli_encode_png(cli_text *out, const wick_image *image) {
    /* Trying every filter on each row is slow, and sprites mostly compress best with none. */
    stbi_write_force_png_filter = 0;
    if ((int64_t)image->width * image->height > CLI_PNG_MOST_PIXELS ||
        !stbi_write_png_to_func(append_bytes, out, image->width, image->height, 4, image->pixels,
                                0)) {
        cli_out_of_memory();
    }
}
