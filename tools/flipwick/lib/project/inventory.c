#include "lib/project/inventory.h"

#include "base/invariant.h"
#include "lib/output/output.h"
#include "lib/project/files.h"
#include "lib/project/input.h"
#include "lib/support/heap.h"
#include "lib/support/messages.h"
#include "lib/support/system.h"
#include "load/formats/format.h"
#include "load/formats/rig_file/rig_file.h"
#include "load/image/image.h"
#include "load/io/path.h"

#include <stdlib.h>
#include <string.h>

#define NO_ITEM UINT32_MAX

void cli_inventory_start(cli_inventory *inventory, const cli_arguments *arguments,
                         wick_findings *findings) {
    *inventory = (cli_inventory){.arguments = arguments, .arena.allocator = cli_allocator};
    cli_configs_start(&inventory->configs, findings);
    inventory->uses_gitignore = cli_flag(arguments, "--gitignore");
    inventory->git_ignores.arena.allocator = cli_allocator;
    inventory->listings.arena.allocator = cli_allocator;
    inventory->recogniser = (cli_recogniser){
        .limits = &arguments->limits, .listings = &inventory->listings, .arena = &inventory->arena};
}

void cli_inventory_select(cli_inventory *inventory, cli_selection *selection, bool as_it_was) {
    WK_ASSERT(inventory->seen.count == 0);
    inventory->selection = selection;
    inventory->configs.revision = as_it_was ? selection->revision : NULL;
    inventory->uses_gitignore = true; /* what git ignores has no history */
}

void cli_inventory_free(cli_inventory *inventory) {
    wk_arena_free(&inventory->git_ignores.arena);
    wk_listings_free(&inventory->listings);
    cli_configs_free(&inventory->configs);
    free(inventory->items.items);
    free(inventory->skipped.items);
    wk_arena_free(&inventory->arena);
}

cli_item *cli_inventory_find(cli_inventory *inventory, const char *path) {
    char *real = cli_real_path_at(inventory->configs.revision, path);
    uint32_t number = wk_names_find(&inventory->seen, real);
    free(real);
    return number && number != NO_ITEM ? &inventory->items.items[number - 1] : NULL;
}

/* The key under which a path is now known; NULL if it was known before, so that a link that leads
 * back up the tree ends there. */
static const char *first_sight(cli_inventory *inventory, const char *path) {
    char *real = cli_real_path_at(inventory->configs.revision, path);
    const char *key = wk_arena_text(&inventory->arena, real ? real : path);
    free(real);
    if (wk_names_find(&inventory->seen, key)) {
        return NULL;
    }
    wk_names_put(&inventory->seen, &inventory->arena, key, NO_ITEM);
    return key;
}

static void add_item(cli_inventory *inventory, const char *key, cli_item item) {
    WK_ASSERT(wk_names_find(&inventory->seen, key) == NO_ITEM);
    CLI_PUSH(&inventory->items, item);
    wk_names_put(&inventory->seen, &inventory->arena, key, (uint32_t)inventory->items.count);
}

static bool is_selected(cli_inventory *inventory, const char *path) {
    return !inventory->selection || cli_selection_has(inventory->selection, path);
}

/* One that the user named is always tried. */
static void add_file(cli_inventory *inventory, const char *path, const char *relative, bool named) {
    const char *key = first_sight(inventory, path);
    bool ignored = cli_settings_for(&inventory->configs, path).ignore;
    if (!key || strcmp(wk_path_base(path), CLI_CONFIG_NAME) == 0) {
        return;
    }
    if (inventory->selection && (ignored || !is_selected(inventory, path))) {
        return;
    }
    cli_item item = {.path = path, .relative = relative, .kind = CLI_ITEM_SHEET, .is_named = named};
    if (!ignored &&
        (cli_recognise(&inventory->recogniser, inventory->configs.revision, path, &item.kind) ||
         named)) {
        add_item(inventory, key, item);
    } else {
        CLI_PUSH(&inventory->skipped, path);
    }
    cli_progress("looking at file", inventory->items.count + inventory->skipped.count, 0);
}

static bool holds_images(const wk_folder *folder) {
    for (int i = 0; i < folder->count; i++) {
        if (!folder->entries[i].is_folder &&
            wk_path_has_extension(folder->entries[i].name, WK_IMAGE_EXTENSIONS)) {
            return true;
        }
    }
    return false;
}

/* Editors, and pack and import, keep the old version of a file as NAME.bak. */
static bool is_hidden(const char *name) {
    return name[0] == '.' || wk_path_has_extension(name, "bak");
}

static void report_unlisted(wk_load *load, const char *path) {
    bool is_allowed = cli_root_allows(path);
    wk_report_error(&load->report, WICK_ERROR_IO, "unreadable-file", (wick_source){0},
                    is_allowed ? "check its permissions"
                               : "move it inside, or 'ignore' it in flipwick.yaml",
                    is_allowed ? "the folder cannot be listed" : "the folder lies outside --root");
}

