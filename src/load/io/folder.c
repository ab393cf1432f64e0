/* Listing folders, and finding the real spelling of a path in them. */
#include "load/io/file.h"

#include "base/text.h"
#include "load/io/accents.h"
#include "load/io/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct listing {
    wk_arena *arena;
    WK_ARRAY(wk_folder_entry) entries;
    bool failed;
} listing;

static void collect(void *context, const char *name, bool is_folder) {
    listing *list = context;
    if (name && *name && strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
        wk_folder_entry entry = {wk_arena_text(list->arena, name), is_folder};
        list->failed |= !entry.name || !WK_PUSH(&list->arena->allocator, &list->entries, entry);
    }
}

static int compare_entries(const void *a, const void *b) {
    return wk_compare_naturally(((const wk_folder_entry *)a)->name,
                                ((const wk_folder_entry *)b)->name);
}

static const wk_folder *index_folder(const char *path, listing *list) {
    wk_arena *arena = list->arena;
    wk_folder *folder = WK_NEW(arena, wk_folder, 1);
    wk_folder_entry *entries = WK_COPY(arena, list->entries.items, list->entries.count);
    if (!folder || !entries) {
        return NULL;
    }
    qsort(entries, (size_t)list->entries.count, sizeof *entries, compare_entries);
    *folder = (wk_folder){.path = path, .entries = entries, .count = list->entries.count};
    for (int i = 0; i < folder->count; i++) {
        const char *composed = wk_compose_accents(arena, entries[i].name);
        const char *folded = wk_fold_case(arena, composed);
        if (!folded || !wk_names_put(&folder->folded, arena, folded, (uint32_t)i + 1) ||
            (composed != entries[i].name &&
             !wk_names_put(&folder->composed, arena, composed, (uint32_t)i + 1)) ||
            !wk_names_put(&folder->exact, arena, entries[i].name, (uint32_t)i + 1)) {
            return NULL;
        }
    }
    return folder;
}

static const wk_folder *list_once(wk_load *load, const char *path) {
    wk_listings *listings = load->listings;
    uint32_t known = wk_names_find(&listings->paths, path);
    if (known) {
        return listings->folders.items[known - 1];
    }
    if (!load->hooks.list) {
        return NULL;
    }
    wk_arena *arena = &listings->arena;
    listing list = {.arena = arena};
    wick_status status = load->hooks.list(load->hooks.user, *path ? path : ".", collect, &list);
    const char *key = wk_arena_text(arena, path);
    bool ok = key && !list.failed && status != WICK_ERROR_MEMORY;
    const wk_folder *folder = ok && status == WICK_OK ? index_folder(key, &list) : NULL;
    wk_free(&arena->allocator, list.entries.items);
    ok = ok && !arena->failed && WK_PUSH(&arena->allocator, &listings->folders, folder) &&
         wk_names_put(&listings->paths, arena, key, (uint32_t)listings->folders.count);
    return wk_load_memory_ok(load, ok) ? folder : NULL;
}

const wk_folder *wk_folder_list(wk_load *load, const char *path) {
    const char *key = wk_arena_text(&load->arena, *path ? path : ".");
    bool is_noted = key && wk_names_put(&load->folders_read, &load->arena, key, 1);
    return wk_load_memory_ok(load, is_noted) ? list_once(load, path) : NULL;
}

static void note_entry(void *has_entry, const char *name, bool is_folder) {
    (void)name;
    (void)is_folder;
    *(bool *)has_entry = true;
}

/* The hooks have no call for this, so it asks for one byte at most. */
bool wk_file_exists(wk_load *load, const char *path) {
    if (load->lists_file_system) {
        return wk_file_system_identify(path, &(wk_file_id){0});
    }
    const wick_files *given = &load->options.files;
    void *data = NULL;
    size_t size = 0;
    wick_status status = (given->read ? given->read : wk_file_system().read)(
        given->user, path, 1, load->allocator, &data, &size);
    wk_free(load->allocator, status == WICK_OK ? data : NULL);
    wk_load_memory_ok(load, status != WICK_ERROR_MEMORY);
    bool has_entry = false;
    if (status == WICK_ERROR_NOT_FOUND && given->list) {
        given->list(given->user, path, note_entry, &has_entry);
    }
    return status != WICK_ERROR_NOT_FOUND || has_entry;
}

/* Whether `path`, from byte `start` on, is known to be spelt as it is stored, without listing a
 * folder: a listing for each sheet would make a folder of sheets cost the square of their number.
 * If the path is there, and is not with its capitals and small letters exchanged, then the file
 * system minds case and has checked the spelling itself. */
