/* Things that stand on the top-down ground. The pivot is where they meet it. */
#include "flame.h"
#include "palette.h"
#include "sheet.h"
#include "subjects.h"

static const sheet_layout layout = {.width = 56,
                                    .height = 72,
                                    .columns = 7,
                                    .slice = "base",
                                    .box = {21, 58, 14, 8},
                                    .pivot_x = 28,
                                    .pivot_y = 62};

/* A ball of leaves: tufts over its surface catch the light and break up its outline. */
static void draw_foliage(stage *scene, vec3 centre, double radius, const char *leaves) {
    stage_piece(scene);
    stage_ball(scene, centre, radius, leaves);
    int seed = nearest(centre.x * 7 + centre.y);
    for (int i = 0; i < 26; i++) {
        vec3 out = turn(tilt(vec(1, 0, 0), -50 + i * 5), i * 137.5 + seed);
        vec3 tuft = along(centre, out, radius - 0.9);
        double light = dot(out, vec(0.45, 0.85, 0.25));
        const char *tones = light > 0.62 ? "kfhll" : light > 0.05 ? "kfGhh" : "kfgGG";
        stage_ball(scene, tuft, 2 + noise(i, seed, 3) * 0.3, light > -0.25 ? tones : "kfggg");
    }
}

static void draw_trunk(stage *scene, double height, double radius) {
    stage_solid(scene, (solid){CYLINDER, {0, height / 2, 0}, {radius, height / 2, radius}, 0, 0},
                "kdbBB");
    for (int angle = 15; angle < 360; angle += 75) {
        stage_limb(scene, turn(vec(radius - 1.2, 3, 0), angle),
                   turn(vec(radius + 2.2, 0, 0), angle), 1.7, 1, "kdbBB");
    }
}

static void draw_oak(stage *scene) {
    static const double clumps[][4] = {{0, 42, -2, 11}, {-12, 33, 0, 9}, {12, 34, 0, 9},
                                       {-6, 29, 9, 8},  {7, 30, 9, 8},   {0, 41, 8, 8}};
    draw_trunk(scene, 26, 3.6);
    for (int i = 0; i < COUNT(clumps); i++) {
        draw_foliage(scene, vec(clumps[i][0], clumps[i][1], clumps[i][2]), clumps[i][3], "kfggG");
    }
}

static void draw_pine(stage *scene) {
    draw_trunk(scene, 14, 2.6);
    for (int tier = 0; tier < 4; tier++) {
        double radius = 15.5 - tier * 3.2;
        double base = 14 + tier * 9.5;
        stage_piece(scene);
        for (int bough = 0; bough < 16 - tier * 2; bough++) {
            double angle = 360.0 * (bough + 0.5 * tier) / (16 - tier * 2);
            vec3 tip = turn(vec(radius, base, 0), angle);
            vec3 top = vec(0, base + 17 - tier, 0);
            const char *needles = tip.x > radius * 0.3    ? "kfGGh"
                                  : tip.x > -radius * 0.6 ? "kfgGG"
                                                          : "kffgg";
            stage_limb(scene, top, between(top, tip, 0.7), 0.8, 2.7 - tier * 0.3, needles);
            stage_limb(scene, between(top, tip, 0.7), tip, 2.7 - tier * 0.3, 0.8, needles);
        }
    }
}

static void draw_bush(stage *scene) {
    draw_foliage(scene, vec(-4, 4.5, 0), 5, "kfggG");
    draw_foliage(scene, vec(3.5, 5.5, 1), 6, "kfggG");
    for (int i = 0; i < 4; i++) {
        stage_ball(scene, vec(-6 + i * 4, 7 + i % 2 * 4, 9), 1.1, "kmrRi");
    }
}

static void draw_rock(stage *scene) {
    stage_solid(scene, (solid){DOME, {-1, 0, 0}, {9.5, 10, 7}, 0, 0}, STONE);
    stage_solid(scene, (solid){BOX, {-2, 6, 0}, {4.6, 5, 4.5}, -20, 40}, STONE);
    stage_solid(scene, (solid){DOME, {-4, 7.5, 3}, {4, 2.6, 3.4}, 25, 0}, "kfGGh");
    stage_piece(scene);
    stage_solid(scene, (solid){DOME, {8, 0, 4}, {4.4, 4, 3.6}, 0, 0}, STONE);
    stage_solid(scene, (solid){BOX, {8, 1.8, 4}, {2.5, 2, 2.4}, -14, 50}, STONE);
}

