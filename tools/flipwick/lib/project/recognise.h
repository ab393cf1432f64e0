/* Telling sheets, rigs and images from the other files of a project. */
#ifndef CLI_PROJECT_RECOGNISE_H
#define CLI_PROJECT_RECOGNISE_H

#include "lib/project/revision.h"
#include "load/io/context.h"

/* Each kind can name files of the later ones. */
typedef enum cli_item_kind {
    CLI_ITEM_RIG,
    CLI_ITEM_SHEET,
    CLI_ITEM_SEQUENCE, /* a folder that flipwick.yaml calls one */
    CLI_ITEM_IMAGE,
    CLI_ITEM_KINDS
} cli_item_kind;

/* What is kept from one file to the next, so that a folder is gone through once. Start it zeroed
 * but for the first three, which must outlive it. */
typedef struct cli_recogniser {
    const wick_limits *limits;
    wk_listings *listings;
    wk_arena *arena;
    wk_names searched_folders;
    wk_names read_by_sheets; /* the simplified paths that the sheets in those folders ask for */
} cli_recogniser;

/* False, leaving `kind` alone, for a file of no known format. One that cannot be read goes by its
 * name, so that loading it says why. `revision` is NULL for the work tree, and is the same in each
 * call. */
bool cli_recognise(cli_recogniser *recogniser, cli_revision *revision, const char *path,
                   cli_item_kind *kind);

#endif
