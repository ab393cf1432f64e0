/* Choosing what an animator plays. */
#include "play/animator.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(wick_animator) <= 192, "an animator is at most three cache lines");

wick_animator wick_animator_make(const wick_sheet *sheet) {
    wick_animator animator;
    memset(&animator, 0, sizeof animator);
    animator.private_sheet = sheet;
    animator.private_speed = animator.private_clock.speed = WK_ONE;
    return animator;
}

void wk_animator_settle(wick_animator *animator) {
    wk_track_advance(&animator->private_track, animator->private_from, animator->private_sheet,
                     wk_clock_anchor(&animator->private_clock));
}

wk_playhead wk_animator_new_head(const wick_animator *animator, uint16_t clip, float override) {
    int64_t speed = wk_float_millionths(override);
    bool backwards = (speed < 0) != ((animator->private_clock.flags & WK_ANIMATOR_REVERSED) != 0);
    wk_playhead head = {.clip = clip, .speed = (int32_t)wk_abs(speed)};
    wk_set_flag(&head.flags, WK_HEAD_REVERSED, speed < 0);
    wk_set_flag(&head.flags, WK_HEAD_BACKWARDS, backwards);
    head.time = backwards ? wk_clip_or_silent(animator->private_sheet, clip)->length : 0;
    return head;
}

static bool are_sound(const wick_play_options *options, const wk_clip *clip) {
    int starts = options->keep_phase + options->has_frame + options->has_normalized_time;
    return options->fade >= 0 && starts <= 1 &&
           (!options->has_override || wk_sound_speed(options->override)) &&
           (!options->has_frame ||
            (options->frame >= 0 && options->frame < wk_max(1, clip->resolved->frame_count))) &&
           (!options->has_normalized_time ||
            (isfinite(options->normalized_time) && options->normalized_time >= 0));
}

/* The time in `clip` at the same fraction of a cycle as `spot`. */
static wick_time same_phase(const wk_spot *spot, const wk_clip *clip, bool backwards) {
    wk_phase phase = wk_clip_phase(spot->clip, spot->time);
    phase.cycle = 0;
    wick_time time = wk_spot_finished(spot) ? 0 : wk_clip_time_at(clip, phase);
    return backwards && time == 0 ? clip->length : time;
}

/* Puts `head` where the options say, and returns the WK_TOLD_ flags of such a start. */
static unsigned place_head(const wick_animator *animator, const wick_play_options *options,
                           wk_playhead *head) {
    const wk_clip *clip = wk_sheet_clip(animator->private_sheet, head->clip);
    const wk_track *track = &animator->private_track;
    bool backwards = wk_head_has(head, WK_HEAD_BACKWARDS);
    wk_spot spot = wk_animator_spot(animator);
    if (options->has_frame) {
        wk_head_seek(head, clip, wk_clip_frame_time(clip, options->frame, backwards));
    } else if (options->has_normalized_time) {
        wk_phase phase = wk_phase_of(wk_millionths(options->normalized_time));
        wk_head_seek(head, clip, wk_clip_time_at(clip, phase));
    } else if (options->keep_phase && spot.id && !wk_spot_finished(&spot)) {
        wk_head_seek(head, clip, same_phase(&spot, clip, backwards));
        bool untold = wk_track_just_started(track) && !(track->told.flags & WK_TOLD_QUIET);
        return untold ? WK_TOLD_STARTED : WK_TOLD_STARTED | WK_TOLD_QUIET;
    } else {
        return WK_TOLD_STARTED | WK_TOLD_AT_BEGINNING;
    }
    return WK_TOLD_STARTED;
}

static void lead(wick_animator *animator, const wk_playhead *head, wick_time fade, unsigned flags) {
    wk_track *track = &animator->private_track;
    /* A fade that began in this batch of calls has shown nothing yet, so it is only redirected. */
    bool interrupts = fade > 0 && wk_track_fading(track) && !wk_track_just_started(track);
    wk_mix mix;
    if (interrupts) {
        wk_animator_mix(animator, &mix);
    }
    wk_track_note(track, animator->private_sheet, flags);
    wk_track_lead(track, wk_animator_room(animator), head, fade, interrupts ? &mix : NULL);
    memset(animator->private_queue, 0, sizeof animator->private_queue);
}

