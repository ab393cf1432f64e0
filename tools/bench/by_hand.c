#include "by_hand.h"

typedef enum state {
    IDLE,
    MOVE,
    JUMP,
    FALL,
    ATTACK,
    HURT,
    ANY
} state;

typedef struct condition {
    cast_parameter parameter;
    bool above;
    float threshold;
} condition;

typedef struct transition {
    state to;
    bool when_finished, fades;
    int condition_count;
    condition conditions[2];
} transition;

#define SET(parameter)                                                                             \
    { parameter, true, 0.5F }
#define UNSET(parameter)                                                                           \
    { parameter, false, 0.5F }

static const transition transitions[] = {
    {MOVE, false, true, 2, {{PARAMETER_SPEED, true, 0.1F}, SET(PARAMETER_GROUNDED)}},
    {JUMP, false, false, 1, {UNSET(PARAMETER_GROUNDED)}},
    {ATTACK, false, false, 1, {SET(PARAMETER_ATTACK)}},
    {IDLE, false, true, 2, {{PARAMETER_SPEED, false, 0.1F}, SET(PARAMETER_GROUNDED)}},
    {JUMP, false, false, 1, {UNSET(PARAMETER_GROUNDED)}},
    {ATTACK, false, false, 1, {SET(PARAMETER_ATTACK)}},
    {FALL, true, false, 0, {{0}}},
    {IDLE, false, true, 2, {{PARAMETER_SPEED, false, 0.1F}, SET(PARAMETER_GROUNDED)}},
    {MOVE, false, true, 2, {{PARAMETER_SPEED, true, 0.1F}, SET(PARAMETER_GROUNDED)}},
    {IDLE, true, true, 0, {{0}}},
    {IDLE, true, true, 0, {{0}}},
    {HURT, false, false, 1, {SET(PARAMETER_HIT)}}};

/* Each state's transitions run up to the next state's first. */
static const int first_transition[] = {0, 3, 6, 7, 9, 10, 11, 12};

static const cast_clip_id clip_of_state[] = {CLIP_IDLE, CLIP_WALK,   CLIP_JUMP,
                                             CLIP_FALL, CLIP_ATTACK, CLIP_HURT};

static int32_t frame_length(int clip) {
    return (int32_t)(cast_clips[clip].frame_ticks * CAST_TICK);
}

static int32_t clip_length(int clip) {
    return frame_length(clip) * cast_clips[clip].frame_count;
}

static void weigh_tree(hand_play *play, float speed) {
    float along = speed < 1 ? 0 : (speed > 4 ? 3 : speed - 1);
    int low = CLIP_WALK + (along < 3 ? (int)along : 2);
    double upper = (double)along - (low - CLIP_WALK);
    int clip = low + (upper > 0.5);
    int32_t length = (int32_t)((1 - upper) * clip_length(low) + upper * clip_length(low + 1) + 0.5);
    int64_t travel = CAST_TICK * clip_length(clip);
    play->time = (int32_t)((int64_t)play->time * frame_length(clip) / frame_length(play->clip));
    play->carried = (int32_t)((int64_t)play->carried * length / play->length);
    play->clip = (uint8_t)clip;
    play->length = length;
    play->step = (int32_t)(travel / length);
    play->fraction = (int32_t)(travel % length);
}

static bool in_tree(const hand_play *play) {
    return play->clip >= CLIP_WALK && play->clip <= CLIP_SPRINT;
}

static hand_play start(state which, float speed) {
    hand_play play = {.step = CAST_TICK, .length = 1, .clip = (uint8_t)clip_of_state[which]};
    if (which == MOVE) {
        weigh_tree(&play, speed);
    }
    return play;
}

void hand_init(hand_character *characters, int count) {
    for (int i = 0; i < count; i++) {
        characters[i] =
            (hand_character){.parameters[PARAMETER_GROUNDED] = 1, .now = start(IDLE, 0)};
    }
}

