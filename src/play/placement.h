/* The one transform from a frame to the world, which drawing, boxes and points all use:
 * placement after channels after frame. */
#ifndef WK_PLAY_PLACEMENT_H
#define WK_PLAY_PLACEMENT_H

#include "base/transform.h"
#include "flipwick/play.h"

/* From the untrimmed frame to the part. */
static inline wk_transform wk_frame_transform(wick_vec2 origin, bool flip_x, bool flip_y,
                                              wick_vec2 shift) {
    float x = flip_x ? -1.0F : 1.0F;
    float y = flip_y ? -1.0F : 1.0F;
    return (wk_transform){x, 0, x * origin.x + shift.x, 0, y, y * origin.y + shift.y};
}

/* From the part to the character. */
static inline wk_transform wk_channels_transform(const float *channels) {
    wick_vec2 scale = {channels[WICK_CHANNEL_SCALE_X], channels[WICK_CHANNEL_SCALE_Y]};
    wick_vec2 position = {channels[WICK_CHANNEL_X], channels[WICK_CHANNEL_Y]};
    return wk_transform_make(scale, channels[WICK_CHANNEL_ROTATION], position);
}

/* From the character to the world. */
static inline wk_transform wk_placement_transform(const wick_placement *placement) {
    wick_vec2 scale = {placement->flip_x ? -1.0F : 1.0F, placement->flip_y ? -1.0F : 1.0F};
    if (placement->has_scale) {
        scale = (wick_vec2){scale.x * placement->scale_x, scale.y * placement->scale_y};
    }
    return wk_transform_make(scale, placement->rotation, (wick_vec2){placement->x, placement->y});
}

#endif
