/* Carrying a controller's state over to an edited rig, by name. The new controller is anchored at
 * the present, so all that it takes from a record is first advanced by `now`. */
#include "base/report.h"
#include "control/anchor.h"
#include "control/facing.h"
#include "control/history.h"
#include "control/layer.h"
#include "control/parameters.h"
#include "control/route.h"
#include "control/saved.h"

void wk_carry_parameter(wick_controller *to, const wk_saved_parameter *saved, wick_time now) {
    unsigned id = wick_rig_find_parameter(to->rig, saved->name).value;
    if (id && to->rig->parameters[id - 1].type == saved->type) {
        to->values[id - 1] = saved->value;
        to->values[id - 1] = wk_parameter_after(to, id, now);
    }
}

void wk_carry_clock(wick_controller *to, const wk_saved_clock *saved) {
    wk_clock_set(&to->clock, (wk_division){0, saved->now.remainder}, 0);
    to->clock.speed = saved->speed;
    to->clock.flags |= saved->flags & WK_CONTROLLER_PAUSED;
    int way = saved->facing ? wk_facing_find(&to->rig->facing, saved->facing) : -1;
    if (way >= 0) {
        to->clock.way = (uint8_t)way;
        if (saved->holds_facing) {
            wk_facing_hold(to);
        }
    }
}

/* ---- Layers ---- */

/* 0 if it is gone, or has become a group. */
static uint16_t same_state(const wick_controller *to, int layer, const char *name) {
    uint16_t found = wk_saved_state_id(to->rig, layer, name);
    return found && !wk_state_of(to->rig, found)->is_group ? found : 0;
}

/* A group that was forced, and not yet entered, is entered in the new rig too. If that lacks it,
 * the layer stays in the state that the group led to. */
static void carry_pending_route(wick_controller *to, int layer, const wk_saved_layer *saved) {
    wk_machine *machine = wk_machine_at(to, layer);
    if (wk_track_has_pending(&machine->track, WK_PENDING_NEEDS_ROUTE) && saved->route_target) {
        machine->route_target = wk_saved_state_id(to->rig, layer, saved->route_target);
        wk_set_flag(&machine->track.pending.flags, WK_PENDING_NEEDS_ROUTE,
                    machine->route_target != 0);
    }
}

/* A rig that has only now come to need a history starts one from what every layer knows. */
static void carry_history(wick_controller *to, int layer, const wk_saved_layer *saved) {
    const wk_machine *machine = wk_machine_at(to, layer);
    wk_history *history = wk_history_at(to, layer);
    if (!saved->has_history) {
        wk_history_note_entry(history, machine->previous_state);
        wk_history_note_entry(history, wk_track_just_started(&machine->track)
                                           ? machine->track.pending.old_state
                                           : machine->state);
        return;
    }
    *history = (wk_history){.generator = saved->generator,
                            .leading.bits = saved->leading_roll.bits,
                            .latest_state = same_state(to, layer, saved->latest_state),
                            .different_state = same_state(to, layer, saved->different_state)};
}

/* A state goes on with the clip that it picked, if it still has it, whatever its new weights. */
static void carry_choice(wick_controller *to, int layer) {
    const wk_machine *machine = wk_machine_at(to, layer);
    const wk_state *state = wk_state_of(to->rig, machine->state);
    const wk_playhead *playhead = &machine->track.playhead;
    wk_history *history = wk_history_at(to, layer);
    int way = wk_playhead_way(playhead);
    wk_history_choose(history, state);
    for (int i = 0; i < state->motion_count; i++) {
        if (state->motion[i].clips[way] == playhead->clip &&
            state->motion[history->leading.choice].clips[way] != playhead->clip) {
            history->leading.choice = (uint32_t)i;
        }
    }
}

