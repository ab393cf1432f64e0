/* The events of one moment on one track, in two halves, because whatever takes over (a queued clip,
 * a transition) comes between them. */
#ifndef WK_PLAY_ARRIVAL_H
#define WK_PLAY_ARRIVAL_H

#include "play/playhead.h"
#include "play/teller.h"

/* The cues from `first` up to `end`. */
typedef struct wk_cue_run {
    const wk_cue *first, *end;
} wk_cue_run;

/* Those from `first` on that lie exactly at `along`. */
static inline wk_cue_run wk_cues_at(const wk_cue *first, wick_time along) {
    const wk_cue *end = first;
    while (end->along == along) {
        end++;
    }
    return (wk_cue_run){first, end};
}

typedef struct wk_arrival {
    wk_spot spot;
    const wk_clip *was_clip;
    const wk_marks *was_open;
    const wk_marks *open;
    wk_cue_run ending; /* at the very end of a segment that it has played through */
    wk_cue_run cues;   /* where it stands */
    bool loops, finishes;
    bool cut_short;    /* what closes is aborted */
    bool entries_only; /* it turned round, so it entered a frame but reached no new time */
} wk_arrival;

/* The windows and boxes that are live at a spot. */
static inline const wk_marks *wk_spot_open(const wk_spot *spot) {
    if (!spot->clip->has_spans || wk_spot_finished(spot)) {
        return wk_silent_clip.marks;
    }
    return &spot->clip->marks[wk_spot_frame(spot)];
}

/* With nothing to tell. */
static inline void wk_arrival_stay(wk_arrival *arrival, wk_spot spot) {
    arrival->spot = spot;
    arrival->was_clip = spot.clip;
    arrival->was_open = arrival->open = wk_spot_open(&spot);
    arrival->ending = arrival->cues = (wk_cue_run){NULL, NULL};
    arrival->loops = arrival->finishes = arrival->cut_short = arrival->entries_only = false;
}

/* A clip that begins at `spot`. */
static inline void wk_arrival_start(wk_arrival *arrival, wk_spot spot) {
    wk_arrival_stay(arrival, spot);
    arrival->was_open = wk_silent_clip.marks;
    arrival->finishes = wk_spot_finished(&spot);
    if (!arrival->finishes) {
        wk_place place = wk_clip_place(spot.clip, spot.time, spot.backwards);
        wick_time along = wk_place_along(place, spot.time, spot.backwards);
        arrival->cues =
            wk_cues_at(wk_cues_find(&place.segment->cues[spot.backwards], along), along);
    }
}

/* A named event, or a frame's motion. */
void wk_tell_cue(wk_teller *teller, const wk_spot *spot, const wk_cue *cue);

/* Closes, then loop or finish. If the clip is `taken_over`, everything closes. */
void wk_tell_leaving(wk_teller *teller, const wk_arrival *arrival, bool taken_over);

/* Opens, then events and motion. */
void wk_tell_entering(wk_teller *teller, const wk_arrival *arrival);

/* Both halves. */
static inline void wk_tell_arrival(wk_teller *teller, const wk_arrival *arrival) {
    if (!teller->events) {
        return;
    }
    if (arrival->was_open->span_count | arrival->loops | arrival->finishes) {
        wk_tell_leaving(teller, arrival, false);
    }
    if (arrival->open->span_count | (arrival->ending.first != arrival->ending.end) |
        (arrival->cues.first != arrival->cues.end)) {
        wk_tell_entering(teller, arrival);
    }
}

/* Closes all of `open`, aborted. */
void wk_tell_cut(wk_teller *teller, const wk_clip *clip, const wk_marks *open);

#endif