/* Once `uses_gitignore` holds for a folder, it holds for all below. */
static void add_folder(cli_inventory *inventory, const char *path, const char *relative,
                       bool uses_gitignore) {
    const char *key = first_sight(inventory, path);
    if (!key) {
        return;
    }
    cli_settings settings = cli_settings_for(&inventory->configs, path);
    wick_load_options options = {.files = cli_files_at(inventory->configs.revision),
                                 .findings = inventory->configs.findings};
    wk_load load;
    wk_load_start(&load, &options, path);
    load.listings = &inventory->listings;
    const wk_folder *folder = wk_folder_list(&load, path);
    if (!folder && !settings.ignore) {
        report_unlisted(&load, path);
    }
    if (folder && settings.sequence && !settings.ignore && holds_images(folder) &&
        is_selected(inventory, path)) {
        add_item(inventory, key,
                 (cli_item){.path = path, .relative = relative, .kind = CLI_ITEM_SEQUENCE});
    }
    const cli_config *config = folder ? cli_config_in(&inventory->configs, path) : NULL;
    uses_gitignore |= config && config->gitignore;
    if (uses_gitignore) {
        cli_git_ignores_enter(&inventory->git_ignores, path);
    }
    wk_arena *arena = &inventory->arena;
    for (int i = 0; folder && i < folder->count; i++) {
        const char *name = folder->entries[i].name;
        if (is_hidden(name) ||
            (uses_gitignore && cli_git_ignores_entry(&inventory->git_ignores, key, name))) {
            continue;
        }
        const char *inner = wk_path_join(arena, strcmp(path, ".") == 0 ? "" : path, name);
        if (folder->entries[i].is_folder) {
            add_folder(inventory, inner, wk_path_join(arena, relative, name), uses_gitignore);
        } else {
            add_file(inventory, inner, wk_path_join(arena, relative, name), false);
        }
    }
    wk_load_finish(&load, NULL);
}

void cli_inventory_pass_over(cli_inventory *inventory, const char *path) {
    first_sight(inventory, path);
}

void cli_inventory_add(cli_inventory *inventory, const char *path) {
    char *copy = wk_arena_text(&inventory->arena, path);
    size_t root = wk_path_root_length(copy);
    for (size_t end = strlen(copy); end > root && copy[end - 1] == '/'; end--) {
        copy[end - 1] = '\0';
    }
    cli_file_kind kind = cli_kind_at(inventory->configs.revision, copy);
    if (kind == CLI_FILE_FOLDER) {
        inventory->has_folder = true;
        add_folder(inventory, copy, "", inventory->uses_gitignore);
    } else if (!inventory->selection) {
        add_file(inventory, copy, wk_path_base(copy), true);
    } else if (kind != CLI_FILE_ABSENT) {
        /* With --since the paths only narrow the search, as they do for git. */
        add_file(inventory, copy, wk_path_base(copy), false);
    }
}

/* A page of a multipack that the load did not take in whole is still to be checked by itself. */
static void mark_used(cli_inventory *inventory, const wk_load *load, const cli_item *self) {
    int partly_used = 0;
    for (int i = 0; i < load->files.count; i++) {
        const char *file = load->files.items[i];
        cli_protect_input(file);
        if (partly_used < load->partly_used_files.count &&
            load->partly_used_files.items[partly_used] == file) {
            partly_used++;
            continue;
        }
        cli_item *item = cli_inventory_find(inventory, file);
        if (item && item != self) {
            item->is_used = true;
        }
    }
    WK_ASSERT(partly_used == load->partly_used_files.count);
}

wick_rig *cli_inventory_load(cli_inventory *inventory, const char *path, wick_findings *findings) {
    cli_settings settings = cli_settings_for(&inventory->configs, path);
    wick_load_options options = cli_options_with(inventory->arguments, &settings);
    options.findings = findings;
    options.files = cli_files_at(inventory->configs.revision);
    options.image = inventory->keeps_images ? NULL : options.image;
    wk_load load;
    wk_load_start(&load, &options, path);
    load.listings = &inventory->listings;
    load.lists_file_system = !inventory->configs.revision; /* --root only narrows it */
    cli_item *self = cli_inventory_find(inventory, path);
    bool is_found_image = self && self->kind == CLI_ITEM_IMAGE && !self->is_named;
    wk_sheet_request request = wk_sheet_request_of(&load, path);
    request.name_is_only_a_hint = is_found_image;
    wick_rig *rig = wk_load_rig(&load, &request);
    if (is_found_image) {
        self->is_unsupported = !rig && load.report.first.code == WICK_ERROR_UNSUPPORTED;
    }
    mark_used(inventory, &load, self);
    wk_load_finish(&load, NULL);
    return rig;
}
