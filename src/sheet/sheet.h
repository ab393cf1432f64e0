/* A sheet's compiled form. */
#ifndef WK_SHEET_SHEET_H
#define WK_SHEET_SHEET_H

#include "base/cycle.h"
#include "base/names.h"
#include "flipwick/sheet.h"
#include "sheet/data.h"

/* Of frames, clips and states: ids are 16 bits wide. */
#define WK_MAX_ITEMS 65535

/* The clip that a loader makes of frames with no other name, and that a skin falls back on. */
#define WK_DEFAULT_CLIP "default"

#define WK_DEFAULT_DURATION (100 * WICK_MILLISECOND)

/* A frame as a clip shows it, with pivot, offset and flips worked out. */
typedef struct wk_picture {
    int32_t frame;    /* in the sheet, or WICK_BLANK_FRAME */
    wick_vec2 origin; /* the offset less the pivot */
    bool flip_x, flip_y;
} wk_picture;

typedef enum wk_mark_kind {
    WK_MARK_WINDOW,
    WK_MARK_BOX,
    WK_MARK_POINT
} wk_mark_kind;

/* A window, box or point on one frame. A point is a rectangle of no size. */
typedef struct wk_mark {
    uint32_t label;
    wk_mark_kind kind;
    wick_rect rect;          /* in the untrimmed frame */
    const wick_box_def *box; /* NULL unless it is one */
} wk_mark;

static inline const wick_data *wk_mark_data(const wk_mark *mark) {
    return mark->box ? wk_data_or_null(&mark->box->data) : NULL;
}

/* Where a part attaches to a point or a box, in the untrimmed frame. */
static inline wick_vec2 wk_mark_attachment(const wk_mark *mark) {
    if (mark->box && mark->box->has_at) {
        return mark->box->at;
    }
    return (wick_vec2){mark->rect.x + mark->rect.width / 2, mark->rect.y + mark->rect.height / 2};
}

static inline int wk_mark_compare(const wk_mark *a, const wk_mark *b) {
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : (a->label > b->label) - (a->label < b->label);
}

/* One frame's marks, ordered by kind and then label, so that two frames compare in one pass. */
typedef struct wk_marks {
    wk_mark *items;
    int count;
    int span_count; /* the windows and boxes, which come before the points */
} wk_marks;

/* A frame's time on screen, in a segment. */
typedef struct wk_step {
    wick_time start;
    int frame; /* within the clip */
} wk_step;

/* Something to report in a segment: an event, a frame's motion, or only that the live windows and
 * boxes change. */
typedef struct wk_cue {
    wick_time along;       /* from where the segment is entered */
    uint32_t label;        /* an event's name, or 0 */
    int motion;            /* the clip frame whose motion it reports, or -1 */
    int order;             /* among cues of one time */
    bool on_entry;         /* it belongs to a frame, not to a time */
    const wick_data *data; /* an event's, or NULL */
} wk_cue;

/* In the order that they are met, followed by one at WK_NEVER. */
typedef struct wk_cues {
    const wk_cue *items;
    int count;
} wk_cues;

/* A stretch of timeline with a length above 0, or an unused one of length 0. */
typedef struct wk_segment {
    wick_time length;
    wick_time step_length; /* if all of its steps are equally long; else 0 */
    const wk_step *steps;
    int step_count;
    wk_cues cues[2]; /* forwards, and backwards */
} wk_segment;

typedef struct wk_curve {
    const wick_key *keys;
    int key_count;
    int channel;
    bool step;
} wk_curve;

/* The timeline is `head`, then `body` over and over, then `tail`. For an endless clip the head is
 * the first cycle, and the body also fills all of the time before 0. What every sprite reads comes
 * first, to share a cache line. */
typedef struct wk_clip {
    wick_time length;
    wick_time head_until; /* from 0 up to this, the timeline is the head, once or over and over */
    wick_time even_until; /* the same if the head's steps are equally long; else 0 */
    const wk_picture *pictures; /* for each frame; one blank if it has none */
    uint64_t channels;          /* a bit for each one that it animates */
    wk_cycle head_cycle;
    wk_segment head, body, tail;
    const char *name;
    wick_time first_cycle, period; /* of its frames, whether or not it ends */
    bool endless;
    bool has_pictures; /* false if it animates channels only */
    bool has_spans;
    bool is_plain_loop;     /* endless, with no intro, and no window or box that opens or closes */
    bool takes_whole_lines; /* of a grid: its rig file did not say where it stops */
    wick_end end;
    const wk_marks *marks; /* like `pictures` */
    const wk_curve *curves;
    int curve_count;
    const wick_data *data; /* or NULL */
    const wick_clip_def *authored;
    /* The same with nothing left to inherit: every frame has its duration and its pivot in pixels,
     * and the boxes and events of the sheet's frames are listed. */
    const wick_clip_def *resolved;
} wk_clip;

/* What is left of a page whose pixels were freed: their alpha, row by row. */
typedef struct wk_alphas {
    int owners;      /* pages, since those that shared their pixels share this */
    bool is_one_bit; /* eight pixels to a byte, from its lowest bit; otherwise one */
    uint8_t bytes[];
} wk_alphas;

