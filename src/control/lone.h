/* A short cut past the pose, for a controller of one layer and one part. */
#ifndef WK_CONTROL_LONE_H
#define WK_CONTROL_LONE_H

#include "control/mix.h"
#include "play/lone.h"

/* Whether the pose is just the layer's mix, in the part's skin. */
static inline bool wk_controller_is_simple(const wick_controller *controller) {
    const wick_rig *rig = controller->rig;
    if (rig->layer_count != 1 || rig->part_count != 1) {
        return false;
    }
    const wk_layer *layer = rig->layers;
    const wk_machine *machine = wk_machine_at(controller, 0);
    const wk_outfit *outfit = wk_outfit_at(controller, 0);
    wick_color tint = outfit->tint;
    return !layer->channels && layer->mask_picture && rig->parts->layers && !rig->parts->attach &&
           machine->weight == 1 && machine->ramp_left == 0 && outfit->skin && !outfit->hidden &&
           (tint.r & tint.g & tint.b & tint.a) == 255;
}

/* Says whether that one picture is all that the pose would hold. */
static inline bool wk_controller_lone_picture(const wick_controller *controller,
                                              wk_lone_picture *lone) {
    if (!wk_controller_is_simple(controller)) {
        return false;
    }
    const wick_rig *rig = controller->rig;
    const wk_machine *machine = wk_machine_at(controller, 0);
    const wk_motion *motion = wk_state_of(rig, machine->state)->motion;
    if (wk_track_fading(&machine->track) || !motion || !wk_motion_shows_one_clip(motion)) {
        return false;
    }
    wk_spot spot = wk_head_spot(&machine->track.head, rig->sheet, wk_clock_now(&controller->clock));
    int frame = wk_spot_frame(&spot);
    if (frame == WK_HIDDEN || !spot.clip->has_pictures) {
        return false;
    }
    const wick_skin *skin = wk_outfit_at(controller, 0)->skin;
    *lone = (wk_lone_picture){skin->sheet, wk_skin_picture(skin, spot.id, frame), spot.flipped};
    return lone->picture != NULL;
}

#endif
