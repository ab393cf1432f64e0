/* Moving along a clip at an exact rate. `elapsed` is always the character's time since the anchor.
 */
#ifndef WK_PLAY_PLAYHEAD_H
#define WK_PLAY_PLAYHEAD_H

#include "base/inline.h"
#include "flipwick/private.h"
#include "sheet/timeline.h"

enum {
    WK_HEAD_BACKWARDS = 1 << 0,
    WK_HEAD_FLIPPED = 1 << 1,
    WK_HEAD_REVERSED = 1 << 2,    /* by a negative override, or a negative speed in a tree */
    WK_HEAD_FROM_FROZEN = 1 << 3, /* the fade into it is from a frozen mix, not a playhead */
    WK_HEAD_CUTS_HALFWAY = 1 << 4,
    WK_HEAD_RESTLESS = 1 << 5, /* a transition from it held but was passed over */
    WK_HEAD_WAY_SHIFT = 8      /* the bits from here up are the way that a state faces */
};

static inline bool wk_head_has(const wk_playhead *head, unsigned flag) {
    return (head->flags & flag) != 0;
}

static inline void wk_set_flag(uint16_t *flags, unsigned flag, bool on) {
    *flags = (uint16_t)(on ? *flags | flag : *flags & ~flag);
}

/* Where a playhead is at one instant. */
typedef struct wk_spot {
    const wk_clip *clip;
    wick_time time;
    uint16_t id;
    bool backwards, flipped;
} wk_spot;

/* Whether the clip's time is the character's. */
static inline bool wk_head_unscaled(const wk_playhead *head) {
    return (head->length | (head->speed ^ WK_ONE)) == 0;
}

/* Flicks of the clip for each flick of the character. */
typedef struct wk_rate {
    int64_t over, under;
} wk_rate;

/* For a playhead that has both a speed and a stretch. */
wk_rate wk_head_compound_rate(const wk_playhead *head, const wk_clip *clip);

static inline wk_rate wk_head_rate(const wk_playhead *head, const wk_clip *clip) {
    /* Chosen by a mask, since no processor can predict which of a crowd are in a tree. */
    int64_t stretched = -(int64_t)(head->length != 0);
    if (WK_RARELY(stretched & (head->speed ^ WK_ONE))) {
        return wk_head_compound_rate(head, clip);
    }
    return (wk_rate){(clip->length & stretched) | (head->speed & ~stretched),
                     head->length | (WK_ONE & ~stretched)};
}

/* How far along the clip it goes in `elapsed`, and the new remainder. */
static inline wk_division wk_head_scaled_travel(const wk_playhead *head, const wk_clip *clip,
                                                wick_time elapsed) {
    wk_rate rate = wk_head_rate(head, clip);
    return wk_mul_div(elapsed, rate.over, head->remainder, rate.under);
}

/* The same, dividing only if it must. */
static inline wk_division wk_head_travel(const wk_playhead *head, const wk_clip *clip,
                                         wick_time elapsed) {
    return elapsed == 0 || wk_head_unscaled(head) ? (wk_division){elapsed, head->remainder}
                                                  : wk_head_scaled_travel(head, clip, elapsed);
}

static inline wk_spot wk_head_spot(const wk_playhead *head, const wick_sheet *sheet,
                                   wick_time elapsed) {
    const wk_clip *clip = wk_clip_or_silent(sheet, head->clip);
    wick_time travel = wk_head_travel(head, clip, elapsed).quotient;
    bool backwards = wk_head_has(head, WK_HEAD_BACKWARDS);
    return (wk_spot){clip, wk_saturate(backwards ? head->time - travel : head->time + travel),
                     head->clip, backwards, wk_head_has(head, WK_HEAD_FLIPPED)};
}

static inline bool wk_spot_finished(const wk_spot *spot) {
    return wk_clip_finished(spot->clip, spot->time, spot->backwards);
}

static inline int wk_spot_frame(const wk_spot *spot) {
    return wk_clip_frame(spot->clip, spot->time, spot->backwards);
}

/* The frame that it shows after `travel`: drawing wants no more of its spot. */
static WK_INLINE int wk_head_frame(const wk_playhead *head, const wk_clip *clip, wick_time travel) {
    return WK_RARELY(wk_head_has(head, WK_HEAD_BACKWARDS))
               ? wk_clip_uneven_frame(clip, wk_saturate(head->time - travel), true)
               : wk_clip_frame(clip, head->time + travel, false);
}

/* How long after the anchor it has gone `distance`, which is above 0; WK_NEVER if it stands still.
 */
static inline wick_time wk_head_delay(const wk_playhead *head, const wk_clip *clip,
                                      wick_time distance) {
    if (wk_head_unscaled(head)) {
        return wk_min(distance, WK_NEVER);
    }
    wk_rate rate = wk_head_rate(head, clip);
    if (rate.over == 0 || distance >= WK_NEVER) {
        return WK_NEVER;
    }
    int64_t rounding_up = rate.under - head->remainder + rate.over - 1;
    return wk_mul_div(distance - 1, rate.under, rounding_up, rate.over).quotient;
}

static inline void wk_head_advance(wk_playhead *head, const wick_sheet *sheet, wick_time elapsed) {
    wk_division travel = wk_head_travel(head, wk_clip_or_silent(sheet, head->clip), elapsed);
    bool backwards = wk_head_has(head, WK_HEAD_BACKWARDS);
    head->time = wk_saturate(head->time + (backwards ? -travel.quotient : travel.quotient));
    head->progress = wk_saturate(head->progress + travel.quotient);
    head->remainder = travel.remainder;
}

/* Its progress in the clip's own flicks. */
wick_time wk_head_progress(const wk_playhead *head, const wk_clip *clip, wick_time elapsed);

/* Turns round, from the end of a clip that it has run past. Says whether that was a change. */
bool wk_head_point(wk_playhead *head, const wk_clip *clip, bool backwards);

/* Changes the rate, and with it perhaps the clip, carrying the remainder. */
static inline void wk_head_set_rate(wk_playhead *head, const wick_sheet *sheet, uint16_t clip,
                                    int32_t speed, wick_time length) {
    int64_t before =
        head->remainder ? wk_head_rate(head, wk_clip_or_silent(sheet, head->clip)).under : 0;
    const wk_clip *next = wk_clip_or_silent(sheet, clip);
    head->clip = clip;
    head->speed = speed;
    head->length = length == next->length ? 0 : length;
    if (before) {
        int64_t after = wk_head_rate(head, next).under;
        head->remainder = wk_mul_div(head->remainder, after, 0, before).quotient;
    }
}

/* Jumps to `time`, with the progress that playing there would have made. */
void wk_head_seek(wk_playhead *head, const wk_clip *clip, wick_time time);

/* Carries time and progress over to the same normalised times of another clip. */
void wk_head_carry_phase(wk_playhead *head, const wk_clip *from, const wk_clip *to, bool reverse);

uint64_t wk_head_hash(uint64_t hash, const wk_playhead *head);

/* Whether `speed` is finite and within WICK_MAX_SPEED of 0. */
bool wk_sound_speed(float speed);

#endif
