/* Most tags are a range of frames with a direction and a repeat, as a clip is. But the editor also
 * plays the tags that lie inside a tag, so a clip round those has its frames written out. */
#include "load/formats/aseprite/tags.h"

#include "base/invariant.h"
#include "base/maths.h"

#include <stdlib.h>

/* Frames `from` to `to` of a sprite: one plain frame, or an inner tag. */
typedef struct section {
    int from, to;
    const wk_ase_tag *tag; /* or NULL */
} section;

typedef struct clip_writer {
    wk_sheet_job *job;
    const wk_ase_origins *origins;
    const wk_ase_tag *tags;
    const bool *is_instant;
    const wk_ase_tag **special; /* the tags that do more than play forwards once, sorted */
    int special_count;
    int clip_tag; /* the index of the tag being written */
    WK_ARRAY(wick_clip_frame) frames;
    int steps;      /* taken for this clip, which bounds the work on frames that are absent */
    bool is_failed; /* the load cannot go on */
} clip_writer;

static bool is_pingpong(const wk_ase_tag *tag) {
    return tag->direction == WICK_PINGPONG || tag->direction == WICK_PINGPONG_REVERSE;
}

static bool starts_backwards(const wk_ase_tag *tag) {
    return tag->direction == WICK_REVERSE || tag->direction == WICK_PINGPONG_REVERSE;
}

/* With no repeat given, a tag inside another plays once, or there and back. */
static int passes_of(const wk_ase_tag *tag) {
    if (tag->repeat > 0) {
        return tag->repeat;
    }
    return is_pingpong(tag) ? 2 : 1;
}

static bool is_special(const wk_ase_tag *tag) {
    return passes_of(tag) > 1 || (starts_backwards(tag) && tag->from < tag->to);
}

/* By sprite and first frame, the longer first, and then as listed. */
static int compare_tags(const void *first, const void *second) {
    const wk_ase_tag *a = *(const wk_ase_tag *const *)first;
    const wk_ase_tag *b = *(const wk_ase_tag *const *)second;
    if (a->sprite != b->sprite) {
        return a->sprite - b->sprite;
    }
    if (a->from != b->from) {
        return a->from - b->from;
    }
    return a->to != b->to ? b->to - a->to : (a > b) - (a < b);
}

