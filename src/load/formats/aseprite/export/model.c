#include "load/formats/aseprite/export/model.h"

#include "base/maths.h"
#include "load/formats/aseprite/tags.h"
#include "load/formats/common/clips.h"

#include <string.h>

/* What the names and tags show, under any format. */
typedef struct signs {
    bool has_default_names; /* some end in ".aseprite" */
    bool has_brackets;
    bool may_count_from_one;  /* a name has the number 1, and none has 0 */
    bool counts_again;        /* several frames have the number 0 and no title */
    bool looks_exported;      /* by Aseprite, and not by a tool that borrows its format */
    bool has_several_sprites; /* going by the order of the tags */
    bool tags_are_ranges, tags_fit_sheet;
} signs;

/* How well a reading accounts for the file. */
typedef struct fit {
    wk_ase_format format;
    int misfits;
    int sprite_count;
    int64_t lost;       /* frames that tags cover and the export lacks */
    bool has_long_tail; /* a tag runs on for longer than its sprite has lasted */
    bool names_tags;    /* some frame does */
    wk_ase_owners owners;
} fit;

static signs look_for_signs(const wk_ase_export *file) {
    signs seen = {.tags_are_ranges = true, .tags_fit_sheet = true};
    bool has_zero = false;
    bool are_numbered = true;
    int bare_zeros = 0;
    for (int i = 0; i < file->frame_count; i++) {
        const char *name = file->frames[i].name;
        wk_numbered split = wk_split_name(file->job->load, name, 0, &(wk_naming){0});
        int64_t number = split.number;
        seen.has_default_names |= wk_ase_has_default_ending(name);
        seen.has_brackets |= strstr(name, " (") != NULL;
        seen.may_count_from_one |= number == 1;
        has_zero |= number == 0;
        are_numbered &= number >= 0;
        bare_zeros += !file->frames[i].is_later_cell && number == 0 && split.stem && !*split.stem;
    }
    seen.counts_again = bare_zeros > 1;
    seen.may_count_from_one &= !has_zero;
    seen.looks_exported = seen.has_default_names || (file->names_aseprite && are_numbered);
    for (int i = 0; i < file->tag_count; i++) {
        const wk_ase_tag *tag = &file->tags[i];
        seen.has_several_sprites |= wk_ase_tag_starts_sprite(file->tags, i);
        seen.tags_are_ranges &= tag->from >= 0 && tag->from <= tag->to && tag->to < WK_MAX_ITEMS;
        seen.tags_fit_sheet &= tag->to < file->frame_count;
    }
    return seen;
}

static void measure_tags(const wk_ase_reading *reading, const wk_ase_listed *tags, int count,
                         const int *distinct_before, fit *result) {
    for (const wk_ase_listed *tag = tags; tag < tags + count; tag++) {
        int first = wk_ase_find_origin(&reading->origins, tag->sprite, tag->from);
        int end = wk_ase_find_origin(&reading->origins, tag->sprite, tag->to + 1);
        int length = reading->sprites[tag->sprite].length;
        result->lost += tag->to - tag->from + 1 - (distinct_before[end] - distinct_before[first]);
        result->has_long_tail |= wk_ase_runs_far_past(tag, length);
        /* A format that names tags does so for every tagged frame. */
        if (reading->format.has_tag && !reading->has_tag_mark) {
            result->misfits += reading->untagged_before[end] > reading->untagged_before[first];
        }
    }
}

/* Reads the file under `reading->format`. False if memory ran out. */
static bool read_as(const wk_ase_export *file, wk_ase_reading *reading, fit *result) {
    wk_ase_listed *tags = WK_NEW(reading->arena, wk_ase_listed, file->tag_count);
    int *distinct_before = WK_NEW(reading->arena, int, file->frame_count + 1);
    if (!wk_ase_read_names(file, reading) || !wk_ase_find_sprites(file, reading)) {
        return false;
    }
    *result = (fit){.format = reading->format,
                    .misfits = reading->misfits,
                    .sprite_count = reading->sprite_count};
    if (reading->sprite_count == 0) {
        return true;
    }
    for (int i = 0; i < file->tag_count; i++) {
        const wk_ase_tag *tag = &file->tags[i];
        tags[i] = (wk_ase_listed){tag->name,
                                  tag->from,
                                  tag->to,
                                  true,
                                  wk_ase_tag_starts_sprite(file->tags, i),
                                  reading->sprite_of_tag[i]};
        result->names_tags |= tags[i].sprite >= 0;
    }
    if (!wk_ase_find_owners(reading, tags, file->tag_count, &result->owners)) {
        return false;
    }
    for (int i = 0; i < file->tag_count; i++) {
        reading->sprite_of_tag[i] = tags[i].sprite;
    }
    for (int i = 0; i < reading->origins.count; i++) {
        const wk_ase_origin *origin = &reading->origins.items[i];
        distinct_before[i + 1] =
            distinct_before[i] +
            (i == 0 || origin[-1].sprite != origin->sprite || origin[-1].number != origin->number);
    }
    measure_tags(reading, tags, file->tag_count, distinct_before, result);
    /* Reading no numbers explains any names, so it is believed only if it explains everything. */
    result->misfits += reading->format.digits == WK_ASE_NO_DIGITS && result->lost > 0;
    result->misfits += reading->format.has_tag && !result->names_tags;
    return true;
}

