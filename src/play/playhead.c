#include "play/playhead.h"

#include "base/hash.h"
#include "flipwick/play.h"

wk_rate wk_head_compound_rate(const wk_playhead *head, const wk_clip *clip) {
    wick_time own = clip->length;
    wick_time stretched = head->length;
    /* Lengths over three seconds may have to give up low bits for the products to fit. */
    while ((own | stretched) >> 31 &&
           (own > WK_NEVER / wk_max(1, head->speed) || stretched > WK_NEVER / WK_ONE)) {
        own /= 2;
        stretched /= 2;
    }
    return (wk_rate){head->speed * own, WK_ONE * wk_max(1, stretched)};
}

wick_time wk_head_progress(const wk_playhead *head, const wk_clip *clip, wick_time elapsed) {
    return wk_saturate(head->progress + wk_head_travel(head, clip, elapsed).quotient);
}

bool wk_head_point(wk_playhead *head, const wk_clip *clip, bool backwards) {
    if (backwards == wk_head_has(head, WK_HEAD_BACKWARDS)) {
        return false;
    }
    wk_set_flag(&head->flags, WK_HEAD_BACKWARDS, backwards);
    if (!clip->endless) {
        head->time = wk_max(0, wk_min(head->time, clip->length));
    }
    return true;
}

void wk_head_seek(wk_playhead *head, const wk_clip *clip, wick_time time) {
    head->time = wk_saturate(time);
    head->remainder = 0;
    bool backwards = wk_head_has(head, WK_HEAD_BACKWARDS);
    head->progress = wk_saturate(wk_max(0, backwards ? clip->length - head->time : head->time));
}

void wk_head_carry_phase(wk_playhead *head, const wk_clip *from, const wk_clip *to, bool reverse) {
    bool in_step = head->progress == head->time && !reverse;
    wk_phase phase = wk_clip_phase(from, head->time);
    head->time = wk_clip_time_at(to, reverse ? wk_phase_reversed(phase) : phase);
    head->progress =
        in_step ? head->time : wk_clip_time_at(to, wk_clip_phase(from, head->progress));
}

uint64_t wk_head_hash(uint64_t hash, const wk_playhead *head) {
    const int64_t fields[] = {head->time,  head->progress, head->length, head->remainder,
                              head->speed, head->clip,     head->flags};
    for (int i = 0; i < WK_COUNT(fields); i++) {
        hash = wk_hash_int(hash, fields[i]);
    }
    return hash;
}

bool wk_sound_speed(float speed) {
    return speed >= -WICK_MAX_SPEED && speed <= WICK_MAX_SPEED;
}
