#include "play/marks.h"

#include "play/arrival.h"

wk_transform wk_world_transform(const float *channels, const wick_placement *placement) {
    wk_transform outer = wk_placement_transform(placement);
    wk_transform inner = wk_channels_transform(channels);
    return wk_transform_join(&outer, &inner);
}

static wick_box transform_rect(const wk_transform *transform, wick_rect rect) {
    wick_box box = {0};
    wick_vec2 low = {0};
    wick_vec2 high = {0};
    for (int i = 0; i < 4; i++) {
        wick_vec2 corner = {rect.x + (i == 1 || i == 2 ? rect.width : 0),
                            rect.y + (i >= 2 ? rect.height : 0)};
        corner = box.corners[i] = wk_transform_apply(transform, corner);
        low.x = i == 0 || corner.x < low.x ? corner.x : low.x;
        low.y = i == 0 || corner.y < low.y ? corner.y : low.y;
        high.x = i == 0 || corner.x > high.x ? corner.x : high.x;
        high.y = i == 0 || corner.y > high.y ? corner.y : high.y;
    }
    box.rect = (wick_rect){low.x, low.y, high.x - low.x, high.y - low.y};
    return box;
}

wick_rect wick_place_rect(wick_rect rect, const wick_placement *placement) {
    if (!placement) {
        return rect;
    }
    wk_transform transform = wk_placement_transform(placement);
    return transform_rect(&transform, rect).rect;
}

wick_motion wick_place_motion(wick_motion motion, const wick_placement *placement) {
    if (!placement) {
        return motion;
    }
    wk_transform t = wk_placement_transform(placement);
    bool mirrored = t.xx * t.yy < t.xy * t.yx;
    return (wick_motion){t.xx * motion.dx + t.xy * motion.dy, t.yx * motion.dx + t.yy * motion.dy,
                         mirrored ? -motion.turn : motion.turn};
}

wick_box wk_spot_box(const wick_sheet *sheet, const wk_spot *spot, const wk_mark *mark,
                     const wk_transform *world) {
    const wk_picture *picture = &spot->clip->pictures[wk_spot_frame(spot)];
    wk_transform transform = wk_frame_transform(picture->origin, picture->flip_x != spot->flipped,
                                                picture->flip_y, (wick_vec2){0});
    if (world) {
        transform = wk_transform_join(world, &transform);
    }
    wick_box box = transform_rect(&transform, mark->rect);
    box.name = wk_sheet_label(sheet, mark->label);
    return box;
}

const wk_mark *wk_marks_find(const wk_marks *marks, wk_mark_kind kind, uint32_t label) {
    for (int i = 0; i < marks->count; i++) {
        if (marks->items[i].label == label && marks->items[i].kind == kind) {
            return &marks->items[i];
        }
    }
    return NULL;
}

bool wk_spot_is_open(const wk_spot *spot, uint32_t label) {
    const wk_marks *open = wk_spot_open(spot);
    return wk_marks_find(open, WK_MARK_WINDOW, label) || wk_marks_find(open, WK_MARK_BOX, label);
}

/* Boxes close when a clip finishes, but points last as long as their frame shows. */
static const wk_marks *marks_of_kind(const wk_spot *spot, wk_mark_kind kind) {
    int frame = wk_spot_frame(spot);
    return kind == WK_MARK_POINT && frame != WK_HIDDEN ? &spot->clip->marks[frame]
                                                       : wk_spot_open(spot);
}

bool wk_spot_find(const wick_sheet *sheet, const wk_spot *spot, wk_mark_kind kind, uint32_t label,
                  const wk_transform *world, wick_box *box) {
    const wk_mark *mark = wk_marks_find(marks_of_kind(spot, kind), kind, label);
    if (mark && box) {
        *box = wk_spot_box(sheet, spot, mark, world);
    }
    return mark != NULL;
}

int wk_spot_boxes(const wick_sheet *sheet, const wk_spot *spot, const wk_transform *world,
                  wick_box *boxes, int count, int capacity) {
    const wk_marks *open = wk_spot_open(spot);
    for (int i = 0; i < open->span_count; i++) {
        if (open->items[i].kind != WK_MARK_BOX) {
            continue;
        }
        if (boxes && count < capacity) {
            boxes[count] = wk_spot_box(sheet, spot, &open->items[i], world);
        }
        count++;
    }
    return count;
}
