/* Finds the flipwick.yaml above a file, and the entries of it that match. */
#include "lib/project/config.h"

#include "base/invariant.h"
#include "base/text.h"
#include "lib/project/config_index.h"
#include "lib/project/files.h"
#include "lib/support/heap.h"
#include "load/io/path.h"

#include <stdlib.h>
#include <string.h>

const char *const cli_severity_names[] = {"error", "warning", "off", NULL};

const char *cli_rule_suggestion(wk_spelling *spelling, const char *wrong) {
    *spelling = (wk_spelling){.wrong = wrong};
    for (int i = 0; i < wick_rule_count(); i++) {
        wk_spelling_offer(spelling, wick_rule_at(i)->id);
    }
    return wk_spelling_fix(spelling, "'flipwick check --list-rules' lists them");
}

void cli_settings_set_rule(cli_settings *settings, const wick_rule *rule, wick_severity severity) {
    int at = 0;
    while (at < settings->rule_count && settings->rules[at].rule != rule->id) {
        at++;
    }
    WK_ASSERT(at < CLI_MOST_RULES);
    settings->rules[at] = (wick_rule_setting){rule->id, severity};
    settings->rule_count += at == settings->rule_count;
}

void cli_settings_merge(cli_settings *settings, const cli_settings *over) {
    settings->ignore = over->has_ignore ? over->ignore : settings->ignore;
    settings->sequence = over->has_sequence ? over->sequence : settings->sequence;
    if (over->grid.cell_width > 0) {
        settings->grid.cell_width = over->grid.cell_width;
        settings->grid.cell_height = over->grid.cell_height;
    }
    settings->grid.margin = over->has_margin ? over->grid.margin : settings->grid.margin;
    if (over->grid_options.has_spacing_down) {
        settings->grid.spacing = over->grid.spacing;
        settings->grid_options.has_spacing_down = true;
        settings->grid_options.spacing_down = over->grid_options.spacing_down;
    }
    if (over->has_spare) {
        settings->grid_options.spare = over->grid_options.spare;
    }
    settings->color_key = over->color_key.kind ? over->color_key : settings->color_key;
    settings->palette = over->palette ? over->palette : settings->palette;
    settings->texture_side = over->texture_side ? over->texture_side : settings->texture_side;
    settings->padding = over->padding ? over->padding : settings->padding;
    for (int i = 0; i < over->rule_count; i++) {
        cli_settings_set_rule(settings, wick_rule_find(over->rules[i].rule),
                              over->rules[i].severity);
    }
}

void cli_configs_start(cli_configs *configs, wick_findings *findings) {
    *configs = (cli_configs){.arena.allocator = cli_allocator, .findings = findings};
}

void cli_configs_free(cli_configs *configs) {
    free(configs->read.items);
    free(configs->nearest.items);
    wk_arena_free(&configs->arena);
}

/* Findings name a file inside the current folder from there. */
static const char *short_form(wk_arena *arena, const char *path) {
    const char *here = cli_absolute_path(arena, ".");
    const char *folder = wk_path_join(arena, here, "");
    return wk_starts_with(path, folder) ? path + strlen(folder) : path;
}

/* The one that lies in the absolute `folder`, which ends with a slash; NULL if there is none. */
static const cli_config *read_own(cli_configs *configs, const char *folder) {
    wk_arena *arena = &configs->arena;
    const char *path = wk_path_join(arena, folder, CLI_CONFIG_NAME);
    if (cli_kind_at(configs->revision, path) != CLI_FILE_REGULAR) {
        return NULL;
    }
    cli_config *config = WK_NEW(arena, cli_config, 1);
    config->path = short_form(arena, path);
    config->folder_length = strlen(folder);
    /* One that is reached through a link out of the root is not the user's own. */
    config->is_within_root = cli_root_allows(folder) || cli_root_holds(folder);
    cli_config_read(configs, config);
    cli_config_index(arena, config);
    CLI_PUSH(&configs->read, config);
    return config;
}

/* The nearest to the absolute `path`, among the folders in its first `length` bytes. */
static const cli_config *nearest(cli_configs *configs, const char *path, size_t length) {
    while (length > 0 && path[length - 1] != '/') {
        length--;
    }
    if (length == 0 || length < wk_path_root_length(path)) {
        return NULL;
    }
    char *folder = cli_format("%.*s", (int)length, path);
    uint32_t known = wk_names_find(&configs->folders, folder);
    if (!known) {
        const cli_config *config = read_own(configs, folder);
        config = config ? config : nearest(configs, path, length - 1);
        CLI_PUSH(&configs->nearest, config);
        known = (uint32_t)configs->nearest.count;
        wk_names_put(&configs->folders, &configs->arena, wk_arena_text(&configs->arena, folder),
                     known);
    }
    free(folder);
    return configs->nearest.items[known - 1];
}