/* Its track, with no fade, and its weight, as they are now. */
static void carry_machine(wick_controller *to, int layer, const wk_saved_layer *saved,
                          wick_time now, bool restarts) {
    wk_machine *machine = wk_machine_at(to, layer);
    const char *previous = saved->outgoing_state ? saved->outgoing_state : saved->previous_state;
    *machine = (wk_machine){.track = wk_track_carry(&saved->track, to->rig->sheet, now, restarts),
                            .next_moment = WK_NEVER, /* until the next update schedules one */
                            .ramp_left = saved->ramp_left,
                            .weight = saved->weight,
                            .ramp_slope = saved->ramp_slope,
                            .state = same_state(to, layer, saved->state),
                            .previous_state = same_state(to, layer, previous)};
    machine->track.pending.old_state = same_state(to, layer, saved->old_state);
    wk_machine_advance_timers(machine, now);
    /* A weight that the game never changed is whatever the new rig says. */
    if (!saved->has_own_weight) {
        machine->weight = wk_flush(to->rig->layers[layer].weight);
    }
}

/* The cases:
 *   1. A one-shot plays on if its clip is still there, and its layer is still the first.
 *   2. Any other one-shot ends, and the state that it left begins again.
 *   3. A layer whose state is gone starts afresh.
 *   4. Otherwise the state plays on, at the same normalised time. */
void wk_carry_layer(wick_controller *to, const wk_saved_layer *saved, wick_time now) {
    const wick_rig *rig = to->rig;
    int layer = wk_layer_index(rig, saved->name);
    if (layer < 0) {
        return;
    }
    bool had_one_shot = wk_playhead_has(&saved->track.track.playhead, WK_PLAYHEAD_ONE_SHOT);
    bool keeps_one_shot =
        had_one_shot && layer == 0 && wick_sheet_find_clip(rig->sheet, saved->track.clip).value;
    bool restarts = !keeps_one_shot && (had_one_shot || !same_state(to, layer, saved->state));
    carry_machine(to, layer, saved, now, restarts);
    if (rig->keeps_history) {
        carry_history(to, layer, saved);
    }
    wk_machine *machine = wk_machine_at(to, layer);
    wk_track *track = &machine->track;
    if (restarts && machine->state) {
        wk_track_add_pending(track, rig->sheet, WK_PENDING_STARTED | WK_PENDING_AT_BEGINNING);
        wk_layer_restart(to, layer, machine->state);
        return;
    }
    if (restarts) {
        wk_layer_start_afresh(to, layer);
        return;
    }
    if (keeps_one_shot) {
        machine->one_shot_pattern = saved->one_shot_pattern;
        machine->state = machine->state ? machine->state : wk_route_peek(to, layer, WK_EXIT, 0, 0);
    }
    if (rig->keeps_history) {
        carry_choice(to, layer);
    }
    carry_pending_route(to, layer, saved);
    /* The state may have another motion now. A migration fires nothing, so that is not reported. */
    wk_pending pending = track->pending;
    wk_layer_sync_playheads(to, layer, true);
    track->pending = pending;
}

/* ---- Parts ---- */

bool wk_skin_list_is_valid(wk_skin_list made, const wick_rig *rig) {
    if (made.count < 0 || (made.count > 0 && !made.items)) {
        return false;
    }
    for (int i = 0; i < made.count; i++) {
        if (!made.items[i] || made.items[i]->rig != rig) {
            return false;
        }
    }
    return true;
}

static bool has_long_name(const wick_skin *skin, const char *name) {
    return skin && strcmp(wick_skin_long_name(skin), name) == 0;
}

/* New art can take over a short name, so the long one counts for more. */
static const wick_skin *find_in_rig(const wick_rig *rig, const wk_saved_part *saved) {
    const wick_skin *by_short_name = wick_rig_find_skin(rig, saved->skin);
    const wick_skin *by_long_name = wick_rig_find_skin(rig, saved->long_skin);
    return by_long_name && !has_long_name(by_short_name, saved->long_skin) ? by_long_name
                                                                           : by_short_name;
}

