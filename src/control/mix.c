/* One layer's mix: its states, through their trees and the fade between them. */
#include "control/mix.h"

#include "control/state.h"
#include "control/tree.h"

/* A playing state, being added to a mix. */
typedef struct playing {
    const wick_controller *controller;
    wk_mix *mix;
    wk_spot spot; /* of its heaviest clip, whose normalised time the others share */
    bool reversed;
    int way;
    uint64_t channels;
} playing;

static wk_spot spot_of(const playing *state, wk_leaf leaf) {
    bool reverse = leaf.reversed != state->reversed;
    wk_spot spot = {wk_clip_or_silent(state->controller->rig->sheet, leaf.clip), state->spot.time,
                    leaf.clip, state->spot.backwards != reverse, leaf.flipped};
    if (leaf.clip != state->spot.id || reverse) {
        wk_phase phase = wk_clip_phase(state->spot.clip, state->spot.time);
        spot.time = wk_clip_time_at(spot.clip, reverse ? wk_phase_reversed(phase) : phase);
    }
    return spot;
}

static void add_leaf_curves(void *context, wk_leaf leaf, double weight) {
    playing *state = context;
    const wick_sheet *sheet = state->controller->rig->sheet;
    uint64_t channels = wk_clip_or_silent(sheet, leaf.clip)->channels;
    state->channels |= channels;
    if (channels && weight > 0) {
        wk_spot spot = spot_of(state, leaf);
        wk_mix_add_curves(state->mix, sheet, &spot, weight);
    }
}

/* The room that a motion's pictures took: a stretch of the line, and levels of the stack. */
typedef struct extent {
    float weight;
    int levels;
} extent;

/* `slot` says where the picture goes, and with what weight and opacity. */
static extent add_picture(playing *state, const wk_spot *spot, wk_shown slot) {
    if (!spot->clip->has_pictures) {
        return (extent){0, 0};
    }
    wk_shown shown = wk_spot_shown(spot);
    slot.clip = shown.clip;
    slot.frame = shown.frame;
    slot.flipped = shown.flipped;
    wk_pictures_add(&state->mix->pictures, slot);
    return (extent){slot.weight, 1};
}

static extent add_pictures(playing *state, const wk_motion *motion, wk_leaf above, wk_shown slot) {
    if (wk_motion_shows_one_clip(motion)) {
        wk_spot spot =
            spot_of(state, wk_motion_heaviest(state->controller, motion, state->way, above).leaf);
        return add_picture(state, &spot, slot);
    }
    double weights[WICK_MAX_MOTIONS];
    wk_tree_weigh(state->controller, motion, weights);
    wk_leaf here = wk_leaf_within(above, motion, state->way);
    bool stacks = wk_tree_stacks(motion);
    extent taken = {0, 0};
    for (int i = 0; i < motion->child_count; i++) {
        wk_shown share = slot;
        if (stacks) {
            share.opacity *= wk_clamp01((float)weights[i]);
            share.level = (uint16_t)wk_min(slot.level + taken.levels, WK_MIX_CAPACITY);
        } else {
            share.from += taken.weight;
            share.weight *= (float)weights[i];
        }
        if (weights[i] > 0) {
            extent child = add_pictures(state, &motion->children[i], here, share);
            float widest = child.weight > taken.weight ? child.weight : taken.weight;
            taken.weight = stacks ? widest : taken.weight + child.weight;
            taken.levels =
                stacks ? taken.levels + child.levels : (int)wk_max(taken.levels, child.levels);
        }
    }
    return taken;
}

/* A state's weight in a fade: for its channels, and for its picture. */
typedef struct share {
    float channels, picture;
} share;

static void add_state(const wick_controller *controller, const wk_state *state,
                      const wk_playhead *head, wick_time elapsed, share weight, wk_mix *mix) {
    const wick_rig *rig = controller->rig;
    const wk_motion *motion = state->motion;
    playing played = {controller,
                      mix,
                      wk_head_spot(head, rig->sheet, elapsed),
                      wk_head_has(head, WK_HEAD_REVERSED),
                      wk_head_way(head),
                      0};
    if (!motion || motion->child_count == 0) {
        wk_mix_add_spot(mix, rig->sheet, &played.spot, weight.channels, weight.picture);
        return;
    }
    wk_leaf mirror = {.flipped = wk_state_mirrored(rig, state, played.way)};
    if (rig->layers[state->layer - 1].channels) {
        wk_leaf_walk walk = {controller, played.way, add_leaf_curves, &played};
        wk_motion_leaves(&walk, motion, mirror, (double)weight.channels);
        wk_mix_add_cover(mix, played.channels, (double)weight.channels);
    }
    wk_shown slot = {.from = mix->pictures.cover, .weight = weight.picture, .opacity = 1};
    extent taken = wk_motion_shows_one_clip(motion) ? add_picture(&played, &played.spot, slot)
                                                    : add_pictures(&played, motion, mirror, slot);
    mix->pictures.cover += taken.weight;
}

void wk_layer_mix(const wick_controller *controller, int layer, wick_time elapsed, wk_mix *mix) {
    const wick_rig *rig = controller->rig;
    const wk_machine *machine = wk_machine_at(controller, layer);
    const wk_track *track = &machine->track;
    share leader = {1, 1};
    wk_mix_clear(mix);
    if (wk_track_fading(track)) {
        leader.channels = leader.picture = wk_track_fade_weight(track, elapsed);
        if (wk_head_has(&track->head, WK_HEAD_CUTS_HALFWAY)) {
            leader.picture = 2 * (track->age + elapsed) >= track->fade_length ? 1.0F : 0.0F;
        }
        share rest = {1 - leader.channels, 1 - leader.picture};
        if (wk_track_frozen(track)) {
            wk_thaw(machine->fade_room, wk_layer_shape(rig, layer), mix, rest.channels,
                    rest.picture);
        } else {
            wk_playhead old = wk_track_old(machine->fade_room);
            add_state(controller, wk_state_of(rig, machine->old_state), &old, elapsed, rest, mix);
        }
    }
    add_state(controller, wk_state_of(rig, machine->state), &track->head, elapsed, leader, mix);
}