static bool is_spelt_right(wk_load *load, const char *path, size_t start) {
    char *swapped = wk_arena_text(&load->arena, path);
    if (!swapped || !load->hooks.list || !wk_file_exists(load, path)) {
        return false;
    }
    for (char *c = swapped + start; *c; c++) {
        *c = (char)(*c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : wk_lower(*c));
    }
    return !wk_file_exists(load, swapped) ||
           (load->lists_file_system && wk_path_base(path) == path + start &&
            wk_file_system_confirms_name(path));
}

static const char *concatenate(wk_arena *arena, const char *head, const char *part,
                               const char *tail, size_t tail_length) {
    size_t size = part ? strlen(head) + strlen(part) + tail_length + 1 : 0;
    char *text = part ? wk_arena_alloc(arena, size, 1) : NULL;
    if (text) {
        snprintf(text, size, "%s%s%.*s", head, part, (int)tail_length, tail);
    }
    return text;
}

/* What `parent` calls its entry `part`, or NULL if it has none. */
static const char *respell_part(wk_load *load, const char *parent, const char *part,
                                bool any_case) {
    if (strcmp(part, ".") == 0 || strcmp(part, "..") == 0 || (!any_case && wk_is_ascii(part))) {
        return part;
    }
    const char *path = wk_path_join(&load->arena, parent, part);
    if (path && !wk_names_find(&load->listings->paths, parent) &&
        is_spelt_right(load, path, (size_t)(wk_path_base(path) - path))) {
        return part;
    }
    const wk_folder *folder = list_once(load, parent);
    const char *composed = wk_compose_accents(&load->arena, part);
    if (!folder || !composed) {
        return NULL;
    }
    uint32_t found = wk_names_find(&folder->exact, part);
    found = found ? found : wk_names_find(&folder->composed, composed);
    if (!found && any_case) {
        found = wk_names_find(&folder->folded, wk_fold_case(&load->arena, composed));
    }
    load->awaits_spelling |= !found && !wk_is_ascii(part);
    return found ? folder->entries[found - 1].name : NULL;
}

/* `path` with its parts from byte `start` on as their folders spell them. If one is not there, or
 * memory runs out, it is `path` itself. */
static const char *respell(wk_load *load, const char *path, size_t start, bool any_case) {
    enum {
        LONGEST_NAME = 1024
    };
    wk_arena *arena = &load->arena;
    const char *rest = path + start;
    /* Hooks can tell that a folder is there only by listing it, so the whole is tried first. */
    if (any_case && strchr(rest, '/') && is_spelt_right(load, path, start)) {
        return path;
    }
    const char *real = strlen(rest) <= LONGEST_NAME ? wk_arena_text_n(arena, path, start) : NULL;
    while (real && *rest) {
        size_t length = strcspn(rest, "/");
        size_t slashes = strspn(rest + length, "/");
        const char *part = wk_arena_text_n(arena, rest, length);
        const char *parent = wk_path_folder(arena, real);
        if (length > 0) {
            part = part && parent ? respell_part(load, parent, part, any_case) : NULL;
        }
        real = concatenate(arena, real, part, rest + length, slashes);
        rest += length + slashes;
    }
    return real ? real : path;
}

const char *wk_file_match_accents(wk_load *load, const char *path) {
    return !path || wk_is_ascii(path) ? path : respell(load, path, 0, false);
}

const char *wk_file_respell(wk_load *load, const char *file, const char *name) {
    const char *path = wk_path_beside(&load->arena, file, name);
    if (path && !wk_path_is_absolute(name)) {
        path = respell(load, path, (size_t)(wk_path_base(file) - file), true);
    }
    return wk_load_memory_ok(load, path) ? path : NULL;
}

const char *wk_file_locate(wk_load *load, const char *file, const char *name, wick_source blame) {
    const char *real = wk_file_respell(load, file, name);
    const char *found = wk_compose_accents(&load->arena, real);
    const char *given = wk_compose_accents(&load->arena, wk_path_beside(&load->arena, file, name));
    if (!found || !given) {
        wk_report_no_memory(&load->report);
        return NULL;
    }
    if (strcmp(found, given) != 0) {
        load->awaits_spelling = true;
        wk_report_error(&load->report, WICK_ERROR_NOT_FOUND, "image-name-case", blame,
                        "make the capitals agree, since Linux, Android and the web tell them apart",
                        "'%s' is named here, but the file is called '%s'", name,
                        real + (wk_path_base(file) - file));
    }
    return real;
}
