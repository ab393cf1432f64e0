/* A track is a leading playhead with the fade into it. An animator is one; so is each layer of a
 * controller. What the fade comes from lives beside it, in room whose size its owner chooses. */
#ifndef WK_PLAY_TRACK_H
#define WK_PLAY_TRACK_H

#include "play/arrival.h"
#include "play/frozen.h"

/* What the calls since the last update have done. */
enum {
    WK_TOLD_KEPT = 1 << 0, /* `told` is in use */
    WK_TOLD_FINISHED = 1 << 1,
    WK_TOLD_STARTED = 1 << 2,
    WK_TOLD_AT_BEGINNING = 1 << 3, /* started at no particular time, so it follows the direction */
    WK_TOLD_QUIET = 1 << 4,        /* started, but must fire no event where it stands */
    WK_TOLD_MOVED = 1 << 5,
    WK_TOLD_TURNED = 1 << 6,
    WK_TOLD_UNROUTED = 1 << 7 /* a layer has yet to follow its own entry, or a group's */
};

/* Holds a playhead, or a frozen mix. */
typedef struct wk_fade_room {
    void *bytes;
    size_t size;
    wk_frozen_shape shape;
} wk_fade_room;

static inline bool wk_track_fading(const wk_track *track) {
    return track->fade_length > 0;
}

static inline bool wk_track_frozen(const wk_track *track) {
    return wk_head_has(&track->head, WK_HEAD_FROM_FROZEN);
}

/* Whether there is an old playhead still playing. */
static inline bool wk_track_has_old(const wk_track *track) {
    return wk_track_fading(track) && !wk_track_frozen(track);
}

/* From the anchor. */
static inline wick_time wk_track_fade_end(const wk_track *track) {
    return wk_track_fading(track) ? track->fade_length - track->age : WK_NEVER;
}

static inline wk_playhead wk_track_old(const void *room) {
    wk_playhead old;
    memcpy(&old, room, sizeof old);
    return old;
}

static inline void wk_track_set_old(void *room, const wk_playhead *old) {
    memcpy(room, old, sizeof *old);
}

/* The leading playhead's weight in a fade. */
float wk_track_fade_weight(const wk_track *track, wick_time elapsed);

static inline void wk_track_advance(wk_track *track, void *room, const wick_sheet *sheet,
                                    wick_time elapsed) {
    wk_head_advance(&track->head, sheet, elapsed);
    track->age = wk_min(track->age + elapsed, WK_NEVER);
    if (wk_track_has_old(track)) {
        wk_playhead old = wk_track_old(room);
        wk_head_advance(&old, sheet, elapsed);
        wk_track_set_old(room, &old);
    }
}

void wk_track_end_fade(wk_track *track, wk_fade_room room);

/* Makes `head` lead, by a cut if `fade` is 0. A fade that interrupts another must be given the
 * track's `mix`, to freeze; with NULL, the new playhead only takes the old one's place in it. */
void wk_track_lead(wk_track *track, wk_fade_room room, const wk_playhead *head, wick_time fade,
                   wk_mix *mix);

/* Whether a call has started the leading clip since the last update. */
static inline bool wk_track_just_started(const wk_track *track) {
    return (track->told.flags & WK_TOLD_STARTED) != 0;
}

/* Call at the anchor before an input changes the playhead, with the WK_TOLD_ flags it earns. */
void wk_track_note(wk_track *track, const wick_sheet *sheet, unsigned flags);

/* A seek, at the anchor. */
void wk_track_seek(wk_track *track, const wick_sheet *sheet, wick_time time);

/* The net change of the inputs, which it forgets. If they started a clip, this tells the closes of
 * the old one, and the caller must tell the start. */
void wk_track_arrive_changed(wk_track *track, wk_teller *teller, wk_arrival *arrival);

/* The same, where there may have been none. */
static inline void wk_track_arrive(wk_track *track, wk_teller *teller, wk_arrival *arrival) {
    if (track->told.flags) {
        wk_track_arrive_changed(track, teller, arrival);
    } else {
        wk_arrival_stay(arrival, wk_head_spot(&track->head, teller->sheet, 0));
    }
}

/* Moves a track, whose fade has been ended, to the clips of the same names in another sheet. */
void wk_track_rebind(wk_track *track, const wick_sheet *from, const wick_sheet *to);

/* Of the track as it is `elapsed` after the anchor. */
uint64_t wk_track_hash(uint64_t hash, const wk_track *track, const void *room,
                       wk_frozen_shape shape, const wick_sheet *sheet, wick_time elapsed);

#endif
