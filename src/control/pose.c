/* Dressing the layers' pictures in each part's skin. */
#include "play/pose.h"

#include "control/dress.h"
#include "control/mix.h"

/* Says whether any of it shows. */
static bool dress(const wick_controller *controller, int part, const wk_shown *shown, int count,
                  wick_pose_part *out) {
    const wk_outfit *outfit = wk_outfit_at(controller, part);
    uint32_t attach = controller->rig->parts[part].attach;
    bool shows = false;
    wk_pose_part_reset(out);
    out->tint = outfit->tint;
    out->frame_count = count;
    for (int i = 0; i < count; i++) {
        out->frames[i] = wk_dress_frame(outfit->skin, attach, &shown[i]);
        shows |= out->frames[i].frame != WICK_BLANK_FRAME;
    }
    return shows;
}

static void add_part(const wick_controller *controller, int part, const wk_composite *composite,
                     wick_pose *pose) {
    wk_shown shown[2 * WK_MIX_CAPACITY];
    for (int level = 0; level < composite->pictures.levels && pose->count < pose->capacity;
         level++) {
        wick_pose_part *out = &pose->parts[pose->count];
        int count = wk_pictures_level(&composite->pictures, level, shown);
        pose->count += dress(controller, part, shown, count, out);
        for (int i = 0; composite->channels && i < WICK_BUILTIN_CHANNELS; i++) {
            out->channels[i] = wk_composite_channel(composite, controller->rig->sheet, i);
        }
    }
}

int wick_controller_pose_capacity(const wick_rig *rig) {
    int64_t levels = 0;
    for (int i = 0; rig && i < rig->layer_count; i++) {
        const wk_layer *layer = &rig->layers[i];
        if (layer->mask_picture) {
            levels =
                layer->additive ? levels + layer->stack_depth : wk_max(levels, layer->stack_depth);
        }
    }
    return rig ? (int)wk_max(1, wk_min(levels, WK_MIX_CAPACITY)) * rig->part_count : 0;
}

wick_status wick_controller_pose(const wick_controller *controller, wick_pose *pose) {
    if (!controller || !pose) {
        return WICK_ERROR_ARGUMENT;
    }
    const wick_rig *rig = controller->rig;
    if (!wk_pose_has_room(pose, wick_controller_pose_capacity(rig))) {
        return WICK_ERROR_FULL;
    }
    pose->count = 0;
    /* Most parts are under the same layers, so they share one composite. */
    wk_composite composite;
    uint64_t composed = 0;
    for (int i = 0; i < rig->part_count; i++) {
        int part = rig->order[controller->clock.way][i] - 1;
        const wk_outfit *outfit = wk_outfit_at(controller, part);
        uint64_t layers = rig->parts[part].layers;
        if (!outfit->skin || outfit->hidden || !layers) {
            continue;
        }
        if (layers != composed) {
            wk_compose(controller, layers, &composite);
            composed = layers;
        }
        add_part(controller, part, &composite, pose);
    }
    return WICK_OK;
}

float wick_controller_channel(const wick_controller *controller, const char *part, int channel) {
    const wick_rig *rig = controller->rig;
    int index = wk_part_index(rig, part);
    if (index < 0 || !wick_sheet_channel_name(rig->sheet, channel)) {
        return 0;
    }
    wk_composite composite;
    wk_compose(controller, rig->parts[index].layers, &composite);
    return wk_composite_channel(&composite, rig->sheet, channel);
}
