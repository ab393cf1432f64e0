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

#define DIGITS "0123456789"

static const char *stamp_of(const wk_json *json) {
    return wk_json_text(wk_json_get(json->root, "meta"), "smartupdate");
}

/* The last number in a file's name, which a scale such as "@2x" or "@0.5x" is not. Or NULL. */
static const char *find_page_number(const char *path) {
    const char *number = NULL;
    for (const char *c = wk_path_base(path); *c;) {
        if (*c == '@') {
            c += 1 + strspn(c + 1, DIGITS ".");
        } else if (wk_is_digit(*c)) {
            number = c;
            c += strspn(c, DIGITS);
        } else {
            c++;
        }
    }
    return number;
}

/* `path` with `step` added to its number. NULL if it has none, or memory ran out. The page before
 * 10 may be 09 or 9, so a number that would be shorter is padded if such a file is there. */
static const char *neighbour_of(wk_load *load, const char *path, int step) {
    enum {
        MOST_DIGITS = 4
    };
    const char *number = find_page_number(path);
    int digits = number ? (int)strspn(number, DIGITS) : 0;
    size_t size = strlen(path) + 2;
    char *other = number && digits <= MOST_DIGITS ? wk_arena_alloc(&load->arena, size, 1) : NULL;
    const int widths[] = {digits, 1};
    for (int i = 0; other && i < WK_COUNT(widths); i++) {
        snprintf(other, size, "%.*s%0*ld%s", (int)(number - path), path, widths[i],
                 strtol(number, NULL, 10) + step, number + digits);
        if (wk_file_exists(load, other)) {
            return other;
        }
    }
    return NULL;
}

/* Adds to `naming->continued` the clips that have frames both in the sheet and in `other`. Gives
 * the name of the first, or NULL. */
static const char *note_shared_clips(const wk_json_atlas *atlas, const wk_json *other,
                                     wk_naming *naming) {
    wk_load *load = atlas->job->load;
    const wick_sheet *sheet = wk_sheet_builder_peek(atlas->job->builder);
    wk_names stems = {0};
    for (int i = 0; i < sheet->frames.count; i++) {
        wk_numbered name = wk_split_name(load, sheet->frames.items[i].name, i, naming);
        if (!name.stem || (name.number >= 0 && !wk_names_put(&stems, &load->arena, name.stem, 1))) {
            return NULL;
        }
    }
    const char *first = NULL;
    for (const cJSON *item = wk_json_first(other, other->root, "frames"); item; item = item->next) {
        const char *frame = wk_json_frame_name(item);
        wk_numbered name = wk_split_name(load, frame ? frame : "", 0, naming);
        /* A frame that both have shows a copy at another scale, not another page. */
        if (name.number >= 0 && wk_names_find(&stems, name.stem) &&
            wick_sheet_find_frame(sheet, frame) < 0) {
            const char *clip = *name.stem ? name.stem : WK_DEFAULT_CLIP;
            wk_names_put(&naming->continued, &load->arena, clip, 1);
            first = first ? first : clip;
        }
    }
    return first;
}

/* The other file is no part of this sheet, so it is read in a load of its own, whose faults are not
 * reported and which no watch sees. */
static const char *compare_with_page(const wk_json_atlas *atlas, const char *path,
                                     const char *stamp, wk_naming *naming) {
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
    const char *clip = is_page ? note_shared_clips(atlas, &other, naming) : NULL;
    wk_json_free(&other);
    wk_file_free(&aside, &file);
    wk_load_memory_ok(load, wk_load_finish(&aside, NULL) != WICK_ERROR_MEMORY);
    return clip;
}

void wk_json_atlas_warn_of_other_pages(const wk_json_atlas *atlas, const wk_json *json,
                                       wk_naming *naming) {
    const char *stamp = stamp_of(json);
    if (!stamp || !*stamp || wk_json_get(wk_json_get(json->root, "meta"), "related_multi_packs")) {
        return;
    }
    wk_load *load = atlas->job->load;
    bool has_warned = false;
    for (int step = 1; step >= -1; step -= 2) {
        const char *path = neighbour_of(load, json->path, step);
        const char *clip = path ? compare_with_page(atlas, path, stamp, naming) : NULL;
        if (clip && !has_warned) {
            has_warned = true;
            wk_report_warning(&load->report, "numbering-gap", wk_job_source(atlas->job),
                              "if it is an animation, list the other pages in "
                              "meta.related_multi_packs, as the export for PixiJS does",
                              "clip '%s' has more frames in '%s', another page of this export, "
                              "which is not loaded with it",
                              clip, wk_path_base(path));
        }
    }
}
