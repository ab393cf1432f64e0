/* Goes through the frames in the order in which they were exported, and finds each one's sprite
 * and its number there. */
#include "load/formats/aseprite/export/reading.h"

#include "base/invariant.h"
#include "base/maths.h"
#include "base/text.h"

#include <stdlib.h>

enum {
    MOST_NAMESAKES = 16 /* tags of one name to try for a frame, which keeps the time linear */
};

typedef struct tag_progress {
    int sorted_run; /* tags that are listed in one sprite's order share this */
    int last_frame; /* the latest of its sprite's frames to be given to it */
    int current;    /* for the first tag of a name: the one that frames now go to, or -1 */
} tag_progress;

typedef struct walk {
    const wk_ase_export *file;
    wk_ase_reading *reading;
    tag_progress *tags;
    wk_ase_origin *origins;
    wk_ase_exported_sprite *sprites;
    /* Of the sprite that is being read. */
    const char *layer;
    int last_frame;
    int last_tag; /* or -1 */
} walk;

bool wk_ase_tag_starts_sprite(const wk_ase_tag *tags, int index) {
    const wk_ase_tag *tag = &tags[index];
    return index > 0 &&
           (tag->from < tag[-1].from || (tag->from == tag[-1].from && tag->to > tag[-1].to));
}

static wk_ase_exported_sprite *current_sprite(const walk *w) {
    WK_ASSERT(w->reading->sprite_count > 0);
    return &w->sprites[w->reading->sprite_count - 1];
}

/* Whether the name has the title of the sprite that is being read. When tags are called
 * {title}_{tag}, a tagged frame has its title only as the start of its tag's name. */
static bool shares_title(const walk *w, const wk_ase_name *name) {
    if (w->reading->sprite_count == 0) {
        return false;
    }
    const char *title = current_sprite(w)->title;
    if (!*name->title && name->tag >= 0) {
        return wk_starts_with(w->reading->tag_keys[name->tag], title);
    }
    if (!*title && w->last_tag >= 0) {
        return wk_starts_with(w->reading->tag_keys[w->last_tag], name->title);
    }
    return strcmp(title, name->title) == 0;
}

/* The frame that a name stands for if it is of tag `index`, or -1. A name with no number stands for
 * the next one. */
static int frame_in_tag(const walk *w, const wk_ase_name *name, int index) {
    const wk_ase_format *format = &w->reading->format;
    const wk_ase_tag *tag = &w->file->tags[index];
    if (name->number >= 0) {
        return wk_ase_frame_in_tag(format, tag, name->number);
    }
    int next = w->tags[index].last_frame + 1;
    if (!format->counts_from_tag && shares_title(w, name) && w->last_frame < tag->to) {
        next = (int)wk_max(next, w->last_frame + 1);
    }
    return next <= tag->to ? next : -1;
}

/* Of the tags that have the name's tag's name: the one that is being read if it goes on, else the
 * next that has such a frame. -1 if none has. */
static int choose_tag(const walk *w, const wk_ase_name *name) {
    int current = w->tags[name->tag].current;
    if (current >= 0 && w->reading->sprite_of_tag[current] == w->reading->sprite_count - 1 &&
        shares_title(w, name) && frame_in_tag(w, name, current) > w->tags[current].last_frame) {
        return current;
    }
    int next = current >= 0 ? w->reading->next_of_name[current] : name->tag;
    for (int tries = 0; next >= 0 && tries < MOST_NAMESAKES; tries++) {
        if (frame_in_tag(w, name, next) >= 0) {
            return next;
        }
        next = w->reading->next_of_name[next];
    }
    return -1;
}

/* A sprite's frames rise, except that Split Tags goes back for a tag that overlaps the one before.
 * With no title to go by, a tag that goes back to frame 0 is more likely the next sprite's. */
static bool is_in_current_sprite(const walk *w, const wk_ase_name *name, int tag, int frame) {
    if (!shares_title(w, name)) {
        return false;
    }
    if (tag < 0 || w->last_tag < 0) {
        return frame > w->last_frame;
    }
    bool may_go_back = w->reading->format.counts_from_tag && tag > w->last_tag &&
                       (*name->title || w->file->tags[tag].from > 0);
    return w->tags[tag].sorted_run == w->tags[w->last_tag].sorted_run &&
           (frame > w->last_frame || may_go_back);
}