wick_status wick_animator_play_id(wick_animator *animator, wick_clip_id clip,
                                  const wick_play_options *options) {
    static const wick_play_options defaults = {0};
    options = options ? options : &defaults;
    const wk_clip *found = animator ? wk_sheet_clip(animator->private_sheet, clip.value) : NULL;
    if (!found) {
        return animator ? WICK_ERROR_NOT_FOUND : WICK_ERROR_ARGUMENT;
    }
    if (!are_sound(options, found)) {
        return WICK_ERROR_ARGUMENT;
    }
    uint16_t current = animator->private_track.head.clip;
    if (clip.value == current && !options->restart) {
        return WICK_OK;
    }
    wk_animator_settle(animator);
    wk_playhead head =
        wk_animator_new_head(animator, clip.value, options->has_override ? options->override : 1);
    wk_set_flag(&head.flags, WK_HEAD_FLIPPED, options->flip_x);
    unsigned flags = place_head(animator, options, &head);
    /* With nothing to fade from, a character would only start out invisible. */
    lead(animator, &head, current ? options->fade : 0, flags);
    animator->private_owner = options->owner;
    return WICK_OK;
}

static wick_clip_id find_clip(const wick_animator *animator, const char *name) {
    return wick_sheet_find_clip(animator ? animator->private_sheet : NULL, name);
}

wick_status wick_animator_play(wick_animator *animator, const char *clip,
                               const wick_play_options *options) {
    return wick_animator_play_id(animator, find_clip(animator, clip), options);
}

wick_status wick_animator_queue_id(wick_animator *animator, wick_clip_id clip) {
    if (!animator || !wk_sheet_clip(animator->private_sheet, clip.value)) {
        return animator ? WICK_ERROR_NOT_FOUND : WICK_ERROR_ARGUMENT;
    }
    wk_spot spot = wk_animator_spot(animator);
    if (!animator->private_queue[0] && (!spot.id || wk_spot_finished(&spot))) {
        return wick_animator_play_id(animator, clip, &(wick_play_options){.restart = true});
    }
    for (int i = 0; i < WICK_QUEUE_DEPTH; i++) {
        if (!animator->private_queue[i]) {
            wk_animator_settle(animator);
            animator->private_queue[i] = clip.value;
            return WICK_OK;
        }
    }
    return WICK_ERROR_FULL;
}

wick_status wick_animator_queue(wick_animator *animator, const char *clip) {
    return wick_animator_queue_id(animator, find_clip(animator, clip));
}

void wick_animator_stop(wick_animator *animator) {
    if (animator && animator->private_track.head.clip) {
        wk_animator_settle(animator);
        lead(animator, &(wk_playhead){0}, 0, WK_TOLD_STARTED);
        animator->private_owner = NULL;
    }
}

wick_status wick_animator_rebind(wick_animator *animator, const wick_sheet *sheet) {
    if (!animator || !sheet) {
        return WICK_ERROR_ARGUMENT;
    }
    const wick_sheet *old = animator->private_sheet;
    wk_track *track = &animator->private_track;
    wk_animator_settle(animator);
    wk_track_end_fade(track, wk_animator_room(animator));
    wk_track_rebind(track, old, sheet);
    if (!track->head.clip) {
        track->head = (wk_playhead){0};
        animator->private_owner = NULL;
    }
    uint16_t queue[WICK_QUEUE_DEPTH] = {0};
    for (int i = 0, kept = 0; i < WICK_QUEUE_DEPTH && track->head.clip; i++) {
        const char *name = wk_clip_or_silent(old, animator->private_queue[i])->name;
        queue[kept] = wick_sheet_find_clip(sheet, name).value;
        kept += queue[kept] != 0;
    }
    memcpy(animator->private_queue, queue, sizeof queue);
    animator->private_sheet = sheet;
    return WICK_OK;
}