/* The first special tag of `sprite` that starts at `frame` or later. */
static int first_special(const clip_writer *writer, int sprite, int frame) {
    int low = 0;
    for (int high = writer->special_count; low < high;) {
        int middle = low + (high - low) / 2;
        const wk_ase_tag *tag = writer->special[middle];
        if (tag->sprite < sprite || (tag->sprite == sprite && tag->from < frame)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool spend(clip_writer *writer, int64_t entries) {
    wick_source source = writer->tags[writer->clip_tag].source;
    writer->is_failed |= !wk_sheet_builder_spend(writer->job->builder, entries, source);
    return !writer->is_failed;
}

/* The first special tag that lies inside `outer` and starts at `frame` or later, or NULL. Tags
 * over the very same frames, such as "open" and "close", are not inside each other. */
static const wk_ase_tag *next_inner(clip_writer *writer, const wk_ase_tag *outer, int frame) {
    for (int i = first_special(writer, outer->sprite, frame); i < writer->special_count; i++) {
        const wk_ase_tag *tag = writer->special[i];
        if (tag->sprite != outer->sprite || tag->from > outer->to) {
            break;
        }
        if (tag->to <= outer->to && tag->to - tag->from < outer->to - outer->from) {
            return tag;
        }
        if (tag != outer && !spend(writer, 1)) {
            break;
        }
    }
    return NULL;
}

/* Appends what the sheet has of the sprite's frame `origins[first]`, whose copies end at `end`.
 * Under Split Tags each tag has a copy of its own, and under Split Grid a copy is several cells. */
static void append_copy(clip_writer *writer, int first, int end) {
    const wk_ase_origin *origins = writer->origins->items;
    wk_load *load = writer->job->load;
    int chosen = origins[first].tag;
    for (int i = first; i < end; i++) {
        chosen = origins[i].tag == writer->clip_tag ? writer->clip_tag : chosen;
    }
    spend(writer, end - first - 1);
    for (int i = first; i < end && !writer->is_failed; i++) {
        int frame = origins[i].frame;
        wick_clip_frame entry = {.frame = frame,
                                 .has_duration = writer->is_instant && writer->is_instant[frame]};
        writer->is_failed =
            origins[i].tag == chosen &&
            !wk_load_memory_ok(load, WK_PUSH(load->allocator, &writer->frames, entry));
    }
}

/* Appends frames `from` to `to` of the tag's sprite, and returns how many of them the sheet has. */
static int append_range(clip_writer *writer, int from, int to) {
    const wk_ase_origin *origins = writer->origins->items;
    int sprite = writer->tags[writer->clip_tag].sprite;
    int end = wk_ase_find_origin(writer->origins, sprite, (int64_t)to + 1);
    int found = 0;
    for (int i = wk_ase_find_origin(writer->origins, sprite, from);
         i < end && !writer->is_failed;) {
        int first = i;
        while (i < end && origins[i].number == origins[first].number) {
            i++;
        }
        append_copy(writer, first, i);
        found++;
    }
    return found;
}

/* Cuts a tag into sections, and returns their number. Of inner tags that overlap, the first holds.
 */
static int list_sections(clip_writer *writer, const wk_ase_tag *tag, section *sections) {
    int count = 0;
    for (int frame = tag->from; frame <= tag->to;) {
        const wk_ase_tag *inner = next_inner(writer, tag, frame);
        for (int end = inner ? inner->from : tag->to + 1; frame < end; frame++) {
            sections[count++] = (section){frame, frame, NULL};
        }
        if (inner) {
            sections[count++] = (section){inner->from, inner->to, inner};
            frame = inner->to + 1;
        }
    }
    return count;
}

/* Appends a tag as the editor plays it. An inner tag plays against its own direction while the one
 * round it goes backwards, and a ping-pong shows the section at which it turns once. False if that
 * is too long or too deep for a clip. */
static bool unroll(clip_writer *writer, const wk_ase_tag *tag, int passes, bool is_backwards,
                   int depth) {
    wk_load *load = writer->job->load;
    if (depth > load->options.limits.nesting || tag->to - tag->from >= WK_MAX_ITEMS) {
        return false;
    }
    section *sections =
        wk_alloc_zeroed(load->allocator, (size_t)(tag->to - tag->from) + 1, sizeof *sections);
    writer->is_failed |= !wk_load_memory_ok(load, sections);
    int count = sections ? list_sections(writer, tag, sections) : 0;
    bool turns = is_pingpong(tag) && count > 1;
    bool is_endless = depth == 0 && tag->repeat == 0;
    bool fits = count > 0;
    is_backwards = is_backwards != starts_backwards(tag);
    for (int pass = 0; fits && pass < passes; pass++) {
        /* An endless ping-pong turns at its start too. */
        int end = count - (turns && is_endless && pass == 1);
        for (int i = turns && pass > 0; fits && i < end; i++) {
            const section *part = &sections[is_backwards ? count - 1 - i : i];
            if (part->tag) {
                fits = unroll(writer, part->tag, passes_of(part->tag), is_backwards, depth + 1);
            } else {
                append_range(writer, part->from, part->to);
                fits = ++writer->steps <= WK_MAX_ITEMS && writer->frames.count <= WK_MAX_ITEMS;
            }
        }
        is_backwards = is_backwards != turns;
    }
    wk_free(load->allocator, sections);
    return fits;
}

/* Replaces the plain range in `frames` with the tag as it is played, if that fits in a clip. */
static void play_inner_tags(clip_writer *writer, const wk_ase_tag *tag, wick_clip_def *clip) {
    writer->frames.count = 0;
    writer->steps = 0;
    /* The passes of a ping-pong differ, so all of them are written out. */
    if (unroll(writer, tag, is_pingpong(tag) ? passes_of(tag) : 1, false, 0)) {
        clip->direction = WICK_FORWARD;
        clip->repeat = is_pingpong(tag) ? tag->repeat > 0 : tag->repeat;
        spend(writer, wk_max(0, writer->steps - writer->frames.count));
    } else if (spend(writer, writer->steps)) {
        writer->frames.count = 0;
        append_range(writer, tag->from, tag->to);
        wk_report_warning(&writer->job->load->report, "nested-tags", tag->source,
                          "lower the inner tags' repeats, or play them as clips of their own",
                          "the tags inside '%s' repeat too often or nest too deep for one clip, so "
                          "it plays each frame once",
                          clip->name);
    }
}

static void add_tag(clip_writer *writer, const wk_ase_tag *tag) {
    WK_ASSERT(tag->from >= 0 && tag->from <= tag->to);
    wick_clip_def clip = {.name = tag->name && *tag->name ? tag->name : WK_DEFAULT_CLIP,
                          .direction = tag->direction,
                          .repeat = tag->repeat,
                          .source = tag->source,
                          .data = tag->data};
    writer->frames.count = 0;
    int length = tag->to - tag->from + 1;
    int found = append_range(writer, tag->from, tag->to);
    if (found < length && !writer->is_failed) {
        wk_report_warning(&writer->job->load->report, "numbering-gap", tag->source,
                          WK_ASE_EXPORT_ALL, "the export has %d of the %d frames of tag '%s'%s",
                          found, length, clip.name, found > 0 ? "" : ", which is left out");
    }
    if (found > 0 && next_inner(writer, tag, tag->from)) {
        play_inner_tags(writer, tag, &clip);
    }
    if (found > 0 && !writer->is_failed) {
        clip.frames = writer->frames.items;
        clip.frame_count = writer->frames.count;
        writer->is_failed = !wk_can_go_on(wick_sheet_builder_add_clip(writer->job->builder, &clip));
    }
}

bool wk_ase_add_tags(wk_sheet_job *job, const wk_ase_origins *origins, const wk_ase_tag *tags,
                     int count, const bool *is_instant) {
    clip_writer writer = {.job = job,
                          .origins = origins,
                          .tags = tags,
                          .is_instant = is_instant,
                          .special = WK_NEW(&job->load->arena, const wk_ase_tag *, count)};
    if (!writer.special) {
        return wk_load_memory_ok(job->load, false);
    }
    for (int i = 0; i < count; i++) {
        if (is_special(&tags[i])) {
            writer.special[writer.special_count++] = &tags[i];
        }
    }
    qsort((void *)writer.special, (size_t)writer.special_count, sizeof(const wk_ase_tag *),
          compare_tags);
    for (; writer.clip_tag < count && origins->count > 0 && !writer.is_failed; writer.clip_tag++) {
        add_tag(&writer, &tags[writer.clip_tag]);
    }
    wk_free(job->load->allocator, writer.frames.items);
    return !writer.is_failed;
}

void wk_ase_check_tag_ranges(wk_sheet_job *job, wk_ase_tag *tags, int count) {
    int last = wick_sheet_builder_frame_count(job->builder) - 1;
    for (wk_ase_tag *tag = tags; tag < tags + count; tag++) {
        if (tag->from >= 0 && tag->from <= tag->to && tag->to <= last) {
            continue;
        }
        wick_finding finding = {.rule = "bad-frame-range",
                                .source = tag->source,
                                .clip = tag->name && *tag->name ? tag->name : WK_DEFAULT_CLIP,
                                .fix = "correct the tag's range, and export all of the frames, "
                                       "empty ones too"};
        wk_report_add(&job->load->report, &finding,
                      "tag '%s' runs from frame %d to %d, but the frames are 0 to %d", finding.clip,
                      tag->from, tag->to, last);
        tag->from = (int)wk_max(0, wk_min(tag->from, last));
        tag->to = (int)wk_max(tag->from, wk_min(tag->to, last));
    }
}
