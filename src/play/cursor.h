/* Events as a query over an interval: a cursor visits the times at which a playhead's clip has
 * something to report, without moving the playhead. */
#ifndef WK_PLAY_CURSOR_H
#define WK_PLAY_CURSOR_H

#include "play/arrival.h"

typedef struct wk_cursor {
    const wk_playhead *head;
    wk_spot next;      /* its next stop */
    wick_time at;      /* when it gets there, from the anchor; WK_NEVER if it does not */
    wick_time length;  /* of the segment that leads there */
    const wk_cue *cue; /* the first of that segment that it has not passed */
} wk_cursor;

/* Finds the first stop later than `now`. */
void wk_cursor_start(wk_cursor *cursor, const wk_playhead *head, const wick_sheet *sheet,
                     wick_time now);

/* Gives what happens at the next stop, and moves on to the one after. */
void wk_cursor_pass(wk_cursor *cursor, wk_arrival *arrival);

/* Tells the next stop, which is earlier than `limit`, and perhaps passes later ones that are. */
void wk_cursor_run_one(wk_cursor *cursor, wk_teller *teller, wick_time limit);

/* Tells every stop earlier than `limit`, in time order over all cursors, one to a layer. Returns
 * when the next is due. */
static inline wick_time wk_cursors_run(wk_cursor *cursors, int count, wk_teller *teller,
                                       wick_time limit) {
    if (count <= 0) {
        return WK_NEVER;
    }
    for (;;) {
        int first = 0;
        for (int i = 1; i < count; i++) {
            first = cursors[i].at < cursors[first].at ? i : first;
        }
        if (cursors[first].at >= limit) {
            return cursors[first].at;
        }
        teller->layer = first;
        wk_cursor_run_one(&cursors[first], teller, limit);
    }
}

/* After running up to `at`: what happens at exactly that moment. */
void wk_cursor_arrive(wk_cursor *cursor, wk_teller *teller, wick_time at, wk_arrival *arrival);

#endif
