/* Turning a mix into the parts of a pose. */
#ifndef WK_PLAY_POSE_H
#define WK_PLAY_POSE_H

#include "play/mix.h"

/* Like wick_pose_part_make, leaving the unused frames untouched. */
static inline void wk_pose_part_reset(wick_pose_part *part) {
    part->frame_count = 0;
    part->tint = (wick_color){255, 255, 255, 255};
    for (int i = 0; i < WICK_BUILTIN_CHANNELS; i++) {
        part->channels[i] = i >= WICK_CHANNEL_SCALE_X ? 1.0F : 0.0F;
    }
}

static inline bool wk_pose_has_room(const wick_pose *pose, int parts) {
    return pose->parts && pose->capacity >= parts;
}

/* `picture` is NULL where there is nothing to draw. */
static inline wick_pose_frame wk_pose_frame(const wick_sheet *sheet, const wk_picture *picture,
                                            const wk_shown *shown) {
    wick_pose_frame frame = {.sheet = sheet,
                             .frame = WICK_BLANK_FRAME,
                             .weight = shown->weight,
                             .opacity = shown->opacity};
    if (picture) {
        frame.frame = picture->frame;
        frame.origin = picture->origin;
        frame.flip_x = picture->flip_x != shown->flipped;
        frame.flip_y = picture->flip_y;
    }
    return frame;
}

/* Lists one level's frames along the line, with blanks in its gaps, and no more than a part holds.
 * `out` needs room for 2 x WK_MIX_CAPACITY. */
int wk_pictures_level(const wk_pictures *pictures, int level, wk_shown *out);

/* A channel of a mix that has only its rest value below it. */
float wk_mix_channel(const wk_mix *mix, const wick_sheet *sheet, int channel);

/* Fills a pose of one part from a mix of a sheet's own clips, or from a single spot. */
void wk_pose_of_mix(wick_pose *pose, const wick_sheet *sheet, const wk_mix *mix);
void wk_pose_of_spot(wick_pose *pose, const wick_sheet *sheet, const wk_spot *spot);

#endif
