#include "base/names.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"

#include <stdio.h>

struct wk_name_slot {
    const char *name;
    uint32_t hash, number;
};

static uint32_t hash_name(const char *name) {
    uint64_t hash = wk_hash_text(WK_HASH_START, name);
    return (uint32_t)(hash ^ hash >> 32);
}

/* The slot that holds `name`, or the empty one where it belongs. */
static struct wk_name_slot *probe(const wk_names *names, const char *name, uint32_t hash) {
    for (uint32_t i = hash;; i++) {
        struct wk_name_slot *slot = &names->slots[i & (names->capacity - 1)];
        if (!slot->name || (slot->hash == hash && strcmp(slot->name, name) == 0)) {
            return slot;
        }
    }
}

uint32_t wk_names_find(const wk_names *names, const char *name) {
    return name && names->count ? probe(names, name, hash_name(name))->number : 0;
}

static bool grow(wk_names *names, wk_arena *arena) {
    wk_names grown = {.count = names->count, .capacity = names->capacity ? names->capacity * 2 : 8};
    grown.slots = WK_NEW(arena, struct wk_name_slot, grown.capacity);
    if (!grown.slots) {
        return false;
    }
    for (uint32_t i = 0; i < names->capacity; i++) {
        if (names->slots[i].name) {
            *probe(&grown, names->slots[i].name, names->slots[i].hash) = names->slots[i];
        }
    }
    *names = grown;
    return true;
}

bool wk_names_put(wk_names *names, wk_arena *arena, const char *name, uint32_t number) {
    if (!name || (names->count * 2 >= names->capacity && !grow(names, arena))) {
        return false;
    }
    uint32_t hash = hash_name(name);
    struct wk_name_slot *slot = probe(names, name, hash);
    names->count += slot->name == NULL;
    *slot = (struct wk_name_slot){name, hash, number};
    return true;
}

enum {
    LONGEST_COMPARED = 64
};

/* Edits, ignoring case, where swapping two neighbours is one. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            int changed = above[j - 1] + (wk_lower(a[i - 1]) != wk_lower(b[j - 1]));
            row[j] = (int)wk_min(changed, wk_min(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = (int)wk_min(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

void wk_spelling_offer(wk_spelling *spelling, const char *name) {
    if (!name || !spelling->wrong) {
        return;
    }
    int wrong_length = (int)wk_min((int64_t)strlen(spelling->wrong), LONGEST_COMPARED);
    int length = (int)wk_min((int64_t)strlen(name), LONGEST_COMPARED);
    int longer = (int)wk_max(wrong_length, length);
    int allowed = (int)wk_min(longer - 1, longer / 3 + 1);
    if (wk_abs(wrong_length - length) > allowed) {
        return;
    }
    int distance = edit_distance(spelling->wrong, wrong_length, name, length);
    if (distance <= allowed && (!spelling->best || distance < spelling->distance)) {
        spelling->best = name;
        spelling->distance = distance;
    }
}

const char *wk_spelling_fix(wk_spelling *spelling, const char *otherwise) {
    if (!spelling->best) {
        return otherwise;
    }
    snprintf(spelling->fix, sizeof spelling->fix, "did you mean '%.128s'?", spelling->best);
    return spelling->fix;
}
