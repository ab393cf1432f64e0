/* Finding the entries of a flipwick.yaml that may match a path, without trying them all. */
#ifndef CLI_PROJECT_CONFIG_INDEX_H
#define CLI_PROJECT_CONFIG_INDEX_H

#include "lib/project/config.h"

typedef WK_ARRAY(int) cli_positions;

/* Fills in the config's `starts` and `ends`, once its entries have been read. */
void cli_config_index(wk_arena *arena, cli_config *config);

/* The entries whose `match` starts or ends as the path does, in order. The items are for free(). */
cli_positions cli_config_candidates(const cli_config *config, const char *relative);

#endif
