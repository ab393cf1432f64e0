#include "base/stem.h"

#include "base/text.h"

#include <string.h>

const char *wk_path_base(const char *path) {
    const char *base = path + strlen(path);
    while (base > path && !wk_is_slash(base[-1])) {
        base--;
    }
    return base;
}

static void cut_extension(char *name) {
    char *dot = strrchr(name, '.');
    if (dot && dot > name) {
        *dot = '\0';
    }
}

char *wk_stem(wk_arena *arena, const char *path, int folders) {
    size_t end = strlen(path);
    while (end > 1 && wk_is_slash(path[end - 1])) {
        end--;
    }
    size_t start = end;
    while (start > 0 && (!wk_is_slash(path[start - 1]) || folders-- > 0)) {
        start--;
    }
    char *name = wk_arena_text_n(arena, path + start, end - start);
    if (!name) {
        return NULL;
    }
    char *base = name;
    for (char *c = name; *c; c++) {
        if (wk_is_slash(*c)) {
            *c = '/';
            base = c + 1;
        }
    }
    cut_extension(base);
    const char *inner = strrchr(base, '.');
    if (inner &&
        (wk_equal_ignoring_case(inner, ".rig") || wk_equal_ignoring_case(inner, ".atlas"))) {
        cut_extension(base);
    }
    return name;
}
