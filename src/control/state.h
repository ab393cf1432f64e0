/* Running a state: which clip its playhead is on, how fast, and facing which way. All at the
 * anchor. */
#ifndef WK_CONTROL_STATE_H
#define WK_CONTROL_STATE_H

#include "control/controller.h"

static inline int wk_head_way(const wk_playhead *head) {
    return head->flags >> WK_HEAD_WAY_SHIFT;
}

/* Whether a state's clips are flipped when it faces that way. */
static inline bool wk_state_mirrored(const wick_rig *rig, const wk_state *state, int way) {
    return rig->facing.mirrored[way] && !state->unmirrored;
}

/* The length of its motion as the parameters now weigh it. */
wick_time wk_state_length(const wick_controller *controller, const wk_state *state, int way);

/* How to go to a state. */
typedef struct wk_entrance {
    uint16_t state;
    uint16_t transition; /* or 0 */
    wick_time fade;
    wk_phase offset;
    bool rounds_up; /* the offset, to a flick of the state's clip, so that none of it is lost */
    bool cuts_halfway;
} wk_entrance;

/* Makes a state the leading one, telling nothing. */
void wk_layer_enter(wick_controller *controller, int layer, const wk_entrance *entrance);

/* Begins the leading state again, as `state`, keeping the fade into it. */
void wk_layer_restart(wick_controller *controller, int layer, uint16_t state);

/* Shows where the layer's entry leads now, and has the next update follow it in earnest. */
void wk_layer_start_afresh(wick_controller *controller, int layer);

/* Completes a fade. */
void wk_layer_end_fade(wick_controller *controller, int layer);

/* Brings the layer's playheads into line with the parameters and the facing, keeping their
 * normalised time. A change to the leader is noted, as an input's would be. Without `everything`, a
 * state that neither of them affects is passed over. */
void wk_layer_retune(wick_controller *controller, int layer, bool everything);

/* Whether the facing that the game set outlasts the batch of inputs so far. */
bool wk_facing_is_held(const wick_controller *controller);

/* Holds the facing against the parameters as they now are. */
void wk_facing_hold(wick_controller *controller);

/* Turns the character as its parameters say, unless the game or a state holds it. The lock of
 * `entering_layer`, or of a state that was only just forced, does not count yet. */
void wk_controller_face(wick_controller *controller, int entering_layer);

#endif
