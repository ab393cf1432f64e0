/* The cycles that all figures share. The left side is half a cycle behind the right. */
#include "figure.h"

typedef struct stride {
    double x, lift, tilt; /* of a foot */
    double bob;           /* of the hips */
} stride;

/* Contact, down, passing and up, for the foot on the ground and then the foot in the air. */
static const stride walk[GAIT_FRAMES] = {
    {5, 0.3, 25, -1},   {2.6, 0, 0, -1},    {0, 0, 0, 0},       {-2.8, 0, -5, 0},
    {-5.2, 1, -30, -1}, {-4, 2.2, -50, -1}, {0.3, 2.6, -25, 0}, {4, 1.8, 10, 0},
};
static const stride run[GAIT_FRAMES] = {
    {6, 0.5, 15, -1},    {1, 0, 0, -2},        {-4.5, 1, -35, 0}, {-8.5, 4.5, -75, 1},
    {-8, 6.5, -100, -1}, {-3.5, 4.5, -70, -2}, {4, 5, -25, 0},    {8, 4.5, 20, 1},
};

static pose step(const stride *cycle, int frame, int ms) {
    pose key = {.ms = ms, .body.y = cycle[frame].bob};
    for (int side = RIGHT; side <= LEFT; side++) {
        const stride *foot = &cycle[(frame + side * GAIT_FRAMES / 2) % GAIT_FRAMES];
        key.feet[side].x = foot->x;
        key.feet[side].lift = foot->lift;
        key.feet[side].tilt = foot->tilt;
    }
    return key;
}

pose idle_pose(int frame) {
    /* The hands follow the breath a frame late. */
    static const double breath[IDLE_FRAMES] = {0, 0, 0, -1, -1, -1};
    double lag = breath[(frame + IDLE_FRAMES - 1) % IDLE_FRAMES] - breath[frame];
    return (pose){
        .ms = 150,
        .body = {.y = breath[frame], .lean = 2, .twist = 10},
        .feet = {{.x = -2.2}, {.x = 2.4}},
        .hands = {{0.5, -6.6 + lag * 0.7, 2}, {2, -6.4 + lag * 0.7, 1.5}},
        .weapon = {.tilt = -20},
        .wind = 22,
    };
}

pose walk_pose(int frame) {
    double swing = cosine(45.0 * frame);
    pose key = step(walk, frame, 80);
    key.body.lean = 5;
    key.body.twist = 14 * swing;
    key.hands[RIGHT] = vec(0.5 - 3 * swing, -6.5, 1.6);
    key.hands[LEFT] = vec(0.5 + 4 * swing, -6.3, 1.2);
    key.weapon.tilt = -14 - 8 * swing;
    key.wind = 38;
    return key;
}

pose run_pose(int frame) {
    double swing = cosine(45.0 * frame + 25);
    pose key = step(run, frame, 60);
    key.body.lean = 18;
    key.body.twist = 22 * swing;
    key.hands[RIGHT] = vec(-3 - 3 * swing, -5 + swing, 2);
    key.hands[LEFT] = vec(1 + 5 * swing, -3.6 + 1.4 * swing, 1);
    key.weapon.tilt = 188 - 10 * swing;
    key.wind = 80;
    return key;
}
