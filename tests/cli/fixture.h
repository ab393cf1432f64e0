/* The files that the command line's tests work on, written into the scratch folder. */
#ifndef TEST_CLI_FIXTURE_H
#define TEST_CLI_FIXTURE_H

#include "flipwick/base.h"
#include "support/files.h"
#include "support/program.h"

#include <cJSON.h>

#define RED 0xFF0000
#define GREEN 0x00FF00
#define BLUE 0x0000FF
#define YELLOW 0xFFFF00
#define WHITE 0xFFFFFF

/* strip.png: four cells of 8x8, red, green, blue and yellow, each with a white top-left pixel.
 * clips.rig.yaml: clips over it, and no layers.
 * hero.rig.yaml: the same with parameters and two layers. */
void write_fixture(void);

extern const char clips_text[], states_text[];

/* Writes hero.rig.yaml with the first `from` replaced by `to`. */
void edit_hero(const char *from, const char *to);

/* The pixels of a PNG in the scratch folder, which live until the next call. */
const wick_image *read_png(const char *relative);
uint32_t colour_at(const wick_image *image, int x, int y);
int count_colour(const wick_image *image, uint32_t colour);

/* The value at a path such as "layers/0/clip" in the JSON that starts on line `line` of `text`,
 * printed with no spaces. It lives until the next call. */
const char *json_at(const char *text, int line, const char *path);

#define ASSERT_JSON(text, line, path, expected)                                                    \
    cr_assert_str_eq(json_at(text, line, path), expected, "%s is %s", path,                        \
                     json_at(text, line, path))

#endif
