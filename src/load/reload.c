/* A watch sits between the loader and the file hooks, and notes what each of them answered. */
#include "flipwick/reload.h"

#include "base/hash.h"
#include "load/formats/rig_file/rig_file.h"

#include <sys/stat.h>
#include <time.h>

#define LOOK_INTERVAL (100 * WICK_MILLISECOND)

/* FAT keeps times to two seconds: a file younger than this can change and keep its stamp. */
#define STAMP_SECONDS 3

typedef struct watched {
    const char *path;
    bool is_folder;
    uint64_t loaded, seen; /* hashes of the hook's answer: at the load, and at the latest look */
    uint64_t stamp;        /* at that look */
} watched;

struct wick_watch {
    wk_arena settings; /* the path and the options' text */
    wk_arena paths;    /* of `files`, until the next load */
    const char *path;
    wick_load_options options;
    wick_files hooks; /* that the latest load would have had without the watch */
    bool uses_file_system;
    WK_ARRAY(watched) files;
    bool incomplete; /* memory ran out while they were being read */
    wick_time waited;
};

/* A hash of what the file system knows without reading; 0 if that proves nothing. */
static uint64_t stamp_of(const wick_watch *watch, const char *path) {
    struct stat status;
    if (!watch->uses_file_system || stat(path, &status) != 0) {
        return 0;
    }
    time_t now = time(NULL);
    if (difftime(now, status.st_mtime) < STAMP_SECONDS ||
        difftime(now, status.st_ctime) < STAMP_SECONDS) {
        return 0;
    }
    uint64_t hash = wk_hash_int(WK_HASH_START, (int64_t)status.st_mtime);
    hash = wk_hash_int(hash, (int64_t)status.st_ctime);
    hash = wk_hash_int(hash, (int64_t)status.st_size);
    return wk_hash_int(hash, (int64_t)status.st_ino) | 1;
}

static uint64_t hash_contents(wick_status status, const uint8_t *data, size_t size) {
    uint64_t hash = wk_hash_int(WK_HASH_START, status);
    for (size_t i = 0; status == WICK_OK && data && i < size; i++) {
        hash = wk_hash_byte(hash, data[i]);
    }
    return hash;
}

typedef struct listing {
    uint64_t hash;
    void (*visit)(void *context, const char *name, bool is_folder); /* or NULL */
    void *context;
} listing;

static void hash_entry(void *context, const char *name, bool is_folder) {
    listing *list = context;
    /* Editors' hidden and backup files come and go. A sum does not depend on the order. */
    if (name && *name && *name != '.' && name[strlen(name) - 1] != '~') {
        list->hash += wk_hash_int(wk_hash_text(WK_HASH_START, name), is_folder);
    }
    if (list->visit) {
        list->visit(list->context, name, is_folder);
    }
}

static wick_status list_and_hash(const wick_watch *watch, const char *folder, listing *list) {
    wick_status status = watch->hooks.list(watch->hooks.user, folder, hash_entry, list);
    list->hash = wk_hash_int(list->hash, status);
    return status;
}

/* The stamp is taken first, so that a change during the read shows at the next look. */
static watched *note(wick_watch *watch, const char *path, bool is_folder) {
    watched file = {.path = wk_arena_text(&watch->paths, path),
                    .is_folder = is_folder,
                    .stamp = stamp_of(watch, path)};
    if (!file.path || !WK_PUSH(&watch->paths.allocator, &watch->files, file)) {
        watch->incomplete = true;
        return NULL;
    }
    return &watch->files.items[watch->files.count - 1];
}

static wick_status read_and_note(void *user, const char *path, size_t limit,
                                 const wick_allocator *allocator, void **data, size_t *size) {
    wick_watch *watch = user;
    watched *file = note(watch, path, false);
    if (!file) {
        return WICK_ERROR_MEMORY;
    }
    wick_status status = watch->hooks.read(watch->hooks.user, path, limit, allocator, data, size);
    file->loaded = file->seen = hash_contents(status, *data, *size);
    watch->incomplete = watch->incomplete || status == WICK_ERROR_MEMORY;
    return status;
}

static wick_status list_and_note(void *user, const char *folder,
                                 void (*visit)(void *context, const char *name, bool is_folder),
                                 void *context) {
    wick_watch *watch = user;
    watched *file = note(watch, folder, true);
    if (!file) {
        return WICK_ERROR_MEMORY;
    }
    listing list = {.visit = visit, .context = context};
    wick_status status = list_and_hash(watch, folder, &list);
    file->loaded = file->seen = list.hash;
    return status;
}

static void copy_options(wick_watch *watch, const wick_load_options *given) {
    watch->options = *given;
    watch->options.image = wk_arena_text(&watch->settings, given->image);
    wick_recolor *recolor = &watch->options.recolor;
    recolor->from_palette = wk_arena_text(&watch->settings, recolor->from_palette);
    recolor->to_palette = wk_arena_text(&watch->settings, recolor->to_palette);
    if (recolor->swaps && recolor->swap_count > 0) {
        recolor->swaps = WK_COPY(&watch->settings, recolor->swaps, recolor->swap_count);
    }
    if (given->layers && given->layer_count > 0) {
        const char **layers = WK_NEW(&watch->settings, const char *, given->layer_count);
        for (int i = 0; layers && i < given->layer_count; i++) {
            layers[i] = wk_arena_text(&watch->settings, given->layers[i]);
        }
        watch->options.layers = layers;
    }
    watch->uses_file_system = !given->files.read && !given->files.list;
}

