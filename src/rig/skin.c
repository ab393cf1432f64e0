/* Skins that are made for a finished rig. */
#include "rig/skin.h"

#include "base/report.h"
#include "base/stem.h"
#include "base/text.h"
#include "rig/skin_names.h"

#include <string.h>

static wick_skin *allocate_skin(const wick_rig *rig, const wk_part *part,
                                const wick_skin_def *def) {
    wick_skin *skin = wk_alloc_zeroed(&rig->allocator, 1, sizeof *skin);
    if (!skin) {
        return NULL;
    }
    const wick_sheet *sheet = def->sheet ? def->sheet : rig->sheet;
    *skin = (wick_skin){.rig = rig,
                        .sheet = sheet,
                        .rides = part->attach != 0,
                        .arena = {.allocator = rig->allocator}};
    skin->long_name = wk_arena_text(&skin->arena, def->long_name);
    if (def->name || !sheet->file) {
        skin->name = wk_arena_text(&skin->arena, def->name ? def->name : part->name);
        return skin;
    }
    skin->name = wk_stem(&skin->arena, sheet->file, 0);
    if (!def->long_name) {
        skin->long_name = wk_long_name_of_file(&skin->arena, rig, sheet->file);
    }
    return skin;
}

const wk_part *wk_part_for_skin(const wick_rig *rig, const char *name, wick_error *error) {
    uint32_t id = name ? wk_names_find(&rig->part_names, name) : 1;
    if (!id) {
        wk_error_set(error, WICK_ERROR_NOT_FOUND, "the rig has no part '%s'", name);
        return NULL;
    }
    return &rig->parts[id - 1];
}

wick_skin *wick_skin_create(const wick_rig *rig, const char *part, const wick_skin_def *skin,
                            wick_error *error) {
    if (!rig || !skin) {
        wk_error_set(error, WICK_ERROR_ARGUMENT, "a skin needs a rig and a definition");
        return NULL;
    }
    const wk_part *wearer = wk_part_for_skin(rig, part, error);
    if (!wearer) {
        return NULL;
    }
    wick_skin *made = allocate_skin(rig, wearer, skin);
    if (made && wk_skin_match(made, &made->arena, rig->most_entries) > rig->most_entries) {
        wick_skin_destroy(made);
        wk_error_set(error, WICK_ERROR_LIMIT, "the skin is over the rig's limits.clip_entries");
        return NULL;
    }
    if (!made || made->arena.failed) {
        wick_skin_destroy(made);
        wk_error_set(error, WICK_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    wk_error_clear(error);
    return made;
}

void wick_skin_destroy(wick_skin *skin) {
    /* One that came with its rig has no arena, and goes with the rig. */
    if (skin && skin->arena.allocator.resize) {
        wick_allocator allocator = skin->arena.allocator;
        wick_sheet_destroy(skin->owned_sheet);
        wk_arena_free(&skin->arena);
        wk_free(&allocator, skin);
    }
}

const char *wick_skin_name(const wick_skin *skin) {
    return skin ? skin->name : NULL;
}

const wick_sheet *wick_skin_sheet(const wick_skin *skin) {
    return skin ? skin->sheet : NULL;
}

const char *wick_skin_long_name(const wick_skin *skin) {
    return skin && skin->long_name ? skin->long_name : wick_skin_name(skin);
}
