/* The short cuts of play/lone.h, for a controller of one layer and one part. */
#ifndef WK_CONTROL_LONE_H
#define WK_CONTROL_LONE_H

#include "control/dress.h"
#include "control/mix.h"
#include "play/lone.h"

/* Whether the pose is just the layer's mix, in the part's skin. */
static WK_INLINE bool wk_controller_is_simple(const wick_controller *controller) {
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

static WK_INLINE bool wk_state_shows_one_clip(const wick_rig *rig, unsigned state) {
    const wk_motion *motion = wk_state_of(rig, state)->motion;
    return motion && wk_motion_shows_one_clip(motion);
}

static WK_INLINE bool wk_dress_spot(const wick_controller *controller, const wk_spot *spot,
                                    wk_lone_picture *lone) {
    int frame = wk_spot_frame(spot);
    if (frame == WK_HIDDEN || !spot->clip->has_pictures) {
        return false;
    }
    const wick_skin *skin = wk_outfit_at(controller, 0)->skin;
    *lone = (wk_lone_picture){skin->sheet, wk_skin_picture(skin, spot->id, frame), spot->flipped};
    return lone->picture != NULL;
}

static inline bool wk_controller_lone_picture(const wick_controller *controller,
                                              wk_lone_picture *lone) {
    const wick_rig *rig = controller->rig;
    const wk_machine *machine = wk_machine_at(controller, 0);
    if (!wk_controller_is_simple(controller) || wk_track_fading(&machine->track) ||
        !wk_state_shows_one_clip(rig, machine->state)) {
        return false;
    }
    wk_spot spot = wk_head_spot(&machine->track.head, rig->sheet, wk_clock_now(&controller->clock));
    return wk_dress_spot(controller, &spot, lone);
}

static inline bool wk_controller_lone_pair(const wick_controller *controller, wk_lone_pair *pair) {
    const wick_rig *rig = controller->rig;
    const wk_machine *machine = wk_machine_at(controller, 0);
    wk_spot spots[2];
    return wk_controller_is_simple(controller) &&
           wk_track_two_spots(&machine->track, machine->fade_room, rig->sheet,
                              wk_clock_now(&controller->clock), spots, &pair->fade) &&
           wk_state_shows_one_clip(rig, machine->old_state) &&
           wk_state_shows_one_clip(rig, machine->state) &&
           wk_dress_spot(controller, &spots[0], &pair->from) &&
           wk_dress_spot(controller, &spots[1], &pair->to);
}

#endif
