#include "play/arrival.h"

#include "play/marks.h"

#define NOTHING_OPEN (wk_silent_clip.marks)

const wk_marks *wk_spot_open(const wk_spot *spot) {
    if (!spot->clip->has_spans || wk_spot_finished(spot)) {
        return NOTHING_OPEN;
    }
    return &spot->clip->marks[wk_spot_frame(spot)];
}

wk_arrival wk_arrival_staying(wk_spot spot) {
    const wk_marks *open = wk_spot_open(&spot);
    return (wk_arrival){.spot = spot, .was_clip = spot.clip, .was_open = open, .open = open};
}

wk_arrival wk_arrival_starting(wk_spot spot) {
    wk_arrival arrival = wk_arrival_staying(spot);
    arrival.coming = WK_STARTED;
    arrival.was_open = NOTHING_OPEN;
    arrival.finishes = wk_spot_finished(&spot);
    return arrival;
}

wk_arrival wk_arrival_playing(wk_spot spot) {
    wk_arrival arrival = wk_arrival_starting(spot);
    arrival.coming = WK_PLAYED;
    spot.time += spot.backwards ? 1 : -1;
    arrival.was_open = wk_spot_open(&spot);
    return arrival;
}

/* Whether `marks` has a match for `mark` at or after `*next`, which moves past it. Called with
 * marks in order, it pairs two frames' spans one to one. */
static bool take_match(const wk_marks *marks, int *next, const wk_mark *mark) {
    while (*next < marks->span_count && wk_mark_compare(&marks->items[*next], mark) < 0) {
        ++*next;
    }
    bool found = *next < marks->span_count && wk_mark_compare(&marks->items[*next], mark) == 0;
    *next += found;
    return found;
}

static wick_event *tell_span(wk_teller *teller, wick_event_kind kind, const wk_clip *clip,
                             const wk_mark *mark) {
    wick_event *event =
        wk_tell(teller, kind, wk_sheet_label(teller->sheet, mark->label), clip->name);
    if (event) {
        event->is_box = mark->kind == WK_MARK_BOX;
    }
    return event;
}

static void tell_close(wk_teller *teller, const wk_clip *clip, const wk_mark *mark, bool aborted) {
    wick_event *event = tell_span(teller, WICK_EVENT_CLOSE, clip, mark);
    if (event) {
        event->aborted = aborted;
    }
}

void wk_tell_cut(wk_teller *teller, const wk_clip *clip, const wk_marks *open) {
    for (int i = 0; i < open->span_count; i++) {
        tell_close(teller, clip, &open->items[i], true);
    }
}

static void add_motion(wk_teller *teller, const wk_spot *spot, int frame) {
    const wk_picture *picture = &spot->clip->pictures[frame];
    const wick_motion *motion = &spot->clip->resolved->frames[frame].motion;
    bool flip_x = picture->flip_x != spot->flipped;
    teller->motion->dx += flip_x ? -motion->dx : motion->dx;
    teller->motion->dy += picture->flip_y ? -motion->dy : motion->dy;
    teller->motion->turn += flip_x != picture->flip_y ? -motion->turn : motion->turn;
}

/* The cues of one segment at the spot's time. */
static void tell_cues(wk_teller *teller, const wk_spot *spot, wk_place place, bool entries_only) {
    const wk_segment *segment = place.segment;
    for (int i = wk_place_cue(place, spot->time);
         i < segment->cue_count && segment->cues[i].time == spot->time - place.origin; i++) {
        const wk_cue *cue = &segment->cues[i];
        if (!(spot->backwards ? cue->backwards : cue->forwards) ||
            (entries_only && cue->backwards == cue->forwards)) {
            continue;
        }
        if (cue->label) {
            wk_tell(teller, WICK_EVENT_NAMED, wk_sheet_label(teller->sheet, cue->label),
                    spot->clip->name);
        } else if (cue->motion >= 0 && teller->motion) {
            add_motion(teller, spot, cue->motion);
        }
    }
}

/* Whether it has just played to the end of a segment, and which. */
static bool completes_segment(const wk_arrival *arrival, wk_place *place) {
    const wk_spot *spot = &arrival->spot;
    if (arrival->coming != WK_PLAYED) {
        return false;
    }
    *place = wk_clip_place(spot->clip, spot->time, !spot->backwards);
    return spot->time == place->origin + (spot->backwards ? 0 : place->segment->length);
}

void wk_tell_leaving(wk_teller *teller, const wk_arrival *arrival, bool taken_over) {
    const wk_clip *clip = arrival->spot.clip;
    int next = 0;
    for (int i = 0; i < arrival->was_open->span_count; i++) {
        const wk_mark *mark = &arrival->was_open->items[i];
        bool stays = take_match(arrival->open, &next, mark);
        if (!stays || taken_over) {
            tell_close(teller, arrival->was_clip, mark, stays || arrival->cut_short);
        }
    }
    wk_place completed;
    bool completes = completes_segment(arrival, &completed);
    if (arrival->finishes || (completes && clip->endless)) {
        wk_tell_clip(teller, clip->endless ? WICK_EVENT_LOOP : WICK_EVENT_FINISH, clip);
    }
    /* An event at the very end belongs to the cycle that was played, so it is never lost. */
    if (completes && taken_over) {
        tell_cues(teller, &arrival->spot, completed, false);
    }
}

void wk_tell_entering(wk_teller *teller, const wk_arrival *arrival) {
    const wk_spot *spot = &arrival->spot;
    int next = 0;
    for (int i = 0; i < arrival->open->span_count; i++) {
        const wk_mark *mark = &arrival->open->items[i];
        wick_event *event = take_match(arrival->was_open, &next, mark)
                                ? NULL
                                : tell_span(teller, WICK_EVENT_OPEN, spot->clip, mark);
        if (event && event->is_box) {
            event->rect = wk_spot_box(teller->sheet, spot, mark, NULL).rect;
        }
    }
    if (!spot->clip->has_cues || arrival->coming == WK_STAYED) {
        return;
    }
    wk_place completed;
    if (completes_segment(arrival, &completed)) {
        tell_cues(teller, spot, completed, false);
    }
    if (!wk_spot_finished(spot)) {
        tell_cues(teller, spot, wk_clip_place(spot->clip, spot->time, spot->backwards),
                  arrival->coming == WK_TURNED);
    }
}

void wk_tell_arrival(wk_teller *teller, const wk_arrival *arrival) {
    if (teller->events) {
        wk_tell_leaving(teller, arrival, false);
        wk_tell_entering(teller, arrival);
    }
}