static bool differ_only_in_tags(const wk_ase_format *a, const wk_ase_format *b) {
    return a->digits == b->digits && a->first_number == b->first_number &&
           a->has_layer == b->has_layer;
}

/* Whether `a` beats `b`, whose format is the likelier. */
static bool is_better(const fit *a, const fit *b) {
    if (a->misfits != b->misfits) {
        return a->misfits < b->misfits;
    }
    /* A name's ending may be a tag's name by chance: "door 1" ends with that of a tag called "1".
     * Whichever reading of it is wrong breaks a sprite into pieces. */
    bool are_alike = differ_only_in_tags(&a->format, &b->format);
    if (are_alike && a->names_tags != b->names_tags && a->sprite_count != b->sprite_count) {
        return a->sprite_count < b->sprite_count;
    }
    /* Otherwise names that give the tags are no accident, even if some tags were not exported. */
    if ((a->lost > 0 || (are_alike && b->lost > 0)) && a->names_tags != b->names_tags) {
        return a->names_tags;
    }
    if (are_alike) {
        return a->lost < b->lost;
    }
    /* An odder format may lose a few frames less by chance, so it must do clearly better. */
    return (a->lost == 0 && b->lost > 0 && a->owners.doubtful < 0 &&
            a->owners.are_named >= b->owners.are_named) ||
           (b->has_long_tail && !a->has_long_tail);
}

/* The default format counts from 0, and any other that lacks a 0 probably from 1. */
static int usual_first_number(const signs *seen) {
    return seen->may_count_from_one && !seen->has_default_names;
}

/* The formats that could have made the names, the likelier first. Returns their number. */
static int list_formats(const signs *seen, wk_ase_format *formats) {
    int count = 0;
    wk_ase_digits digits = seen->has_default_names ? WK_ASE_DIGITS_AFTER_SPACE : WK_ASE_ANY_DIGITS;
    for (; digits <= WK_ASE_NO_DIGITS; digits++) {
        bool tries_one = seen->may_count_from_one && digits != WK_ASE_NO_DIGITS;
        for (int i = 0; i <= tries_one; i++) {
            int first = tries_one && usual_first_number(seen) == 1 ? 1 - i : i;
            for (int layer = seen->has_brackets; layer >= 0; layer--) {
                formats[count++] = (wk_ase_format){digits, first, layer, true, true};
                formats[count++] = (wk_ase_format){digits, first, layer, true, false};
                formats[count++] = (wk_ase_format){digits, first, layer, false, false};
            }
        }
    }
    return count;
}

static bool find_best_format(const wk_ase_export *file, const signs *seen, wk_ase_format *chosen) {
    wk_ase_format formats[3 * 2 * 2 * 3];
    int count = list_formats(seen, formats);
    fit best = {.misfits = INT32_MAX};
    bool has_tag_mark = false;
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        if (best.misfits == 0 && best.lost == 0 &&
            !differ_only_in_tags(&formats[i], &best.format)) {
            break;
        }
        /* The mark is the default format's, whose numbers count from the tag. */
        if (has_tag_mark &&
            (!formats[i].has_tag || (!formats[i].counts_from_tag && best.misfits == 0))) {
            continue;
        }
        wk_arena scratch = {.allocator = *file->job->load->allocator};
        wk_ase_reading reading = {.arena = &scratch, .format = formats[i]};
        fit result;
        ok = read_as(file, &reading, &result);
        has_tag_mark |= reading.has_tag_mark;
        best = ok && is_better(&result, &best) ? result : best;
        wk_arena_free(&scratch);
    }
    *chosen = best.format;
    return ok;
}

/* Whether the tags count their own sprite's frames, as the best reading has it, and not the
 * sheet's. The cases are:
 * 1. The names fit no format: the sheet's.
 * 2. Every tag has all of its frames: the reading, unless an old version may have moved the tags.
 * 3. Frames are missing, and the tags run past the sheet: the reading, if there is a sign that
 *    frames were left out. If not, a range is wrong, and will be reported.
 * 4. Frames are missing, but the tags fit the sheet: the reading, if it is known that the tags
 *    were not moved. */
