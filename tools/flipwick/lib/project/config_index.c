#include "lib/project/config_index.h"

#include "lib/support/heap.h"

#include <stdlib.h>
#include <string.h>

/* A pattern takes either slash for the other. */
static char *with_slashes(char *text) {
    for (char *c = text; (c = strchr(c, '\\')); c++) {
        *c = '/';
    }
    return text;
}

/* What every path that matches ends with. Two stars and a slash may stand for nothing, and a
 * pattern for a folder also matches what is in it. */
static const char *fixed_end(const char *pattern) {
    const char *end = pattern + strlen(pattern);
    if (end > pattern && end[-1] == '/') {
        return end;
    }
    while (end > pattern && !strchr("*?", end[-1])) {
        end--;
    }
    return end + (*end == '/');
}

void cli_config_index(wk_arena *arena, cli_config *config) {
    for (int i = 0; i < config->entry_count; i++) {
        cli_config_entry *entry = &config->entries[i];
        if (!entry->match) {
            continue;
        }
        char *pattern = with_slashes(wk_arena_text(arena, entry->match));
        size_t start_length = strcspn(pattern, "*?");
        const char *key = fixed_end(pattern);
        wk_names *table = &config->ends;
        if (strlen(key) <= start_length) {
            pattern[start_length] = '\0';
            key = pattern;
            table = &config->starts;
        }
        entry->same_key = (int)wk_names_find(table, key);
        wk_names_put(table, arena, key, (uint32_t)i + 1);
    }
}

static int compare_positions(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void add_filed(const cli_config *config, const wk_names *table, const char *key,
                      cli_positions *found) {
    for (int number = (int)wk_names_find(table, key); number;
         number = config->entries[number - 1].same_key) {
        CLI_PUSH(found, number - 1);
    }
}

cli_positions cli_config_candidates(const cli_config *config, const char *relative) {
    cli_positions found = {0};
    char *path = with_slashes(cli_format("%s/", relative));
    size_t length = strlen(relative);
    add_filed(config, &config->starts, path, &found);
    path[length] = '\0';
    for (size_t i = 0; i < length; i++) {
        add_filed(config, &config->ends, path + i, &found);
    }
    for (size_t i = length + 1; i-- > 0;) {
        path[i] = '\0';
        add_filed(config, &config->starts, path, &found);
    }
    free(path);
    if (found.count > 1) {
        qsort(found.items, (size_t)found.count, sizeof *found.items, compare_positions);
    }
    return found;
}
