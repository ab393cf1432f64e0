/* Short cuts past the pose, for a track with no curves that shows one picture, or fades from one to
 * another. Each says whether that is all that the pose would hold. */
#ifndef WK_PLAY_LONE_H
#define WK_PLAY_LONE_H

#include "base/inline.h"
#include "play/animator.h"

typedef struct wk_lone_picture {
    const wick_sheet *sheet;
    const wk_picture *picture;
    bool flipped;
} wk_lone_picture;

typedef struct wk_lone_pair {
    wk_lone_picture from, to;
    float fade; /* the weight of `to` */
} wk_lone_pair;

/* Whether the track dissolves from one playhead to another. If so, gives their spots. */
static inline bool wk_track_two_spots(const wk_track *track, const void *room,
                                      const wick_sheet *sheet, wick_time now, wk_spot *spots,
                                      float *fade) {
    if (!wk_track_has_old(track) || wk_head_has(&track->head, WK_HEAD_CUTS_HALFWAY)) {
        return false;
    }
    wk_playhead old = wk_track_old(room);
    spots[0] = wk_head_spot(&old, sheet, now);
    spots[1] = wk_head_spot(&track->head, sheet, now);
    *fade = wk_track_fade_weight(track, now);
    return true;
}

static WK_INLINE bool wk_spot_lone_picture(const wk_spot *spot, const wick_sheet *sheet,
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

static inline bool wk_animator_lone_pair(const wick_animator *animator, wk_lone_pair *pair) {
    const wick_sheet *sheet = animator->private_sheet;
    wk_spot spots[2];
    return wk_track_two_spots(&animator->private_track, animator->private_from, sheet,
                              wk_clock_now(&animator->private_clock), spots, &pair->fade) &&
           wk_spot_lone_picture(&spots[0], sheet, &pair->from) &&
           wk_spot_lone_picture(&spots[1], sheet, &pair->to);
}

#endif
