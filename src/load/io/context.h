/* The state of one load, which every file that it reaches shares. */
#ifndef WK_LOAD_IO_CONTEXT_H
#define WK_LOAD_IO_CONTEXT_H

#include "base/names.h"
#include "base/report.h"
#include "flipwick/load.h"
#include "sheet/pixel_pool.h"

/* For handing a load's allocator to a library whose hooks take no context. */
#ifdef _MSC_VER
#define WK_THREAD_LOCAL __declspec(thread)
#else
#define WK_THREAD_LOCAL _Thread_local
#endif

/* A file that is being loaded, and the one that named it. It lives on the stack. */
typedef struct wk_open_file {
    const char *path;
    const struct wk_open_file *outer;
    int depth;
} wk_open_file;

/* The folders that have been listed. Start it zeroed, with the arena's allocator set. */
typedef struct wk_listings {
    wk_arena arena;
    WK_ARRAY(const struct wk_folder *) folders; /* NULL for a path that is no folder */
    wk_names paths;                             /* to positions in `folders`, counting from 1 */
} wk_listings;

void wk_listings_free(wk_listings *listings);

typedef struct wk_load {
    wick_load_options options; /* with the allocator and every limit filled in */
    const wick_allocator *allocator;
    wick_files hooks;       /* the options' or the file system's; `list` may be NULL */
    bool lists_file_system; /* so paths mean what they do to the operating system */
    wk_report report;
    wk_arena arena;     /* paths and other small things, until the end */
    size_t pixel_bytes; /* decoded, and not known to be freed */
    wk_pixel_pool pool;
    WK_ARRAY(const char *) files; /* every file and folder read, in order */
    /* Those of them that are sheets of their own, with frames or clips that this load left out.
     * They are the same pointers, in the same order. */
    WK_ARRAY(const char *) partly_used_files;
    /* A caller that makes many loads while no file changes may point this at listings of its own,
     * so that a folder is listed once for them all. */
    wk_listings *listings;
    wk_listings own_listings;
    wk_names folders_read; /* listed for their contents, not only to check a name's spelling */
    bool awaits_spelling;  /* a fault may be mended in a way that only a listing shows */
    const struct wk_coloring *coloring; /* the innermost; see image/recolor.h */
    const wk_open_file *open;           /* the innermost */
} wk_load;

/* `options` and `path` may be NULL. `path` is borrowed, and `load` must not move afterwards. */
void wk_load_start(wk_load *load, const wick_load_options *options, const char *path);

/* Frees what the load holds. Hands the first error, or success, to the optional `error`. */
wick_status wk_load_finish(wk_load *load, wick_error *error);

/* For a builder that works within this load. */
wick_build_options wk_load_build_options(const wk_load *load, const char *file);

/* Bracket the loading of a file that can name others. Entering fails, reported at `blame`, if the
 * file is already being loaded or lies too deep; leave only after success. */
bool wk_load_enter(wk_load *load, wk_open_file *open, const char *path, wick_source blame);
void wk_load_leave(wk_load *load);

/* Counts a picture towards the limits, before it is allocated. Reports one that passes them. */
wick_status wk_load_spend_pixels(wk_load *load, int64_t width, int64_t height, wick_source source);

/* The same, and then allocates it, transparent. The caller frees the pixels. */
wick_status wk_load_new_image(wk_load *load, int64_t width, int64_t height, wick_source source,
                              wick_image *image);

/* False, reported, if `succeeded` is false or the load's arena has run out of memory. */
bool wk_load_memory_ok(wk_load *load, bool succeeded);

/* Reports "unreadable-file" for a damaged file. */
#define WK_DAMAGED(load, source, ...)                                                              \
    wk_report_error(&(load)->report, WICK_ERROR_FORMAT, "unreadable-file", source,                 \
                    "save or export it again, or restore it from version control", __VA_ARGS__)

/* Reports "unreadable-file" for passing the field of wick_limits that the literal `limit` names. */
#define WK_OVER_LIMIT(load, source, limit, ...)                                                    \
    wk_report_error(&(load)->report, WICK_ERROR_LIMIT, "unreadable-file", source,                  \
                    "make it smaller, or raise limits." limit " in the load options", __VA_ARGS__)

#endif
