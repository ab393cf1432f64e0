/* The character that the update workloads run, described once for Flipwick and for the baselines:
 * six states, twelve transitions, four parameters, a tree of four clips, fades and events. */
#ifndef FLIPWICK_BENCH_CAST_H
#define FLIPWICK_BENCH_CAST_H

#include "flipwick/flipwick.h"

#define CAST_TICK (WICK_SECOND / 60)

enum {
    CAST_FADE_TICKS = 6,
    CAST_SIDE = 32 /* of a frame */
};

typedef enum cast_clip_id {
    CLIP_IDLE,
    CLIP_WALK, /* the tree's four, at speeds 1 to 4 */
    CLIP_JOG,
    CLIP_RUN,
    CLIP_SPRINT,
    CLIP_JUMP,
    CLIP_FALL,
    CLIP_ATTACK,
    CLIP_HURT,
    CLIP_COUNT
} cast_clip_id;

typedef struct cast_clip {
    const char *name;
    int first_frame, frame_count;
    int frame_ticks;
    bool once;
    unsigned event_frames; /* a bit for each */
} cast_clip;

extern const cast_clip cast_clips[CLIP_COUNT];

typedef enum cast_parameter {
    PARAMETER_SPEED,
    PARAMETER_GROUNDED,
    PARAMETER_ATTACK,
    PARAMETER_HIT,
    PARAMETER_COUNT
} cast_parameter;

/* The game changes one parameter of one character. */
typedef struct cast_input {
    int who;
    cast_parameter parameter;
    float value;
} cast_input;

/* Both exit on failure. Clip n has id n + 1, and parameter n likewise. */
wick_sheet *cast_make_sheet(void);
wick_sheet *cast_make_tinted_sheet(int tint); /* the same, in other colours for each `tint` */
wick_rig *cast_make_rig(const wick_sheet *sheet);

/* `count` inputs for a crowd of `crowd`, for free(). The same every time. */
cast_input *cast_make_inputs(int crowd, size_t count);

static inline void cast_apply(wick_controller *controller, const cast_input *input) {
    wick_parameter_id id = {(uint16_t)(input->parameter + 1)};
    if (input->parameter == PARAMETER_SPEED) {
        wick_controller_set_float_id(controller, id, input->value);
    } else if (input->parameter == PARAMETER_GROUNDED) {
        wick_controller_set_bool_id(controller, id, input->value != 0);
    } else {
        wick_controller_fire_id(controller, id);
    }
}

#endif
