/* The events of one moment on one track, in two halves, because whatever takes over (a queued clip,
 * a transition) comes between them. */
#ifndef WK_PLAY_ARRIVAL_H
#define WK_PLAY_ARRIVAL_H

#include "play/playhead.h"
#include "play/teller.h"

/* How a playhead came to be where it is. */
typedef enum wk_coming {
    WK_STAYED,  /* or was put there by a seek or a turn: no event fires */
    WK_PLAYED,  /* it ran into this very time */
    WK_STARTED, /* it began here */
    WK_TURNED   /* it reversed, which at a frame's edge enters another frame */
} wk_coming;

typedef struct wk_arrival {
    wk_spot spot;
    wk_coming coming;
    const wk_clip *was_clip;
    const wk_marks *was_open;
    const wk_marks *open;
    bool finishes;
    bool cut_short; /* what closes is aborted */
} wk_arrival;

/* The windows and boxes that are live at a spot. */
const wk_marks *wk_spot_open(const wk_spot *spot);

wk_arrival wk_arrival_staying(wk_spot spot);
wk_arrival wk_arrival_playing(wk_spot spot);
wk_arrival wk_arrival_starting(wk_spot spot);

/* Closes, then loop or finish. If the clip is `taken_over`, everything closes. */
void wk_tell_leaving(wk_teller *teller, const wk_arrival *arrival, bool taken_over);

/* Opens, then events and motion. */
void wk_tell_entering(wk_teller *teller, const wk_arrival *arrival);

/* Both halves. */
void wk_tell_arrival(wk_teller *teller, const wk_arrival *arrival);

/* Closes all of `open`, aborted. */
void wk_tell_cut(wk_teller *teller, const wk_clip *clip, const wk_marks *open);

#endif
