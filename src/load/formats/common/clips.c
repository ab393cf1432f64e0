#include "load/formats/common/clips.h"

#include "base/text.h"
#include "load/image/image.h"
#include "load/io/path.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* Longer runs of digits are dates or hashes. */
enum {
    MOST_DIGITS = 9
};

/* Aseprite ends the frames of a sprite that was never saved with a bare dot. */
static const char *end_of_title(const char *name) {
    const char *end = name + strlen(name);
    if (end - name > 1 && end[-1] == '.' && wk_is_digit(end[-2])) {
        return end - 1;
    }
    bool has_extension = wk_path_has_extension(name, WK_IMAGE_EXTENSIONS " ase aseprite psd svg");
    return has_extension ? wk_path_extension(name) : end;
}

/* The length of an ending such as "@2x". */
static size_t scale_length(const char *name, const char *end) {
    return end - name > 3 && end[-3] == '@' && wk_is_digit(end[-2]) && end[-1] == 'x' ? 3 : 0;
}

wk_numbered wk_split_name(wk_load *load, const char *name, int frame, const wk_naming *naming) {
    const char *title_end = end_of_title(name);
    size_t scale = scale_length(name, title_end);
    const char *whole_end = title_end - scale;
    bool is_bracketed = whole_end > name && whole_end[-1] == ')';
    const char *end = whole_end - is_bracketed;
    const char *digits = end;
    while (digits > name && wk_is_digit(digits[-1])) {
        digits--;
    }
    if (naming->four_digits && end - digits > 4 && *digits != '0') {
        digits = end - 4;
    }
    wk_numbered split = {.number = -1, .frame = frame};
    if (digits < end && end - digits <= MOST_DIGITS &&
        (!is_bracketed || (digits > name && digits[-1] == '('))) {
        split.number = strtol(digits, NULL, 10);
        whole_end = digits - is_bracketed;
        while (whole_end > name && strchr(" _-.:/\\#", whole_end[-1])) {
            whole_end--;
        }
    }
    size_t length = (size_t)(whole_end - name);
    char *stem = wk_arena_text_n(&load->arena, name, length + scale);
    if (stem) {
        memcpy(stem + length, title_end - scale, scale);
    }
    split.stem = stem;
    return split;
}

/* Splits at the first number, if that ends a word: "frame_07_delay-0.1s" is "frame" and 7. */
static wk_numbered split_early(wk_load *load, const char *name, int frame) {
    size_t length = strcspn(name, DIGITS);
    length += strspn(name + length, DIGITS);
    const char *head = wk_arena_text_n(&load->arena, name, length);
    if (!head || !name[length] || !strchr(" _-.", name[length])) {
        return (wk_numbered){"", -1, frame};
    }
    return wk_split_name(load, head, frame, &(wk_naming){0});
}

/* Whether no two names would share a clip. */
static bool are_all_apart(wk_load *load, const wk_numbered *items, int count) {
    wk_names stems = {0};
    for (int i = 0; i < count; i++) {
        if (wk_names_find(&stems, items[i].stem) ||
            !wk_names_put(&stems, &load->arena, items[i].stem, 1)) {
            return false;
        }
    }
    return true;
}

/* The names split at their first numbers, if that makes one unbroken sequence; else NULL. */
static wk_numbered *split_all_early(wk_sheet_job *job) {
    const wick_sheet *sheet = wk_sheet_builder_peek(job->builder);
    wk_numbered *items = WK_NEW(&job->load->arena, wk_numbered, sheet->frames.count);
    for (int i = 0; items && i < sheet->frames.count; i++) {
        items[i] = split_early(job->load, sheet->frames.items[i].name, i);
        if (!items[i].stem || items[i].number < 0 || strcmp(items[i].stem, items[0].stem) != 0 ||
            (i > 0 && items[i].number != items[i - 1].number + 1)) {
            return NULL;
        }
    }
    return items;
}

/* Groups are numbered in the order in which their stems first appear. */
typedef struct member {
    wk_numbered name;
    uint32_t group;
} member;

