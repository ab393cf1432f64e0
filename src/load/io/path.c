#include "load/io/path.h"

#include "base/text.h"

#include <string.h>

bool wk_path_is_absolute(const char *path) {
    bool letter = wk_lower(path[0]) >= 'a' && wk_lower(path[0]) <= 'z';
    return wk_is_slash(path[0]) || (letter && path[1] == ':' && wk_is_slash(path[2]));
}

bool wk_path_is_remote(const char *path) {
    return wk_is_slash(path[0]) && wk_is_slash(path[1]);
}

size_t wk_path_root_length(const char *path) {
    int slashes = wk_path_is_absolute(path) ? 1 : 0;
#ifdef _WIN32
    slashes = wk_path_is_remote(path) ? 4 : slashes;
#endif
    size_t length = 0;
    for (; slashes > 0 && path[length]; length++) {
        slashes -= wk_is_slash(path[length]);
    }
    return length;
}

const char *wk_path_extension(const char *path) {
    const char *base = wk_path_base(path);
    const char *dot = strrchr(base, '.');
    return dot && dot != base ? dot : base + strlen(base);
}

bool wk_path_has_extension(const char *path, const char *extensions) {
    const char *dot = wk_path_extension(path);
    while (*dot && *extensions) {
        size_t length = strcspn(extensions, " ");
        size_t same = 0;
        while (same < length && wk_lower(dot[1 + same]) == extensions[same]) {
            same++;
        }
        if (same == length && dot[1 + same] == '\0') {
            return true;
        }
        extensions += length + (extensions[length] == ' ');
    }
    return false;
}

char *wk_path_stem(wk_arena *arena, const char *path) {
    if (!path) {
        return NULL;
    }
    const char *base = wk_path_base(path);
    return wk_arena_text_n(arena, base, (size_t)(wk_path_extension(path) - base));
}

char *wk_path_folder(wk_arena *arena, const char *path) {
    if (!path) {
        return NULL;
    }
    size_t length = (size_t)(wk_path_base(path) - path);
    size_t root = wk_path_root_length(path);
    return wk_arena_text_n(arena, path, length > root ? length - 1 : root);
}

char *wk_path_join(wk_arena *arena, const char *folder, const char *name) {
    if (!folder || !name) {
        return NULL;
    }
    size_t length = strlen(folder);
    size_t name_size = strlen(name) + 1;
    char *path = wk_arena_alloc(arena, length + 1 + name_size, 1);
    if (path) {
        memcpy(path, folder, length + 1);
        if (length && !wk_is_slash(folder[length - 1])) {
            path[length++] = '/';
        }
        memcpy(path + length, name, name_size);
    }
    return path;
}

char *wk_path_beside(wk_arena *arena, const char *file, const char *name) {
    if (!file || !name) {
        return NULL;
    }
    while (name[0] == '.' && wk_is_slash(name[1]) && name[2] && !wk_is_slash(name[2])) {
        name += 2;
    }
    size_t folder_length = wk_path_is_absolute(name) ? 0 : (size_t)(wk_path_base(file) - file);
    const char *folder = wk_arena_text_n(arena, file, folder_length);
    char *path = wk_path_join(arena, folder, name);
    for (char *c = path ? path + strlen(path) - strlen(name) : NULL; c && *c; c++) {
        *c = wk_is_slash(*c) ? '/' : *c;
    }
    return path;
}

char *wk_path_simplify(wk_arena *arena, const char *path) {
    char *plain = path ? wk_arena_alloc(arena, strlen(path) + 2, 1) : NULL;
    if (!plain) {
        return NULL;
    }
    size_t root = wk_path_root_length(path);
    size_t used = 0;
    for (; used < root; used++, path++) {
        plain[used] = wk_is_slash(*path) ? '/' : *path;
    }
    if (root > 0 && plain[root - 1] != '/') { /* a share's name may end the path */
        plain[used++] = '/';
        root = used;
    }
    size_t kept = used; /* what no ".." can cancel */
    while (*path) {
        size_t length = strcspn(path, "/\\");
        bool up = length == 2 && path[0] == '.' && path[1] == '.';
        if (up && used > kept) {
            for (used--; used > kept && plain[used - 1] != '/';) {
                used--;
            }
        } else if (length > 1 || (length == 1 && *path != '.')) {
            memcpy(plain + used, path, length);
            used += length;
            plain[used++] = '/';
            kept = up ? used : kept;
        }
        path += length + (path[length] != '\0');
    }
    plain[used > root ? used - 1 : used] = '\0';
    return plain;
}

/* Where to try again, one character further on, after a mismatch. */
typedef struct retry {
    const char *pattern, *path;
} retry;

static const char *next_character(const char *text) {
    do {
        text++;
    } while (((uint8_t)*text & 0xC0) == 0x80);
    return text;
}

/* Only the latest star of each kind ever needs to take more, which keeps matching polynomial. */
bool wk_path_matches(const char *pattern, const char *path) {
    retry star = {0};
    retry deep = {0};
    bool whole_folders = false;
    while (*pattern || *path) {
        if (pattern[0] == '*' && pattern[1] == '*') {
            pattern += strspn(pattern, "*");
            whole_folders = wk_is_slash(*pattern);
            pattern += whole_folders;
            deep = (retry){pattern, path};
            star = (retry){0};
        } else if (*pattern == '*') {
            star = (retry){++pattern, path};
        } else if (*pattern == '?' && *path && !wk_is_slash(*path)) {
            pattern++;
            path = next_character(path);
        } else if (*pattern == *path || (wk_is_slash(*pattern) && wk_is_slash(*path))) {
            pattern++;
            path++;
        } else if (star.pattern && *star.path && !wk_is_slash(*star.path)) {
            pattern = star.pattern;
            path = star.path = next_character(star.path);
        } else if (deep.pattern && deep.path[whole_folders ? strcspn(deep.path, "/\\") : 0]) {
            pattern = deep.pattern;
            path = deep.path += 1 + (whole_folders ? strcspn(deep.path, "/\\") : 0);
            star = (retry){0};
        } else {
            return false;
        }
    }
    return true;
}

bool wk_path_has_wildcard(const char *pattern) {
    return strpbrk(pattern, "*?") != NULL;
}

static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_digits = strspn(*a, "0123456789");
    size_t b_digits = strspn(*b, "0123456789");
    int order = a_digits < b_digits ? -1 : 1;
    if (a_digits == b_digits) {
        order = memcmp(*a, *b, a_digits);
    }
    *a += a_digits;
    *b += b_digits;
    return order;
}

int wk_compare_naturally(const char *a, const char *b) {
    const char *x = a;
    const char *y = b;
    int order = 0;
    while (order == 0 && (*x || *y)) {
        if (wk_is_digit(*x) && wk_is_digit(*y)) {
            order = compare_numbers(&x, &y);
        } else {
            order = (uint8_t)*x++ - (uint8_t)*y++;
        }
    }
    return order ? order : strcmp(a, b);
}
