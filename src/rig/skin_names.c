#include "rig/skin_names.h"

#include "base/stem.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

static const char *skip_dot_folders(const char *path) {
    while (path[0] == '.' && wk_is_slash(path[1])) {
        path += 2;
    }
    return path;
}

/* What follows the rig's folder in `file`, or NULL if it does not start with that. */
static const char *from_rigs_folder(const wick_rig *rig, const char *file) {
    if (!rig->file) {
        return NULL;
    }
    const char *folder = skip_dot_folders(rig->file);
    size_t length = (size_t)(wk_path_base(folder) - folder);
    file = skip_dot_folders(file);
    bool is_absolute = wk_is_slash(file[0]) || (file[0] && file[1] == ':');
    if (strncmp(file, folder, length) != 0 || (length == 0 && is_absolute)) {
        return NULL;
    }
    return skip_dot_folders(file + length);
}

const char *wk_long_name_of_file(wk_arena *arena, const wick_rig *rig, const char *file) {
    const char *relative = from_rigs_folder(rig, file);
    const char *name =
        relative ? wk_stem(arena, relative, (int)strlen(relative)) : wk_stem(arena, file, 1);
    const char *slash = name ? strchr(name, '/') : NULL;
    if (!name || !relative) {
        return slash && slash > name ? name : NULL;
    }
    if (slash) {
        return name;
    }
    size_t size = strlen(name) + sizeof "./";
    char *beside = WK_NEW(arena, char, size);
    if (beside) {
        snprintf(beside, size, "./%s", name);
    }
    return beside;
}
