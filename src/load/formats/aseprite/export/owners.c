/* Shares a list of tags, slices or layers out among an export's sprites. The list is in the order
 * of the sprites, so this is the cheapest path through a table with a row for each item and a
 * column for each sprite, where each step stays in its column or moves right. */
#include "load/formats/aseprite/export/reading.h"

#include "base/invariant.h"
#include "base/maths.h"

#include <string.h>

enum {
    TABLE_CELLS = 1 << 20, /* bounds the table, and so the time, for a vast export */
    MOST_WORDS = 16,       /* of a name to try as a title */
    LAST_RESORT = 1 << 20, /* more oddities than any path gathers otherwise */
    IMPOSSIBLE = 1000      /* the faults of what the exporter never writes */
};

/* Faults are what the file speaks against. Paths with equally few are all possible, so the user is
 * told; oddities, which are merely unusual, then pick the likeliest. */
typedef struct path {
    int64_t faults, oddities;
    int doubtful; /* an item that has another sprite on a path with as few faults, or -1 */
    int previous; /* the sprite of the item before */
} path;

typedef struct row {
    int first, count; /* the sprites that the item may belong to */
    int titled;       /* the sprite whose title is in its name, or -1 */
    path *paths;      /* the cheapest that gives it to each of those */
} row;

/* `item` is the one on which two paths would differ. */
static path cheaper(path a, path b, int item) {
    if (a.faults != b.faults) {
        return a.faults < b.faults ? a : b;
    }
    path best = a.oddities <= b.oddities ? a : b;
    best.doubtful = best.doubtful >= 0 ? best.doubtful : item;
    return best;
}

/* The sprite whose title starts the key, the longest first, or else ends it. `titles` holds sprites
 * counting from 2, and 1 for a title that several have. */
static int find_title(const wk_names *titles, char *key) {
    uint32_t found = wk_names_find(titles, key);
    char *end = key + strlen(key);
    for (int words = 0; !found && end > key && words < MOST_WORDS; end--) {
        if (*end == '_') {
            *end = '\0';
            found = wk_names_find(titles, key);
            *end = '_';
            words++;
        }
    }
    const char *start = strchr(key, '_');
    for (int words = 0; !found && start && words < MOST_WORDS; words++) {
        found = wk_names_find(titles, start + 1);
        start = strchr(start + 1, '_');
    }
    return found ? (int)found - 2 : -1;
}

/* Fills in each row's `titled`, and returns whether all have one that nothing contradicts. */
static bool find_titles(const wk_ase_reading *reading, const wk_ase_listed *items, row *rows,
                        int count) {
    wk_names titles = {0};
    for (int i = 0; i < reading->sprite_count; i++) {
        const char *title = reading->sprites[i].title;
        wk_names_put(&titles, reading->arena, title,
                     wk_names_find(&titles, title) || !*title ? 1 : (uint32_t)i + 2);
    }
    bool are_all_titled = count > 0;
    for (int i = 0; i < count; i++) {
        char *key = wk_ase_key(reading->arena, items[i].name, strlen(items[i].name));
        rows[i].titled = key ? find_title(&titles, key) : -1;
        are_all_titled &=
            rows[i].titled >= 0 && (items[i].sprite < 0 || items[i].sprite == rows[i].titled);
    }
    return are_all_titled;
}

/* An item lies between the nearest ones whose sprites are known. Returns an item whose choice had
 * to be narrowed further, or -1. */
static int narrow_rows(const wk_ase_reading *reading, const wk_ase_listed *items, row *rows,
                       int count) {
    int widest = (int)wk_max(8, TABLE_CELLS / count);
    int narrowed = -1;
    for (int i = 0, known = 0; i < count; i++) {
        known = items[i].sprite >= 0 ? items[i].sprite : known;
        rows[i].first = known;
    }
    for (int i = count - 1, known = reading->sprite_count - 1; i >= 0; i--) {
        known = items[i].sprite >= 0 ? items[i].sprite : known;
        rows[i].count = (int)wk_max(1, known - rows[i].first + 1);
        if (rows[i].count > widest) {
            rows[i].first += (int)((int64_t)(rows[i].count - widest) * i / count);
            rows[i].count = widest;
            narrowed = i;
        }
        rows[i].paths = WK_NEW(reading->arena, path, rows[i].count);
    }
    return narrowed;
}

bool wk_ase_runs_far_past(const wk_ase_listed *item, int length) {
    return item->to + 1 - length > wk_max(length, 3);
}

