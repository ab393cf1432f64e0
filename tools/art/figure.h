/* The jointed figure that every two-legged character is posed from. */
#ifndef FLIPWICK_ART_FIGURE_H
#define FLIPWICK_ART_FIGURE_H

#include "stage.h"

enum {
    RIGHT,
    LEFT,
    GAIT_FRAMES = 8,
    IDLE_FRAMES = 6,
};

typedef enum expression {
    CALM,
    FIERCE,
    PAINED,
} expression;

/* Lengths are for legs of 11 and arms of 8, and are scaled to each build. */
typedef struct pose {
    int ms;
    expression face;
    struct {
        double x, y;  /* from where the hips are when standing */
        double lean;  /* forward */
        double twist; /* of the shoulders; positive pulls the right one back */
    } body;
    struct {
        double x, lift, tilt;
    } feet[2];
    vec3 hands[2]; /* from the shoulder; z is away from the body */
    struct {
        double tilt, turn;
    } weapon;
    double wind; /* how far cloth flies up from hanging, in degrees */
} pose;

typedef struct build {
    double leg, spine, arm;
    double shoulders, hips; /* half widths */
    double limb;            /* radius */
    double head;            /* from the neck to the head's centre */
    bool steady_head;       /* the head stays over the origin, and bobs by whole pixels */
} build;

typedef struct joints {
    vec3 pelvis, neck, head;
    vec3 hip[2], knee[2], ankle[2], toe[2];
    vec3 shoulder[2], elbow[2], hand[2];
    vec3 aim;  /* along the weapon */
    vec3 edge; /* across it */
} joints;

typedef struct outfit {
    const char *shirt, *belt, *sleeves, *gloves, *trousers, *boots;
} outfit;

pose idle_pose(int frame);
pose walk_pose(int frame);
pose run_pose(int frame);

joints figure_solve(const build *body, const pose *key);
void figure_draw_torso(stage *scene, const build *body, const joints *at, const outfit *wear);
void figure_draw_limbs(stage *scene, const build *body, const joints *at, const outfit *wear);

#endif
