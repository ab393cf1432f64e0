/* Reading an animator's state. */
#include "base/hash.h"
#include "play/animator.h"

const wick_sheet *wick_animator_sheet(const wick_animator *animator) {
    return animator->private_sheet;
}

wick_clip_id wick_animator_clip(const wick_animator *animator) {
    return (wick_clip_id){animator->private_track.head.clip};
}

const char *wick_animator_clip_name(const wick_animator *animator) {
    return wk_clip_or_silent(animator->private_sheet, animator->private_track.head.clip)->name;
}

const void *wick_animator_owner(const wick_animator *animator) {
    return animator->private_owner;
}

bool wick_animator_flipped(const wick_animator *animator) {
    return wk_head_has(&animator->private_track.head, WK_HEAD_FLIPPED);
}

wick_clip_id wick_animator_queued(const wick_animator *animator, int index) {
    bool inside = index >= 0 && index < WICK_QUEUE_DEPTH;
    return (wick_clip_id){inside ? animator->private_queue[index] : 0};
}

wick_sample wick_animator_sample(const wick_animator *animator) {
    wk_spot spot = wk_animator_spot(animator);
    return wk_clip_sample(spot.clip, spot.time, spot.backwards);
}

int wick_animator_frame(const wick_animator *animator) {
    return wick_animator_sample(animator).frame;
}

bool wick_animator_finished(const wick_animator *animator) {
    wk_spot spot = wk_animator_spot(animator);
    return wk_spot_finished(&spot);
}

double wick_animator_normalized_time(const wick_animator *animator) {
    const wk_playhead *head = &animator->private_track.head;
    const wk_clip *clip = wk_clip_or_silent(animator->private_sheet, head->clip);
    wick_time progress = wk_head_progress(head, clip, wk_clock_now(&animator->private_clock));
    return wk_phase_value(wk_clip_phase(clip, progress));
}

bool wick_animator_fading(const wick_animator *animator) {
    return wk_track_fading(&animator->private_track);
}

float wick_animator_fade(const wick_animator *animator) {
    const wk_track *track = &animator->private_track;
    return wk_track_fading(track)
               ? wk_track_fade_weight(track, wk_clock_now(&animator->private_clock))
               : 0;
}

bool wick_animator_paused(const wick_animator *animator) {
    return (animator->private_clock.flags & WK_ANIMATOR_PAUSED) != 0;
}

static int64_t override_of(const wick_animator *animator) {
    const wk_playhead *head = &animator->private_track.head;
    if (!head->clip) {
        return WK_ONE;
    }
    return wk_head_has(head, WK_HEAD_REVERSED) ? -head->speed : head->speed;
}

float wick_animator_speed(const wick_animator *animator) {
    return (float)(animator->private_speed / 1e6);
}

float wick_animator_override(const wick_animator *animator) {
    return (float)((double)override_of(animator) / 1e6);
}

float wick_animator_rate(const wick_animator *animator) {
    return (float)((double)(animator->private_speed * override_of(animator)) / 1e12);
}

uint64_t wick_animator_checksum(const wick_animator *animator) {
    wk_division now = wk_clock_read(&animator->private_clock);
    uint64_t hash = wk_hash_int(WK_HASH_START, now.remainder);
    hash = wk_hash_int(hash, animator->private_speed);
    hash = wk_hash_int(hash, animator->private_clock.flags);
    hash = wk_hash_int(hash, animator->private_owner != NULL);
    for (int i = 0; i < WICK_QUEUE_DEPTH; i++) {
        hash = wk_hash_int(hash, animator->private_queue[i]);
    }
    return wk_track_hash(hash, &animator->private_track, animator->private_from,
                         wk_animator_shape(animator), animator->private_sheet, now.quotient);
}
