/* Reading back the windows, boxes and points at a spot. */
#ifndef WK_PLAY_MARKS_H
#define WK_PLAY_MARKS_H

#include "play/placement.h"
#include "play/playhead.h"

/* From a part to the world. */
wk_transform wk_world_transform(const float *channels, const wick_placement *placement);

/* A box or point of the spot's frame, through `world`, or relative to the pivot if that is NULL. */
wick_box wk_spot_box(const wick_sheet *sheet, const wk_spot *spot, const wk_mark *mark,
                     const wk_transform *world);

/* The first mark of that kind and label, or NULL. */
const wk_mark *wk_marks_find(const wk_marks *marks, wk_mark_kind kind, uint32_t label);

/* Whether a window or box with that label is live. */
bool wk_spot_is_open(const wk_spot *spot, uint32_t label);

/* Finds a box or point, and writes it to `box` if that is not NULL. */
bool wk_spot_find(const wick_sheet *sheet, const wk_spot *spot, wk_mark_kind kind, uint32_t label,
                  const wk_transform *world, wick_box *box);

/* Passes on `found`, with the place of the point that was found as a box. `point` may be NULL. */
static inline bool wk_box_as_point(bool found, const wick_box *box, wick_vec2 *point) {
    if (found && point) {
        *point = box->corners[0];
    }
    return found;
}

/* Appends the live boxes to the `count` already in `boxes`, and returns the new count. */
int wk_spot_boxes(const wick_sheet *sheet, const wk_spot *spot, const wk_transform *world,
                  wick_box *boxes, int count, int capacity);

#endif