/* Adds what speaks against an item's being a sprite's. */
static path add_fit(path so_far, const wk_ase_reading *reading, const wk_ase_listed *item,
                    const row *choices, int sprite) {
    /* Ignore Empty may have dropped a sprite's last frames. Where other gaps show that it was on,
     * that is only odd. Where none do it is a last resort, but the file does not rule it out. */
    const wk_ase_exported_sprite *owner = &reading->sprites[sprite];
    if (item->to >= owner->length && reading->has_gaps) {
        so_far.oddities += 4;
    } else if (item->to >= owner->length) {
        so_far.faults +=
            !item->is_tag || !owner->may_be_longer || wk_ase_runs_far_past(item, owner->length);
        so_far.oddities += LAST_RESORT;
    }
    if (item->is_tag && reading->format.has_tag) {
        /* A tagged frame names its tag, except that the default format does so only in the sprites
         * that are split. */
        int first = wk_ase_find_origin(&reading->origins, sprite, item->from);
        int end = wk_ase_find_origin(&reading->origins, sprite, (int64_t)item->to + 1);
        if (reading->untagged_before[end] > reading->untagged_before[first]) {
            so_far.faults += reading->has_tag_mark ? 0 : IMPOSSIBLE;
            so_far.oddities += 16;
        }
    }
    so_far.oddities += choices->titled >= 0 && choices->titled != sprite ? 8 : 0;
    return so_far;
}

/* The path of `item` at `sprite`, as that sprite's last. It is odd for a sprite to end in untagged
 * frames, and for the sprites that are passed over to have nothing. */
static path leave(const wk_ase_reading *reading, const wk_ase_listed *item, const row *choices,
                  int sprite) {
    path left = choices->paths[sprite - choices->first];
    left.oddities += item->is_tag && item->to + 1 < reading->sprites[sprite].length;
    left.oddities -= 2 * (int64_t)(sprite + 1);
    left.previous = sprite;
    return left;
}

/* The cheapest way to end the list at `item`. */
static path leave_any(const wk_ase_reading *reading, const wk_ase_listed *items, const row *rows,
                      int item) {
    path best = {.faults = INT64_MAX};
    for (int sprite = rows[item].first; sprite < rows[item].first + rows[item].count; sprite++) {
        best = cheaper(best, leave(reading, &items[item], &rows[item], sprite), item);
    }
    return best;
}

static void fill_row(const wk_ase_reading *reading, const wk_ase_listed *items, row *rows, int i) {
    const row *above = i > 0 ? &rows[i - 1] : &(row){0};
    /* The cheapest path that leaves an earlier sprite. A list that was edited by hand may have
     * none, so going back is allowed, at a price. */
    path moved = i > 0 ? leave_any(reading, items, rows, i - 1) : (path){.doubtful = -1};
    moved.faults += i > 0 ? 2 * IMPOSSIBLE : 0;
    int earlier = above->first;
    for (int sprite = rows[i].first; sprite < rows[i].first + rows[i].count; sprite++) {
        for (; earlier < sprite && earlier < above->first + above->count; earlier++) {
            moved = cheaper(moved, leave(reading, &items[i - 1], above, earlier), i - 1);
        }
        path best = moved;
        /* A sprite's first tag is not taken to have lost all of its frames, for no reason. */
        best.faults += items[i].is_tag && !reading->has_gaps &&
                       items[i].from >= reading->sprites[sprite].length;
        best.oddities += 2 * (int64_t)sprite + (items[i].is_tag && items[i].from > 0);
        if (sprite >= above->first && sprite < above->first + above->count) {
            path stayed = above->paths[sprite - above->first];
            stayed.previous = sprite;
            stayed.faults += items[i].starts_sprite ? IMPOSSIBLE : 0;
            stayed.oddities += items[i].is_tag && items[i].from <= items[i - 1].to;
            best = cheaper(best, stayed, i - 1);
        }
        rows[i].paths[sprite - rows[i].first] = add_fit(best, reading, &items[i], &rows[i], sprite);
    }
}

bool wk_ase_find_owners(const wk_ase_reading *reading, wk_ase_listed *items, int count,
                        wk_ase_owners *owners) {
    WK_ASSERT(reading->sprite_count > 0);
    *owners = (wk_ase_owners){.doubtful = -1};
    row *rows = WK_NEW(reading->arena, row, count);
    if (!rows || count == 0) {
        return rows != NULL;
    }
    owners->are_named = find_titles(reading, items, rows, count);
    for (int i = 0; owners->are_named && i < count; i++) {
        items[i].sprite = items[i].sprite >= 0 ? items[i].sprite : rows[i].titled;
    }
    int narrowed = narrow_rows(reading, items, rows, count);
    if (reading->arena->failed) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        fill_row(reading, items, rows, i);
    }
    path best = leave_any(reading, items, rows, count - 1);
    owners->doubtful = narrowed >= 0 ? narrowed : best.doubtful;
    for (int i = count - 1, sprite = best.previous; i >= 0; i--) {
        /* No sprite suits a list that is out of order, so the one that was picked is a guess. */
        if (owners->doubtful < 0 && best.faults >= IMPOSSIBLE && rows[i].count > 1) {
            owners->doubtful = i;
        }
        items[i].sprite = sprite;
        sprite = rows[i].paths[sprite - rows[i].first].previous;
    }
    return true;
}
