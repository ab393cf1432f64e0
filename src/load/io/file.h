/* Reading files and folders within a load, through the user's hooks or the file system. */
#ifndef WK_LOAD_IO_FILE_H
#define WK_LOAD_IO_FILE_H

#include "load/io/context.h"
#include "load/io/system.h"

/* A file in memory. For bytes that belong to someone else, set `path`, `data` and `size`. */
typedef struct wk_file {
    const char *path;
    const uint8_t *data;
    size_t size;
    char *text; /* see wk_file_decode_text */
    size_t length;
    void *owned;
} wk_file;

/* Reads a file, counting it towards the limits and adding it to `load->files`. A failure is
 * reported at `blame`, the place that named the file, or against the file if that is zero. */
wick_status wk_file_read(wk_load *load, const char *path, wick_source blame, wk_file *file);

/* The same, except that WICK_ERROR_NOT_FOUND is not reported. */
wick_status wk_file_try_read(wk_load *load, const char *path, wick_source blame, wk_file *file);

/* Reports a file that is empty, or is only a Git LFS pointer to the real one. */
wick_status wk_file_refuse_stub(wk_load *load, const wk_file *file);

/* Frees the bytes and the text. Safe after a failed read. */
void wk_file_free(wk_load *load, wk_file *file);

/* Fills `text` and `length`, if that has not been done: valid UTF-8 ending in its only NUL, with no
 * byte-order mark and "\n" for every line ending. Reads UTF-8, UTF-16 and UTF-32, marked or not,
 * and Windows-1252 where bytes are not UTF-8. Reports a file that is not text. */
wick_status wk_file_decode_text(wk_load *load, wk_file *file);

/* The same, except that WICK_ERROR_FORMAT is not reported. */
wick_status wk_file_try_decode_text(wk_load *load, wk_file *file);

typedef struct wk_folder_entry {
    const char *name;
    bool is_folder;
} wk_folder_entry;

/* Entries in natural order, without "." and "..". It lives as long as the load. */
typedef struct wk_folder {
    const char *path;
    const wk_folder_entry *entries;
    int count;
    wk_names exact, composed, folded; /* each to a position, counting from 1 */
} wk_folder;

/* Lists a folder, once in a load. "" is the current one. NULL if it is no folder or cannot be
 * listed, which is not reported; running out of memory is. */
const wk_folder *wk_folder_list(wk_load *load, const char *path);

/* Whether there may be a file or folder at exactly `path`. This is no part of what the load reads,
 * and goes past a watch's hooks. */
bool wk_file_exists(wk_load *load, const char *path);

/* Whether the hooks confine the load to a folder that `path` lies outside, which is then reported
 * at `blame`. It tells why a folder could not be listed. */
bool wk_file_refuse_outside(wk_load *load, const char *path, wick_source blame);

/* Adds a path to `load->files`. False, reported, if that passes the limit. */
bool wk_load_note_file(wk_load *load, const char *path, wick_source blame);

/* wk_path_beside, checked against the folders' listings where there are any. If the file is there
 * only in another case, that is reported as "image-name-case" at `blame`, and its real path is
 * given so that the load can go on. NULL, reported, only if memory ran out. */
const char *wk_file_locate(wk_load *load, const char *file, const char *name, wick_source blame);

/* The same, reporting nothing. */
const char *wk_file_respell(wk_load *load, const char *file, const char *name);

/* `path` with its accents composed or not as its folders' listings have them; else `path` itself,
 * which may be NULL. Reading a file does this unasked. */
const char *wk_file_match_accents(wk_load *load, const char *path);

/* The fix to suggest when nothing could be read at `path`: `usual`, unless the path looks like a
 * folder's and the load's hooks cannot list folders. */
const char *wk_fix_for_unread(const wk_load *load, const char *path, const char *usual);

#endif
