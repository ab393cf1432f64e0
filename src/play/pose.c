#include "play/pose.h"

#include <math.h>

/* Far below one step of an 8-bit colour. */
#define NEGLIGIBLE_GAP 1e-4F

wick_pose_part wick_pose_part_make(void) {
    wick_pose_part part = {0};
    wk_pose_part_reset(&part);
    return part;
}

wick_status wick_pose_part_add(wick_pose_part *part, const wick_sheet *sheet, int frame,
                               float weight) {
    if (!part || !sheet || part->frame_count < 0 || !isfinite(weight) || weight < 0) {
        return WICK_ERROR_ARGUMENT;
    }
    const wick_frame *found = wick_sheet_frame(sheet, frame);
    if (!found && frame != WICK_BLANK_FRAME) {
        return WICK_ERROR_NOT_FOUND;
    }
    if (part->frame_count >= WICK_POSE_FRAMES) {
        return WICK_ERROR_FULL;
    }
    wick_vec2 pivot = wk_pivot_pixels((wick_pivot){0}, found);
    part->frames[part->frame_count++] = (wick_pose_frame){.sheet = sheet,
                                                          .frame = frame,
                                                          .weight = weight,
                                                          .opacity = 1,
                                                          .origin = {-pivot.x, -pivot.y}};
    return WICK_OK;
}

int wk_pictures_level(const wk_pictures *pictures, int level, wk_shown *out) {
    int count = 0;
    float end = 0;
    for (int i = 0; i < pictures->count; i++) {
        const wk_shown *shown = &pictures->shown[i];
        if (shown->level != level) {
            continue;
        }
        if (shown->from - end > NEGLIGIBLE_GAP) {
            out[count++] = (wk_shown){.frame = WK_NO_FRAME, .weight = shown->from - end};
        }
        out[count++] = *shown;
        end = shown->from + shown->weight;
    }
    return count > WICK_POSE_FRAMES ? wk_keep_heaviest(out, count, WICK_POSE_FRAMES, end) : count;
}

float wk_mix_channel(const wk_mix *mix, const wick_sheet *sheet, int channel) {
    double change = mix->channels >> channel & 1 ? mix->channel[channel].sum : 0;
    return (float)((double)sheet->channels[channel].rest + change);
}

static void add_own_frame(wick_pose_part *part, const wick_sheet *sheet, const wk_shown *shown) {
    const wk_picture *picture =
        shown->frame == WK_NO_FRAME
            ? NULL
            : &wk_clip_or_silent(sheet, shown->clip)->pictures[shown->frame];
    part->frames[part->frame_count++] = wk_pose_frame(sheet, picture, shown);
}

void wk_pose_of_mix(wick_pose *pose, const wick_sheet *sheet, const wk_mix *mix) {
    wick_pose_part *part = pose->parts;
    wk_pose_part_reset(part);
    for (int i = 0; mix->channels && i < WICK_BUILTIN_CHANNELS; i++) {
        part->channels[i] = wk_mix_channel(mix, sheet, i);
    }
    wk_shown shown[2 * WK_MIX_CAPACITY];
    int count = wk_pictures_level(&mix->pictures, 0, shown);
    for (int i = 0; i < count; i++) {
        add_own_frame(part, sheet, &shown[i]);
    }
    pose->count = count > 0;
}

static void pose_with_curves(wick_pose *pose, const wick_sheet *sheet, const wk_spot *spot) {
    wk_mix mix;
    wk_mix_clear(&mix);
    wk_mix_add_spot(&mix, sheet, spot, 1, 1);
    wk_pose_of_mix(pose, sheet, &mix);
}

void wk_pose_of_spot(wick_pose *pose, const wick_sheet *sheet, const wk_spot *spot) {
    if (spot->clip->channels || !spot->clip->has_pictures) {
        pose_with_curves(pose, sheet, spot);
        return;
    }
    wk_shown shown = wk_spot_shown(spot);
    wk_pose_part_reset(pose->parts);
    add_own_frame(pose->parts, sheet, &shown);
    pose->count = 1;
}

wick_status wick_clip_pose(const wick_sheet *sheet, wick_clip_id clip, wick_time elapsed,
                           wick_pose *pose, bool *finished) {
    wk_spot spot = {wk_sheet_clip(sheet, clip.value), wk_saturate(elapsed), clip.value, false,
                    false};
    if (!pose || elapsed < 0) {
        return WICK_ERROR_ARGUMENT;
    }
    if (!spot.clip) {
        return WICK_ERROR_NOT_FOUND;
    }
    if (!wk_pose_has_room(pose, 1)) {
        return WICK_ERROR_FULL;
    }
    wk_pose_of_spot(pose, sheet, &spot);
    if (finished) {
        *finished = wk_spot_finished(&spot);
    }
    return WICK_OK;
}
