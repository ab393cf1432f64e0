/* Finding out which files a sheet or rig reads, without decoding its pixels. */
#ifndef CLI_PROJECT_PROBE_H
#define CLI_PROJECT_PROBE_H

#include "lib/project/revision.h"
#include "load/io/context.h"

typedef struct cli_probe {
    wick_load_options options; /* its `files` are the ones to look among */
    cli_revision *revision;    /* that those are of; NULL for the work tree */
    wk_listings *listings;
    /* Gets each path that is asked for, whether or not it is there. False withholds the file. */
    bool (*visit)(void *context, const char *path);
    void *context;
} cli_probe;

void cli_probe_file(cli_probe probe, const char *path);

#endif
