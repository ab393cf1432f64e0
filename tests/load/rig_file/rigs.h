/* Loading rig files in tests. */
#ifndef TEST_LOAD_RIG_FILE_RIGS_H
#define TEST_LOAD_RIG_FILE_RIGS_H

#include "load/loading.h"
#include "rig/rig.h"
#include "support/clips.h"

/* Writes the files that the tests' rigs name:
 * - fox.png, tail.png, furs/arctic.png and furs/red.png: 4 columns and 3 rows of 4 x 4 cells;
 * - scraps.png: 4 x 2;
 * - atlas.json: nap_10.png, nap_9.png and nap_8.png, of 1 x 2, from scraps.png. */
void write_art(void);

/* The start of a rig over fox.png. */
#define FOX "flipwick: 1\nsheet: {file: fox.png, cell: [4, 4]}\n"

/* Writes the art, and loads a rig beside it that must have no finding. It lives until the next. */
const wick_rig *load_rig(const char *text);
const wick_rig *load_rig_file(const char *path);

/* A test_attempt: loads a rig and, if it loads, updates a controller of it. */
bool load_and_run(const void *data, size_t size, const char *path, const wick_load_options *options,
                  wick_error *error);

/* The text of the fixture that uses every key. */
const char *every_key(void);

/* `marked` has a ^ before each word that is wrong. Loading must raise one finding at each of them
 * and no other, under `rules` in the order raised, and the first must say `words`. */
#define EXPECT_MISTAKES(rules, marked, words) expect_mistakes(rules, marked, words, __LINE__)
void expect_mistakes(const char *rules, const char *marked, const char *words, int line);

/* The clip with nothing left to inherit. */
const wick_clip_def *resolved_clip(const wick_rig *rig, const char *name);

const wk_state *state_named(const wick_rig *rig, const char *name);

#endif