const cli_config *cli_config_for(cli_configs *configs, const char *path) {
    wk_arena scratch = {.allocator = cli_allocator};
    const char *whole = cli_absolute_path(&scratch, path);
    const cli_config *config = nearest(configs, whole, strlen(whole));
    wk_arena_free(&scratch);
    return config;
}

const cli_config *cli_config_in(cli_configs *configs, const char *folder) {
    return cli_config_for(configs, wk_path_join(&configs->arena, folder, CLI_CONFIG_NAME));
}

/* A pattern that ends with a slash is for a folder and all that is in it. */
bool cli_config_matches(const char *pattern, const char *relative, bool is_folder) {
    if (pattern[strlen(pattern) - 1] != '/') {
        return wk_path_matches(pattern, relative);
    }
    char *path = cli_format("%s%s", relative, is_folder ? "/" : "");
    bool found = false;
    for (size_t end = strlen(path); end > 0 && !found; end--) {
        path[end] = '\0';
        found = path[end - 1] == '/' && wk_path_matches(pattern, path);
    }
    free(path);
    return found;
}

/* Calls `use` with each entry that matches `path`, in order. */
static void for_matches(cli_configs *configs, const char *path,
                        void (*use)(const cli_config_entry *entry, void *context), void *context) {
    const cli_config *config = cli_config_for(configs, path);
    if (!config || config->entry_count == 0) {
        return;
    }
    wk_arena scratch = {.allocator = cli_allocator};
    const char *relative = cli_absolute_path(&scratch, path) + config->folder_length;
    bool is_folder = cli_kind_at(configs->revision, path) == CLI_FILE_FOLDER;
    cli_positions candidates = cli_config_candidates(config, relative);
    for (int i = 0; i < candidates.count; i++) {
        cli_config_entry *entry = &config->entries[candidates.items[i]];
        if (cli_config_matches(entry->match, relative, is_folder)) {
            entry->has_matched = true;
            use(entry, context);
        }
    }
    free(candidates.items);
    wk_arena_free(&scratch);
}

static bool is_waiver(const cli_config_entry *entry) {
    return entry->clips || entry->frames;
}

static void merge_entry(const cli_config_entry *entry, void *settings) {
    if (!is_waiver(entry)) {
        cli_settings_merge(settings, &entry->settings);
    }
}

void cli_settings_add_entries(cli_configs *configs, const char *path, cli_settings *settings) {
    for_matches(configs, path, merge_entry, settings);
}

cli_settings cli_settings_for(cli_configs *configs, const char *path) {
    const cli_config *config = cli_config_for(configs, path);
    cli_settings settings = config ? config->settings : (cli_settings){0};
    cli_settings_add_entries(configs, path, &settings);
    return settings;
}

typedef struct waiver_search {
    const wick_finding *finding;
    bool is_waived;
} waiver_search;

static void try_waiver(const cli_config_entry *entry, void *context) {
    waiver_search *search = context;
    const wick_finding *finding = search->finding;
    bool has_rule = false;
    for (int i = 0; i < entry->settings.rule_count; i++) {
        has_rule |= strcmp(entry->settings.rules[i].rule, finding->rule) == 0;
    }
    bool has_clip = !entry->clips;
    for (int i = 0; finding->clip && entry->clips && i < entry->clip_count; i++) {
        has_clip |= entry->clips[i] && strcmp(entry->clips[i], finding->clip) == 0;
    }
    bool has_frame = !entry->frames;
    for (int i = 0; finding->has_frame && entry->frames && i < entry->frame_count; i++) {
        has_frame |= entry->frames[i] == finding->frame;
    }
    search->is_waived |= is_waiver(entry) && has_rule && has_clip && has_frame;
}

bool cli_config_waives(cli_configs *configs, const char *path, const wick_finding *finding) {
    waiver_search search = {.finding = finding};
    if (finding->clip || finding->has_frame) {
        for_matches(configs, path, try_waiver, &search);
    }
    return search.is_waived;
}
