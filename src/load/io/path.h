/* Paths as text. Either slash separates; nothing here touches a file. What takes an arena gives
 * NULL if memory ran out, or if an argument is NULL. */
#ifndef WK_LOAD_IO_PATH_H
#define WK_LOAD_IO_PATH_H

#include "base/memory.h"
#include "base/stem.h"

/* Starts with a slash or a drive letter. */
bool wk_path_is_absolute(const char *path);

/* Starts with two slashes. On Windows, opening one would make a stranger's file reach out over the
 * network. */
bool wk_path_is_remote(const char *path);

/* Of the start that has no folder above it: "/", "C:/", or on Windows "//server/share/". It is 0
 * for a relative path. Never strip that slash: "C:" alone is the current folder of the drive. */
size_t wk_path_root_length(const char *path);

/* The base name's last dot, or its end if it has no extension. */
const char *wk_path_extension(const char *path);

/* In any case. `extensions` has no dots, and is separated by spaces: "png jpg". */
bool wk_path_has_extension(const char *path, const char *extensions);

/* The base name without its extension. */
char *wk_path_stem(wk_arena *arena, const char *path);

/* The folder that holds a file; "" if the path names none, which means the current one. */
char *wk_path_folder(wk_arena *arena, const char *path);

/* `name` as it is, inside `folder`. */
char *wk_path_join(wk_arena *arena, const char *folder, const char *name);

/* The path of `name` as written inside `file`: relative to that file's folder unless it is
 * absolute, with backslashes turned into slashes. */
char *wk_path_beside(wk_arena *arena, const char *file, const char *name);

/* Without ".", doubled or trailing slashes, or the ".." that a folder before them cancels. A
 * root keeps its slash. */
char *wk_path_simplify(wk_arena *arena, const char *path);

/* `?` is a character and `*` any run of them, neither being a slash; `**` crosses slashes, and
 * with a slash after it may stand for no folder at all. Time is pattern x path at worst. */
bool wk_path_matches(const char *pattern, const char *path);
bool wk_path_has_wildcard(const char *pattern);

/* Orders names as people do, with runs of digits as numbers: fire9, fire10. */
int wk_compare_naturally(const char *a, const char *b);

#endif
