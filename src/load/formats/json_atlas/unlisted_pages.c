/* TexturePacker can spread one export over ui-0.json, ui-1.json and so on. Its older versions do
 * not list the others in "related_multi_packs", so each is a sheet of its own, and a clip that is
 * spread over them lacks frames. The files are known by their numbers and by the "smartupdate"
 * stamp that they share. Only the two nearest are looked at, so that a load stays linear. */
#include "load/formats/json_atlas/atlas_json.h"

#include "base/text.h"
#include "load/io/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *stamp_of(const wk_json *json) {
    return wk_json_text(wk_json_get(json->root, "meta"), "smartupdate");
}

/* `path` with `step` added to the last number in its name, which "@2x" is not. NULL if it has none,
 * or memory ran out. */
static const char *neighbour_of(wk_arena *arena, const char *path, int step) {
    enum {
        MOST_DIGITS = 4
    };
    const char *name = wk_path_base(path);
    const char *number = NULL;
    for (const char *c = name; *c; c++) {
        bool starts_number = wk_is_digit(*c) && (c == name || !strchr("@0123456789", c[-1]));
        number = starts_number ? c : number;
    }
    size_t digits = number ? strspn(number, "0123456789") : 0;
    size_t size = strlen(path) + 2;
    char *other = digits > 0 && digits <= MOST_DIGITS ? wk_arena_alloc(arena, size, 1) : NULL;
    if (other) {
        snprintf(other, size, "%.*s%ld%s", (int)(number - path), path,
                 strtol(number, NULL, 10) + step, number + digits);
    }
    return other;
}

/* The name of a clip that has frames both in the sheet and in `other`, or NULL. */
static const char *shared_clip(const wk_json_atlas *atlas, const wk_json *other,
                               const wk_naming *naming) {
    wk_load *load = atlas->job->load;
    const wick_sheet *sheet = wk_sheet_builder_peek(atlas->job->builder);
    wk_names stems = {0};
    for (int i = 0; i < sheet->frames.count; i++) {
        wk_numbered name = wk_split_name(load, sheet->frames.items[i].name, i, naming);
        if (!name.stem || (name.number >= 0 && !wk_names_put(&stems, &load->arena, name.stem, 1))) {
            return NULL;
        }
    }
    for (const cJSON *item = wk_json_first(other, other->root, "frames"); item; item = item->next) {
        const char *frame = wk_json_frame_name(item);
        wk_numbered name = wk_split_name(load, frame ? frame : "", 0, naming);
        /* A frame that both have shows a copy at another scale, not another page. */
        if (name.number >= 0 && wk_names_find(&stems, name.stem) &&
            wick_sheet_find_frame(sheet, frame) < 0) {
            return *name.stem ? name.stem : "default";
        }
    }
    return NULL;
}

/* The other file is no part of this sheet, so it is read in a load of its own, whose faults are not
 * reported and which no watch sees. */
static const char *clip_shared_with(const wk_json_atlas *atlas, const char *path, const char *stamp,
                                    const wk_naming *naming) {
    wk_load *load = atlas->job->load;
    wk_load aside;
    wk_load_start(&aside,
                  &(wick_load_options){.allocator = *load->allocator,
                                       .limits = load->options.limits,
                                       .files = load->options.files},
                  path);
    aside.listings = load->listings;
    wk_file file;
    wk_json other = {0};
    bool is_page = wk_file_try_read(&aside, path, (wick_source){0}, &file) == WICK_OK &&
                   wk_file_decode_text(&aside, &file) == WICK_OK && strstr(file.text, stamp) &&
                   wk_json_parse(&aside, &file, &other);
    const char *clip = is_page ? shared_clip(atlas, &other, naming) : NULL;
    wk_json_free(&other);
    wk_file_free(&aside, &file);
    wk_load_memory_ok(load, wk_load_finish(&aside, NULL) != WICK_ERROR_MEMORY);
    return clip;
}

bool wk_json_atlas_warn_of_other_pages(const wk_json_atlas *atlas, const wk_json *json,
                                       const wk_naming *naming) {
    const char *stamp = stamp_of(json);
    if (!stamp || !*stamp || wk_json_get(wk_json_get(json->root, "meta"), "related_multi_packs")) {
        return false;
    }
    wk_load *load = atlas->job->load;
    for (int step = 1; step >= -1; step -= 2) {
        const char *path = neighbour_of(&load->arena, json->path, step);
        const char *clip = path ? clip_shared_with(atlas, path, stamp, naming) : NULL;
        if (clip) {
            wk_report_warning(&load->report, "numbering-gap", wk_job_source(atlas->job),
                              "if it is an animation, list the other pages in "
                              "meta.related_multi_packs, as the export for PixiJS does",
                              "clip '%s' has more frames in '%s', another page of this export, "
                              "which is not loaded with it",
                              clip, wk_path_base(path));
            return true;
        }
    }
    return false;
}
