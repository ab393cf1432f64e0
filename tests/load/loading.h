/* Loading sheets in tests, and asking what came of it. */
#ifndef TEST_LOAD_LOADING_H
#define TEST_LOAD_LOADING_H

#include "base/memory.h"
#include "flipwick/load.h"
#include "support/files.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

/* The outcome of the latest load, which lives until the next or the test's end. */
typedef struct loaded {
    wick_sheet *sheet;
    wick_findings *findings;
    wick_error error;
} loaded;

/* `options` may be NULL. Fails the test if the loader leaks. */
const loaded *load(const char *path, const wick_load_options *options);

/* The same for a load that must succeed. */
const wick_sheet *load_ok(const char *path, const wick_load_options *options);

/* The same for one whose first error must be of `rule`, with `words` in its message. */
const loaded *load_fails(const char *path, const wick_load_options *options, const char *rule,
                         const char *words);

/* The latest load's findings, as "rule rule ...". */
const char *rules_raised(void);

/* A sheet's clips, as "name=0,1,2 name=3". The text lasts until the next call. */
const char *clips_of(const wick_sheet *sheet);

const wick_clip_def *clip_named(const wick_sheet *sheet, const char *name);

/* A frame, upright and untrimmed, as its pixels' red bytes: "ab./cd.", with '.' for transparent and
 * '/' between rows. The text lasts until the next call. */
const char *picture_of(const wick_sheet *sheet, int frame);

/* A pixel of a frame, as 0xRRGGBBAA. */
uint32_t pixel_of(const wick_sheet *sheet, int frame, int x, int y);

/* A growing run of bytes, for building files. */
typedef struct buffer {
    uint8_t data[1 << 16];
    size_t size;
} buffer;

void put_bytes(buffer *out, const void *data, size_t size);

/* Little-endian. `layout` has the width of each value that follows, which are ints: '1', '2' or
 * '4'. Each '.' is a zero byte, and each 's' is a string with a 16-bit length. */
void put(buffer *out, const char *layout, ...);

/* Writes the image that picture_of would describe so, in the format of the name's extension. */
test_path write_picture(const char *name, const char *picture);

/* The same for RGBA pixels, or for an opaque white image if they are NULL. */
test_path write_image(const char *name, int width, int height, const uint8_t *pixels);

#endif