static bool is_believed(const wk_ase_export *file, const signs *seen, const wk_ase_reading *reading,
                        const fit *result) {
    if (result->misfits > 0 || (file->tag_count == 0 && !seen->looks_exported)) {
        return false;
    }
    bool is_one_sprite = reading->sprite_count == 1;
    bool is_named = result->names_tags || (result->owners.are_named && !is_one_sprite);
    if (result->lost == 0) {
        return !reading->has_gaps || !is_one_sprite || is_named || file->is_recent ||
               !seen->tags_fit_sheet || file->tag_count == 0;
    }
    bool shows_omission = reading->has_gaps || reading->has_tag_mark;
    if (!seen->tags_fit_sheet) {
        return shows_omission || (seen->looks_exported && !result->has_long_tail);
    }
    if (is_named) {
        return shows_omission || seen->looks_exported || seen->has_several_sprites;
    }
    return seen->looks_exported &&
           (seen->has_several_sprites || (seen->has_default_names && !is_one_sprite) ||
            (file->is_recent && (seen->has_default_names || reading->has_gaps)));
}

static void warn_of_choices(const wk_ase_export *file, const signs *seen,
                            const wk_ase_reading *reading, const fit *result) {
    wk_report *report = &file->job->load->report;
    if (result->owners.doubtful >= 0) {
        const wk_ase_tag *tag = &file->tags[result->owners.doubtful];
        wk_report_warning(report, "duplicate-name", tag->source,
                          "export with the item tag name {title}_{tag}, or one sprite to a sheet",
                          "tag '%s' fits several of the sprites here, and is given to '%s'",
                          tag->name, reading->sprites[tag->sprite].title);
    }
    if (reading->is_layered) {
        wk_report_warning(report, "duplicate-name", file->tags[0].source,
                          "export without Split Layers, or load the .aseprite file and pick layers",
                          "the export is split by layer, and its tags show only the first");
    }
    if (seen->counts_again && reading->format.digits == WK_ASE_NO_DIGITS && !result->names_tags) {
        wk_report_warning(
            report, "numbering-gap", file->tags[0].source, WK_ASE_EXPORT_ALL,
            "the frames' numbers do not agree with the tags, so the tags may show the "
            "wrong frames");
    }
    int first = reading->format.first_number;
    if (seen->may_count_from_one && reading->format.digits != WK_ASE_NO_DIGITS &&
        first != usual_first_number(seen)) {
        wk_report_warning(report, "numbering-gap", file->tags[0].source,
                          WK_ASE_EXPORT_ALL ", and number them from 0",
                          "no frame is numbered 0, and to suit the tags %s",
                          first ? "they are taken to count from 1"
                                : "frame 0 is taken to have been left out");
    }
}

static bool count_sheet_frames(const wk_ase_export *file, wk_ase_reading *reading) {
    *reading = (wk_ase_reading){.arena = &file->job->load->arena};
    wk_ase_check_tag_ranges(file->job, file->tags, file->tag_count);
    return wk_ase_whole_sprite(file->job, &reading->origins);
}

bool wk_ase_read_export(const wk_ase_export *file, wk_ase_reading *reading) {
    wk_load *load = file->job->load;
    signs seen = look_for_signs(file);
    if (file->frame_count == 0 || file->is_shuffled || !seen.tags_are_ranges) {
        return count_sheet_frames(file, reading);
    }
    *reading = (wk_ase_reading){.arena = &load->arena};
    fit result;
    if (!find_best_format(file, &seen, &reading->format) || !read_as(file, reading, &result)) {
        return wk_load_memory_ok(load, false);
    }
    if (is_believed(file, &seen, reading, &result)) {
        for (int i = 0; i < file->tag_count; i++) {
            file->tags[i].sprite = reading->sprite_of_tag[i];
        }
        if (file->tag_count > 0) {
            warn_of_choices(file, &seen, reading, &result);
        }
        return true;
    }
    bool skips_numbers = reading->has_gaps && (reading->sprite_count == 1 || seen.looks_exported);
    bool is_exporters = seen.looks_exported && (file->is_recent || seen.has_several_sprites);
    if (file->tag_count > 0 && seen.tags_fit_sheet && (skips_numbers || is_exporters)) {
        wk_report_warning(&load->report, "numbering-gap", file->tags[0].source, WK_ASE_EXPORT_ALL,
                          "the frames' %s, so the tags may show the wrong frames",
                          skips_numbers ? "numbers skip some" : "names do not agree with the tags");
    }
    return count_sheet_frames(file, reading);
}
