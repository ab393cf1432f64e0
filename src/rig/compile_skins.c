/* The skins that come with a rig: each is made once, and has a name of its own. */
#include "base/stem.h"
#include "base/text.h"
#include "rig/compile.h"
#include "rig/skin.h"
#include "rig/skin_names.h"

#include <stdio.h>
#include <string.h>

typedef struct skin_compiler {
    wk_compiler *c;
    wk_names reserved; /* names that the author chose */
    wk_names made;     /* see key_of: to positions in the rig's skins */
    wk_names sheets;
    int64_t entries;
    wk_names depths; /* each FOLDER/stem, to the fewest parts of a long name that ends so */
} skin_compiler;

/* Tells skins apart by all but their names. NULL if memory ran out. */
static const char *key_of(skin_compiler *s, const wick_sheet *sheet, bool rides) {
    char key[48];
    snprintf(key, sizeof key, "%p%s", (const void *)sheet, rides ? " rides" : "");
    return wk_arena_text(&s->c->scratch, key);
}

static void list_sheet(skin_compiler *s, const wick_sheet *sheet) {
    wick_rig *rig = s->c->rig;
    const char *key = key_of(s, sheet, false);
    if (!wk_names_find(&s->sheets, key) && wk_names_put(&s->sheets, &s->c->scratch, key, 1)) {
        rig->arena.failed |= !WK_PUSH(&rig->allocator, &rig->sheets, sheet);
    }
}

static bool is_free(const skin_compiler *s, const char *name) {
    return !wk_names_find(&s->reserved, name) && !wk_names_find(&s->c->rig->skin_names, name);
}

/* The file that a skin is named after, or NULL. */
static const char *file_of(const wick_rig *rig, const wick_sheet *sheet) {
    return sheet == rig->sheet && rig->sheet_file ? rig->sheet_file : sheet->file;
}

/* Its last two parts: FOLDER/stem. */
static const char *folder_and_stem(const char *long_name) {
    const char *last_slash = strrchr(long_name, '/');
    while (strchr(long_name, '/') != last_slash) {
        long_name = strchr(long_name, '/') + 1;
    }
    return long_name;
}

static uint32_t count_parts(const char *long_name) {
    uint32_t parts = 1;
    for (; *long_name; long_name++) {
        parts += *long_name == '/';
    }
    return parts;
}

/* Of several files with one FOLDER/stem, the nearest to the rig has that name. So art that is added
 * further down does not take it over. */
static bool may_take(const skin_compiler *s, const char *name, const char *long_name) {
    uint32_t fewest = wk_names_find(&s->depths, name);
    return !fewest || (long_name && strcmp(folder_and_stem(long_name), name) == 0 &&
                       count_parts(long_name) == fewest);
}

/* The file's stem; if that is taken, with its folder before it; and then with a number after. */
static const char *invent_name(skin_compiler *s, const wick_sheet *sheet, const wk_part *part) {
    wk_compiler *c = s->c;
    const char *file = file_of(c->rig, sheet);
    const char *stem = file ? wk_stem(&c->scratch, file, 0) : part->name;
    const char *longer = file ? wk_stem(&c->scratch, file, 1) : part->name;
    if (!stem || !longer || is_free(s, stem)) {
        return stem;
    }
    const char *long_name = file ? wk_long_name_of_file(&c->scratch, c->rig, file) : NULL;
    if (is_free(s, longer) && longer[0] != '.' && may_take(s, longer, long_name)) {
        return longer;
    }
    size_t size = strlen(stem) + 16;
    char *numbered = WK_NEW(&c->scratch, char, size);
    for (int n = wk_can_afford(c, 0) ? 2 : c->rig->skins.count; numbered; n++) {
        snprintf(numbered, size, "%s#%d", stem, n);
        wk_can_afford(c, 1);
        if (is_free(s, numbered)) {
            break;
        }
    }
    return numbered;
}

