#include "lib/project/unused_matches.h"

#include "base/text.h"
#include "lib/project/files.h"
#include "lib/support/heap.h"
#include "load/io/file.h"
#include "load/io/path.h"

#include <string.h>

typedef struct search {
    wk_load *load;
    const char *top; /* the folder of flipwick.yaml */
    const char *pattern;
    wk_names visited; /* real paths, so that a link back up the tree ends there */
} search;

static int count_slashes(const char *text) {
    int count = 0;
    for (; *text; text++) {
        count += *text == '/';
    }
    return count;
}

/* Whether what is in a folder can agree with the pattern as far as its first wildcard, and lie no
 * deeper than the pattern reaches. */
static bool may_hold_a_match(const char *pattern, const char *folder) {
    size_t literal = strcspn(pattern, "*?\\");
    size_t length = strlen(folder);
    return strncmp(pattern, folder, literal < length ? literal : length) == 0 &&
           (strstr(pattern, "**") || strchr(pattern, '\\') ||
            count_slashes(folder) < count_slashes(pattern));
}

static bool holds_a_match(search *s, const char *relative) {
    wk_arena *arena = &s->load->arena;
    const char *path = wk_path_join(arena, s->top, relative);
    const char *real = cli_resolved_path(arena, path);
    if (wk_names_find(&s->visited, real)) {
        return false;
    }
    wk_names_put(&s->visited, arena, real, 1);
    const wk_folder *folder = wk_folder_list(s->load, path);
    for (int i = 0; folder && i < folder->count; i++) {
        const wk_folder_entry *entry = &folder->entries[i];
        const char *inner = wk_path_join(arena, relative, entry->name);
        if (cli_config_matches(s->pattern, inner, entry->is_folder)) {
            return true;
        }
        if (entry->is_folder && strcmp(entry->name, ".git") != 0 &&
            may_hold_a_match(s->pattern, inner) && holds_a_match(s, inner)) {
            return true;
        }
    }
    return false;
}

/* A path with no wildcard is looked up, since a search for each would cost entries times files. */
static bool matches_something(wk_load *load, const char *top, const char *pattern) {
    if (wk_path_has_wildcard(pattern)) {
        return holds_a_match(&(search){.load = load, .top = top, .pattern = pattern}, "");
    }
    wk_arena *arena = &load->arena;
    const char *path = wk_path_simplify(arena, wk_path_beside(arena, "", pattern));
    const wk_folder *folder =
        wk_folder_list(load, wk_path_join(arena, top, wk_path_folder(arena, path)));
    uint32_t found = folder ? wk_names_find(&folder->exact, wk_path_base(path)) : 0;
    return found && !wk_path_is_absolute(path) && !wk_starts_with(path, "../") &&
           cli_config_matches(pattern, path, folder->entries[found - 1].is_folder);
}

void cli_report_unused_matches(const cli_config *config, wick_findings *findings) {
    wick_load_options options = {
        .allocator = cli_allocator, .files = cli_confined_files(), .findings = findings};
    wk_load load;
    wk_load_start(&load, &options, config->path);
    const char *top = wk_path_folder(&load.arena, config->path);
    for (int i = 0; config->is_within_root && !config->has_mistake && i < config->entry_count;
         i++) {
        const cli_config_entry *entry = &config->entries[i];
        if (entry->match && !entry->has_matched && !matches_something(&load, top, entry->match)) {
            wk_report_warning(&load.report, "unused-match", entry->source,
                              "write the path from this file's folder, with ** to cross folders, "
                              "or delete the entry",
                              "'%s' matches no file or folder", entry->match);
        }
    }
    wk_load_finish(&load, NULL);
}
