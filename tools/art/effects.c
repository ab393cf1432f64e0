/* Short effects that play once. Each is drawn for a time t from 0 to 1. */
#include "palette.h"
#include "sheet.h"
#include "stage.h"
#include "subjects.h"

enum {
    SIDE = 48,
    MIDDLE = SIDE / 2,
};

static const char smoke[] = ".34ww";

static stage flat_stage(image *frame) {
    return stage_begin(frame, (view){.x = MIDDLE, .y = MIDDLE});
}

static double ease_out(double t) {
    return 1 - (1 - t) * (1 - t);
}

static void draw_dust_trail(stage *scene, double t, double direction, double reach) {
    for (int i = 0; i < 3; i++) {
        double radius = (3.6 - i * 0.8) * (t < 0.2 ? 0.65 : 1.25 - t) + 0.35;
        double x = direction * (1 + (reach - i * reach * 0.36) * ease_out(t + 0.15));
        stage_ball(scene, vec(x, radius * 0.8 + t * t * (6 - i * 2), i), radius, smoke);
    }
}

static void draw_dust(image *frame, double t) {
    stage scene = flat_stage(frame);
    draw_dust_trail(&scene, t, -1, 11);
    stage_end(&scene);
}

static void draw_landing(image *frame, double t) {
    stage scene = flat_stage(frame);
    draw_dust_trail(&scene, t, -1, 17);
    draw_dust_trail(&scene, t, 1, 17);
    stage_end(&scene);
}

static void draw_puff(image *frame, double t) {
    stage scene = flat_stage(frame);
    for (int i = 0; i < 8; i++) {
        double size = (i % 2 ? 4.6 : 6.2) * (t < 0.1 ? 0.7 : 1.1 - t) + 0.4;
        vec3 centre =
            tilt(vec(3 + (i % 2 ? 13 : 10) * ease_out(t), 0, i % 2), i * 45 + noise(i, 1, 24));
        stage_piece(&scene);
        stage_ball(&scene, add(centre, vec(0, 5 * t * t, 0)), size, "334ww");
    }
    if (t < 0.4) {
        stage_ball(&scene, vec(0, 0, 5), 7 - 9 * t, ".4www");
    }
    stage_end(&scene);
}

static void draw_spark(image *frame, double t) {
    static const char *const heat[] = {".wwww", "oYYww", "ooyYY", ".ooyy", ".RRoo"};
    const char *material = heat[nearest(t * COUNT(heat))];
    stage scene = flat_stage(frame);
    for (int i = 0; i < 8; i++) {
        vec3 ray = tilt(vec(i % 2 ? 0.62 : 1, 0, 0), 20 + i * 45);
        double outer = 11 + 11 * ease_out(t);
        double inner = t < 0.3 ? 0 : outer - 15 * (0.9 - t);
        stage_limb(&scene, scale(ray, inner), scale(ray, outer), t < 0.3 ? 2.4 : 1.7 - t, 0.55,
                   material);
    }
    if (t < 0.3) {
        stage_ball(&scene, vec(0, 0, 4), 5.5 - 10 * t, ".wwww");
    }
    stage_end(&scene);
}

static void draw_slash(image *frame, double t) {
    static const smear arcs[] = {
        {.from = 110, .to = 25, .thickness = 0.2},    {.from = 110, .to = -75, .thickness = 0.5},
        {.from = 70, .to = -100, .thickness = 0.34},  {.from = 5, .to = -110, .thickness = 0.17},
        {.from = -60, .to = -116, .thickness = 0.06},
    };
    smear arc = arcs[nearest(t * COUNT(arcs))];
    arc.centre = vec(-6, 0, 0);
    arc.u = vec(24, 0, 0);
    arc.v = vec(0, 19, 0);
    stage scene = flat_stage(frame);
    stage_smear(&scene, arc);
    stage_end(&scene);
}

bool write_effects(const char *root) {
    static const struct {
        const char *name;
        void (*draw)(image *frame, double t);
        int frames, ms;
    } effects[] = {
        {"dust", draw_dust, 6, 55},   {"landing", draw_landing, 6, 55}, {"puff", draw_puff, 7, 60},
        {"spark", draw_spark, 5, 40}, {"slash", draw_slash, 5, 40},
    };
    sheet *art = sheet_create((sheet_layout){.width = SIDE, .height = SIDE, .columns = 6});
    for (int i = 0; i < COUNT(effects); i++) {
        sheet_add_clip(art, effects[i].name, NULL, ONCE);
        for (int frame = 0; frame < effects[i].frames; frame++) {
            effects[i].draw(sheet_add_frame(art, effects[i].ms), (double)frame / effects[i].frames);
        }
    }
    image_oval(sheet_add_still(art, "shadow"), MIDDLE, MIDDLE, 8, 3, INK);
    return sheet_finish(art, root, "effects", "effects");
}