/* What takes the place of a skin from wick_skin_create, or NULL. */
static const wick_skin *find_successor(const wick_rig *rig, const wk_saved_part *saved,
                                       wk_skin_list made, const wick_skin *worn) {
    for (int i = 0; i < made.count; i++) {
        if (has_long_name(made.items[i], saved->long_skin)) {
            return made.items[i];
        }
    }
    if (has_long_name(worn, saved->long_skin) && worn->rig == rig &&
        wick_rig_find_skin(rig, worn->name) != worn) {
        return worn;
    }
    /* The new rig may have taken the skin in. A name that the old rig had too is another skin's. */
    return saved->skin_origin == WK_SKIN_MADE ? wick_rig_find_skin(rig, saved->long_skin) : NULL;
}

const wick_skin *wk_find_saved_skin(const wick_rig *rig, int index, const wk_saved_part *saved,
                                    wk_skin_list made, const wick_skin *worn) {
    switch (saved->skin_origin) {
    case WK_SKIN_UNCHANGED:
        return rig->parts[index].skin;
    case WK_SKIN_NONE:
        return NULL;
    case WK_SKIN_OF_RIG:
        return find_in_rig(rig, saved);
    default:
        return find_successor(rig, saved, made, worn);
    }
}

/* A skin that came with the old rig and is gone was removed on purpose, so only one that the game
 * made is reported. Either way the part wears what the new rig says. */
void wk_carry_part(wick_controller *to, const wk_saved_part *saved, wk_skin_list made,
                   const wick_skin *worn, wick_status *status, wick_error *error) {
    wick_part_id id = wick_rig_find_part(to->rig, saved->name);
    if (!id.value) {
        return;
    }
    wick_look look = {wk_find_saved_skin(to->rig, id.value - 1, saved, made, worn), saved->tint,
                      saved->visible};
    if (!look.skin && wk_saved_skin_is_made(saved) && *status == WICK_OK) {
        *status = wk_error_set(error, WICK_ERROR_NOT_FOUND,
                               "part '%s' has lost its skin '%s', which the game made; make one of "
                               "that name for this rig with wick_skin_create, and pass it in",
                               saved->name, saved->long_skin);
    }
    if (!look.skin && saved->skin_origin != WK_SKIN_NONE) {
        look.skin = to->rig->parts[id.value - 1].skin;
    }
    wick_controller_set_look_id(to, id, &look);
}

/* ---- From another controller ---- */

wick_status wick_controller_migrate_with_skins(wick_controller *to, const wick_controller *from,
                                               const wick_skin *const *skins, int count,
                                               wick_error *error) {
    wk_skin_list made = {skins, count};
    if (!to || !from || to == from || !wk_skin_list_is_valid(made, to->rig)) {
        return wk_error_set(
            error, WICK_ERROR_ARGUMENT,
            "migrating needs two controllers, and skins that were made for the new one's rig");
    }
    wick_controller_init(to, wick_controller_size(to->rig), to->rig, error);
    wk_saved_clock clock = wk_save_clock(from);
    for (int i = 0; i < from->rig->parameter_count; i++) {
        wk_saved_parameter parameter = wk_save_parameter(from, i);
        wk_carry_parameter(to, &parameter, clock.now.quotient);
    }
    wk_carry_clock(to, &clock);
    for (int i = 0; i < from->rig->layer_count; i++) {
        wk_saved_layer layer;
        wk_save_layer(&layer, from, i);
        wk_carry_layer(to, &layer, clock.now.quotient);
    }
    wick_status status = WICK_OK;
    for (int i = 0; i < from->rig->part_count; i++) {
        wk_saved_part part = wk_save_part(from, i);
        wk_carry_part(to, &part, made, wk_part_state_at(from, i)->skin, &status, error);
    }
    return status;
}

wick_status wick_controller_migrate(wick_controller *to, const wick_controller *from) {
    return wick_controller_migrate_with_skins(to, from, NULL, 0, NULL);
}
