/* The top-down character: a body, and capes and weapons that match it frame for frame. */
#include "palette.h"
#include "ranger_heads.h"
#include "sheet.h"
#include "subjects.h"
#include "weapons.h"

typedef struct part {
    const char *name;
    draw_weapon *weapon;
    const char *cape; /* its material */
} part;

static const part parts[] = {
    {.name = "ranger"},
    {.name = "cape_red", .cape = RED_CLOTH},
    {.name = "cape_purple", .cape = PURPLE_CLOTH},
    {.name = "weapon_sword", .weapon = draw_sword},
    {.name = "weapon_axe", .weapon = draw_axe},
    {.name = "weapon_staff", .weapon = draw_staff},
};

static const sheet_layout layout = {.width = 64,
                                    .height = 56,
                                    .columns = 28,
                                    .slice = "body",
                                    .box = {27, 16, 10, 24},
                                    .pivot_x = 32,
                                    .pivot_y = 38};
static const build body = {.leg = 7.5,
                           .spine = 7,
                           .arm = 6.4,
                           .shoulders = 3.7,
                           .hips = 1.8,
                           .limb = 1.35,
                           .head = 5.1,
                           .steady_head = true};
static const outfit clothes = {.shirt = BLUE_CLOTH,
                               .belt = "kdbyy",
                               .sleeves = WHITE_CLOTH,
                               .gloves = SKIN,
                               .trousers = IRON,
                               .boots = LEATHER};

/* A flat sweep from right to left. The `head` points in ranger.rig.yaml follow the body's y. */
// clang-format off
static const pose attack[] = {
    { 60, CALM,   {0, 0, -4, 30},   {{-2, 0, 0}, {3, 0, 0}},   {{0, -2, 6}, {4, -4, 1}},    {30, 95},   20},
    { 90, CALM,   {0, -1, -8, 55},  {{-4, 0, 0}, {4, 1, 15}},  {{-4, -1, 6}, {6, -3, 0}},   {25, 140},  15},
    { 50, CALM,   {0, -1, 16, -40}, {{3, 0, 0}, {-7, 1, -30}}, {{7, -2, -4}, {-4, -4, 3}},  {0, -50},   60},
    { 60, CALM,   {0, -1, 20, -60}, {{3, 0, 0}, {-7, 1, -30}}, {{5, -2, -6}, {-5, -4, 3}},  {4, -80},   72},
    { 90, CALM,   {0, -1, 12, -40}, {{3, 0, 0}, {-5, 0, 0}},   {{5, -4, -4}, {-3, -5, 3}},  {12, -55},  45},
    { 70, CALM,   {0, 0, 4, -10},   {{1, 0, 0}, {-2, 0, 0}},   {{4, -5, 1}, {0, -6, 2}},    {30, 5},    25},
};
// clang-format on

enum {
    STRIKE_FRAME = 2,
};

static pose attack_pose(int frame) {
    return attack[frame];
}

/* Carried up and out to the side, where the weapon shows from every direction. */
static pose carrying(pose key, double tilt_angle) {
    key.hands[RIGHT].x += 1.5;
    key.hands[RIGHT].z = 3.6;
    key.weapon.tilt = tilt_angle;
    key.weapon.turn = 38;
    return key;
}

static pose ranger_idle(int frame) {
    pose key = carrying(idle_pose(frame), 48);
    key.feet[RIGHT].x = -1;
    key.feet[LEFT].x = 1;
    key.body.twist = 0;
    return key;
}

static pose ranger_walk(int frame) {
    return carrying(walk_pose(frame), 44 - 7 * cosine(45.0 * frame));
}

static pose ranger_run(int frame) {
    pose key = run_pose(frame);
    key.hands[RIGHT].z = 3.6;
    key.weapon.tilt = 14 + 8 * cosine(45.0 * frame);
    key.weapon.turn = 145;
    key.wind = 66;
    return key;
}

/* On two diagonals the weapon would point at the viewer or away, and to the west hide behind a hat.
 */
