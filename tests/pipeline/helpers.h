/* What the tests of pack, import, names and graph share. Relative paths are in the scratch folder,
 * and what these return lives until the test ends. */
#ifndef TEST_PIPELINE_HELPERS_H
#define TEST_PIPELINE_HELPERS_H

#include "rig/rig.h"
#include "support/corpus.h"
#include "support/program.h"

const char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *contents_of(const char *relative);
int occurrences(const char *text, const char *part);

/* Each fails the test if there is no such thing. */
const wick_rig *rig_at(const char *relative);
const wick_clip_def *clip_of(const wick_rig *rig, const char *name); /* resolved */
const cJSON *parsed(const char *json);

int member_int(const cJSON *object, const char *key);

/* An opaque image in which pixel (x, y) is red x, green y and blue `blue`. */
void write_gradient(const char *relative, int width, int height, int blue);

/* Pixel (x, y) of an untrimmed frame. */
wick_color pixel_of(const wick_sheet *sheet, int frame, int x, int y);

/* The path of one of the corpus's files. */
const char *corpus_path(const char *name);

#endif
