/* The two enemies that walk on legs. */
#include "enemies.h"
#include "palette.h"
#include "weapons.h"

// clang-format off
static stamp goblin_calm = {
    ".......GGlll......",
    "G....gGGGGlllG...l",
    "GG..gGGGGGGllGG.Gl",
    "gsGGgGGffGGGGffGG.",
    ".gssGGGyykGGykGg..",
    "..gsgGGyykGGykGG..",
    "...gggGGGGGlllll..",
    "....ggGGGGGGgggg..",
    "....ggfwffffwfG...",
    "......ggGGGGGg....",
    NULL};
static stamp goblin_fierce = {
    "G......GGlll.....l",
    "GG...gGGGGlllG..Gl",
    "gsG.gGffGGGllGffG.",
    ".gsGgGGyffGGffGG..",
    ".gssGGGyykGGykGg..",
    "...ggGGGGGGlllll..",
    "....ggGGGGGGgggg..",
    "....ggkwkkkkwkG...",
    "....ggkkkkkkkG....",
    "......ggwGGGw.....",
    NULL};
static stamp goblin_pained = {
    ".......GGlll......",
    ".....gGGGGlllG....",
    "....gGGkGGGllGk...",
    "..GGgGGGkkGGkkG...",
    ".GssGGGkGGGGGGkG..",
    "GgsggGGGGGGlllll..",
    "gg..ggGGGGGGgggg..",
    "....ggGGkkkkGGG...",
    "....ggGGkwkkGG....",
    "......ggGGGGg.....",
    NULL};
static stamp skull_calm = {
    "..ccwwwww..",
    ".3cccwwwww.",
    "3ccccccwwwc",
    "3ccckkcckkc",
    "33ckkRckkRc",
    "33cckkcckkc",
    ".33cccckccc",
    "..33cccccc.",
    "...kckckck.",
    "...33cccc..",
    NULL};
static stamp skull_fierce = {
    "..ccwwwww..",
    ".3cccwwwww.",
    "3cckcccwwwk",
    "3cckkkcckkk",
    "33ckRyckRyc",
    "33cckkcckkc",
    ".33cccckccc",
    "..33wcwcwc.",
    "..3kkkkkk..",
    "..33ckckc..",
    "...33cccc..",
    NULL};
static stamp skull_pained = {
    "..ccw3www..",
    ".3cccw3www.",
    "3cccc3cwwwc",
    "3ccckkcckkc",
    "33ckkkckkkc",
    "33cckkcckkc",
    ".33cccckccc",
    "..33wcwcwc.",
    "..3kkkkkk..",
    "...33cccc..",
    NULL};
// clang-format on

static void draw_head(stage *scene, const joints *at, const pose *key, stamp face) {
    if (key->body.lean < -55) {
        stage_stamp(scene, add(at->head, vec(0, 2, 0)), face, ON_ITS_BACK);
    } else {
        stage_stamp(scene, at->head, face, UPRIGHT);
    }
}

static void draw_trail(stage *scene, const enemy_frame *frame, double height) {
    if (frame->clip == ENEMY_ATTACK && frame->index == ENEMY_STRIKE_FRAME) {
        stage_smear(scene, (smear){{6, height, 0}, {19, 0, 0}, {0, 19, 0}, 115, -20, 0.34});
    }
}

void draw_goblin(stage *scene, const enemy_frame *frame) {
    static const char *const *const faces[] = {goblin_calm, goblin_fierce, goblin_pained};
    static const build body = {
        .leg = 7, .spine = 7, .arm = 7, .shoulders = 4, .hips = 1.9, .limb = 1.35, .head = 4};
    static const outfit clothes = {.shirt = RED_CLOTH,
                                   .belt = "kddbb",
                                   .sleeves = LEAF,
                                   .gloves = LEAF,
                                   .trousers = "kfgGG",
                                   .boots = "kfgGG"};
    joints at = figure_solve(&body, &frame->pose);
    figure_draw_torso(scene, &body, &at, &clothes);
    figure_draw_limbs(scene, &body, &at, &clothes);
    draw_head(scene, &at, &frame->pose, faces[frame->pose.face]);
    draw_club(scene, &at, 13);
    draw_trail(scene, frame, 9);
}

static void draw_ribs(stage *scene, const joints *at, double lean) {
    stage_piece(scene);
    stage_limb(scene, at->pelvis, at->neck, 0.9, 0.9, BONE);
    stage_limb(scene, between(at->pelvis, at->neck, 0.55), between(at->pelvis, at->neck, 0.7), 2,
               2.4, "k1111");
    for (int rib = 0; rib < 3; rib++) {
        double radius = 2.7 + 0.5 * rib;
        vec3 centre = between(at->pelvis, at->neck, 0.4 + rib * 0.222);
        stage_solid(scene, (solid){CYLINDER, centre, {radius, 0.5, radius}, -lean, 0}, "k3cww");
    }
    stage_solid(scene, (solid){DOME, add(at->pelvis, vec(0, -2, 0)), {3.6, 3.8, 3.8}, -lean, 0},
                PURPLE_CLOTH);
}

void draw_skeleton(stage *scene, const enemy_frame *frame) {
    static const char *const *const faces[] = {skull_calm, skull_fierce, skull_pained};
    static const build body = {
        .leg = 10, .spine = 9, .arm = 8, .shoulders = 4.2, .hips = 2, .limb = 1, .head = 4.6};
    static const outfit bones = {.sleeves = BONE, .gloves = BONE, .trousers = BONE, .boots = BONE};
    joints at = figure_solve(&body, &frame->pose);
    draw_ribs(scene, &at, frame->pose.body.lean);
    figure_draw_limbs(scene, &body, &at, &bones);
    draw_head(scene, &at, &frame->pose, faces[frame->pose.face]);
    draw_sword(scene, &at, 13);
    draw_trail(scene, frame, 12);
}
