/* A controller's flat block: this header, a value for each parameter, the layers, then the parts.
 * All of its times are as they were at the clock's anchor. */
#ifndef WK_CONTROL_CONTROLLER_H
#define WK_CONTROL_CONTROLLER_H

#include "flipwick/control.h"
#include "play/track.h"
#include "rig/rig.h"

/* In its clock's flags. */
enum {
    WK_CONTROLLER_DIRTY = 1 << 0,       /* there has been an input since the last update */
    WK_CONTROLLER_FACING_HELD = 1 << 1, /* the game set it outright */
    WK_CONTROLLER_FACING_LAST = 1 << 2, /* and did so after this batch moved its parameters */
    WK_CONTROLLER_DEBT_SHIFT = 3        /* the bits from here up; see runaway.h */
};

/* A parameter: its key above, and more in the low 32 bits. See parameters.h. */
typedef uint64_t wk_value;

struct wick_controller {
    wk_clock clock;
    const wick_rig *rig;
    wk_value values[];
};

/* One layer's state machine. */
typedef struct wk_machine {
    wk_track track;
    wick_time moment;  /* the next: a fade's end or a gate; WK_NEVER if there is none */
    wick_time old_age; /* time in the state that is fading out */
    wick_time ramp_left;
    float weight, ramp_slope; /* the weight that it is heading for, and per flick */
    union {
        int32_t first_progress; /* millionths: where the leader of a fade began */
        int32_t entering;       /* while WK_TOLD_UNROUTED: a group, or WK_EXIT for the layer */
    };
    int32_t old_progress; /* millionths: a frozen state's */
    uint16_t state;       /* the leading one */
    uint16_t old_state;   /* during a fade, the current one */
    uint16_t previous;
    uint16_t transition; /* the running one; 0 for a forced fade */
    uint64_t fade_room[];
} wk_machine;

typedef struct wk_outfit {
    const wick_skin *skin;
    wick_color tint;
    uint32_t hidden;
} wk_outfit;

/* These drop const, so that readers and writers can share them. */
static inline wk_machine *wk_machine_at(const wick_controller *controller, int layer) {
    const wk_value *first = controller->values + controller->rig->parameter_count;
    return (wk_machine *)(first + (ptrdiff_t)layer * controller->clock.layer_words);
}

static inline wk_outfit *wk_outfit_at(const wick_controller *controller, int part) {
    return (wk_outfit *)wk_machine_at(controller, controller->rig->layer_count) + part;
}

static inline const char *wk_state_name(const wick_rig *rig, unsigned id) {
    return id ? wk_state_of(rig, id)->name : NULL;
}

static inline wk_frozen_shape wk_layer_shape(const wick_rig *rig, int layer) {
    return (wk_frozen_shape){rig->layers[layer].channels, rig->layer_count > 1};
}

static inline wk_fade_room wk_layer_room(wick_controller *controller, int layer) {
    size_t size = controller->clock.layer_words * sizeof(wk_value) - sizeof(wk_machine);
    return (wk_fade_room){wk_machine_at(controller, layer)->fade_room, size,
                          wk_layer_shape(controller->rig, layer)};
}

/* Positions from 0 of the layer or part with that name, NULL being the first; -1 if none. */
int wk_layer_index(const wick_rig *rig, const char *name);
int wk_part_index(const wick_rig *rig, const char *name);

/* Has the next update act on an input. */
static inline void wk_controller_touch(wick_controller *controller) {
    if (!(controller->clock.flags & WK_CONTROLLER_DIRTY)) {
        controller->clock.flags |= WK_CONTROLLER_DIRTY;
        wk_clock_wake(&controller->clock);
    }
}

/* The same, and moves the anchor to now, as an input must before it changes a layer. */
void wk_controller_settle(wick_controller *controller);

/* Ages what a layer has besides its track. */
static inline void wk_machine_age(wk_machine *machine, wick_time elapsed) {
    machine->moment -= machine->moment < WK_NEVER ? elapsed : 0;
    if (wk_track_has_old(&machine->track)) {
        machine->old_age = wk_min(machine->old_age + elapsed, WK_NEVER);
    }
    if (machine->ramp_left) {
        machine->ramp_left = wk_max(0, machine->ramp_left - elapsed);
        machine->ramp_slope = machine->ramp_left ? machine->ramp_slope : 0;
    }
}

static inline void wk_machine_advance(wk_machine *machine, const wick_sheet *sheet,
                                      wick_time elapsed) {
    wk_machine_age(machine, elapsed);
    wk_track_advance(&machine->track, machine->fade_room, sheet, elapsed);
}

float wk_machine_weight(const wk_machine *machine, wick_time elapsed);

#endif
