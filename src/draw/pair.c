/* The short way for the commonest dissolve: from one plain picture to another. */
#include "draw/plain.h"

static wk_bounds bounds_of(const wk_plain *plain) {
    wk_lanes place = wk_lanes_load(plain->place);
    wk_bounds edges;
    wk_lanes_store(&edges, wk_plain_edges(plain->piece, WK_LANES_PICK(place, 0, 1, 0, 1),
                                          WK_LANES_PICK(place, 2, 3, 2, 3)));
    return wk_bounds_union(edges, (wk_bounds){edges.right, edges.bottom, edges.left, edges.top});
}

bool wk_queue_plain_pair(wk_queue *queue, const wk_lone_pair *pair,
                         const wick_placement *placement) {
    uint8_t change = wk_share(1 - pair->fade);
    wk_sprite from;
    wk_sprite to;
    if (change == 0 || change == WK_FULL || queue->sprites.count == queue->sprites.capacity ||
        queue->quads.capacity - queue->quads.count < 2 ||
        !wk_make_plain(queue, &pair->from, placement, &from) ||
        !wk_make_plain(queue, &pair->to, placement, &to)) {
        return false;
    }
    wk_quad *quads = queue->quads.items + queue->quads.count;
    quads[0] = wk_plain_quad(&from);
    quads[1] = wk_plain_quad(&to);
    quads[0].to = quads[1].from = change;
    queue->sprites.items[queue->sprites.count++] =
        (wk_sprite){.bounds = wk_bounds_union(bounds_of(&from.plain), bounds_of(&to.plain)),
                    .first = queue->quads.count,
                    .count = 2,
                    .view = to.view,
                    .layer = to.layer,
                    .y = to.y,
                    .key = to.key,
                    .kind = WK_SPRITE_SUM,
                    .opacity = WK_FULL};
    queue->quads.count += 2;
    return true;
}
