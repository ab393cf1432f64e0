/* What one track shows at an instant, before any part or skin: weighted frames of the sheet's
 * clips, and weighted channels. */
#ifndef WK_PLAY_MIX_H
#define WK_PLAY_MIX_H

#include "flipwick/play.h"
#include "play/playhead.h"

/* In 16 bits, in place of a frame. */
#define WK_NO_FRAME UINT16_MAX

/* A frame that has the stretch [from, from + weight) of the line from 0 to 1. Frames on higher
 * levels are stacked over those of the same stretch below. */
typedef struct wk_shown {
    uint16_t clip, frame;
    uint16_t level;
    bool flipped;
    float from, weight, opacity;
} wk_shown;

enum {
    WK_MIX_CAPACITY = 160
};

typedef struct wk_pictures {
    int count, levels;
    float cover; /* how much of the line is taken; over the rest, the layers below show */
    wk_shown shown[WK_MIX_CAPACITY];
} wk_pictures;

typedef struct wk_mix {
    uint64_t channels; /* the bits of those that have entries below */
    struct {
        double sum;   /* of weight x (value - rest) */
        double cover; /* the weight of the motions that animate it */
    } channel[WICK_MAX_CHANNELS];
    wk_pictures pictures;
} wk_mix;

/* These are large, so they are cleared lazily and never by an initialiser. */
static inline void wk_pictures_clear(wk_pictures *pictures) {
    pictures->count = pictures->levels = 0;
    pictures->cover = 0;
}

static inline void wk_mix_clear(wk_mix *mix) {
    mix->channels = 0;
    wk_pictures_clear(&mix->pictures);
}

/* The lowest channel in a mask that is not 0. */
static inline int wk_first_channel(uint64_t channels) {
    int channel = 0;
    while (!(channels >> channel & 1)) {
        channel++;
    }
    return channel;
}

/* The spot's frame at full weight and opacity. */
wk_shown wk_spot_shown(const wk_spot *spot);

/* Each level's frames must come in order along the line. Past the capacity they are left out. */
void wk_pictures_add(wk_pictures *pictures, wk_shown shown);

void wk_mix_add_channel(wk_mix *mix, int channel, double sum, double cover);
void wk_mix_add_cover(wk_mix *mix, uint64_t channels, double weight);

/* Adds the spot's curves, mirrored as its frame is, but no cover. */
void wk_mix_add_curves(wk_mix *mix, const wick_sheet *sheet, const wk_spot *spot, double weight);

/* Adds all of a plain clip, its picture taking the next stretch of the line. */
void wk_mix_add_spot(wk_mix *mix, const wick_sheet *sheet, const wk_spot *spot, float weight,
                     float picture_weight);

/* Keeps the `most` heaviest of `count` frames, in their order, scaled to weigh `total`. */
int wk_keep_heaviest(wk_shown *shown, int count, int most, float total);

#endif
