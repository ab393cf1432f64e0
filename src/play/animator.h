/* What the animator's files share. */
#ifndef WK_PLAY_ANIMATOR_H
#define WK_PLAY_ANIMATOR_H

#include "play/track.h"

/* In its clock's flags. */
enum {
    WK_ANIMATOR_PAUSED = 1 << 0,
    WK_ANIMATOR_REVERSED = 1 << 1 /* its latest speed other than 0 was negative */
};

static inline wk_frozen_shape wk_animator_shape(const wick_animator *animator) {
    const wick_sheet *sheet = animator->private_sheet;
    return wk_frozen_shape_within(sheet ? sheet->animated : 0, sizeof animator->private_from);
}

static inline wk_fade_room wk_animator_room(wick_animator *animator) {
    return (wk_fade_room){animator->private_from, sizeof animator->private_from,
                          wk_animator_shape(animator)};
}

static inline wk_spot wk_animator_spot(const wick_animator *animator) {
    return wk_head_spot(&animator->private_track.head, animator->private_sheet,
                        wk_clock_now(&animator->private_clock));
}

/* Moves the anchor to now, as every input must before it changes the track. */
void wk_animator_settle(wick_animator *animator);

/* A playhead at the beginning of a clip, for the direction that it will run in. */
wk_playhead wk_animator_new_head(const wick_animator *animator, uint16_t clip, float override);

void wk_animator_mix(const wick_animator *animator, wk_mix *mix);

#endif
