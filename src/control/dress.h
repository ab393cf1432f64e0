/* One frame of the rig's clips, as a part that wears a skin shows it. */
#ifndef WK_CONTROL_DRESS_H
#define WK_CONTROL_DRESS_H

#include "play/marks.h"
#include "play/pose.h"
#include "rig/rig.h"

/* What a skin shows for a frame of one of the rig's clips; NULL if nothing. */
static inline const wk_picture *wk_skin_picture(const wick_skin *skin, unsigned clip, int frame) {
    const wk_skin_clip *own = &skin->clips[clip - 1];
    return own->count ? &own->pictures[wk_min(frame, own->count - 1)] : NULL;
}

/* Puts a frame on the point that its part rides on. Without the point it is not drawn. */
static inline void wk_ride(const wick_sheet *sheet, uint32_t label, const wk_shown *shown,
                           wick_pose_frame *frame) {
    const wk_clip *clip = wk_clip_or_silent(sheet, shown->clip);
    const wk_mark *point = wk_marks_find(&clip->marks[shown->frame], WK_MARK_POINT, label);
    if (!point) {
        frame->frame = WICK_BLANK_FRAME;
        return;
    }
    const wk_picture *picture = &clip->pictures[shown->frame];
    wk_transform transform = wk_frame_transform(picture->origin, picture->flip_x != shown->flipped,
                                                picture->flip_y, (wick_vec2){0});
    frame->shift = wk_transform_apply(&transform, (wick_vec2){point->rect.x, point->rect.y});
}

/* `attach` is the point that the part rides on, or 0. */
static inline wick_pose_frame wk_dress_frame(const wick_skin *skin, uint32_t attach,
                                             const wk_shown *shown) {
    const wk_picture *picture =
        shown->frame == WK_NO_FRAME ? NULL : wk_skin_picture(skin, shown->clip, shown->frame);
    wick_pose_frame frame = wk_pose_frame(skin->sheet, picture, shown);
    if (picture && attach) {
        wk_ride(skin->rig->sheet, attach, shown, &frame);
    }
    return frame;
}

#endif
