/* Running check and diff on files that a test writes. */
#ifndef TEST_CHECK_CHECKING_H
#define TEST_CHECK_CHECKING_H

#include "load/loading.h"
#include "support/program.h"

#include <cJSON.h>

/* Four sound 4x4 cells, each a 2x2 block of its own colour. */
#define FOUR_CELLS "................/.aa..bb..cc..dd./.aa..bb..cc..dd./................"

/* Writes `hero.png`, of FOUR_CELLS, and `hero.rig.yaml` over it; `rest` starts on line 3. */
void write_rig(const char *rest);

/* The same in `folder`, with other cells. */
void write_rig_in(const char *folder, const char *cells, const char *rest);

typedef struct area {
    const char *name; /* NULL ends a list */
    int x, y, width, height;
} area;

/* A JSON atlas with one frame on each line from the second. `meta` is its members. */
void write_atlas(const char *path, const char *meta, const area *frames);

#define ATLAS(path, meta, ...) write_atlas(path, meta, (const area[]){__VA_ARGS__, {0}})

/* The output of a run, which lives until the next call. */
const cJSON *json_of(test_run run);

const char *text_at(const cJSON *object, const char *key);
int number_at(const cJSON *object, const char *key);

/* Runs check; `rules` is those of its findings, in order, separated by spaces. Gives the first. */
#define EXPECT_RULES(rules, ...)                                                                   \
    expect_rules(FLIPWICK("check", "--format", "json", __VA_ARGS__), rules, __LINE__)
const cJSON *expect_rules(test_run run, const char *rules, int line);

/* Runs diff; `changes` is a line of "kind|message" for each. */
#define EXPECT_CHANGES(changes, ...)                                                               \
    expect_changes(FLIPWICK("diff", "--json", __VA_ARGS__), changes, __LINE__)
void expect_changes(test_run run, const char *changes, int line);

#endif
