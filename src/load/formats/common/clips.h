/* Clips for sheets whose files have none, or have only numbered frames. What returns bool is false
 * only if the load cannot go on. */
#ifndef WK_LOAD_FORMATS_COMMON_CLIPS_H
#define WK_LOAD_FORMATS_COMMON_CLIPS_H

#include "load/formats/readers.h"

/* A frame's name taken apart: "run_07.png" is "run" and 7. */
typedef struct wk_numbered {
    const char *stem; /* "" for a name that is only a number */
    int64_t number;   /* -1 if it has none */
    int frame;
} wk_numbered;

typedef struct wk_naming {
    bool four_digits;       /* Adobe's: "jump20003" is frame 3 of "jump2" */
    const bool *is_instant; /* for each frame, whether the file gives it no time; may be NULL */
    bool is_sequence;       /* a folder, whose names may have their number in the middle */
    bool may_be_parts;      /* the format has another way to mark the frames of an animation */
    wk_names continued;     /* the clips that go on in another file, which has been reported */
} wk_naming;

/* The stem is in the load's arena, and NULL if memory ran out. */
wk_numbered wk_split_name(wk_load *load, const char *name, int frame, const wk_naming *naming);

/* A clip for each stem, in the order of the numbers. */
bool wk_add_numbered_clips(wk_sheet_job *job, const wk_numbered *items, int count, bool implied,
                           const wk_naming *naming);

/* The same from the names of all of the frames. */
bool wk_add_clips_from_names(wk_sheet_job *job, const wk_naming *naming);

/* The clip "default", of every frame. */
bool wk_add_default_clip(wk_sheet_job *job, int repeat);

/* Adds `clip` with the frames `first` to `last`, which exist. */
bool wk_add_range_clip(wk_sheet_job *job, wick_clip_def clip, int first, int last,
                       const bool *is_instant);

#endif