static void turn_weapon_into_view(pose *key, int facing) {
    bool trailing = key->weapon.turn > 90;
    if (facing % 4 == (trailing ? 3 : 1)) {
        key->weapon.turn = 95;
        key->weapon.tilt -= facing > FACING_WEST || trailing ? 14 : 0;
    } else if (facing == FACING_WEST && !trailing) {
        key->weapon.turn = 5;
        key->weapon.tilt -= 22;
    }
}

static void draw_cape(stage *scene, const joints *at, double wind, double phase,
                      const char *cloth) {
    for (int strip = -6; strip <= 6; strip++) {
        double across = strip / 6.0;
        vec3 from = add(at->neck, vec(-2.6 + 1.4 * across * across, -1.2, across * 3.7));
        for (int i = 0; i < 6; i++) {
            double ripple = wind * 0.3 * sine(phase - i * 50 + across * 60);
            vec3 to = add(from, tilt(vec(0, -1.15, across * 0.52), -(wind + ripple)));
            scene->shaded = strip < -4 || (strip % 3 == 0 && strip % 2 != 0 && i > 1);
            stage_limb(scene, from, to, 0.8, i == 5 ? 0.6 : 0.8, i == 5 ? "kbyyy" : cloth);
            from = to;
        }
    }
}

static void draw_part(stage *scene, const part *item, const pose *key, int facing, double phase) {
    joints at = figure_solve(&body, key);
    if (item->cape) {
        draw_cape(scene, &at, key->wind, phase, item->cape);
        return;
    }
    /* A weapon is drawn over the body, so what the body would hide is cut out of it. */
    scene->hidden = item->weapon != NULL;
    figure_draw_torso(scene, &body, &at, &clothes);
    figure_draw_limbs(scene, &body, &at, &clothes);
    draw_ranger_head(scene, at.head, facing);
    scene->hidden = false;
    if (item->weapon) {
        item->weapon(scene, &at, 13);
    }
}

static void draw_trail(stage *scene, int age) {
    smear trail = {{2, 9, 0}, {19, 0, 0}, {0, 0, 18}, 105, -72, 0.5};
    /* Rounder than this view would make it, so that it reaches as far north as it seems to east. */
    trail.u = along(trail.u, scene->up, 0.7 * dot(trail.u, scene->up));
    trail.v = along(trail.v, scene->up, 0.7 * dot(trail.v, scene->up));
    if (age == 1) {
        trail = (smear){trail.centre, trail.u, trail.v, 30, -80, 0.15};
    }
    stage_smear(scene, trail);
}

static void add_facing(sheet *art, const part *item, int facing) {
    static const struct {
        const char *name;
        pose (*pose)(int frame);
        int count;
        playback mode;
    } clips[] = {
        {"idle", ranger_idle, IDLE_FRAMES, LOOP},
        {"walk", ranger_walk, GAIT_FRAMES, LOOP},
        {"run", ranger_run, GAIT_FRAMES, LOOP},
        {"attack", attack_pose, COUNT(attack), ONCE},
    };
    view from_above = {layout.pivot_x, layout.pivot_y, 45.0 * facing, 26};
    for (int c = 0; c < COUNT(clips); c++) {
        sheet_add_clip(art, clips[c].name, facing_names[facing], clips[c].mode);
        for (int i = 0; i < clips[c].count; i++) {
            pose key = clips[c].pose(i);
            if (clips[c].mode == LOOP) {
                turn_weapon_into_view(&key, facing);
            }
            stage scene = stage_begin(sheet_add_frame(art, key.ms), from_above);
            draw_part(&scene, item, &key, facing, 360.0 * i / clips[c].count);
            if (item->weapon && clips[c].mode == ONCE &&
                (i == STRIKE_FRAME || i == STRIKE_FRAME + 1)) {
                draw_trail(&scene, i - STRIKE_FRAME);
            }
            stage_end(&scene);
        }
    }
}

bool write_ranger(const char *root) {
    for (int i = 0; i < COUNT(parts); i++) {
        sheet *art = sheet_create(layout);
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            add_facing(art, &parts[i], facing);
        }
        if (!sheet_finish(art, root, "ranger", parts[i].name)) {
            return false;
        }
    }
    return true;
}
