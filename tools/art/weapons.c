#include "weapons.h"

#include "palette.h"

static vec3 on_weapon(const joints *at, double out, double across) {
    return along(along(at->hand[RIGHT], at->aim, out), at->edge, across);
}

static void draw_shaft(stage *scene, const joints *at, double from, double to) {
    stage_piece(scene);
    stage_limb(scene, on_weapon(at, from, 0), on_weapon(at, to, 0), 0.75, 0.75, "kbBBt");
}

void draw_sword(stage *scene, const joints *at, double size) {
    double width = 0.55 + size * 0.045;
    stage_piece(scene);
    stage_limb(scene, on_weapon(at, 3, 0), on_weapon(at, size - 3, 0), width, width, "k34ww");
    stage_limb(scene, on_weapon(at, size - 3, 0), on_weapon(at, size, 0), width, 0.55, "k34ww");
    stage_limb(scene, on_weapon(at, 2.3, -width * 1.7), on_weapon(at, 2.3, width * 1.7), 0.9, 0.9,
               GOLD);
    stage_ball(scene, on_weapon(at, 2.3, 0), width + 0.2, GOLD);
    stage_ball(scene, on_weapon(at, -2.2, 0), 0.9, GOLD);
}

void draw_axe(stage *scene, const joints *at, double size) {
    draw_shaft(scene, at, -2, size);
    for (int side = -1; side <= 1; side += 2) {
        for (int ray = -4; ray <= 4; ray++) {
            vec3 root = on_weapon(at, size - 3, 0);
            vec3 rim =
                on_weapon(at, size - 3 + 4.2 * sine(ray * 9.0), side * 4.2 * cosine(ray * 9.0));
            stage_limb(scene, root, between(root, rim, 0.7), 0.9, 0.8, "k1233");
            stage_limb(scene, between(root, rim, 0.8), rim, 0.8, 0.7, "k24ww");
        }
    }
}

void draw_staff(stage *scene, const joints *at, double size) {
    draw_shaft(scene, at, -4, size - 4);
    stage_ball(scene, on_weapon(at, size - 4.2, 0), 1.5, GOLD);
    stage_ball(scene, on_weapon(at, size - 1.5, 0), 2.5, CRYSTAL);
}

void draw_club(stage *scene, const joints *at, double size) {
    stage_piece(scene);
    stage_limb(scene, on_weapon(at, -1.5, 0), on_weapon(at, size - 2, 0), 0.6, 2.3, LEATHER);
    for (int side = -1; side <= 1; side += 2) {
        stage_limb(scene, on_weapon(at, size - 2.5, side * 2), on_weapon(at, size - 2, side * 3.3),
                   0.8, 0.6, STEEL);
    }
}
