/* The ranger's hats. They ride on its `head` point, so each needs only one frame to a facing. */
#include "palette.h"
#include "ranger_heads.h"
#include "sheet.h"
#include "subjects.h"

static void draw_wizard_hat(stage *scene) {
    stage_solid(scene, (solid){BALL, {0, 2.6, 0}, {8.6, 1.1, 8.6}, 7, 0}, "kvvpp");
    stage_solid(scene, (solid){CYLINDER, {-0.2, 4.2, 0}, {5.1, 1, 5.1}, 7, 0}, GOLD);
    for (int i = 0; i <= 24; i++) {
        double t = i / 24.0;
        double radius = 4.9 - 4.1 * t;
        vec3 centre = vec(-0.4 - 5.5 * t * t * t, 5 + 11 * t - 2.5 * t * t * t, -2 * t * t * t);
        stage_solid(scene, (solid){DOME, centre, {radius, 1 + radius * 0.5, radius}, 7, 0},
                    PURPLE_CLOTH);
    }
}

static void draw_horned_helm(stage *scene) {
    stage_solid(scene, (solid){DOME, {0, 1.5, 0}, {6.3, 5.8, 6.3}, 6, 0}, STEEL);
    stage_solid(scene, (solid){CYLINDER, {0, 1.7, 0}, {6.6, 0.9, 6.6}, 6, 0}, GOLD);
    stage_limb(scene, vec(6.3, 2, 0), vec(5.6, 4.5, 0), 1.2, 0.9, GOLD);
    for (int side = -1; side <= 1; side += 2) {
        vec3 bend = vec(0.8, 5.4, side * 8.2);
        stage_piece(scene);
        stage_limb(scene, vec(0, 4, side * 5.6), bend, 1.7, 1.4, "kbtcc");
        stage_limb(scene, bend, vec(2, 9.5, side * 8.2), 1.4, 0.6, "kbtcc");
    }
}

static void draw_straw_hat(stage *scene) {
    stage_solid(scene, (solid){DOME, {0, 2.4, 0}, {9.6, 1.6, 9.6}, 6, 0}, "kbtyy");
    stage_solid(scene, (solid){CYLINDER, {-0.2, 4.3, 0}, {5.2, 1, 5.2}, 6, 0}, RED_CLOTH);
    stage_solid(scene, (solid){DOME, {-0.3, 5, 0}, {5, 3.8, 5}, 6, 0}, "kbtyY");
    stage_piece(scene);
    stage_limb(scene, vec(0, 5, -5.2), vec(-3, 8.5, -6.5), 0.7, 1.5, WHITE_CLOTH);
    stage_limb(scene, vec(-3, 8.5, -6.5), vec(-6.5, 10, -7), 1.5, 0.6, WHITE_CLOTH);
}

bool write_hats(const char *root) {
    static const struct {
        const char *name;
        void (*draw)(stage *scene);
    } hats[] = {{"hat_wizard", draw_wizard_hat},
                {"hat_helm", draw_horned_helm},
                {"hat_straw", draw_straw_hat}};
    static const char *const clips[] = {"idle", "walk", "run", "attack"};
    for (int i = 0; i < COUNT(hats); i++) {
        sheet *art =
            sheet_create((sheet_layout){.width = 32, .height = 36, .columns = FACING_COUNT});
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            for (int c = 0; c < COUNT(clips); c++) {
                sheet_add_clip(art, clips[c], facing_names[facing], LOOP);
            }
            /* Seen from lower than the body is, so that a brim leaves the eyes clear. */
            stage scene = stage_begin(sheet_add_frame(art, 100), (view){16, 18, 45.0 * facing, 17});
            hats[i].draw(&scene);
            stage_end(&scene);
        }
        if (!sheet_finish(art, root, "ranger", hats[i].name)) {
            return false;
        }
    }
    return true;
}
