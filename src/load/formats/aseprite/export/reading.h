/* One way of reading an export, and the steps that make it. model.h has the whole picture. A step
 * returns false only if the reading's arena ran out of memory. */
#ifndef WK_LOAD_FORMATS_ASEPRITE_EXPORT_READING_H
#define WK_LOAD_FORMATS_ASEPRITE_EXPORT_READING_H

#include "load/formats/aseprite/origins.h"

typedef struct wk_ase_exported_frame {
    const char *name;
    wick_rect cell;     /* as in wk_ase_origin */
    bool is_later_cell; /* of the same frame as the one before */
} wk_ase_exported_frame;

/* What the file says. */
typedef struct wk_ase_export {
    wk_sheet_job *job;
    const wk_ase_exported_frame *frames;
    int frame_count;
    wk_ase_tag *tags;
    int tag_count;
    bool names_aseprite; /* as its `app` */
    bool is_recent;      /* older versions moved the tags to suit the frames that they left out */
    bool is_shuffled;    /* the frames are no longer in the exporter's order */
} wk_ase_export;

typedef enum wk_ase_digits {
    WK_ASE_DIGITS_AFTER_SPACE, /* as in the default format, so "enemy3" is a title */
    WK_ASE_ANY_DIGITS,
    WK_ASE_NO_DIGITS
} wk_ase_digits;

/* The format of the frames' names. */
typedef struct wk_ase_format {
    wk_ase_digits digits; /* which of those that end a name are its number */
    int first_number;     /* 0 or 1 */
    bool has_layer, has_tag;
    bool counts_from_tag; /* {tagframe}, or {frame} with Split Tags */
} wk_ase_format;

/* A frame's name taken apart. Its texts are keys: see wk_ase_key. */
typedef struct wk_ase_name {
    const char *title; /* "" if it has none, or if the tag's own name takes it in */
    const char *layer; /* or NULL */
    int tag;           /* the first of the name that it gives, or -1 */
    int number;        /* counting from 0, or -1 */
} wk_ase_name;

typedef struct wk_ase_exported_sprite {
    const char *title;
    int length;         /* up to the last frame that was exported */
    bool may_be_longer; /* false if it has no number and no tag, as a sprite of one frame */
} wk_ase_exported_sprite;

typedef struct wk_ase_reading {
    wk_arena *arena;
    wk_ase_format format;
    /* From wk_ase_read_names. */
    const wk_ase_name *names; /* for each frame */
    const char **tag_keys;
    int *next_of_name; /* for each tag, the next of the same name, or -1 */
    bool has_tag_mark; /* a name gives its tag as the default format does, after " #" */
    /* From wk_ase_find_sprites. */
    wk_ase_origins origins;
    const int *untagged_before; /* for each origin and the end, how many before it name no tag */
    const wk_ase_exported_sprite *sprites;
    int sprite_count;
    int *sprite_of_tag; /* -1, until owners are found, for a tag that no frame names */
    bool is_layered;    /* the frames of further layers were passed over */
    bool has_gaps;      /* a sprite lacks frames before its last */
    int misfits;        /* frames whose names this format cannot have made */
} wk_ase_reading;

/* A tag, slice or layer, whose sprite is to be found. */
typedef struct wk_ase_listed {
    const char *name;
    int from, to; /* the frames that it uses; none if `to` is less */
    bool is_tag;
    bool starts_sprite; /* it cannot follow the one before it in one sprite */
    int sprite;         /* -1 if not known yet */
} wk_ase_listed;

typedef struct wk_ase_owners {
    bool are_named; /* every item's name has its sprite's title */
    int doubtful;   /* an item that could as well be another sprite's, or -1 */
} wk_ase_owners;

/* The text with each run of separators as one '_', and none at either end. Frames and tags are
 * named by different formats, so "hero #run" must match "hero_run". */
char *wk_ase_key(wk_arena *arena, const char *text, size_t length);

/* Whether the name ends as those of the default format do. */
bool wk_ase_has_default_ending(const char *name);

/* The frame of its sprite that number `number` in a name of `tag` stands for; -1 if the tag has no
 * such frame. */
int wk_ase_frame_in_tag(const wk_ase_format *format, const wk_ase_tag *tag, int number);

/* Whether tag `index` breaks the order in which one sprite's tags are listed. */
bool wk_ase_tag_starts_sprite(const wk_ase_tag *tags, int index);

bool wk_ase_read_names(const wk_ase_export *file, wk_ase_reading *reading);

bool wk_ase_find_sprites(const wk_ase_export *file, wk_ase_reading *reading);

/* Whether an item runs further past a sprite's last frame than a few blank frames explain. */
bool wk_ase_runs_far_past(const wk_ase_listed *item, int length);

/* Sets the `sprite` of each item that has none. */
bool wk_ase_find_owners(const wk_ase_reading *reading, wk_ase_listed *items, int count,
                        wk_ase_owners *owners);

#endif
