/* Asking a controller about its layers and states. */
#include "control/gates.h"
#include "control/state.h"
#include "control/tree.h"

static void describe_leader(const wick_controller *controller, int layer, wick_time now,
                            wick_layer_status *status) {
    const wk_playhead *head = &wk_machine_at(controller, layer)->track.head;
    wk_gauge gauge = wk_gauge_read(controller, layer, true, now);
    wk_spot spot = wk_head_spot(head, controller->rig->sheet, now);
    bool negative = spot.backwards != wk_head_has(head, WK_HEAD_REVERSED);
    int64_t rate = (int64_t)head->speed * controller->clock.speed;
    status->time_in_state = gauge.age;
    status->normalized_time = wk_phase_value(wk_clip_phase(gauge.clip, gauge.progress));
    status->rate = (float)((double)(negative ? -rate : rate) / 1e12);
    status->clip = spot.clip->name;
    status->sample = wk_clip_sample(spot.clip, spot.time, spot.backwards);
}

wick_layer_status wick_controller_status_id(const wick_controller *controller,
                                            wick_layer_id layer) {
    const wick_rig *rig = controller->rig;
    wick_layer_status status = {0};
    if (layer.value == 0 || layer.value > rig->layer_count) {
        return status;
    }
    const wk_machine *machine = wk_machine_at(controller, layer.value - 1);
    wick_time now = wk_clock_now(&controller->clock);
    bool fading = wk_track_fading(&machine->track);
    status.state_id.value = fading ? machine->old_state : machine->state;
    status.next_id.value = fading ? machine->state : 0;
    status.previous_id.value = machine->previous;
    status.state = wk_state_name(rig, status.state_id.value);
    status.next = wk_state_name(rig, status.next_id.value);
    status.previous = wk_state_name(rig, status.previous_id.value);
    status.fade = fading ? wk_track_fade_weight(&machine->track, now) : 0;
    status.weight = wk_machine_weight(machine, now);
    describe_leader(controller, layer.value - 1, now, &status);
    return status;
}

wick_layer_status wick_controller_status(const wick_controller *controller, const char *layer) {
    wick_layer_id id = {(uint16_t)(wk_layer_index(controller->rig, layer) + 1)};
    return wick_controller_status_id(controller, id);
}

bool wick_controller_in_state_id(const wick_controller *controller, wick_state_id state) {
    const wick_rig *rig = controller->rig;
    if (state.value == 0 || state.value > rig->state_count) {
        return false;
    }
    uint16_t id = wk_machine_at(controller, wk_state_of(rig, state.value)->layer - 1)->state;
    while (id && id != state.value) {
        id = wk_state_of(rig, id)->parent;
    }
    return id != 0;
}

/* Whether a leading state, or a group round one, has `text` as its name or as a tag. */
static bool any_leader_has(const wick_controller *controller, const char *text, bool as_tag) {
    const wick_rig *rig = controller->rig;
    for (int layer = 0; text && layer < rig->layer_count; layer++) {
        for (uint16_t id = wk_machine_at(controller, layer)->state; id;
             id = wk_state_of(rig, id)->parent) {
            const wk_state *state = wk_state_of(rig, id);
            const char *const *names = as_tag ? state->tags : &state->name;
            for (int i = 0; i < (as_tag ? state->tag_count : 1); i++) {
                if (strcmp(names[i], text) == 0) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool wick_controller_in_state(const wick_controller *controller, const char *state) {
    return any_leader_has(controller, state, false);
}

bool wick_controller_has_tag(const wick_controller *controller, const char *tag) {
    return any_leader_has(controller, tag, true);
}

typedef struct weight_list {
    const wick_sheet *sheet;
    wick_clip_weight *items;
    int count, capacity;
} weight_list;

static void add_weight(void *context, wk_leaf leaf, double weight) {
    weight_list *list = context;
    const char *name = wk_clip_or_silent(list->sheet, leaf.clip)->name;
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].clip == name) {
            list->items[i].weight += (float)weight;
            return;
        }
    }
    if (name && list->count < list->capacity) {
        list->items[list->count++] = (wick_clip_weight){name, (float)weight};
    }
}

int wick_controller_weights(const wick_controller *controller, const char *layer,
                            wick_clip_weight *weights, int capacity) {
    int index = wk_layer_index(controller->rig, layer);
    if (index < 0 || !weights) {
        return 0;
    }
    const wk_machine *machine = wk_machine_at(controller, index);
    const wk_motion *motion = wk_state_of(controller->rig, machine->state)->motion;
    weight_list list = {controller->rig->sheet, weights, 0, capacity};
    wk_leaf_walk walk = {controller, wk_head_way(&machine->track.head), add_weight, &list};
    if (motion) {
        wk_motion_leaves(&walk, motion, (wk_leaf){0}, 1);
    }
    return list.count;
}
