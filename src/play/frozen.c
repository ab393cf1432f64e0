#include "play/frozen.h"

#include "base/hash.h"

#include <float.h>

enum {
    FROZEN_FRAMES = 4,
    FULL_WEIGHT = 1 << 14
};

/* Four of these come first, then a float or two for each channel. All are copied as bytes, since
 * the same room holds a playhead at other times. */
typedef struct packed_frame {
    uint16_t clip, frame;
    uint16_t weight_and_flip;
} packed_frame;

#define FRAMES_SIZE (FROZEN_FRAMES * sizeof(packed_frame))

size_t wk_frozen_size(wk_frozen_shape shape) {
    size_t size = FRAMES_SIZE;
    for (uint64_t left = shape.channels; left; left &= left - 1) {
        size += sizeof(float) << shape.covers;
    }
    return size;
}

wk_frozen_shape wk_frozen_shape_within(uint64_t channels, size_t size) {
    uint64_t left_out = channels;
    for (size_t used = FRAMES_SIZE; left_out && used + sizeof(float) <= size;
         used += sizeof(float)) {
        left_out &= left_out - 1;
    }
    return (wk_frozen_shape){channels & ~left_out, false};
}

/* Makes one entry of each frame that shows more than once, and flattens stacks. */
static int merge_frames(wk_pictures *pictures) {
    int count = 0;
    for (int i = 0; i < pictures->count; i++) {
        wk_shown shown = pictures->shown[i];
        shown.weight *= shown.opacity;
        wk_shown *same = pictures->shown;
        while (same < pictures->shown + count &&
               (same->clip != shown.clip || same->frame != shown.frame ||
                same->flipped != shown.flipped)) {
            same++;
        }
        if (same == pictures->shown + count) {
            pictures->shown[count++] = shown;
        } else {
            same->weight += shown.weight;
        }
    }
    return count;
}

static unsigned char *put_float(unsigned char *at, double value) {
    float narrow = (float)(value > FLT_MAX ? FLT_MAX : (value < -FLT_MAX ? -FLT_MAX : value));
    memcpy(at, &narrow, sizeof narrow);
    return at + sizeof narrow;
}

static float take_float(const unsigned char **at) {
    float value;
    memcpy(&value, *at, sizeof value);
    *at += sizeof value;
    return value;
}

void wk_freeze(void *frozen, wk_frozen_shape shape, wk_mix *mix) {
    wk_pictures *pictures = &mix->pictures;
    int count = wk_keep_heaviest(pictures->shown, merge_frames(pictures), FROZEN_FRAMES,
                                 wk_clamp01(pictures->cover));
    packed_frame frames[FROZEN_FRAMES] = {{0}};
    /* Rounding the running total keeps the sum exact, so a solid character stays solid. */
    float total = 0;
    int packed = 0;
    for (int i = 0; i < count; i++) {
        const wk_shown *shown = &pictures->shown[i];
        total += shown->weight;
        int weight = (int)(wk_clamp01(total) * FULL_WEIGHT + 0.5F) - packed;
        packed += weight;
        frames[i] =
            (packed_frame){shown->clip, shown->frame, (uint16_t)(weight * 2 + shown->flipped)};
    }
    memcpy(frozen, frames, sizeof frames);
    unsigned char *at = (unsigned char *)frozen + FRAMES_SIZE;
    wk_mix_add_cover(mix, shape.channels, 0);
    for (uint64_t left = shape.channels; left; left &= left - 1) {
        int channel = wk_first_channel(left);
        at = put_float(at, mix->channel[channel].sum);
        at = shape.covers ? put_float(at, mix->channel[channel].cover) : at;
    }
}

void wk_thaw(const void *frozen, wk_frozen_shape shape, wk_mix *mix, float weight,
             float picture_weight) {
    packed_frame frames[FROZEN_FRAMES];
    memcpy(frames, frozen, sizeof frames);
    for (int i = 0; i < FROZEN_FRAMES; i++) {
        wk_shown shown = {.clip = frames[i].clip,
                          .frame = frames[i].frame,
                          .flipped = frames[i].weight_and_flip & 1,
                          .from = mix->pictures.cover,
                          .weight = picture_weight * (float)(frames[i].weight_and_flip >> 1) /
                                    FULL_WEIGHT,
                          .opacity = 1};
        wk_pictures_add(&mix->pictures, shown);
        mix->pictures.cover += shown.weight;
    }
    const unsigned char *at = (const unsigned char *)frozen + FRAMES_SIZE;
    for (uint64_t left = shape.channels; left; left &= left - 1) {
        double sum = (double)take_float(&at);
        double cover = shape.covers ? (double)take_float(&at) : 1;
        wk_mix_add_channel(mix, wk_first_channel(left), (double)weight * sum,
                           (double)weight * cover);
    }
}

uint64_t wk_frozen_hash(uint64_t hash, const void *frozen, wk_frozen_shape shape) {
    packed_frame frames[FROZEN_FRAMES];
    memcpy(frames, frozen, sizeof frames);
    for (int i = 0; i < FROZEN_FRAMES; i++) {
        hash = wk_hash_int(hash, frames[i].clip);
        hash = wk_hash_int(hash, frames[i].frame);
        hash = wk_hash_int(hash, frames[i].weight_and_flip);
    }
    const unsigned char *at = (const unsigned char *)frozen + FRAMES_SIZE;
    for (size_t used = FRAMES_SIZE; used < wk_frozen_size(shape); used += sizeof(float)) {
        hash = wk_hash_float(hash, take_float(&at));
    }
    return hash;
}