wick_watch *wick_watch_create(const char *path, const wick_load_options *options,
                              wick_error *error) {
    if (!path) {
        wk_error_set(error, WICK_ERROR_ARGUMENT, "a watch needs the path of a sheet or rig");
        return NULL;
    }
    wick_load_options given = options ? *options : (wick_load_options){0};
    wick_watch *watch = wk_alloc_zeroed(&given.allocator, 1, sizeof *watch);
    if (watch) {
        watch->settings.allocator = wk_allocator_or_default(&given.allocator);
        watch->paths.allocator = watch->settings.allocator;
        watch->path = wk_arena_text(&watch->settings, path);
        copy_options(watch, &given);
    }
    if (!watch || watch->settings.failed) {
        wick_watch_destroy(watch);
        wk_error_set(error, WICK_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    wk_error_clear(error);
    return watch;
}

void wick_watch_destroy(wick_watch *watch) {
    if (watch) {
        wick_allocator allocator = watch->settings.allocator;
        wk_arena_free(&watch->settings);
        wk_arena_free(&watch->paths);
        wk_free(&allocator, watch->files.items);
        wk_free(&allocator, watch);
    }
}

/* A load depends only on the answers that it gets, so the files of earlier ones are forgotten. */
static bool start_load(wick_watch *watch, wk_load *load, wick_error *error) {
    if (!watch) {
        wk_error_set(error, WICK_ERROR_ARGUMENT, "the watch is NULL");
        return false;
    }
    wk_arena_free(&watch->paths);
    watch->files.count = 0;
    watch->incomplete = false;
    watch->waited = 0;
    wk_load_start(load, &watch->options, watch->path);
    watch->hooks = load->hooks;
    load->hooks = (wick_files){
        .read = read_and_note, .list = watch->hooks.list ? list_and_note : NULL, .user = watch};
    return true;
}

/* A folder that was listed only to check how a name is spelt says nothing more, unless the load
 * failed for that. Following it would reload every sheet in the folder for each new file there. */
static bool finish_load(wick_watch *watch, wk_load *load, wick_error *error) {
    int kept = 0;
    for (int i = 0; i < watch->files.count; i++) {
        watched file = watch->files.items[i];
        if (!file.is_folder || (load->report.errors > 0 && load->awaits_spelling) ||
            wk_names_find(&load->folders_read, file.path)) {
            watch->files.items[kept++] = file;
        }
    }
    watch->files.count = kept;
    return wk_load_finish(load, error) == WICK_OK;
}

wick_sheet *wick_watch_load_sheet(wick_watch *watch, wick_error *error) {
    wk_load load;
    if (!start_load(watch, &load, error)) {
        return NULL;
    }
    wk_sheet_request request = wk_sheet_request_of(&load, watch->path);
    wick_sheet *sheet = wk_load_sheet(&load, &request);
    if (!finish_load(watch, &load, error)) {
        wick_sheet_destroy(sheet);
        return NULL;
    }
    return sheet;
}

wick_rig *wick_watch_load_rig(wick_watch *watch, wick_error *error) {
    wk_load load;
    if (!start_load(watch, &load, error)) {
        return NULL;
    }
    wk_sheet_request request = wk_sheet_request_of(&load, watch->path);
    wick_rig *rig = wk_load_rig(&load, &request);
    if (!finish_load(watch, &load, error)) {
        wick_rig_destroy(rig);
        return NULL;
    }
    return rig;
}

static void look_at(const wick_watch *watch, watched *file) {
    uint64_t stamp = stamp_of(watch, file->path);
    if (stamp != 0 && stamp == file->stamp) {
        return;
    }
    wick_status status;
    if (file->is_folder) {
        listing list = {0};
        status = list_and_hash(watch, file->path, &list);
        file->seen = list.hash;
    } else {
        const wick_allocator *allocator = &watch->settings.allocator;
        size_t limit = wk_limits_or_default(&watch->options.limits).file_bytes;
        void *data = NULL;
        size_t size = 0;
        status = watch->hooks.read(watch->hooks.user, file->path, limit, allocator, &data, &size);
        file->seen = hash_contents(status, data, size);
        wk_free(allocator, status == WICK_OK ? data : NULL);
    }
    file->stamp = status == WICK_ERROR_MEMORY ? 0 : stamp;
}

bool wick_watch_changed(wick_watch *watch, wick_time elapsed) {
    if (!watch || elapsed < 0) {
        return false;
    }
    if (elapsed < LOOK_INTERVAL - watch->waited) {
        watch->waited += elapsed;
        return false;
    }
    watch->waited = 0;
    bool differs = watch->incomplete;
    bool settled = true;
    for (int i = 0; i < watch->files.count; i++) {
        watched *file = &watch->files.items[i];
        uint64_t before = file->seen;
        look_at(watch, file);
        settled = settled && file->seen == before;
        differs = differs || file->seen != file->loaded;
    }
    return differs && settled;
}
