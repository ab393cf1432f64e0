#include "play/track.h"

#include "base/hash.h"

enum {
    FADE_FLAGS = WK_HEAD_FROM_FROZEN | WK_HEAD_CUTS_HALFWAY
};

float wk_track_fade_weight(const wk_track *track, wick_time elapsed) {
    return (float)((double)(track->age + elapsed) / (double)track->fade_length);
}

void wk_track_end_fade(wk_track *track, wk_fade_room room) {
    if (wk_track_fading(track)) {
        track->fade_length = 0;
        wk_set_flag(&track->head.flags, FADE_FLAGS, false);
        memset(room.bytes, 0, room.size);
    }
}

void wk_track_lead(wk_track *track, wk_fade_room room, const wk_playhead *head, wick_time fade,
                   wk_mix *mix) {
    bool frozen = wk_track_frozen(track);
    if (fade == 0) {
        wk_track_end_fade(track, room);
        frozen = false;
    } else if (!wk_track_fading(track)) {
        wk_track_set_old(room.bytes, &track->head);
    } else if (mix) {
        memset(room.bytes, 0, room.size);
        wk_freeze(room.bytes, room.shape, mix);
        frozen = true;
    }
    track->head = *head;
    wk_set_flag(&track->head.flags, WK_HEAD_FROM_FROZEN, frozen);
    track->age = 0;
    track->fade_length = wk_min(fade, WK_NEVER);
}

void wk_track_note(wk_track *track, const wick_sheet *sheet, unsigned flags) {
    wk_told *told = &track->told;
    if (!(told->flags & WK_TOLD_KEPT)) {
        wk_spot spot = wk_head_spot(&track->head, sheet, 0);
        bool finished = wk_spot_finished(&spot);
        told->clip = spot.id;
        told->frame =
            finished || !spot.clip->has_spans ? WK_NO_FRAME : (uint16_t)wk_spot_frame(&spot);
        told->flags = finished ? WK_TOLD_KEPT | WK_TOLD_FINISHED : WK_TOLD_KEPT;
    }
    if (flags & WK_TOLD_STARTED) {
        told->flags &= WK_TOLD_KEPT | WK_TOLD_FINISHED;
    }
    unsigned turned_twice = told->flags & flags & WK_TOLD_TURNED;
    told->flags = (uint16_t)((told->flags | flags) ^ turned_twice);
}

void wk_track_seek(wk_track *track, const wick_sheet *sheet, wick_time time) {
    wk_track_note(track, sheet, time == track->head.time ? 0 : WK_TOLD_MOVED | WK_TOLD_QUIET);
    wk_set_flag(&track->told.flags, WK_TOLD_AT_BEGINNING, false);
    wk_head_seek(&track->head, wk_clip_or_silent(sheet, track->head.clip), time);
}

void wk_track_arrive_changed(wk_track *track, wk_teller *teller, wk_arrival *arrival) {
    wk_told told = track->told;
    wk_spot spot = wk_head_spot(&track->head, teller->sheet, 0);
    track->told = (wk_told){0};
    const wk_clip *was_clip = wk_clip_or_silent(teller->sheet, told.clip);
    const wk_marks *was_open =
        told.frame == WK_NO_FRAME ? wk_silent_clip.marks : &was_clip->marks[told.frame];
    bool started = told.flags & WK_TOLD_STARTED;
    unsigned how = told.flags & (WK_TOLD_TURNED | WK_TOLD_MOVED | WK_TOLD_FINISHED);
    if (started ? !(told.flags & WK_TOLD_QUIET) : how == WK_TOLD_TURNED) {
        wk_arrival_start(arrival, spot);
    } else {
        wk_arrival_stay(arrival, spot);
    }
    if (started) {
        wk_tell_cut(teller, was_clip, was_open);
    }
    arrival->was_clip = was_clip;
    arrival->was_open = started ? wk_silent_clip.marks : was_open;
    arrival->finishes = wk_spot_finished(&spot) && (started || !(told.flags & WK_TOLD_FINISHED));
    arrival->cut_short = (told.flags & WK_TOLD_MOVED) != 0;
    arrival->entries_only = !started;
}

static uint16_t same_clip_in(const wick_sheet *from, uint16_t clip, const wick_sheet *to) {
    return wick_sheet_find_clip(to, wk_clip_or_silent(from, clip)->name).value;
}

void wk_track_rebind(wk_track *track, const wick_sheet *from, const wick_sheet *to) {
    wk_playhead *head = &track->head;
    uint16_t clip = same_clip_in(from, head->clip, to);
    wk_head_carry_phase(head, wk_clip_or_silent(from, head->clip), wk_clip_or_silent(to, clip),
                        false);
    head->clip = clip;
    head->length = head->remainder = 0;
    wk_told *told = &track->told;
    told->clip = same_clip_in(from, told->clip, to);
    const wk_clip *told_clip = wk_sheet_clip(to, told->clip);
    if (told->flags && (!told_clip || told->frame >= wk_max(1, told_clip->resolved->frame_count))) {
        told->frame = WK_NO_FRAME;
    }
}

uint64_t wk_track_hash(uint64_t hash, const wk_track *track, const void *room,
                       wk_frozen_shape shape, const wick_sheet *sheet, wick_time elapsed) {
    wk_track now = *track;
    wk_playhead old = wk_track_old(room);
    wk_track_advance(&now, &old, sheet, elapsed);
    const int64_t fields[] = {now.age,        now.fade_length, now.told.clip,
                              now.told.frame, now.told.state,  now.told.flags};
    for (int i = 0; i < WK_COUNT(fields); i++) {
        hash = wk_hash_int(hash, fields[i]);
    }
    hash = wk_head_hash(hash, &now.head);
    if (wk_track_frozen(track)) {
        return wk_frozen_hash(hash, room, shape);
    }
    return wk_track_fading(track) ? wk_head_hash(hash, &old) : hash;
}
