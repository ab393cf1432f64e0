/* A short cut past the pose, for a track that shows one picture and has no curves. */
#ifndef WK_PLAY_LONE_H
#define WK_PLAY_LONE_H

#include "play/animator.h"

typedef struct wk_lone_picture {
    const wick_sheet *sheet;
    const wk_picture *picture;
    bool flipped;
} wk_lone_picture;

/* Each says whether that one picture is all that the pose would hold. */
static inline bool wk_spot_lone_picture(const wk_spot *spot, const wick_sheet *sheet,
                                        wk_lone_picture *lone) {
    int frame = wk_spot_frame(spot);
    if (frame == WK_HIDDEN || spot->clip->channels) {
        return false;
    }
    *lone = (wk_lone_picture){sheet, &spot->clip->pictures[frame], spot->flipped};
    return true;
}

static inline bool wk_animator_lone_picture(const wick_animator *animator, wk_lone_picture *lone) {
    if (wk_track_fading(&animator->private_track)) {
        return false;
    }
    wk_spot spot = wk_animator_spot(animator);
    return wk_spot_lone_picture(&spot, animator->private_sheet, lone);
}

#endif
