#include "play/cursor.h"

#include "base/inline.h"

static inline void time_next_stop(wk_cursor *cursor) {
    cursor->at = wk_head_delay(cursor->head, cursor->next.clip,
                               wk_abs(cursor->next.time - cursor->head->time));
    /* The playhead's time saturates, so it never gets to a stop beyond that. */
    cursor->at = wk_abs(cursor->next.time) > WK_NEVER ? WK_NEVER : cursor->at;
}

/* Goes from `along` in the segment to its next cue, or else to its end. */
static inline void find_next_stop(wk_cursor *cursor, wick_time along) {
    wick_time distance = wk_min(cursor->cue->along, cursor->length) - along;
    cursor->next.time += cursor->next.backwards ? -distance : distance;
    time_next_stop(cursor);
}

/* The silent clip has nothing to report, and time stands still where it saturates. */
static inline bool has_stopped(const wk_spot *spot) {
    return !spot->id || wk_spot_finished(spot) ||
           (spot->backwards ? -spot->time : spot->time) >= WK_NEVER;
}

static WK_INLINE void start_at(wk_cursor *cursor, wk_spot spot) {
    wk_place place = wk_clip_place(spot.clip, spot.time, spot.backwards);
    wick_time along = wk_place_along(place, spot.time, spot.backwards);
    cursor->next = spot;
    cursor->length = place.segment->length;
    cursor->cue = wk_cues_find(&place.segment->cues[spot.backwards], along + 1);
    find_next_stop(cursor, along);
}

static WK_APART void start_anywhere(wk_cursor *cursor, const wick_sheet *sheet, wick_time now) {
    wk_spot spot = wk_head_spot(cursor->head, sheet, now);
    if (has_stopped(&spot)) {
        cursor->next = spot;
        cursor->at = WK_NEVER;
    } else {
        start_at(cursor, spot);
    }
}

void wk_cursor_start(wk_cursor *cursor, const wk_playhead *head, const wick_sheet *sheet,
                     wick_time now) {
    const wk_clip *clip = wk_clip_or_silent(sheet, head->clip);
    wick_time time = head->time + wk_head_travel(head, clip, now).quotient;
    cursor->head = head;
    if (wk_head_has(head, WK_HEAD_BACKWARDS) || (uint64_t)time >= (uint64_t)clip->head_until) {
        start_anywhere(cursor, sheet, now);
    } else {
        start_at(cursor,
                 (wk_spot){clip, time, head->clip, false, wk_head_has(head, WK_HEAD_FLIPPED)});
    }
}

static bool is_at_seam(const wk_cursor *cursor) {
    return cursor->cue->along >= cursor->length;
}

void wk_cursor_pass(wk_cursor *cursor, wk_arrival *arrival) {
    wk_spot spot = cursor->next;
    wk_arrival_stay(arrival, spot);
    if (spot.clip->has_spans) {
        wk_spot before = spot;
        before.time += spot.backwards ? 1 : -1;
        arrival->was_open = wk_spot_open(&before);
    }
    wick_time along = cursor->cue->along;
    if (is_at_seam(cursor)) {
        arrival->ending = wk_cues_at(cursor->cue, cursor->length);
        arrival->loops = spot.clip->endless;
        arrival->finishes = wk_spot_finished(&spot);
        if (has_stopped(&spot)) {
            cursor->at = WK_NEVER;
            return;
        }
        const wk_segment *segment = wk_clip_place(spot.clip, spot.time, spot.backwards).segment;
        cursor->length = segment->length;
        cursor->cue = segment->cues[spot.backwards].items;
        along = 0;
    }
    arrival->cues = wk_cues_at(cursor->cue, along);
    cursor->cue = arrival->cues.end;
    find_next_stop(cursor, along);
}

static inline void tell_cues_at(wk_cursor *cursor, wk_teller *teller, wick_time along) {
    for (; cursor->cue->along == along; cursor->cue++) {
        wk_tell_cue(teller, &cursor->next, cursor->cue);
    }
}

/* A plain loop has only cues and seams, so its stops need no arrival. */
static inline void tell_plain_stop(wk_cursor *cursor, wk_teller *teller) {
    wick_time along = cursor->cue->along;
    if (is_at_seam(cursor)) {
        wk_tell_clip(teller, WICK_EVENT_LOOP, cursor->next.clip);
        tell_cues_at(cursor, teller, cursor->length);
        cursor->cue = cursor->next.clip->head.cues[cursor->next.backwards].items;
        along = 0;
    }
    tell_cues_at(cursor, teller, along);
    find_next_stop(cursor, along);
}

static inline void tell_stop(wk_cursor *cursor, wk_teller *teller) {
    teller->at = cursor->at;
    if (cursor->next.clip->is_plain_loop && wk_abs(cursor->next.time) < WK_NEVER) {
        tell_plain_stop(cursor, teller);
        return;
    }
    wk_arrival arrival;
    wk_cursor_pass(cursor, &arrival);
    wk_tell_arrival(teller, &arrival);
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
    time_next_stop(cursor);
}

void wk_cursor_run_one(wk_cursor *cursor, wk_teller *teller, wick_time limit) {
    if (!teller->events) {
        wk_cursor_start(cursor, cursor->head, teller->sheet, limit - 1);
        return;
    }
    tell_stop(cursor, teller);
    /* Tried once a period, so that rehearsing at most doubles the cost of stored events. */
    if (cursor->at < limit && is_at_seam(cursor)) {
        int64_t periods = periods_ahead(cursor, teller->sheet, limit);
        if (periods > 1) {
            skip_periods(cursor, teller, periods);
        }
    }
}

void wk_cursor_arrive(wk_cursor *cursor, wk_teller *teller, wick_time at, wk_arrival *arrival) {
    teller->at = at;
    if (cursor->at > at) {
        wk_arrival_stay(arrival, wk_head_spot(cursor->head, teller->sheet, at));
        return;
    }
    /* A fast playhead can pass several stops in one flick. The last is the moment's. */
    for (wk_cursor_pass(cursor, arrival); cursor->at <= at; wk_cursor_pass(cursor, arrival)) {
        wk_tell_arrival(teller, arrival);
    }
}
