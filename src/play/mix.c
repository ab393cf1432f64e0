#include "play/mix.h"

#include <string.h>

wk_shown wk_spot_shown(const wk_spot *spot) {
    int frame = wk_spot_frame(spot);
    return (wk_shown){.clip = spot->id,
                      .frame = frame == WK_HIDDEN ? WK_NO_FRAME : (uint16_t)frame,
                      .flipped = spot->flipped,
                      .weight = 1,
                      .opacity = 1};
}

void wk_pictures_add(wk_pictures *pictures, wk_shown shown) {
    if (shown.weight > 0 && shown.opacity > 0 && pictures->count < WK_MIX_CAPACITY) {
        pictures->shown[pictures->count++] = shown;
        pictures->levels = (int)wk_max(pictures->levels, shown.level + 1);
    }
}

void wk_mix_add_channel(wk_mix *mix, int channel, double sum, double cover) {
    bool known = mix->channels >> channel & 1;
    mix->channel[channel].sum = known ? mix->channel[channel].sum + sum : sum;
    mix->channel[channel].cover = known ? mix->channel[channel].cover + cover : cover;
    mix->channels |= UINT64_C(1) << channel;
}

void wk_mix_add_cover(wk_mix *mix, uint64_t channels, double weight) {
    for (; channels; channels &= channels - 1) {
        wk_mix_add_channel(mix, wk_first_channel(channels), 0, weight);
    }
}

void wk_mix_add_curves(wk_mix *mix, const wick_sheet *sheet, const wk_spot *spot, double weight) {
    const wk_clip *clip = spot->clip;
    if (clip->curve_count == 0) {
        return;
    }
    int frame = wk_spot_frame(spot);
    const wk_picture *picture = &clip->pictures[frame == WK_HIDDEN ? 0 : frame];
    bool flip_x = picture->flip_x != spot->flipped;
    const bool mirrored[] = {[WICK_CHANNEL_X] = flip_x,
                             [WICK_CHANNEL_Y] = picture->flip_y,
                             [WICK_CHANNEL_ROTATION] = flip_x != picture->flip_y};
    for (int i = 0; i < clip->curve_count; i++) {
        int channel = clip->curves[i].channel;
        double change =
            (double)wk_curve_value(clip, &clip->curves[i], spot->time, spot->backwards) -
            (double)sheet->channels[channel].rest;
        bool negate = channel < WK_COUNT(mirrored) && mirrored[channel];
        wk_mix_add_channel(mix, channel, weight * (negate ? -change : change), 0);
    }
}

void wk_mix_add_spot(wk_mix *mix, const wick_sheet *sheet, const wk_spot *spot, float weight,
                     float picture_weight) {
    wk_mix_add_cover(mix, spot->clip->channels, (double)weight);
    wk_mix_add_curves(mix, sheet, spot, (double)weight);
    if (spot->clip->has_pictures) {
        wk_shown shown = wk_spot_shown(spot);
        shown.from = mix->pictures.cover;
        shown.weight = picture_weight;
        wk_pictures_add(&mix->pictures, shown);
        mix->pictures.cover += picture_weight;
    }
}

int wk_keep_heaviest(wk_shown *shown, int count, int most, float total) {
    for (; count > most; count--) {
        int lightest = 0;
        for (int i = 1; i < count; i++) {
            lightest = shown[i].weight <= shown[lightest].weight ? i : lightest;
        }
        memmove(&shown[lightest], &shown[lightest + 1],
                (size_t)(count - 1 - lightest) * sizeof *shown);
    }
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += shown[i].weight;
    }
    for (int i = 0; i < count && sum > 0; i++) {
        shown[i].weight = shown[i].weight / sum * total;
    }
    return count;
}
