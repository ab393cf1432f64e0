/* The title screen. */
#include "app/app.h"

#include "kit/effects.h"
#include "kit/hud.h"
#include "kit/skyline.h"

#include <stdio.h>

enum {
    FLOOR_Y = 224,
    ROW = 14
};

static const SDL_Rect list = {338, 26, 128, 168};

static int selected; /* kept while a scene runs */
static const scene *chosen;

const scene *menu_choice(void) {
    return chosen;
}

static bool open_menu(demo_context *demo, wick_error *error) {
    (void)demo;
    (void)error;
    chosen = NULL;
    return true;
}

static SDL_Rect row_of(int index) {
    return (SDL_Rect){list.x + 4, list.y + 16 + index * ROW, list.w - 8, ROW - 1};
}

static void update(demo_context *demo, const controls *input) {
    bool picked = input->pressed[0];
    for (int i = 0; i < SCENE_COUNT; i++) {
        SDL_Rect row = row_of(i);
        if (input->clicked && SDL_PointInRect(&input->mouse, &row)) {
            selected = i;
            picked = true;
        }
    }
    selected = (selected + input->nudge.y + SCENE_COUNT) % SCENE_COUNT;
    chosen = picked ? all_scenes[selected] : NULL;
    snprintf(demo->status, sizeof demo->status, "on %s", all_scenes[selected]->name);
}

static void draw_runner(const demo_context *demo, const wick_sheet *sheet, const char *clip,
                        wick_time elapsed, float x) {
    wick_placement place = scaled_at(x, FLOOR_Y, 2);
    draw_shadow(demo, (wick_vec2){x, FLOOR_Y + 1}, 2);
    wick_draw_clip(demo->renderer, sheet, clip, elapsed, &place, NULL);
}

static void draw_chase(const demo_context *demo) {
    static const char *const chasers[] = {"slime_pink", "skeleton_white", "goblin_green"};
    wick_time now = demo->tick * TICK;
    float scroll = (float)demo->tick * 3;
    draw_skyline(demo, scroll, FLOOR_Y);
    draw_floor(demo, scroll, FLOOR_Y, 2);
    for (int i = 0; i < COUNT(chasers); i++) {
        const wick_sheet *sheet = wick_skin_sheet(wick_rig_find_skin(demo->art.enemy, chasers[i]));
        draw_runner(demo, sheet, "walk", 2 * now + i * wick_ms(170), (float)(40 + 48 * i));
    }
    int since_step = demo->tick % 18;
    wick_placement dust = scaled_at((float)(232 - 2 * since_step), FLOOR_Y, 2);
    wick_draw_clip(demo->renderer, demo->art.effects, "dust", since_step * TICK, &dust, NULL);
    draw_runner(demo, wick_rig_sheet(demo->art.hero), "run", now, 244);
    wick_renderer_flush(demo->renderer);
}

/* The font's strokes are thin, so each coat is smeared over a few pixels. */
static void draw_title(const painter *paint, int x, int y) {
    static const struct {
        uint32_t colour;
        SDL_Rect smear;
    } coats[] = {{INK, {-2, -2, 8, 10}},
                 {RED, {0, 0, 4, 6}},
                 {ORANGE, {0, 0, 4, 4}},
                 {WHITE, {0, 0, 4, 0}},
                 {GOLD, {0, 2, 4, 0}}};
    for (int i = 0; i < COUNT(coats); i++) {
        SDL_Rect smear = coats[i].smear;
        for (int dy = 0; dy <= smear.h; dy += 2) {
            for (int dx = 0; dx <= smear.w; dx += 2) {
                paint_big_text(paint, x + smear.x + dx, y + smear.y + dy, 5, coats[i].colour,
                               "Flipwick");
            }
        }
    }
}

static void draw(const demo_context *demo) {
    const painter *paint = demo->paint;
    draw_chase(demo);
    draw_title(paint, 48, 44);
    hud_shout(paint, 168, 104, 1, WHITE, "2D sprite animation for SDL2");
    hud_panel(paint, list, "Scenes");
    for (int i = 0; i < SCENE_COUNT; i++) {
        SDL_Rect row = row_of(i);
        if (i == selected) {
            hud_pill(paint, row, GOLD);
        }
        paint_text(paint, row.x + 5, row.y + 2, i == selected ? INK : WHITE, all_scenes[i]->name);
    }
    int y = list.y + list.h - 47;
    paint_fill(paint, (SDL_Rect){list.x + 2, y, list.w - 4, 1}, SLATE);
    paint_paragraph(paint, list.x + 5, y + 3, list.w - 8, GREY, all_scenes[selected]->summary);
}

static controls autoplay(const demo_context *demo) {
    return (controls){.nudge.y = demo->tick % 300 == 299};
}

const scene menu_scene = {
    .name = "menu",
    .keys = {.up_down = "choose", .actions = {{SDLK_RETURN, PAD(A), "play"}}, .mouse = "play"},
    .open = open_menu,
    .update = update,
    .draw = draw,
    .autoplay = autoplay};
