#include "play/cursor.h"

void wk_cursor_advance(wk_cursor *cursor) {
    wk_spot *spot = &cursor->next;
    /* The silent clip has nothing to report, and time stands still where it saturates. */
    if (!spot->id || wk_spot_finished(spot) || wk_abs(spot->time) >= WK_NEVER) {
        cursor->at = WK_NEVER;
        return;
    }
    wk_place place = wk_clip_place(spot->clip, spot->time, spot->backwards);
    wick_time distance = wk_place_distance(place, spot->time, spot->backwards);
    spot->time += spot->backwards ? -distance : distance;
    cursor->at = wk_head_delay(cursor->head, spot->clip, wk_abs(spot->time - cursor->head->time));
}

void wk_cursor_start(wk_cursor *cursor, const wk_playhead *head, const wick_sheet *sheet,
                     wick_time now) {
    cursor->head = head;
    cursor->next = wk_head_spot(head, sheet, now);
    wk_cursor_advance(cursor);
}

static void tell_stop(wk_cursor *cursor, wk_teller *teller) {
    wk_arrival arrival = wk_arrival_playing(cursor->next);
    teller->at = cursor->at;
    wk_tell_arrival(teller, &arrival);
    wk_cursor_advance(cursor);
}

/* How many whole periods, all alike, lie between the cursor's stop and `limit`. */
static int64_t periods_ahead(const wk_cursor *cursor, const wick_sheet *sheet, wick_time limit) {
    const wk_spot *spot = &cursor->next;
    const wk_clip *clip = spot->clip;
    wick_time ahead = wk_abs(wk_head_spot(cursor->head, sheet, limit - 1).time - spot->time);
    if (ahead < 2 * clip->body.length || clip->body.length == 0) {
        return 0;
    }
    /* The run of bodies that it is in: before 0, or between the head and the tail. */
    wick_time low = spot->time < 0 ? -WK_NEVER : clip->head.length;
    wick_time high = clip->endless ? WK_NEVER : clip->length - clip->tail.length;
    high = spot->time < 0 ? 0 : high;
    if (spot->time <= low || spot->time >= high) {
        return 0;
    }
    wick_time room = spot->backwards ? spot->time - low : high - spot->time;
    return wk_min(ahead, room - 1) / clip->body.length;
}

/* Jumps over periods that would store no event, counting what they drop and how far they move. */
static void skip_periods(wk_cursor *cursor, wk_teller *teller, int64_t periods) {
    wick_events wanted = {0};
    wick_motion moved = {0};
    wk_teller rehearsal = *teller;
    rehearsal.events = &wanted;
    rehearsal.motion = &moved;
    wk_cursor once = *cursor;
    wick_time period = cursor->next.clip->body.length;
    while (wk_abs(once.next.time - cursor->next.time) < period) {
        tell_stop(&once, &rehearsal);
    }
    wick_events *events = teller->events;
    if (wanted.dropped > 0 && events->count < events->capacity) {
        return;
    }
    events->dropped = wk_mul_div(periods, wanted.dropped, events->dropped, 1).quotient;
    if (teller->motion) {
        teller->motion->dx += (float)periods * moved.dx;
        teller->motion->dy += (float)periods * moved.dy;
        teller->motion->turn += (float)periods * moved.turn;
    }
    cursor->next.time += (cursor->next.backwards ? -periods : periods) * period;
    cursor->at = wk_head_delay(cursor->head, cursor->next.clip,
                               wk_abs(cursor->next.time - cursor->head->time));
}

static bool is_at_seam(const wk_spot *spot) {
    return wk_clip_place(spot->clip, spot->time, false).origin == spot->time;
}

static void run_one_stop(wk_cursor *cursor, wk_teller *teller, wick_time limit) {
    if (!teller->events) {
        wk_cursor_start(cursor, cursor->head, teller->sheet, limit - 1);
        return;
    }
    tell_stop(cursor, teller);
    /* Tried once a period, so that rehearsing at most doubles the cost of stored events. */
    if (cursor->at < limit && is_at_seam(&cursor->next)) {
        int64_t periods = periods_ahead(cursor, teller->sheet, limit);
        if (periods > 1) {
            skip_periods(cursor, teller, periods);
        }
    }
}

wick_time wk_cursors_run(wk_cursor *cursors, int count, wk_teller *teller, wick_time limit) {
    if (count == 0) {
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
        run_one_stop(&cursors[first], teller, limit);
    }
}

wk_arrival wk_cursor_arrive(wk_cursor *cursor, wk_teller *teller, wick_time at) {
    teller->at = at;
    if (cursor->at > at) {
        return wk_arrival_staying(wk_head_spot(cursor->head, teller->sheet, at));
    }
    /* A fast playhead can pass several stops in one flick. The last is the moment's. */
    for (;;) {
        wk_arrival arrival = wk_arrival_playing(cursor->next);
        wk_cursor_advance(cursor);
        if (cursor->at > at) {
            return arrival;
        }
        wk_tell_arrival(teller, &arrival);
    }
}
