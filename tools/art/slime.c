/* The enemy that is all squash and stretch. */
#include "enemies.h"
#include "palette.h"

typedef struct blob {
    double x, lift;
    double width, height; /* width is a radius */
    double sway;          /* of the top, forward */
    double spray;         /* how far its drops have flown, from 0 to 1 */
} blob;

static const char jelly[] = "kgGhl";

// clang-format off
static const blob blobs[][GAIT_FRAMES] = {
    [ENEMY_IDLE] = {{0, 0, 8, 14, 0, 0}, {0, 0, 7.6, 15, 0.5, 0}, {0, 0, 8, 14, 1, 0},
                    {0, 0, 8.6, 13, 0, 0}, {0, 0, 9.2, 12, -0.5, 0}, {0, 0, 8.6, 13, -1, 0}},
    [ENEMY_WALK] = {{0, 0, 10, 10, 1, 0}, {0, 0, 9, 12, -2, 0}, {0, 0, 7, 17, 2, 0},
                    {0, 4, 6.6, 17, 2, 0}, {0, 7, 7.6, 14, 0, 0}, {0, 6, 8, 13, -1, 0},
                    {0, 2, 7, 16, -2, 0}, {0, 0, 9.4, 11, 1, 0}},
    [ENEMY_ATTACK] = {{-2, 0, 9, 12, -3, 0}, {-4, 0, 10.5, 10, -6, 0}, {9, 3, 9.5, 14, 7, 0},
                      {13, 0, 11, 11, 4, 0.3}, {8, 0, 8, 15, -3, 0.7}, {3, 0, 8.6, 13, -1, 0}},
    [ENEMY_HURT] = {{-3, 1, 6.4, 18, -6, 0.3}, {-4, 0, 10, 11, -3, 0.7}, {-1, 0, 8, 14, 2, 0}},
    [ENEMY_DIE] = {{-2, 0, 6.4, 18, -4, 0}, {-2, 1, 9.5, 19, 0, 0}, {-2, 0, 11, 9, 0, 0.3},
                   {-2, 0, 12, 6, 0, 0.6}, {-2, 0, 12.5, 4, 0, 0.9}, {-2, 0, 13, 3, 0, 0}},
};
static stamp calm =   {"wk...wk", "kk...kk", "kk...kk", "..f.f..", "...f...", NULL};
static stamp fierce = {"kk...kk", ".kk.kk.", ".......", ".kwkwk.", ".kkkkk.", "..kRk..", NULL};
static stamp pained = {"k.....k", ".kk.kk.", "k.....k", "...k...", "...k...", NULL};
static stamp gleam =  {".ww", "w..", NULL};
// clang-format on

static void draw_mark(stage *scene, vec3 centre, stamp rows) {
    vec3 at = stage_project(scene, centre);
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; rows[y][x]; x++) {
            if (rows[y][x] != CLEAR) {
                stage_plot(scene, nearest(at.x) + x, nearest(at.y) + y, 50, ".....", rows[y][x]);
            }
        }
    }
}

static void draw_drops(stage *scene, const blob *shape) {
    for (int i = 0; i < 4; i++) {
        double t = shape->spray;
        double x = shape->x + (i - 1.5) * (7 + 6 * t);
        double y = 8 + (i == 1 || i == 2 ? 46 : 30) * t * (1 - t) + 4 * (1 - t);
        stage_piece(scene);
        stage_ball(scene, vec(x, y, 0), 1.9 - t * 0.7, jelly);
    }
}

void draw_slime(stage *scene, const enemy_frame *frame) {
    static const char *const *const faces[] = {calm, fierce, pained};
    const blob *shape = &blobs[frame->clip][frame->index];
    double w = shape->width;
    double h = shape->height;
    /* On the ground its underside flattens. */
    double belly = shape->lift > 0 ? 0.42 : 0.24;
    vec3 centre = vec(shape->x, shape->lift + h * belly, 0);
    double lean = -shape->sway * 4;
    stage_solid(scene, (solid){BALL, centre, {w, h * belly + 0.4, w}, 0, 0}, "kgGhh");
    stage_solid(scene, (solid){DOME, centre, {w * 0.98, h * (1 - belly), w * 0.98}, lean * 0.5, 0},
                jelly);
    if (h > 8) {
        vec3 top = vec(shape->x + shape->sway * 0.6, shape->lift + h - 2.5, 0);
        stage_limb(scene, top, add(top, vec(shape->sway * 0.5 - 1.5, 4, 0)), 2.6, 0.8, jelly);
        draw_mark(scene, vec(shape->x - 1 + shape->sway * 0.3, shape->lift + h * 0.36 + 3.5, 0),
                  faces[frame->pose.face]);
    }
    draw_mark(scene, vec(shape->x - w * 0.55 + shape->sway * 0.3, shape->lift + h * 0.72, 0),
              gleam);
    if (shape->spray > 0) {
        draw_drops(scene, shape);
    }
}
