/* The mix of an interrupted fade, packed small enough to live in a character's state. */
#ifndef WK_PLAY_FROZEN_H
#define WK_PLAY_FROZEN_H

#include "play/mix.h"

/* Which channels a frozen mix has room for. */
typedef struct wk_frozen_shape {
    uint64_t channels;
    bool covers; /* needed only where there is more to show through than the rest value */
} wk_frozen_shape;

size_t wk_frozen_size(wk_frozen_shape shape);

/* The shape for as many of `channels` as fit in `size` bytes, without covers. */
wk_frozen_shape wk_frozen_shape_within(uint64_t channels, size_t size);

/* Packs the four heaviest frames of `mix`, which it spoils, and its channels. */
void wk_freeze(void *frozen, wk_frozen_shape shape, wk_mix *mix);

/* Adds a frozen mix to `mix`, as wk_mix_add_spot would add a clip. */
void wk_thaw(const void *frozen, wk_frozen_shape shape, wk_mix *mix, float weight,
             float picture_weight);

uint64_t wk_frozen_hash(uint64_t hash, const void *frozen, wk_frozen_shape shape);

#endif
