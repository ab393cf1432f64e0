/* Advancing an animator from one moment to the next: an input, the end of a fade, a queued clip. */
#include "play/animator.h"
#include "play/bulk.h"
#include "play/cursor.h"

/* When the first queued clip takes over, from the anchor. */
static wick_time takeover_time(const wick_animator *animator) {
    if (!animator->private_queue[0]) {
        return WK_NEVER;
    }
    const wk_playhead *head = &animator->private_track.head;
    wk_spot spot = wk_head_spot(head, animator->private_sheet, 0);
    if (wk_spot_finished(&spot)) {
        return 0;
    }
    wick_time end = spot.backwards ? 0 : spot.clip->length;
    if (spot.clip->endless) {
        wk_place place = wk_clip_place(spot.clip, spot.time, spot.backwards);
        end = place.origin + (spot.backwards ? 0 : place.segment->length);
    }
    return wk_head_delay(head, spot.clip, wk_abs(end - spot.time));
}

/* Tells the moment at the anchor, starting the next queued clip if it `takes_over`. */
static void tell_moment(wick_animator *animator, wk_teller *teller, wk_arrival *arrival,
                        bool takes_over) {
    if (takes_over) {
        uint16_t *queue = animator->private_queue;
        wk_playhead head = wk_animator_new_head(animator, queue[0], 1);
        memmove(queue, queue + 1, (WICK_QUEUE_DEPTH - 1) * sizeof *queue);
        queue[WICK_QUEUE_DEPTH - 1] = 0;
        wk_track_lead(&animator->private_track, wk_animator_room(animator), &head, 0, NULL);
        animator->private_owner = NULL;
        wk_tell_leaving(teller, arrival, true);
        wk_arrival_start(arrival, wk_head_spot(&head, teller->sheet, 0));
        wk_tell_clip(teller, WICK_EVENT_START, arrival->spot.clip);
    }
    wk_tell_arrival(teller, arrival);
}

static void tell_inputs(wick_animator *animator, wk_teller *teller) {
    wk_track *track = &animator->private_track;
    bool started = wk_track_just_started(track);
    wk_arrival arrival;
    wk_track_arrive(track, teller, &arrival);
    if (started) {
        wk_tell_clip(teller, WICK_EVENT_START, arrival.spot.clip);
    }
    tell_moment(animator, teller, &arrival, takeover_time(animator) == 0);
}

static void pass_moment(wick_animator *animator, wk_teller *teller, wk_cursor *cursor,
                        wick_time at) {
    wk_track *track = &animator->private_track;
    bool takes_over = at == takeover_time(animator);
    wk_arrival arrival;
    wk_cursor_arrive(cursor, teller, at, &arrival);
    wk_track_advance(track, animator->private_from, teller->sheet, at);
    wk_teller_anchor(teller, at);
    if (wk_track_fade_end(track) == 0) {
        wk_track_end_fade(track, wk_animator_room(animator));
    }
    tell_moment(animator, teller, &arrival, takes_over);
}

static void update_due(wk_clock *clock, wick_time step, wick_events *events, int index) {
    wick_animator *animator = (wick_animator *)clock;
    wk_track *track = &animator->private_track;
    wk_teller teller = wk_teller_make(events, index, animator->private_sheet, clock);
    wk_division end = wk_clock_after(clock, teller.start, step);
    wick_time now = teller.start.quotient;
    if (track->told.flags) {
        tell_inputs(animator, &teller);
    }
    for (;; now = 0) {
        wick_time moment = wk_min(wk_track_fade_end(track), takeover_time(animator));
        wk_cursor cursor;
        wk_cursor_start(&cursor, &track->head, teller.sheet, now);
        wick_time stop = wk_cursors_run(&cursor, 1, &teller, wk_min(moment, end.quotient + 1));
        if (moment > end.quotient) {
            wk_clock_set(clock, end, wk_min(moment, stop));
            return;
        }
        pass_moment(animator, &teller, &cursor, moment);
        end.quotient -= moment;
    }
}

wick_status wick_animator_update(wick_animator *animator, wick_time step, wick_events *events) {
    return wk_update_one(animator ? &animator->private_clock : NULL, step, events, update_due);
}

wick_status wick_animator_update_many(wick_animator *first, int count, size_t stride,
                                      wick_time step, wick_events *events) {
    stride = stride ? stride : sizeof *first;
    if (stride < sizeof *first || stride % _Alignof(wick_animator)) {
        return WICK_ERROR_ARGUMENT;
    }
    return wk_update_many(first, count, stride, step, events, update_due);
}
