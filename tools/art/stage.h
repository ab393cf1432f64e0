/* Turns solid shapes into pixel art: one ray a pixel, three tones, creases and an outline. */
#ifndef FLIPWICK_ART_STAGE_H
#define FLIPWICK_ART_STAGE_H

#include "geometry.h"
#include "image.h"

#include <stdbool.h>

/* An orthographic view. At yaw 0 a figure faces right, at 90 the viewer; pitch looks down. */
typedef struct view {
    double x, y; /* where the origin lies in the picture */
    double yaw, pitch;
} view;

typedef struct texel {
    const char *material; /* NULL where nothing is drawn */
    double depth;         /* greater is nearer */
    int piece;
    char colour;
    bool hidden;
} texel;

typedef struct stage {
    image *picture;
    texel *texels;
    view view;
    vec3 right, up, toward;
    int piece;
    bool hidden; /* what is drawn now covers things but is left out of the picture */
    bool shaded; /* what is drawn now is one tone darker */
} stage;

typedef enum solid_kind {
    BALL,
    DOME,
    BOX,
    CYLINDER,
} solid_kind;

typedef struct solid {
    solid_kind kind;
    vec3 centre, radii;
    double tilt, turn; /* applied in this order */
} solid;

/* The trail of a blade: part of the ellipse centre + u cos(a) + v sin(a), fattest near `to`. */
typedef struct smear {
    vec3 centre, u, v;
    double from, to, thickness;
} smear;

typedef enum stamp_turn {
    UPRIGHT,
    MIRRORED,
    ON_ITS_BACK,
} stamp_turn;

stage stage_begin(image *picture, view from);
/* Writes the picture and frees the stage. */
void stage_end(stage *scene);

/* Starts a new piece. A crease is drawn where one piece passes in front of another. */
void stage_piece(stage *scene);
/* A point's column, row and depth. */
vec3 stage_project(const stage *scene, vec3 point);
/* Sets one texel unless something nearer is there. */
void stage_plot(stage *scene, int x, int y, double depth, const char *material, char colour);

void stage_solid(stage *scene, solid shape, const char *material);
void stage_ball(stage *scene, vec3 centre, double radius, const char *material);
void stage_limb(stage *scene, vec3 a, vec3 b, double radius_a, double radius_b,
                const char *material);
/* Typed pixels as a new piece, centred on the whole pixel nearest to a point. */
void stage_stamp(stage *scene, vec3 centre, stamp rows, stamp_turn turned);
void stage_smear(stage *scene, smear trail);

#endif
