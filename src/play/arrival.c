#include "play/arrival.h"

#include "play/marks.h"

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

static inline wick_event *tell_label(wk_teller *teller, wick_event_kind kind, const wk_clip *clip,
                                     uint32_t label) {
    wick_event *event = wk_tell(teller, kind, wk_sheet_label(teller->sheet, label), clip->name);
    if (event) {
        event->label.value = label;
    }
    return event;
}

static wick_event *tell_span(wk_teller *teller, wick_event_kind kind, const wk_clip *clip,
                             const wk_mark *mark) {
    wick_event *event = tell_label(teller, kind, clip, mark->label);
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

void wk_tell_cue(wk_teller *teller, const wk_spot *spot, const wk_cue *cue) {
    if (cue->label) {
        tell_label(teller, WICK_EVENT_NAMED, spot->clip, cue->label);
    } else if (cue->motion >= 0 && teller->motion) {
        add_motion(teller, spot, cue->motion);
    }
}

static inline void tell_cues(wk_teller *teller, const wk_arrival *arrival, wk_cue_run run) {
    for (const wk_cue *cue = run.first; cue != run.end; cue++) {
        if (!arrival->entries_only || cue->on_entry) {
            wk_tell_cue(teller, &arrival->spot, cue);
        }
    }
}

void wk_tell_leaving(wk_teller *teller, const wk_arrival *arrival, bool taken_over) {
    int next = 0;
    for (int i = 0; i < arrival->was_open->span_count; i++) {
        const wk_mark *mark = &arrival->was_open->items[i];
        bool stays = take_match(arrival->open, &next, mark);
        if (!stays || taken_over) {
            tell_close(teller, arrival->was_clip, mark, stays || arrival->cut_short);
        }
    }
    if (arrival->loops || arrival->finishes) {
        wk_tell_clip(teller, arrival->loops ? WICK_EVENT_LOOP : WICK_EVENT_FINISH,
                     arrival->spot.clip);
    }
    /* An event at the very end belongs to the cycle that was played, so it is never lost. */
    if (taken_over) {
        tell_cues(teller, arrival, arrival->ending);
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
    tell_cues(teller, arrival, arrival->ending);
    tell_cues(teller, arrival, arrival->cues);
}
