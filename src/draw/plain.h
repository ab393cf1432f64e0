/* The short way for the commonest sprite: one upright piece, at most tinted. It has no quad, and
 * lands on exactly the pixels that a quad would. */
#ifndef WK_DRAW_PLAIN_H
#define WK_DRAW_PLAIN_H

#include "draw/lanes.h"
#include "draw/queue.h"
#include "play/lone.h"

static inline bool wk_placement_is_plain(const wick_placement *placement) {
    /* Compared as bits, which is quicker; -0 just goes the long way. */
    uint32_t bits[3];
    memcpy(&bits[0], &placement->rotation, sizeof *bits);
    memcpy(&bits[1], &placement->flash, sizeof *bits);
    memcpy(&bits[2], &placement->key, sizeof *bits);
    bool finite_key = bits[2] << 1 < 0xFF000000;
    return (bits[0] | bits[1] | (uint32_t)placement->blend | placement->has_opacity) == 0 &&
           finite_key && (!placement->has_tint || placement->tint.a == WK_FULL);
}

/* Fills `place` as wk_plain has it. False if it is out of the ordinary, or not finite. */
static WK_INLINE bool wk_place_plain(const wk_lens *lens, const wk_picture *picture, bool flipped,
                                     const wick_placement *placement, float *place) {
    static const float SIGNS[4][4] = {
        {1, 1, 1, 1}, {-1, 1, -1, 1}, {1, -1, 1, -1}, {-1, -1, -1, -1}};
    unsigned flips = ((unsigned)picture->flip_x ^ flipped ^ placement->flip_x) +
                     2 * ((unsigned)picture->flip_y ^ placement->flip_y);
    wk_lanes scale = wk_lanes_multiply(wk_lanes_load(SIGNS[flips]), wk_lanes_all(lens->zoom));
    if (placement->has_scale) {
        float x = placement->scale_x;
        float y = placement->scale_y;
        if (x == 0 || y == 0) {
            return false;
        }
        scale = wk_lanes_multiply(scale, wk_lanes_of(x, y, x, y));
    }
    wick_vec2 at = wk_lens_point(lens, (wick_vec2){placement->x, placement->y});
    wk_lanes lanes = wk_lanes_add(
        wk_lanes_multiply(scale, wk_lanes_of(picture->origin.x, picture->origin.y, 1, 1)),
        wk_lanes_of(at.x, at.y, 0, 0));
    wk_lanes_store(place, lanes);
    if (lens->snap) {
        place[0] = wk_whole(place[0]);
        place[1] = wk_whole(place[1]);
    }
    return wk_lanes_below(wk_lanes_multiply(lanes, lanes), wk_lanes_all(1e30F));
}

/* False if it has to go the long way, which is also where errors are found. */
static WK_INLINE bool wk_make_plain(const wk_queue *queue, const wk_lone_picture *lone,
                                    const wick_placement *placement, wk_sprite *sprite) {
    const wk_cut_sheet *cut = wk_cut_sheets_find(queue->sheets, lone->sheet);
    int frame = lone->picture->frame;
    if (!cut || (unsigned)frame >= (unsigned)cut->frame_count || cut->frames[frame].count != 1 ||
        !wk_placement_is_plain(placement)) {
        return false;
    }
    sprite->plain.piece = cut->frames[frame].first;
    sprite->color = placement->has_tint ? placement->tint : (wick_color){255, 255, 255, 255};
    sprite->view = queue->views.count - 1;
    sprite->layer = placement->layer;
    sprite->y = placement->y;
    sprite->key = placement->key;
    sprite->kind = WK_SPRITE_PLAIN;
    return wk_place_plain(&queue->lens, lone->picture, lone->flipped, placement,
                          sprite->plain.place);
}

/* Each is false, queueing nothing, if it has to go the long way or the queue has to grow. */
static WK_INLINE bool wk_queue_plain(wk_queue *queue, const wk_lone_picture *lone,
                                     const wick_placement *placement) {
    int count = queue->sprites.count;
    if (count == queue->sprites.capacity ||
        !wk_make_plain(queue, lone, placement, &queue->sprites.items[count])) {
        return false;
    }
    queue->sprites.count = count + 1;
    return true;
}

bool wk_queue_plain_pair(wk_queue *queue, const wk_lone_pair *pair,
                         const wick_placement *placement);

/* Left, top, right and bottom of the piece, which a flip reverses, by a place's lanes. */
static inline wk_lanes wk_plain_edges(const wk_piece *piece, wk_lanes corner, wk_lanes scale) {
    return wk_lanes_add(wk_lanes_multiply(wk_lanes_load(&piece->rect), scale), corner);
}

static inline bool wk_plain_meets(const wk_plain *plain, const wk_bounds *bounds) {
    const wk_lanes outwards = wk_lanes_of(1, 1, -1, -1);
    wk_lanes place = wk_lanes_load(plain->place);
    wk_lanes edges = wk_plain_edges(plain->piece, WK_LANES_PICK(place, 0, 1, 0, 1),
                                    WK_LANES_PICK(place, 2, 3, 2, 3));
    wk_lanes reach =
        wk_lanes_greater(wk_lanes_multiply(edges, outwards),
                         wk_lanes_multiply(WK_LANES_PICK(edges, 2, 3, 0, 1), outwards));
    return wk_lanes_below(wk_lanes_multiply(wk_lanes_load(bounds), outwards), reach);
}

static inline wk_lanes wk_lanes_whole(wk_lanes value) {
    wk_lanes pushed = wk_lanes_add(wk_lanes_add(value, wk_lanes_all(-WK_TIE_BREAK)),
                                   wk_lanes_all(WK_FRACTION_PUSHER));
    return wk_lanes_add(pushed, wk_lanes_all(-WK_FRACTION_PUSHER));
}

/* Its edges on the target, as wk_to_pixels gives them. `screen_scale` is x, y, x, y. */
static inline wk_lanes wk_plain_pixels(const wk_plain *plain, wk_lanes screen_scale, bool linear) {
    wk_lanes place = wk_lanes_multiply(wk_lanes_load(plain->place), screen_scale);
    wk_lanes scale = WK_LANES_PICK(place, 2, 3, 2, 3);
    if (!linear) {
        wk_lanes whole = wk_lanes_whole(place);
        place = wk_lanes_equal(WK_LANES_PICK(whole, 2, 3, 2, 3), scale)
                    ? whole
                    : wk_lanes_add(place, wk_lanes_all(-WK_TIE_BREAK));
    }
    return wk_plain_edges(plain->piece, WK_LANES_PICK(place, 0, 1, 0, 1), scale);
}

/* The quad that it stands for. */
static inline wk_quad wk_plain_quad(const wk_sprite *sprite) {
    const float *place = sprite->plain.place;
    return (wk_quad){.to_screen = {place[2], 0, place[0], 0, place[3], place[1]},
                     .piece = sprite->plain.piece,
                     .color = sprite->color,
                     .to = WK_FULL};
}

#endif