static const wick_skin *make_skin(skin_compiler *s, wick_skin model, const char *key) {
    wk_compiler *c = s->c;
    wick_rig *rig = c->rig;
    wick_skin *skin = model.name ? WK_COPY(c->arena, &model, 1) : NULL;
    if (!skin || s->entries > rig->most_entries) {
        return NULL;
    }
    s->entries += wk_skin_match(skin, c->arena, rig->most_entries - s->entries);
    if (s->entries > rig->most_entries) {
        wk_report_error(c->report, WICK_ERROR_LIMIT, "invalid-rig", skin->source,
                        "load some with wick_skin_create, or raise limits.clip_entries",
                        "the skins hold over %d frames in all", rig->most_entries);
    }
    if (!WK_PUSH(&rig->allocator, &rig->skins, skin)) {
        c->arena->failed = true;
        return NULL;
    }
    wk_names_put(&rig->skin_names, c->arena, skin->name, (uint32_t)rig->skins.count);
    wk_names_put(&s->made, &c->scratch, key, (uint32_t)rig->skins.count);
    list_sheet(s, skin->sheet);
    return skin;
}

/* Gives `def` its name, if it has none. */
static const wick_skin *skin_for(skin_compiler *s, const wk_part *part, wick_skin_def *def) {
    wk_compiler *c = s->c;
    wick_skin model = {.name = def->name,
                       .rig = c->rig,
                       .sheet = def->sheet ? def->sheet : c->rig->sheet,
                       .rides = part->def->attach != NULL,
                       .source = def->source};
    const char *key = key_of(s, model.sheet, model.rides);
    uint32_t id =
        def->name ? wk_names_find(&c->rig->skin_names, def->name) : wk_names_find(&s->made, key);
    if (id) {
        const wick_skin *made = c->rig->skins.items[id - 1];
        if (made->sheet != model.sheet || made->rides != model.rides) {
            WK_MISTAKE(c, "duplicate-name", def->source, "give one of them another 'name'",
                       "there is already a skin called '%s'", def->name);
        }
        def->name = made->name;
        return made;
    }
    if (!def->name) {
        model.name = wk_locate_text(c->arena, invent_name(s, model.sheet, part), def->source, NULL);
    }
    def->name = model.name;
    return make_skin(s, model, key);
}

/* A part's definitions of skins, from -1 for the first worn. They are the rig's own copies. */
static wick_skin_def *def_at(const wk_part *part, int index) {
    return (wick_skin_def *)(index < 0 ? &part->def->skin : &part->def->skins[index]);
}

static int first_index(const wk_part *part) {
    return part->def->empty ? 0 : -1;
}

static void compile_part_skins(skin_compiler *s, wk_part *part) {
    const wick_skin **skins = WK_NEW(s->c->arena, const wick_skin *, part->def->skin_count + 1);
    for (int i = first_index(part); skins && i < part->def->skin_count; i++) {
        const wick_skin *skin = skin_for(s, part, def_at(part, i));
        if (skin && skin != part->skin) {
            skins[part->skin_count++] = skin;
        }
        part->skin = i < 0 ? skin : part->skin;
    }
    part->skins = skins;
}

/* With the layers of a name such as "fox:tail". NULL if it has none: a skin of the rig's own sheet
 * or of its bundle needs none for lying beside the rig. */
static const char *default_long_name(wk_compiler *c, const wick_skin *skin) {
    const char *file = file_of(c->rig, skin->sheet);
    const char *name = file ? wk_long_name_of_file(&c->scratch, c->rig, file) : NULL;
    if (!name || (wk_starts_with(name, "./") &&
                  (skin->sheet == c->rig->sheet || strcmp(file, c->rig->file) == 0))) {
        return NULL;
    }
    const char *stem = strrchr(name, '/') + 1;
    if (!wk_starts_with(skin->name, stem) || skin->name[strlen(stem)] != ':') {
        return name;
    }
    size_t size = strlen(name) + strlen(skin->name) + 1;
    char *with_layers = WK_NEW(&c->scratch, char, size);
    if (with_layers) {
        snprintf(with_layers, size, "%s%s", name, skin->name + strlen(stem));
    }
    return with_layers;
}