static int compare_members(const void *first, const void *second) {
    const member *a = first;
    const member *b = second;
    if (a->group != b->group) {
        return a->group < b->group ? -1 : 1;
    }
    if (a->name.number != b->name.number) {
        return a->name.number < b->name.number ? -1 : 1;
    }
    return a->name.frame - b->name.frame;
}

static member *sort_members(wk_arena *arena, const wk_numbered *items, int count) {
    member *members = WK_NEW(arena, member, count);
    wk_names groups = {0};
    for (int i = 0; members && i < count; i++) {
        members[i].name = items[i];
        members[i].name.stem = *items[i].stem ? items[i].stem : WK_DEFAULT_CLIP;
        members[i].group = wk_names_find(&groups, members[i].name.stem);
        if (!members[i].group) {
            members[i].group = (uint32_t)i + 1;
            if (!wk_names_put(&groups, arena, members[i].name.stem, members[i].group)) {
                return NULL;
            }
        }
    }
    if (members) {
        qsort(members, (size_t)count, sizeof *members, compare_members);
    }
    return members;
}

/* How many numbers can be missing at one place before they are taken for parts of names, as in
 * atari400 and atari800, or icon16 and icon32. A run in which some numbers do follow each other is
 * surely counted, and can have lost more. Any other must have most of its numbers. */
static int64_t widest_gap(const member *group, int count) {
    enum {
        IN_ANY_RUN = 2,
        IN_A_SHORT_RUN = 10
    };
    /* Emoji and glyphs are named by hexadecimal codes, such as 1f606 and 1f609. */
    const char *stem = group[0].name.stem;
    if (wk_is_digit(*stem) && !stem[strspn(stem, DIGITS "abcdefABCDEF")] &&
        stem[strspn(stem, DIGITS)]) {
        return 0;
    }
    for (int i = 1; i < count; i++) {
        if (group[i - 1].name.number >= 0 && group[i].name.number == group[i - 1].name.number + 1) {
            return count > IN_A_SHORT_RUN ? count : IN_A_SHORT_RUN;
        }
    }
    int64_t span = group[count - 1].name.number - group[0].name.number + 1;
    return span < 2 * (int64_t)count ? IN_ANY_RUN : 0;
}

/* Spine numbers variants and body parts: bush1, bush2, bush4. An animation's frames have
 * one canvas, and even if each was cropped they often keep a width or a height. */
static bool are_separate_pictures(const wick_frame *frames, const member *group, int count) {
    int alike = 0;
    for (int i = 1; i < count; i++) {
        const wick_frame *a = &frames[group[i - 1].name.frame];
        const wick_frame *b = &frames[group[i].name.frame];
        alike += a->full_width == b->full_width || a->full_height == b->full_height;
    }
    return alike * 4 < count - 1;
}

/* One warning of each kind is enough for a clip. */
static void check_numbers(wk_sheet_job *job, const member *group, int count, bool implied,
                          const wk_naming *naming) {
    const wick_frame *frames = wk_sheet_builder_peek(job->builder)->frames.items;
    bool may_skip = wk_names_find(&naming->continued, group[0].name.stem) ||
                    (naming->may_be_parts && are_separate_pictures(frames, group, count));
    int64_t widest = may_skip ? 0 : widest_gap(group, count);
    bool has_gap = false;
    bool has_twin = false;
    for (int i = 1; i < count; i++) {
        const wk_numbered *before = &group[i - 1].name;
        const wk_numbered *after = &group[i].name;
        wick_finding finding = {.severity = WICK_SEVERITY_WARNING,
                                .source = frames[after->frame].source,
                                .clip = after->stem,
                                .has_frame = true,
                                .frame = i};
        int64_t missing = after->number - before->number - 1;
        if (!has_gap && before->number >= 0 && missing > 0 && missing <= widest) {
            has_gap = true;
            finding.rule = "numbering-gap";
            finding.fix = "add the missing picture, or renumber the rest";
            wk_report_add(&job->load->report, &finding, "clip '%s' jumps from number %lld to %lld",
                          after->stem, (long long)before->number, (long long)after->number);
        } else if (!has_twin && after->number >= 0 && after->number == before->number &&
                   (!implied ||
                    strcmp(frames[before->frame].name, frames[after->frame].name) != 0)) {
            has_twin = true;
            finding.rule = "duplicate-name";
            finding.fix = "remove one, or renumber it";
            wk_report_add(&job->load->report, &finding,
                          "'%s' and '%s' are both number %lld of clip '%s'",
                          frames[before->frame].name, frames[after->frame].name,
                          (long long)after->number, after->stem);
        }
    }
}

