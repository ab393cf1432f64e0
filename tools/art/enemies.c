#include "enemies.h"

#include "sheet.h"
#include "subjects.h"

static const sheet_layout layout = {.width = 64,
                                    .height = 48,
                                    .columns = 10,
                                    .slice = "body",
                                    .box = {26, 24, 12, 20},
                                    .pivot_x = 32,
                                    .pivot_y = 44};

/* Each enemy in its own colours, then with some of them replaced. */
static const struct {
    const char *name;
    draw_enemy *draw;
    const char *from, *to;
} skins[] = {
    {"goblin_green", draw_goblin, "", ""},
    {"goblin_red", draw_goblin, "fgGlmrR", "mrRo123"},
    {"goblin_blue", draw_goblin, "fgGlmrR", "nuUaboy"},
    {"skeleton_white", draw_skeleton, "", ""},
    {"skeleton_gold", draw_skeleton, "3cwvpP", "ByYnuU"},
    {"skeleton_dark", draw_skeleton, "3cwvpP", "234mrR"},
    {"slime_green", draw_slime, "", ""},
    {"slime_blue", draw_slime, "fgGhl", "nnuUa"},
    {"slime_pink", draw_slime, "fgGhl", "vpPic"},
};

// clang-format off
static const pose attack[ATTACK_FRAMES] = {
    {100, CALM,   {-1, -1, -4, 30},  {{-4, 0, 0}, {4, 0, 0}},     {{-4, 0, 3}, {5, -3, 1}},   {125, 0}, 0},
    {200, FIERCE, {-3, 0, -16, 45},  {{-5, 0, 0}, {5, 3, 25}},    {{-6, 4, 2}, {6, 0, 1}},    {155, 0}, 0},
    { 60, FIERCE, {3, -3, 26, -45},  {{-6, 0.5, -25}, {8, 0, 0}}, {{7.5, -2, 0}, {-5, -3, 2}}, {-12, 0}, 0},
    { 80, FIERCE, {4, -4, 32, -50},  {{-6, 0.5, -25}, {8, 0, 0}}, {{6, -4, 0}, {-6, -2, 2}},  {-18, 0}, 0},
    {140, CALM,   {3, -3, 24, -35},  {{-5, 0, -10}, {7, 0, 0}},   {{5, -5, 1}, {-4, -4, 2}},  {-16, 0}, 0},
    {100, CALM,   {1, -1, 12, -5},   {{-4, 0, 0}, {4, 0, 0}},     {{3, -6, 2}, {0, -6, 2}},   {-5, 0},  0},
};
static const pose hurt[HURT_FRAMES] = {
    { 70, PAINED, {-3, 0, -26, 20},  {{-3, 1, -20}, {5, 4, 35}}, {{3, -4, 4}, {7, 1, 2}},  {20, 10}, 0},
    {120, PAINED, {-4, -1, -14, 25}, {{-6, 0, 0}, {3, 2, 30}},   {{1, -5, 4}, {7, -1, 2}}, {10, 10}, 0},
    { 90, PAINED, {-2, -2, 12, 15},  {{-4, 0, 0}, {3, 0, 0}},    {{1, -6, 3}, {3, -5, 0}}, {0, 5},   0},
};
static const pose die[DIE_FRAMES] = {
    { 80, PAINED, {-2, 1, -24, 20},  {{-2, 2, -20}, {5, 4, 35}},  {{3, -4, 4}, {7, 1, 2}}, {20, 10}, 0},
    { 80, PAINED, {-3, 3, -46, 10},  {{3, 6, 20}, {7, 9, 50}},    {{6, -2, 3}, {6, 4, 2}}, {25, 0},  0},
    { 80, PAINED, {-3, -1, -72, 0},  {{6, 9, 60}, {6, 13, 80}},   {{5, 4, 3}, {3, 7, 2}},  {45, 0},  0},
    { 80, PAINED, {-3, -7, -80, 0},  {{7, 5, 70}, {5, 8, 85}},    {{5, 2, 3}, {3, 6, 2}},  {20, 0},  0},
    { 90, PAINED, {-3, -5, -76, 0},  {{8, 3, 70}, {7, 5, 80}},    {{6, -1, 3}, {5, 3, 2}}, {8, 0},   0},
    {400, PAINED, {-3, -7, -80, 0},  {{8, 0, 75}, {8, 0.5, 85}},  {{6, -3, 3}, {6, -2, 2}}, {0, 0},  0},
};
// clang-format on

static pose enemy_pose(enemy_clip clip, int index) {
    if (clip == ENEMY_IDLE || clip == ENEMY_WALK) {
        pose key = clip == ENEMY_IDLE ? idle_pose(index) : walk_pose(index);
        key.body.lean += 8;
        key.weapon.tilt += 22;
        return key;
    }
    return (clip == ENEMY_ATTACK ? attack : clip == ENEMY_HURT ? hurt : die)[index];
}

static void add_clips(sheet *art, draw_enemy *draw) {
    static const char *const names[] = {"idle", "walk", "attack", "hurt", "die"};
    static const int counts[] = {IDLE_FRAMES, GAIT_FRAMES, ATTACK_FRAMES, HURT_FRAMES, DIE_FRAMES};
    view side_on = {.x = layout.pivot_x, .y = layout.pivot_y - 1, .yaw = 24};
    for (enemy_clip clip = ENEMY_IDLE; clip <= ENEMY_DIE; clip++) {
        sheet_add_clip(art, names[clip], NULL, clip <= ENEMY_WALK ? LOOP : ONCE);
        for (int i = 0; i < counts[clip]; i++) {
            enemy_frame frame = {clip, i, enemy_pose(clip, i)};
            stage scene = stage_begin(sheet_add_frame(art, frame.pose.ms), side_on);
            draw(&scene, &frame);
            stage_end(&scene);
        }
    }
}

bool write_enemies(const char *root) {
    for (int i = 0; i < COUNT(skins); i++) {
        sheet *art = sheet_create(layout);
        add_clips(art, skins[i].draw);
        for (int frame = 0; frame < art->frame_count; frame++) {
            image_recolour(&art->frames[frame], skins[i].from, skins[i].to);
        }
        if (!sheet_finish(art, root, "enemies", skins[i].name)) {
            return false;
        }
    }
    return true;
}