static void keep_frame(walk *w, int index, int tag, int frame) {
    wk_ase_reading *reading = w->reading;
    const wk_ase_name *name = &reading->names[index];
    if (!is_in_current_sprite(w, name, tag, frame)) {
        w->sprites[reading->sprite_count++].title = name->title;
        w->layer = name->layer;
        w->last_tag = -1;
    }
    wk_ase_exported_sprite *sprite = current_sprite(w);
    sprite->title = *sprite->title ? sprite->title : name->title;
    sprite->length = (int)wk_max(sprite->length, frame + 1);
    sprite->may_be_longer |= name->number >= 0 || tag >= 0;
    w->last_frame = frame;
    if (tag >= 0) {
        w->last_tag = w->tags[name->tag].current = tag;
        w->tags[tag].last_frame = frame;
        reading->sprite_of_tag[tag] = reading->sprite_count - 1;
    }
    w->origins[reading->origins.count++] =
        (wk_ase_origin){reading->sprite_count - 1, frame, tag, index, w->file->frames[index].cell};
}

static void read_frame(walk *w, int index) {
    wk_ase_reading *reading = w->reading;
    const wk_ase_name *name = &reading->names[index];
    if (shares_title(w, name) && name->layer && w->layer && strcmp(name->layer, w->layer) != 0) {
        reading->is_layered = true;
    } else if (name->tag < 0) {
        int next = shares_title(w, name) ? w->last_frame + 1 : 0;
        keep_frame(w, index, -1, name->number >= 0 ? name->number : next);
    } else {
        int tag = choose_tag(w, name);
        int current = w->tags[name->tag].current;
        if (tag >= 0) {
            keep_frame(w, index, tag, frame_in_tag(w, name, tag));
        } else if (current >= 0 && name->number >= 0 && frame_in_tag(w, name, current) >= 0) {
            /* A tag's frames come again: for another layer, in a format of the user's own. */
            reading->is_layered = true;
        } else {
            reading->misfits++;
        }
    }
}

/* A later cell is of the same frame as the one before it, if that was kept. */
static void read_later_cell(walk *w, int index) {
    int count = w->reading->origins.count;
    if (count > 0 && w->origins[count - 1].frame == index - 1) {
        w->origins[count] = w->origins[count - 1];
        w->origins[count].frame = index;
        w->origins[count].cell = w->file->frames[index].cell;
        w->reading->origins.count++;
    }
}

static int compare_origins(const void *first, const void *second) {
    const wk_ase_origin *a = first;
    const wk_ase_origin *b = second;
    if (a->sprite != b->sprite) {
        return a->sprite - b->sprite;
    }
    return a->number != b->number ? a->number - b->number : a->frame - b->frame;
}

/* Frames that are missing ahead of a tag count only if the tag itself is there to its end. Part of
 * one tag is as likely to be a sprite that is called after it, with a range that is wrong. */
static bool follows_gap(const walk *w, int index) {
    const wk_ase_origin *origin = &w->origins[index];
    if (index > 0 && origin[-1].sprite == origin->sprite) {
        return origin->number > origin[-1].number + 1;
    }
    return origin->number > 0 &&
           (origin->tag < 0 || w->tags[origin->tag].last_frame == w->file->tags[origin->tag].to);
}

bool wk_ase_find_sprites(const wk_ase_export *file, wk_ase_reading *reading) {
    wk_arena *arena = reading->arena;
    walk w = {.file = file,
              .reading = reading,
              .tags = WK_NEW(arena, tag_progress, file->tag_count),
              .origins = WK_NEW(arena, wk_ase_origin, file->frame_count),
              .sprites = WK_NEW(arena, wk_ase_exported_sprite, file->frame_count),
              .last_tag = -1};
    int *untagged_before = WK_NEW(arena, int, file->frame_count + 1);
    reading->sprite_of_tag = WK_NEW(arena, int, file->tag_count);
    if (arena->failed) {
        return false;
    }
    for (int i = 0, run = 0; i < file->tag_count; i++) {
        run += wk_ase_tag_starts_sprite(file->tags, i);
        w.tags[i] = (tag_progress){run, file->tags[i].from - 1, -1};
        reading->sprite_of_tag[i] = -1;
    }
    for (int i = 0; i < file->frame_count; i++) {
        (file->frames[i].is_later_cell ? read_later_cell : read_frame)(&w, i);
    }
    qsort(w.origins, (size_t)reading->origins.count, sizeof *w.origins, compare_origins);
    for (int i = 0; i < reading->origins.count; i++) {
        reading->has_gaps |= follows_gap(&w, i);
        untagged_before[i + 1] = untagged_before[i] + (w.origins[i].tag < 0);
    }
    reading->origins.items = w.origins;
    reading->untagged_before = untagged_before;
    reading->sprites = w.sprites;
    return true;
}
