/* A controller's windows, boxes and points. */
#include "play/marks.h"

#include "control/mix.h"

static wk_spot leading_spot(const wick_controller *controller, int layer) {
    return wk_head_spot(&wk_machine_at(controller, layer)->track.head, controller->rig->sheet,
                        wk_clock_now(&controller->clock));
}

/* Marks are drawn on the rig's own sheet, so they move with the first part that wears it. */
static const wk_part *marked_part(const wick_rig *rig) {
    for (int i = 0; i < rig->part_count; i++) {
        if (rig->parts[i].skin && rig->parts[i].skin->sheet == rig->sheet) {
            return &rig->parts[i];
        }
    }
    return &rig->parts[0];
}

/* Fills and returns `world`, or returns NULL with no placement. */
static const wk_transform *to_world(const wick_controller *controller,
                                    const wick_placement *placement, wk_transform *world) {
    if (!placement) {
        return NULL;
    }
    wk_composite composite;
    wk_compose(controller, marked_part(controller->rig)->layers, &composite);
    float channels[WICK_BUILTIN_CHANNELS];
    for (int i = 0; i < WICK_BUILTIN_CHANNELS; i++) {
        channels[i] = wk_composite_channel(&composite, controller->rig->sheet, i);
    }
    *world = wk_world_transform(channels, placement);
    return world;
}

bool wick_controller_is_open_id(const wick_controller *controller, wick_label_id label) {
    for (int layer = 0; layer < controller->rig->layer_count; layer++) {
        wk_spot spot = leading_spot(controller, layer);
        if (wk_spot_is_open(&spot, label.value)) {
            return true;
        }
    }
    return false;
}

static bool find_mark(const wick_controller *controller, wk_mark_kind kind, wick_label_id label,
                      const wick_placement *placement, wick_box *box) {
    const wick_sheet *sheet = controller->rig->sheet;
    for (int layer = controller->rig->layer_count - 1; layer >= 0; layer--) {
        wk_spot spot = leading_spot(controller, layer);
        wk_transform world;
        /* Most of the time there is no such box, and the transform need not be worked out. */
        if (wk_spot_find(sheet, &spot, kind, label.value, NULL, NULL)) {
            return wk_spot_find(sheet, &spot, kind, label.value,
                                to_world(controller, placement, &world), box);
        }
    }
    return false;
}

bool wick_controller_box_id(const wick_controller *controller, wick_label_id label,
                            const wick_placement *placement, wick_box *box) {
    return find_mark(controller, WK_MARK_BOX, label, placement, box);
}

bool wick_controller_point_id(const wick_controller *controller, wick_label_id label,
                              const wick_placement *placement, wick_vec2 *point) {
    wick_box box;
    return wk_box_as_point(find_mark(controller, WK_MARK_POINT, label, placement, &box), &box,
                           point);
}

bool wick_controller_is_open(const wick_controller *controller, const char *name) {
    return wick_controller_is_open_id(controller,
                                      wick_sheet_find_label(controller->rig->sheet, name));
}

bool wick_controller_box(const wick_controller *controller, const char *name,
                         const wick_placement *placement, wick_box *box) {
    return wick_controller_box_id(controller, wick_sheet_find_label(controller->rig->sheet, name),
                                  placement, box);
}

bool wick_controller_point(const wick_controller *controller, const char *name,
                           const wick_placement *placement, wick_vec2 *point) {
    return wick_controller_point_id(controller, wick_sheet_find_label(controller->rig->sheet, name),
                                    placement, point);
}

int wick_controller_boxes(const wick_controller *controller, const wick_placement *placement,
                          wick_box *boxes, int capacity) {
    wk_transform storage;
    const wk_transform *world = to_world(controller, placement, &storage);
    int count = 0;
    for (int layer = controller->rig->layer_count - 1; layer >= 0; layer--) {
        wk_spot spot = leading_spot(controller, layer);
        count = wk_spot_boxes(controller->rig->sheet, &spot, world, boxes, count, capacity);
    }
    return count;
}
