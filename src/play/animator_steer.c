/* Changing how fast, which way and from where an animator plays. */
#include "play/animator.h"

#include <math.h>

static void set_clock(wick_animator *animator, unsigned flag, bool on) {
    wk_clock *clock = &animator->private_clock;
    wk_set_flag(&clock->flags, flag, on);
    clock->speed = clock->flags & WK_ANIMATOR_PAUSED ? 0 : (int32_t)wk_abs(animator->private_speed);
}

void wick_animator_pause(wick_animator *animator) {
    if (animator) {
        set_clock(animator, WK_ANIMATOR_PAUSED, true);
    }
}

void wick_animator_resume(wick_animator *animator) {
    if (animator) {
        set_clock(animator, WK_ANIMATOR_PAUSED, false);
    }
}

static void turn_round(wk_playhead *head, const wick_sheet *sheet) {
    wk_head_point(head, wk_clip_or_silent(sheet, head->clip),
                  !wk_head_has(head, WK_HEAD_BACKWARDS));
}

static void turn_leader_round(wick_animator *animator) {
    wk_track *track = &animator->private_track;
    const wk_clip *clip = wk_sheet_clip(animator->private_sheet, track->head.clip);
    if (!clip) {
        return;
    }
    wk_track_note(track, animator->private_sheet, WK_TOLD_TURNED);
    turn_round(&track->head, animator->private_sheet);
    if (track->told.flags & WK_TOLD_AT_BEGINNING) {
        track->head.time = clip->length - track->head.time;
    }
}

wick_status wick_animator_set_speed(wick_animator *animator, float speed) {
    if (!animator || !wk_sound_speed(speed)) {
        return WICK_ERROR_ARGUMENT;
    }
    int32_t millionths = (int32_t)wk_float_millionths(speed);
    bool was_reversed = (animator->private_clock.flags & WK_ANIMATOR_REVERSED) != 0;
    /* A hit-stop keeps the direction, or a clip on a frame's edge would jump a frame. */
    bool reversed = millionths == 0 ? was_reversed : millionths < 0;
    if (reversed != was_reversed) {
        wk_animator_settle(animator);
        turn_leader_round(animator);
        if (wk_track_has_old(&animator->private_track)) {
            wk_playhead old = wk_track_old(animator->private_from);
            turn_round(&old, animator->private_sheet);
            wk_track_set_old(animator->private_from, &old);
        }
    }
    animator->private_speed = millionths;
    set_clock(animator, WK_ANIMATOR_REVERSED, reversed);
    return WICK_OK;
}

/* The status of a call that needs a current clip and sound arguments. */
static wick_status admit(const wick_animator *animator, bool sound) {
    if (!animator || !sound) {
        return WICK_ERROR_ARGUMENT;
    }
    return animator->private_track.head.clip ? WICK_OK : WICK_ERROR_NOT_FOUND;
}

wick_status wick_animator_set_override(wick_animator *animator, float override) {
    wick_status status = admit(animator, wk_sound_speed(override));
    if (status != WICK_OK) {
        return status;
    }
    wk_playhead *head = &animator->private_track.head;
    int64_t speed = wk_float_millionths(override);
    bool turns = speed != 0 && (speed < 0) != wk_head_has(head, WK_HEAD_REVERSED);
    if (turns || wk_abs(speed) != head->speed) {
        wk_animator_settle(animator);
        head->speed = (int32_t)wk_abs(speed);
    }
    if (turns) {
        turn_leader_round(animator);
        wk_set_flag(&head->flags, WK_HEAD_REVERSED, speed < 0);
    }
    return WICK_OK;
}

wick_status wick_animator_set_flip(wick_animator *animator, bool flip_x) {
    wick_status status = admit(animator, true);
    if (status == WICK_OK) {
        wk_set_flag(&animator->private_track.head.flags, WK_HEAD_FLIPPED, flip_x);
    }
    return status;
}

static wick_status jump(wick_animator *animator, wick_time time) {
    wk_animator_settle(animator);
    wk_track_seek(&animator->private_track, animator->private_sheet, time);
    return WICK_OK;
}

wick_status wick_animator_seek(wick_animator *animator, wick_time time) {
    wick_status status = admit(animator, time >= 0);
    return status == WICK_OK ? jump(animator, time) : status;
}

wick_status wick_animator_seek_normalized(wick_animator *animator, double time) {
    wick_status status = admit(animator, isfinite(time) && time >= 0);
    if (status != WICK_OK) {
        return status;
    }
    wk_spot spot = wk_animator_spot(animator);
    return jump(animator, wk_clip_time_at(spot.clip, wk_phase_of(wk_millionths(time))));
}

wick_status wick_animator_seek_frame(wick_animator *animator, int frame) {
    wick_status status = admit(animator, frame >= 0);
    if (status != WICK_OK) {
        return status;
    }
    wk_spot spot = wk_animator_spot(animator);
    if (frame >= wk_max(1, spot.clip->resolved->frame_count)) {
        return WICK_ERROR_ARGUMENT;
    }
    return jump(animator, wk_clip_frame_time(spot.clip, frame, spot.backwards));
}

/* The start or the end of the frame that owns `time`. */
static wick_time frame_edge(const wk_clip *clip, wick_time time, bool backwards, bool end) {
    wk_place place = wk_clip_place(clip, time, backwards);
    int step = wk_place_step(place, time, backwards) + end;
    const wk_segment *segment = place.segment;
    return place.origin +
           (step < segment->step_count ? segment->steps[step].start : segment->length);
}

wick_status wick_animator_step_frame(wick_animator *animator, bool backwards) {
    wick_status status = admit(animator, true);
    if (status != WICK_OK) {
        return status;
    }
    wk_spot spot = wk_animator_spot(animator);
    wick_time edge = frame_edge(spot.clip, spot.time, spot.backwards, !backwards);
    return jump(animator, frame_edge(spot.clip, edge, backwards, spot.backwards));
}
