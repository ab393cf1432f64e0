/* Pairs the clips and skins of two rigs. */
#include "base/text.h"
#include "cmd_diff/compare.h"
#include "lib/support/heap.h"
#include "lib/support/messages.h"

#include <stdlib.h>
#include <string.h>

typedef struct pair {
    diff_report *report;
    const wick_rig *before, *after;
    wk_arena arena;
} pair;

static diff_sequence sequence_of(const diff_sheet *sheet, const wk_picture *pictures, int count,
                                 const wk_clip *clip) {
    for (int i = 0; i < count; i++) {
        if (pictures[i].frame != WICK_BLANK_FRAME) {
            sheet->compared[pictures[i].frame] = true;
        }
    }
    return (diff_sequence){.sheet = sheet, .pictures = pictures, .count = count, .clip = clip};
}

static diff_sequence clip_sequence(const diff_sheet *sheet, const wk_clip *clip) {
    return clip ? sequence_of(sheet, clip->pictures, clip->resolved->frame_count, clip)
                : (diff_sequence){.sheet = sheet};
}

static bool is_nameless(const wick_sheet *sheet) {
    const wk_clip *clip = sheet->clips.items;
    return clip->authored->implied && strcmp(clip->name, "default") == 0;
}

/* A GIF has no name for its one animation, so that pairs with another format's only clip. */
static const wk_clip *counterpart(const wick_sheet *own, const wk_clip *clip,
                                  const wick_sheet *other) {
    if (own->clips.count == 1 && other->clips.count == 1 &&
        (is_nameless(own) || is_nameless(other))) {
        return other->clips.items;
    }
    return wk_sheet_clip(other, wick_sheet_find_clip(other, clip->name).value);
}

/* `clip` is the newer, or the one that is there. */
static void compare_clip(diff_report *report, const wk_clip *clip, diff_sequence before,
                         diff_sequence after) {
    int count = clip->resolved->frame_count;
    int first_change = report->changes.count;
    report->clip = clip->name;
    if (before.clip && after.clip) {
        diff_clips(report, &before, &after);
    } else {
        const char *kind = after.clip ? "added" : "removed";
        diff_note(report, kind, "clip %s (%d frame%s, %s ms)", kind, count, cli_plural(count),
                  diff_ms(clip->length).text);
    }
    diff_strip(report, first_change, report->clip, &before, &after);
    report->clip = NULL;
}

static void compare_sheets(pair *p) {
    diff_sheet a = diff_sheet_make(&p->arena, p->before->sheet);
    diff_sheet b = diff_sheet_make(&p->arena, p->after->sheet);
    for (int i = 0; i < a.sheet->clips.count; i++) {
        const wk_clip *clip = &a.sheet->clips.items[i];
        if (!counterpart(a.sheet, clip, b.sheet)) {
            compare_clip(p->report, clip, clip_sequence(&a, clip), clip_sequence(&b, NULL));
        }
    }
    for (int i = 0; i < b.sheet->clips.count; i++) {
        const wk_clip *clip = &b.sheet->clips.items[i];
        compare_clip(p->report, clip, clip_sequence(&a, counterpart(b.sheet, clip, a.sheet)),
                     clip_sequence(&b, clip));
    }
    diff_unused_frames(p->report, "", &a, &b);
}

/* What a skin shows during one of its rig's clips. */
static diff_sequence skin_sequence(pair *p, const diff_sheet *sheet, const wick_skin *skin,
                                   const wk_clip *clip) {
    const wk_skin_clip *own = &skin->clips[clip - skin->rig->sheet->clips.items];
    int count = own->count > 0 ? clip->resolved->frame_count : 0;
    wk_picture *pictures = WK_NEW(&p->arena, wk_picture, count);
    for (int i = 0; i < count; i++) {
        pictures[i] = own->pictures[i < own->count ? i : own->count - 1];
    }
    diff_sequence sequence = sequence_of(sheet, pictures, count, NULL);
    sequence.followed = clip;
    return sequence;
}

/* A file beside its rig is known by its short name, which is compared already. */
static bool has_own_long_name(const wick_skin *skin) {
    return skin->long_name && !wk_starts_with(skin->long_name, "./");
}

static void compare_skins(pair *p, const wick_skin *before, const wick_skin *after) {
    diff_sheet a = diff_sheet_make(&p->arena, before->sheet);
    diff_sheet b = diff_sheet_make(&p->arena, after->sheet);
    char *prefix = cli_format("skin '%s': ", after->name);
    if ((has_own_long_name(before) || has_own_long_name(after)) &&
        strcmp(wick_skin_long_name(before), wick_skin_long_name(after)) != 0) {
        diff_note(p->report, "graph", "%slong_name is '%s', was '%s'", prefix,
                  wick_skin_long_name(after), wick_skin_long_name(before));
    }
    for (int i = 0; i < p->before->sheet->clips.count; i++) {
        skin_sequence(p, &a, before, &p->before->sheet->clips.items[i]);
    }
    for (int i = 0; i < p->after->sheet->clips.count; i++) {
        const wk_clip *clip = &p->after->sheet->clips.items[i];
        const wk_clip *old = counterpart(p->after->sheet, clip, p->before->sheet);
        diff_sequence is = skin_sequence(p, &b, after, clip);
        if (old) {
            diff_sequence was = skin_sequence(p, &a, before, old);
            int first_change = p->report->changes.count;
            char *title = cli_format("%s%s", prefix, clip->name);
            p->report->clip = clip->name;
            diff_sequences(p->report, prefix, &was, &is);
            diff_strip(p->report, first_change, title, &was, &is);
            free(title);
        }
    }
    p->report->clip = NULL;
    diff_unused_frames(p->report, prefix, &a, &b);
    free(prefix);
}

/* Leaves out the rig's own sheet, which is compared as such. */
static const wick_skin *outside_skin(const wick_rig *rig, const char *name) {
    const wick_skin *skin = wick_rig_find_skin(rig, name);
    return skin && skin->sheet != rig->sheet ? skin : NULL;
}

static void pair_skins(pair *p) {
    for (int i = 0; i < p->before->skins.count; i++) {
        const wick_skin *skin = p->before->skins.items[i];
        if (skin->sheet != p->before->sheet && !outside_skin(p->after, skin->name)) {
            diff_note(p->report, "removed", "skin '%s' removed", skin->name);
        }
    }
    for (int i = 0; i < p->after->skins.count; i++) {
        const wick_skin *skin = p->after->skins.items[i];
        const wick_skin *old = outside_skin(p->before, skin->name);
        if (skin != outside_skin(p->after, skin->name)) {
            continue;
        }
        if (old) {
            compare_skins(p, old, skin);
        } else {
            diff_note(p->report, "added", "skin '%s' added", skin->name);
        }
    }
}

void diff_rigs(diff_report *report, const wick_rig *before, const wick_rig *after) {
    pair p = {report, before, after, {.allocator = cli_allocator}};
    compare_sheets(&p);
    pair_skins(&p);
    diff_graphs(report, before, after);
    wk_arena_free(&p.arena);
}
