/* A small file of each text format, written with its image. Each has the frames "ab/cd",
 * ".e./.f." and "gh", the last two being trimmed and turned. */
#ifndef TEST_LOAD_SAMPLES_H
#define TEST_LOAD_SAMPLES_H

#include "load/loading.h"

extern const char sample_texturepacker[];
extern const char sample_aseprite_json[];
extern const char sample_sparrow[];
extern const char sample_libgdx[];

/* Writes `text` with the first `old` in it, if that is not NULL, replaced; and the images. */
test_path write_sample(const char *name, const char *text, const char *old, const char *new);

void expect_sample_pictures(const wick_sheet *sheet);

/* Both loads the file and uses it, for test_sweep. */
bool attempt_sheet(const void *data, size_t size, const char *path,
                   const wick_load_options *options, wick_error *error);

#endif