/* Lets a skin be found by its long name too, unless another skin has that already. */
static void give_long_name(wk_compiler *c, wick_skin_def *def) {
    wick_rig *rig = c->rig;
    uint32_t id = wk_names_find(&rig->skin_names, def->name);
    if (!id) {
        return;
    }
    wick_skin *skin = (wick_skin *)rig->skins.items[id - 1];
    const char *name = def->long_name;
    if (!name) {
        name = wk_locate_text(c->arena, default_long_name(c, skin), def->source, NULL);
    }
    if (!name || !*name) {
        return;
    }
    uint32_t holder = wk_names_find(&rig->skin_names, name);
    if (holder && holder != id) {
        if (def->long_name) {
            WK_MISTAKE(c, "duplicate-name", def->source, "give one of them another 'long_name'",
                       "there is already a skin called '%s'", name);
        }
        return;
    }
    wk_names_put(&rig->skin_names, c->arena, name, id);
    def->long_name = name;
    skin->long_name = skin->long_name ? skin->long_name : name;
}

/* Lets a skin be found by FOLDER/stem too, if that is still free. For a file beside the rig, FOLDER
 * depends on where the game is installed, so that name is found but never handed out. */
static void give_folder_name(skin_compiler *s, const wick_skin_def *def) {
    wk_compiler *c = s->c;
    const char *file = file_of(c->rig, def->sheet ? def->sheet : c->rig->sheet);
    const char *name = NULL;
    if (def->long_name && !wk_starts_with(def->long_name, "./")) {
        name = folder_and_stem(def->long_name);
    } else if (file) {
        name = wk_stem(c->arena, file, 1);
    }
    uint32_t id = wk_names_find(&c->rig->skin_names, def->name);
    if (id && name && strchr(name, '/') && !wk_names_find(&c->rig->skin_names, name) &&
        may_take(s, name, def->long_name)) {
        wk_names_put(&c->rig->skin_names, c->arena, name, id);
    }
}

static void reserve_names(skin_compiler *s, const wick_skin_def *def) {
    wk_compiler *c = s->c;
    wk_names_put(&s->reserved, &c->scratch, def->name, 1);
    wk_names_put(&s->reserved, &c->scratch, def->long_name, 1);
    const char *file = file_of(c->rig, def->sheet ? def->sheet : c->rig->sheet);
    const char *long_name = def->long_name;
    if (!long_name && file) {
        long_name = wk_long_name_of_file(&c->scratch, c->rig, file);
    }
    const char *name = long_name ? folder_and_stem(long_name) : NULL;
    uint32_t fewest = wk_names_find(&s->depths, name);
    if (name && (!fewest || count_parts(long_name) < fewest)) {
        wk_names_put(&s->depths, &c->scratch, name, count_parts(long_name));
    }
}

void wk_compile_skins(wk_compiler *c) {
    skin_compiler s = {.c = c};
    list_sheet(&s, c->rig->sheet);
    if (c->rig->def.parts.count == 0 && c->builder->default_skin.name) {
        *def_at(&c->parts[0], -1) = c->builder->default_skin;
    }
    for (int p = 0; p < c->rig->part_count; p++) {
        const wk_part *part = &c->parts[p];
        for (int i = first_index(part); i < part->def->skin_count; i++) {
            reserve_names(&s, def_at(part, i));
        }
    }
    for (int p = 0; p < c->rig->part_count; p++) {
        compile_part_skins(&s, &c->parts[p]);
    }
    /* Last, so that no long name takes what would have been another skin's only name. */
    for (int p = 0; p < c->rig->part_count; p++) {
        const wk_part *part = &c->parts[p];
        for (int i = first_index(part); i < part->def->skin_count; i++) {
            give_long_name(c, def_at(part, i));
        }
    }
    for (int p = 0; p < c->rig->part_count; p++) {
        const wk_part *part = &c->parts[p];
        for (int i = first_index(part); i < part->def->skin_count; i++) {
            give_folder_name(&s, def_at(part, i));
        }
    }
}