static void draw_crate(stage *scene) {
    stage_solid(scene, (solid){BOX, {0, 6.5, 0}, {7, 6.5, 6}, 0, 0}, "kdbbB");
    stage_solid(scene, (solid){BOX, {0, 13, 0}, {7, 0.1, 6}, 0, 0}, "kdBBB");
    for (int side = -1; side <= 1; side += 2) {
        stage_solid(scene, (solid){BOX, {side * 6, 6.6, 0}, {1, 6.7, 6.3}, 0, 0}, "kdBBt");
        stage_solid(scene, (solid){BOX, {0, 6.6 + side * 5.6, 5.4}, {7, 1.1, 1}, 0, 0}, "kdttt");
        stage_solid(scene, (solid){BOX, {0, 13, side * 2.6 - 2.6}, {7, 0.3, 1}, 0, 0}, "kdBtt");
    }
    stage_solid(scene, (solid){BOX, {0, 6.6, 5.8}, {7.5, 1, 0.4}, 42, 0}, "kdBtt");
}

static void draw_barrel(stage *scene) {
    for (int y = 0; y < 15; y++) {
        double radius = 5.2 + 1.4 * sine(y * 180.0 / 14);
        bool hoop = y == 3 || y == 10;
        stage_solid(scene, (solid){CYLINDER, {0, y, 0}, {radius, 0.6, radius}, 0, 0},
                    hoop ? "k1234" : "kdbBt");
    }
    stage_solid(scene, (solid){CYLINDER, {0, 14.2, 0}, {5.3, 0.5, 5.3}, 0, 0}, "kdBtt");
    stage_solid(scene, (solid){CYLINDER, {0, 14.7, 0}, {3.9, 0.1, 3.6}, 0, 0}, "kdbbb");
}

static void draw_stump(stage *scene) {
    draw_trunk(scene, 6, 5);
    stage_solid(scene, (solid){CYLINDER, {0, 6, 0}, {4.6, 0.1, 4.6}, 0, 0}, "kdttt");
    stage_solid(scene, (solid){CYLINDER, {0, 6.2, 0}, {2, 0.1, 2}, 0, 0}, "kdBBB");
}

static void draw_campfire(stage *scene, double phase) {
    for (int angle = 0; angle < 360; angle += 40) {
        stage_piece(scene);
        stage_solid(scene, (solid){DOME, turn(vec(8, 0, 0), angle + 10), {2.5, 3, 2.3}, 0, 0},
                    STONE);
    }
    stage_solid(scene, (solid){CYLINDER, {0, 0, 0}, {7, 0.1, 7}, 0, 0}, "kdmmm");
    draw_flame(scene, (flame){.base = {0, 5, 1}, .size = 1.6, .phase = phase});
}

static stage prop_stage(image *frame) {
    return stage_begin(frame, (view){.x = layout.pivot_x, .y = layout.pivot_y, .pitch = 26});
}

bool write_props(const char *root) {
    static const struct {
        const char *name;
        void (*draw)(stage *scene);
    } props[] = {{"oak", draw_oak},    {"pine", draw_pine},   {"bush", draw_bush},
                 {"rock", draw_rock},  {"crate", draw_crate}, {"barrel", draw_barrel},
                 {"stump", draw_stump}};
    sheet *art = sheet_create(layout);
    for (int i = 0; i < COUNT(props); i++) {
        stage scene = prop_stage(sheet_add_still(art, props[i].name));
        props[i].draw(&scene);
        stage_end(&scene);
    }
    sheet_add_clip(art, "campfire", NULL, LOOP);
    for (int i = 0; i < 6; i++) {
        stage scene = prop_stage(sheet_add_frame(art, 90));
        draw_campfire(&scene, 60.0 * i);
        stage_end(&scene);
    }
    return sheet_finish(art, root, "topdown", "props");
}
