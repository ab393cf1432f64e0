/* Shows a bare clip on all of a rig's parts, which otherwise only a controller's states do. */
#include "play/still.h"

#include "play/animator.h"
#include "play/marks.h"
#include "play/placement.h"
#include "play/pose.h"

#include <string.h>

static bool has_word(const char *name, const char *word) {
    static const char separators[] = "_-. /";
    size_t length = strlen(word);
    for (const char *at = name; length > 0 && (at = strstr(at, word)); at++) {
        if ((at == name || strchr(separators, at[-1])) && strchr(separators, at[length])) {
            return true;
        }
    }
    return false;
}

/* With no controller to face anywhere, the clip's name tells which way orders the parts. */
static int way_of(const wick_rig *rig, const char *clip) {
    const wk_facing *facing = &rig->facing;
    for (int way = 0; clip && way < facing->compass.ways; way++) {
        if (!facing->mirrored[way] && facing->names[way] && has_word(clip, facing->names[way])) {
            return way;
        }
    }
    return facing->compass.ways > 0 ? facing->start : 0;
}

/* False if the frame lacks the point. */
static bool find_attachment(const wick_rig *rig, const wk_part *part, const wk_shown *shown,
                            wick_vec2 *shift) {
    const wk_clip *clip = wk_sheet_clip(rig->sheet, shown->clip);
    const wk_picture *picture = &clip->pictures[shown->frame];
    const wk_mark *point = wk_marks_find(&clip->marks[shown->frame], WK_MARK_POINT, part->attach);
    if (point) {
        wk_transform transform = wk_frame_transform(
            picture->origin, picture->flip_x != shown->flipped, picture->flip_y, (wick_vec2){0});
        *shift = wk_transform_apply(&transform, (wick_vec2){point->rect.x, point->rect.y});
    }
    return point != NULL;
}

static wick_pose_frame worn_frame(const wick_rig *rig, const wk_part *part, const wk_shown *shown) {
    const wk_picture *picture = NULL;
    wick_vec2 shift = {0};
    if (shown->frame != WK_NO_FRAME && shown->clip &&
        (!part->attach || find_attachment(rig, part, shown, &shift))) {
        const wk_skin_clip *clip = &part->skin->clips[shown->clip - 1];
        picture = clip->count > 0 ? &clip->pictures[wk_min(shown->frame, clip->count - 1)] : NULL;
    }
    wick_pose_frame frame = wk_pose_frame(part->skin->sheet, picture, shown);
    frame.shift = shift;
    return frame;
}

void still_dress(const wick_rig *rig, const wick_animator *animator, wick_pose *pose) {
    wk_mix mix;
    wk_animator_mix(animator, &mix);
    wk_shown shown[2 * WK_MIX_CAPACITY];
    int count = wk_pictures_level(&mix.pictures, 0, shown);
    const uint16_t *order = rig->order[way_of(rig, wick_animator_clip_name(animator))];
    pose->count = 0;
    for (int i = 0; count > 0 && i < rig->part_count; i++) {
        const wk_part *part = &rig->parts[order[i] - 1];
        if (!part->skin) {
            continue;
        }
        wick_pose_part *out = &pose->parts[pose->count++];
        *out = wick_pose_part_make();
        for (int channel = 0; channel < WICK_BUILTIN_CHANNELS; channel++) {
            out->channels[channel] = wk_mix_channel(&mix, rig->sheet, channel);
        }
        for (; out->frame_count < count; out->frame_count++) {
            out->frames[out->frame_count] = worn_frame(rig, part, &shown[out->frame_count]);
        }
    }
}