/* Says whether it entered a frame with an event. */
static inline bool advance(hand_play *play) {
    play->carried += play->fraction;
    int32_t carry = play->carried >= play->length;
    play->carried -= carry * play->length;
    play->time += play->step + carry;
    if (play->time < frame_length(play->clip)) {
        return false;
    }
    const cast_clip *clip = &cast_clips[play->clip];
    play->time -= frame_length(play->clip);
    if (play->frame + 1 < clip->frame_count) {
        play->frame++;
    } else if (clip->once) {
        play->finished = true;
    } else {
        play->frame = 0;
    }
    return clip->event_frames >> play->frame & 1;
}

static inline const transition *poll_list(const hand_character *character, state list) {
    for (int i = first_transition[list]; i < first_transition[list + 1]; i++) {
        const transition *candidate = &transitions[i];
        bool holds = !candidate->when_finished || character->now.finished;
        for (int c = 0; holds && c < candidate->condition_count; c++) {
            const condition *test = &candidate->conditions[c];
            holds = (character->parameters[test->parameter] > test->threshold) == test->above;
        }
        if (holds) {
            return candidate;
        }
    }
    return NULL;
}

static inline const transition *poll_tables(const hand_character *character) {
    const transition *found = poll_list(character, ANY);
    return found || character->fade_ticks ? found : poll_list(character, character->state);
}

static inline const transition *poll_switch(const hand_character *character) {
    const float *parameters = character->parameters;
    const transition *own = &transitions[first_transition[character->state]];
    bool grounded = parameters[PARAMETER_GROUNDED] != 0;
    bool moving = parameters[PARAMETER_SPEED] > 0.1F;
    if (parameters[PARAMETER_HIT] != 0) {
        return &transitions[first_transition[ANY]];
    }
    if (character->fade_ticks) {
        return NULL;
    }
    switch (character->state) {
    case IDLE:
    case MOVE:
        if (!grounded || moving == (character->state == IDLE)) {
            return grounded ? own : own + 1;
        }
        return parameters[PARAMETER_ATTACK] != 0 ? own + 2 : NULL;
    case FALL:
        return grounded ? own + moving : NULL;
    default:
        return character->now.finished ? own : NULL;
    }
}

static void take(hand_character *character, const transition *taken) {
    if (taken->to == ATTACK || taken->to == HURT) {
        character->parameters[taken->conditions[0].parameter] = 0;
    }
    character->old = character->now;
    character->now = start(taken->to, character->parameters[PARAMETER_SPEED]);
    character->state = (uint8_t)taken->to;
    character->fade_ticks = taken->fades ? CAST_FADE_TICKS : 0;
}

static void follow_speed(hand_character *character) {
    character->weighed_speed = character->parameters[PARAMETER_SPEED];
    if (character->state == MOVE) {
        weigh_tree(&character->now, character->weighed_speed);
    }
    if (character->fade_ticks && in_tree(&character->old)) {
        weigh_tree(&character->old, character->weighed_speed);
    }
}

static inline int settle(hand_character *character, hand_style style, int who, hand_event *events) {
    int written = 0;
    for (const transition *taken;
         (taken = style == HAND_TABLES ? poll_tables(character) : poll_switch(character));) {
        take(character, taken);
        events[written++] = (hand_event){who, cast_clips[character->now.clip].name};
    }
    return written;
}

static inline int update_all(hand_character *characters, int count, hand_style style,
                             hand_event *events) {
    int written = 0;
    for (int i = 0; i < count; i++) {
        hand_character *character = &characters[i];
        if (character->weighed_speed != character->parameters[PARAMETER_SPEED]) {
            follow_speed(character);
        }
        written += settle(character, style, i, events + written);
        bool sounds = advance(&character->now);
        bool something_ended = character->now.finished;
        if (character->fade_ticks) {
            advance(&character->old);
            something_ended = --character->fade_ticks == 0;
        }
        bool only_just = character->now.time == 0;
        int taken = something_ended ? settle(character, style, i, events + written) : 0;
        written += taken;
        /* No sound if a transition took over just as the frame began. */
        if (sounds && !(taken && only_just)) {
            events[written++] = (hand_event){i, "sound"};
        }
    }
    return written;
}

int hand_update(hand_character *characters, int count, hand_style style, hand_event *events) {
    return style == HAND_TABLES ? update_all(characters, count, HAND_TABLES, events)
                                : update_all(characters, count, HAND_SWITCH, events);
}
