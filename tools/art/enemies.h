/* The enemies. All have the same clips and timing, so that one rig can wear any of them. */
#ifndef FLIPWICK_ART_ENEMIES_H
#define FLIPWICK_ART_ENEMIES_H

#include "figure.h"

typedef enum enemy_clip {
    ENEMY_IDLE,
    ENEMY_WALK,
    ENEMY_ATTACK,
    ENEMY_HURT,
    ENEMY_DIE,
} enemy_clip;

enum {
    ATTACK_FRAMES = 6,
    HURT_FRAMES = 3,
    DIE_FRAMES = 6,
    ENEMY_STRIKE_FRAME = 2,
};

typedef struct enemy_frame {
    enemy_clip clip;
    int index;
    pose pose;
} enemy_frame;

typedef void draw_enemy(stage *scene, const enemy_frame *frame);

draw_enemy draw_goblin;
draw_enemy draw_skeleton;
draw_enemy draw_slime;

#endif