static wick_clip_frame clip_frame(int frame, const bool *is_instant) {
    return (wick_clip_frame){.frame = frame, .has_duration = is_instant && is_instant[frame]};
}

/* A name with no number starts "coin, coin2, coin3", but is no part of "f1, f2, f3". */
static int count_outsiders(const member *group, int count) {
    int plain = 0;
    while (plain < count && group[plain].name.number < 0) {
        plain++;
    }
    return plain < count && group[plain].name.number != 2 ? plain : 0;
}

bool wk_add_numbered_clips(wk_sheet_job *job, const wk_numbered *items, int count, bool implied,
                           const wk_naming *naming) {
    wk_arena arena = {.allocator = *job->load->allocator};
    const member *members = sort_members(&arena, items, count);
    wick_clip_frame *frames = WK_NEW(&arena, wick_clip_frame, count);
    bool ok = wk_load_memory_ok(job->load, members && frames) && members && frames;
    for (int start = 0, end = 0; ok && start < count; start = end) {
        while (end < count && members[end].group == members[start].group) {
            end++;
        }
        start += count_outsiders(members + start, end - start);
        check_numbers(job, members + start, end - start, implied, naming);
        for (int i = start; i < end; i++) {
            frames[i] = clip_frame(members[i].name.frame, naming->is_instant);
        }
        wick_clip_def clip = {
            .name = members[start].name.stem,
            .frames = frames + start,
            .frame_count = end - start,
            .implied = implied,
            .source = wk_sheet_builder_frame(job->builder, frames[start].frame)->source};
        ok = wk_can_go_on(wick_sheet_builder_add_clip(job->builder, &clip));
    }
    wk_arena_free(&arena);
    return ok;
}

bool wk_add_clips_from_names(wk_sheet_job *job, const wk_naming *naming) {
    const wick_sheet *sheet = wk_sheet_builder_peek(job->builder);
    int count = sheet->frames.count;
    wk_numbered *items = WK_NEW(&job->load->arena, wk_numbered, count);
    bool ok = items != NULL;
    for (int i = 0; ok && i < count; i++) {
        items[i] = wk_split_name(job->load, sheet->frames.items[i].name, i, naming);
        ok = items[i].stem != NULL;
    }
    if (!ok) {
        return wk_load_memory_ok(job->load, false);
    }
    bool may_retry = naming->is_sequence && count > 1 && are_all_apart(job->load, items, count);
    const wk_numbered *early = may_retry ? split_all_early(job) : NULL;
    return wk_load_memory_ok(job->load, true) &&
           wk_add_numbered_clips(job, early ? early : items, count, true, naming);
}

bool wk_add_range_clip(wk_sheet_job *job, wick_clip_def clip, int first, int last,
                       const bool *is_instant) {
    clip.frame_count = last - first + 1;
    wick_clip_frame *frames =
        wk_alloc_zeroed(job->load->allocator, (size_t)clip.frame_count, sizeof *frames);
    if (!frames) {
        return wk_load_memory_ok(job->load, false);
    }
    for (int i = 0; i < clip.frame_count; i++) {
        frames[i] = clip_frame(first + i, is_instant);
    }
    clip.frames = frames;
    wick_status status = wick_sheet_builder_add_clip(job->builder, &clip);
    wk_free(job->load->allocator, frames);
    return wk_can_go_on(status);
}

bool wk_add_default_clip(wk_sheet_job *job, int repeat) {
    int count = wick_sheet_builder_frame_count(job->builder);
    wick_clip_def clip = {
        .name = WK_DEFAULT_CLIP, .repeat = repeat, .implied = true, .source = wk_job_source(job)};
    return count == 0 || wk_add_range_clip(job, clip, 0, count - 1, NULL);
}
