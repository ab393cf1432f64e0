#include "lib/project/selection.h"

#include "lib/project/input.h"
#include "lib/project/probe.h"
#include "lib/support/heap.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEFT_OUT = 1,
    SELECTED
};

int cli_path_count(const cli_arguments *arguments) {
    return arguments->operands.count > 0 ? arguments->operands.count : 1;
}

const char *const *cli_paths(const cli_arguments *arguments) {
    static const char *const here[] = {"."};
    return arguments->operands.count > 0 ? arguments->operands.items : here;
}

bool cli_selection_start(cli_selection *selection, const cli_arguments *arguments,
                         bool is_for_check) {
    cli_revision *revision = cli_revision_open(cli_value(arguments, "--since"),
                                               cli_paths(arguments), cli_path_count(arguments));
    if (!revision) {
        return false;
    }
    *selection = (cli_selection){.revision = revision,
                                 .arguments = arguments,
                                 .is_for_check = is_for_check,
                                 .arena.allocator = cli_allocator,
                                 .listings.arena.allocator = cli_allocator};
    cli_configs_start(&selection->before, NULL);
    cli_configs_start(&selection->after, NULL);
    selection->before.revision = revision;
    return true;
}

void cli_selection_free(cli_selection *selection) {
    cli_configs_free(&selection->before);
    cli_configs_free(&selection->after);
    cli_revision_close(selection->revision);
    wk_listings_free(&selection->listings);
    wk_arena_free(&selection->arena);
}

/* ---- What a file reads ---- */

typedef struct search {
    cli_revision *revision;
    bool met_a_change;
} search;

static bool look_for_change(void *context, const char *path) {
    search *s = context;
    s->met_a_change = s->met_a_change || cli_revision_changed(s->revision, path);
    return !s->met_a_change;
}

/* Folders also list what was deleted from them, so that a wildcard asks for that too. */
static bool reads_a_change(cli_selection *selection, const char *path) {
    search s = {.revision = selection->revision};
    cli_probe probe = {.options = cli_options_with(selection->arguments, NULL),
                       .listings = &selection->listings,
                       .visit = look_for_change,
                       .context = &s};
    probe.options.files = cli_files_with_deleted(selection->revision);
    cli_probe_file(probe, path);
    return s.met_a_change;
}

/* ---- What flipwick.yaml says of it ---- */

static bool has_changed_config(cli_selection *selection, cli_configs *configs, const char *path) {
    const cli_config *config = cli_config_for(configs, path);
    return config && cli_revision_changed(selection->revision, config->path);
}

static bool is_cut_differently(const cli_settings *a, const cli_settings *b) {
    return a->sequence != b->sequence || memcmp(&a->grid, &b->grid, sizeof a->grid) != 0;
}

static bool has_changed_settings(cli_selection *selection, const char *path) {
    cli_settings now = cli_settings_for(&selection->after, path);
    if (!selection->is_for_check) {
        cli_settings then = cli_settings_for(&selection->before, path);
        return is_cut_differently(&then, &now);
    }
    const char *given = cli_value(selection->arguments, "--palette");
    const char *palette = given ? given : now.palette;
    return has_changed_config(selection, &selection->before, path) ||
           has_changed_config(selection, &selection->after, path) ||
           (palette && cli_revision_changed(selection->revision, palette));
}

bool cli_selection_has(cli_selection *selection, const char *path) {
    uint32_t verdict = wk_names_find(&selection->verdicts, path);
    if (!verdict) {
        bool is_selected = cli_revision_changed(selection->revision, path) ||
                           has_changed_settings(selection, path) || reads_a_change(selection, path);
        verdict = is_selected ? SELECTED : LEFT_OUT;
        wk_names_put(&selection->verdicts, &selection->arena,
                     wk_arena_text(&selection->arena, path), verdict);
    }
    return verdict == SELECTED;
}
