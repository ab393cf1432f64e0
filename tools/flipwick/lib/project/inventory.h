/* The sheets, rigs and images among some files and folders, for check and diff. */
#ifndef CLI_PROJECT_INVENTORY_H
#define CLI_PROJECT_INVENTORY_H

#include "flipwick/load.h"
#include "lib/options/command.h"
#include "lib/project/config.h"
#include "lib/project/git.h"
#include "lib/project/recognise.h"
#include "lib/project/selection.h"
#include "load/io/context.h"

typedef struct cli_item {
    const char *path;
    const char *relative; /* to the folder that it was found under */
    cli_item_kind kind;
    bool is_named;       /* by the user, not found in a folder */
    bool is_used;        /* another file reads it */
    bool is_unsupported; /* an image, found in a folder, of a format that this build cannot read */
} cli_item;

typedef struct cli_inventory {
    const cli_arguments *arguments;
    cli_configs configs;
    wk_arena arena;
    WK_ARRAY(cli_item) items;       /* in natural order under each path that was added */
    WK_ARRAY(const char *) skipped; /* of no known format, or ignored */
    wk_names seen;                  /* real paths, to positions in `items` from 1 */
    bool keeps_images;              /* --image is meant for other files than these */
    cli_selection *selection;       /* with --since, all else is left out; otherwise NULL */
    bool has_folder;                /* among the paths that were added */
    bool uses_gitignore;            /* whatever flipwick.yaml says */
    cli_git_ignores git_ignores;
    wk_listings listings; /* so that no load lists a folder again */
    cli_recogniser recogniser;
} cli_inventory;

/* `findings` gets mistakes in flipwick.yaml, and the paths that cannot be read. The inventory must
 * not move afterwards. */
void cli_inventory_start(cli_inventory *inventory, const cli_arguments *arguments,
                         wick_findings *findings);

/* Limits it to a selection, as that is now or as it was at the selection's revision. */
void cli_inventory_select(cli_inventory *inventory, cli_selection *selection, bool as_it_was);

void cli_inventory_free(cli_inventory *inventory);

/* Adds a file, whatever it holds, or what is under a folder but for names that start with a dot.
 * Nothing is added twice. */
void cli_inventory_add(cli_inventory *inventory, const char *path);

/* Keeps a file or folder from being added. */
void cli_inventory_pass_over(cli_inventory *inventory, const char *path);

/* The item that is this file, by whatever path; NULL if there is none. */
cli_item *cli_inventory_find(cli_inventory *inventory, const char *path);

/* Loads a rig or sheet as far as its errors allow, and marks the items that it reads as used. NULL
 * if nothing could be made of it. */
wick_rig *cli_inventory_load(cli_inventory *inventory, const char *path, wick_findings *findings);

#endif
