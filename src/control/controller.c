/* A controller's layout, life and checksum. */
#include "control/controller.h"

#include "base/hash.h"
#include "base/report.h"
#include "control/parameters.h"
#include "control/state.h"

static size_t layer_words(const wick_rig *rig) {
    size_t room = sizeof(wk_playhead);
    for (int i = 0; i < rig->layer_count; i++) {
        size_t frozen = wk_frozen_size(wk_layer_shape(rig, i));
        room = frozen > room ? frozen : room;
    }
    return (sizeof(wk_machine) + room + sizeof(wk_value) - 1) / sizeof(wk_value);
}

size_t wick_controller_size(const wick_rig *rig) {
    if (!rig) {
        return 0;
    }
    size_t words = (size_t)rig->parameter_count + (size_t)rig->layer_count * layer_words(rig);
    size_t size = sizeof(wick_controller) + words * sizeof(wk_value) +
                  (size_t)rig->part_count * sizeof(wk_outfit);
    return (size + 7) / 8 * 8;
}

wick_controller *wick_controller_init(void *memory, size_t size, const wick_rig *rig,
                                      wick_error *error) {
    size_t needed = wick_controller_size(rig);
    if (!rig || !memory || (uintptr_t)memory % _Alignof(wick_controller) || size < needed) {
        wk_error_set(error, WICK_ERROR_ARGUMENT,
                     "a controller needs a rig, and wick_controller_size bytes aligned to 8");
        return NULL;
    }
    wick_controller *controller = memset(memory, 0, needed);
    controller->rig = rig;
    controller->clock.speed = WK_ONE;
    controller->clock.flags = WK_CONTROLLER_DIRTY;
    controller->clock.way = (uint8_t)rig->facing.start;
    controller->clock.layer_words = (uint8_t)layer_words(rig);
    wk_parameters_init(controller);
    for (int i = 0; i < rig->part_count; i++) {
        wk_outfit_at(controller, i)->skin = rig->parts[i].skin;
        wk_outfit_at(controller, i)->tint = (wick_color){255, 255, 255, 255};
    }
    for (int i = 0; i < rig->layer_count; i++) {
        wk_machine_at(controller, i)->weight = rig->layers[i].weight;
        wk_layer_start_afresh(controller, i);
    }
    wk_error_clear(error);
    return controller;
}

wick_controller *wick_controller_create(const wick_rig *rig, wick_error *error) {
    size_t size = wick_controller_size(rig);
    void *memory = rig ? wk_alloc(&rig->allocator, size) : NULL;
    if (rig && !memory) {
        wk_error_set(error, WICK_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    return wick_controller_init(memory, size, rig, error);
}

void wick_controller_destroy(wick_controller *controller) {
    if (controller) {
        wk_free(&controller->rig->allocator, controller);
    }
}

const wick_rig *wick_controller_rig(const wick_controller *controller) {
    return controller->rig;
}

int wk_layer_index(const wick_rig *rig, const char *name) {
    return name ? wick_rig_find_layer(rig, name).value - 1 : (rig->layer_count > 0) - 1;
}

int wk_part_index(const wick_rig *rig, const char *name) {
    return name ? wick_rig_find_part(rig, name).value - 1 : 0;
}

void wk_controller_settle(wick_controller *controller) {
    controller->clock.flags |= WK_CONTROLLER_DIRTY;
    wick_time elapsed = wk_clock_anchor(&controller->clock);
    wk_triggers_advance(controller, elapsed);
    for (int i = 0; i < controller->rig->layer_count; i++) {
        wk_machine_advance(wk_machine_at(controller, i), controller->rig->sheet, elapsed);
    }
}

float wk_machine_weight(const wk_machine *machine, wick_time elapsed) {
    if (machine->ramp_left <= elapsed) {
        return machine->weight;
    }
    double to_go = (double)machine->ramp_slope * (double)(machine->ramp_left - elapsed);
    /* To a millionth, so that half way is 0.5 although the slope is only a float. */
    return (float)((double)wk_millionths((double)machine->weight - to_go) / 1e6);
}

static uint64_t hash_layer(uint64_t hash, const wick_controller *controller, int layer,
                           wick_time elapsed) {
    const wk_machine *stored = wk_machine_at(controller, layer);
    wk_machine now = *stored;
    wk_machine_age(&now, elapsed);
    const int64_t fields[] = {now.old_age, now.ramp_left, now.first_progress, now.old_progress,
                              now.state,   now.old_state, now.previous,       now.transition};
    for (int i = 0; i < WK_COUNT(fields); i++) {
        hash = wk_hash_int(hash, fields[i]);
    }
    hash = wk_hash_float(wk_hash_float(hash, now.weight), now.ramp_slope);
    return wk_track_hash(hash, &stored->track, stored->fade_room,
                         wk_layer_shape(controller->rig, layer), controller->rig->sheet, elapsed);
}

static uint64_t hash_outfit(uint64_t hash, const wk_outfit *outfit) {
    const int64_t fields[] = {outfit->skin != NULL, outfit->hidden, outfit->tint.r,
                              outfit->tint.g,       outfit->tint.b, outfit->tint.a};
    for (int i = 0; i < WK_COUNT(fields); i++) {
        hash = wk_hash_int(hash, fields[i]);
    }
    return outfit->skin ? wk_hash_text(hash, outfit->skin->name) : hash;
}

uint64_t wick_controller_checksum(const wick_controller *controller) {
    const wk_clock *clock = &controller->clock;
    wk_division now = wk_clock_read(clock);
    uint64_t hash = wk_hash_int(WK_HASH_START, now.remainder);
    hash = wk_hash_int(hash, clock->speed);
    hash = wk_hash_int(hash, clock->way);
    hash = wk_hash_int(hash, clock->flags & ~WK_CONTROLLER_DIRTY);
    hash = wk_parameters_hash(hash, controller, now.quotient);
    for (int i = 0; i < controller->rig->layer_count; i++) {
        hash = hash_layer(hash, controller, i, now.quotient);
    }
    for (int i = 0; i < controller->rig->part_count; i++) {
        hash = hash_outfit(hash, wk_outfit_at(controller, i));
    }
    return hash;
}
