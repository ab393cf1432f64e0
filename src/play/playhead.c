#include "play/playhead.h"

#include "base/hash.h"
#include "flipwick/play.h"

/* Flicks of the clip for each flick of the character. */
typedef struct ratio {
    int64_t over, under;
} ratio;

static inline ratio rate_of(const wk_playhead *head, const wk_clip *clip) {
    if (head->length == 0) {
        return (ratio){head->speed, WK_ONE};
    }
    wick_time own = clip->length;
    wick_time stretched = head->length;
    if (head->speed == WK_ONE) {
        return (ratio){own, stretched};
    }
    /* Lengths over three seconds may have to give up low bits for the products to fit. */
    while ((own | stretched) >> 31 &&
           (own > WK_NEVER / wk_max(1, head->speed) || stretched > WK_NEVER / WK_ONE)) {
        own /= 2;
        stretched /= 2;
    }
    return (ratio){head->speed * own, WK_ONE * wk_max(1, stretched)};
}

wk_division wk_head_scaled_travel(const wk_playhead *head, const wk_clip *clip, wick_time elapsed) {
    ratio rate = rate_of(head, clip);
    return wk_mul_div(elapsed, rate.over, head->remainder, rate.under);
}

wick_time wk_head_scaled_delay(const wk_playhead *head, const wk_clip *clip, wick_time distance) {
    ratio rate = rate_of(head, clip);
    if (rate.over == 0 || distance >= WK_NEVER) {
        return WK_NEVER;
    }
    int64_t rounding_up = rate.under - head->remainder + rate.over - 1;
    return wk_mul_div(distance - 1, rate.under, rounding_up, rate.over).quotient;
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

void wk_head_set_rate(wk_playhead *head, const wick_sheet *sheet, uint16_t clip, int32_t speed,
                      wick_time length) {
    int64_t before = rate_of(head, wk_clip_or_silent(sheet, head->clip)).under;
    const wk_clip *next = wk_clip_or_silent(sheet, clip);
    head->clip = clip;
    head->speed = speed;
    head->length = length == next->length ? 0 : length;
    int64_t after = rate_of(head, next).under;
    if (after != before && head->remainder) {
        head->remainder = wk_mul_div(head->remainder, after, 0, before).quotient;
    }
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