typedef struct wk_page {
    wick_image image;
    const char *file; /* that it was decoded from, or NULL */
    wick_grid grid;   /* that cut it, or zeros */
    wick_grid_options grid_options;
    int columns, rows;
    struct wk_pooled_image *pooled; /* which owns the pixels; NULL if the page does */
    wk_alphas *alphas;              /* NULL until its pixels are freed */
    bool is_packed;                 /* by Flipwick, with trimmed pictures */
    bool is_paper;                  /* an artist's image that a bundle only remembers */
} wk_page;

/* Where a frame lay before it was trimmed. See sheet/originals.h. */
typedef struct wk_old_place {
    bool has_moved;
    uint8_t turn;
    int page; /* in `trimmed_pages` */
    int x, y, width, height, trim_x, trim_y;
} wk_old_place;

/* How a sheet's art was laid out, for cutting another image like it. */
typedef struct wk_sheet_layout {
    wk_page page; /* the first, without its pixels; of no size if there is nothing to go by */
    bool is_only_page;
    int frame_width, frame_height; /* of the first frame, untrimmed */
    bool has_equal_frames;
} wk_sheet_layout;

typedef struct wk_channel {
    const char *name;
    float rest;
} wk_channel;

struct wick_sheet {
    uint64_t serial; /* tells it from an earlier sheet that had the same address */
    uint64_t hash;   /* of all that affects play, as for wick_rig_hash; 0 if it has errors */
    /* In a bundle, which has no paths to tell by: the `serial` of the sheet whose file this is
     * other layers of. Otherwise 0. */
    uint64_t shares_frames_of;
    wk_arena arena;
    const char *format;           /* such as "aseprite-json"; "built" if made in code */
    const char *file;             /* or NULL */
    WK_ARRAY(const char *) files; /* every file and folder that it was read from */
    wick_pivot pivot;             /* that its rig file gave to every frame, if any */
    WK_ARRAY(wk_page) pages;
    WK_ARRAY(wick_frame) frames;        /* with name, full size and duration filled in */
    WK_ARRAY(wk_page) trimmed_pages;    /* without their pixels */
    WK_ARRAY(wk_old_place) old_places;  /* for each frame, up to the last that has moved */
    const wk_sheet_layout *base_layout; /* of what a rig file's `sheet` names; else NULL */
    WK_ARRAY(wick_box_def) frame_boxes;
    WK_ARRAY(wick_event_def) frame_events;
    WK_ARRAY(wk_clip) clips;
    WK_ARRAY(struct wk_nine_slice) nine_slices; /* by label and frame: see sheet/nine_slices.h */
    WK_ARRAY(const char *) labels; /* names of events, windows, boxes and points; ids from 1 */
    wk_channel channels[WICK_MAX_CHANNELS];
    int channel_count;
    uint64_t animated; /* a bit for each channel that any clip animates */
    wk_names frame_names, clip_names, label_names; /* each to its position, counting from 1 */
};

/* The clip with that id, or NULL. */
static inline const wk_clip *wk_sheet_clip(const wick_sheet *sheet, unsigned id) {
    return sheet && id >= 1 && id <= (unsigned)sheet->clips.count ? &sheet->clips.items[id - 1]
                                                                  : NULL;
}

static inline const char *wk_sheet_label(const wick_sheet *sheet, uint32_t label) {
    return sheet->labels.items[label - 1];
}

static inline const uint8_t *wk_image_pixel(const wick_image *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * 4;
}

static inline size_t wk_image_bytes(const wick_image *image) {
    return (size_t)image->width * (size_t)image->height * 4;
}

/* Frees a page's pixels, or gives up its share of them. */
void wk_page_free_pixels(wk_page *page, const wick_allocator *allocator);

/* `pivot` in pixels of `frame`, falling back on the frame's own. `frame` may be NULL. */
wick_vec2 wk_pivot_pixels(wick_pivot pivot, const wick_frame *frame);

/* Sets `in_clip[frame]` for each of the sheet's frames that some clip shows. */
void wk_sheet_mark_frames_in_clips(const wick_sheet *sheet, bool *in_clip);

/* False if any page has none: it was baked without them, or they have been freed. */
bool wk_sheet_has_pixels(const wick_sheet *sheet);

/* The RGBA bytes of pixel (x, y) of a frame's upright, trimmed picture. On a page with no pixels,
 * all are one and the same solid grey. */
const uint8_t *wk_frame_texel(const wick_sheet *sheet, const wick_frame *frame, int x, int y);

/* Columns `left` up to `right` and rows `top` up to `bottom`. */
typedef struct wk_extent {
    int left, top, right, bottom;
} wk_extent;

/* The part of its page that a frame lies on. */
wk_extent wk_frame_area(const wick_frame *frame);

/* The smallest area of the untrimmed frame that holds its visible pixels; zeros if it is blank. */
wk_extent wk_frame_art(const wick_sheet *sheet, const wick_frame *frame);

/* Makes premultiplied alpha straight, in place. */
void wk_unpremultiply(const wick_image *image);

/* Whether a sheet is a plain image, with one frame that is all of it. */
bool wk_sheet_is_uncut(const wick_sheet *sheet);

/* Whether a clip's `without`, as a table of names, leaves out a mark. `kind` is the key of a rig
 * file that lists such marks, such as "boxes". */
static inline bool wk_is_left_out(const wk_names *without, const char *kind, const char *name) {
    return wk_names_find(without, name) || wk_names_find(without, kind) ||
           wk_names_find(without, "all");
}

/* Offers `spelling` the name of every clip. */
void wk_sheet_offer_clips(const wick_sheet *sheet, wk_spelling *spelling);

#endif
