#include "kit/meadow.h"

#include "kit/effects.h"
#include "kit/hud.h"
#include "kit/numbers.h"

#include <stdio.h>

enum {
    TILE = 16,
    HEDGE = 44 /* the trees round the edge stand within this */
};

static const struct prop {
    const char *clip;
    wick_vec2 at;
    float shadow;
} props[] = {{"campfire", {352, 228}, 0}, {"stump", {324, 218}, 1},    {"stump", {380, 240}, 1},
             {"crate", {386, 196}, 1.2F}, {"crate", {402, 204}, 1.2F}, {"barrel", {370, 192}, 1.1F},
             {"oak", {268, 182}, 2.4F},   {"oak", {448, 336}, 2.4F},   {"pine", {300, 318}, 2},
             {"pine", {440, 150}, 2},     {"pine", {408, 118}, 2},     {"oak", {196, 300}, 2.4F},
             {"pine", {160, 178}, 2},     {"oak", {120, 130}, 2.4F},   {"pine", {226, 110}, 2},
             {"oak", {580, 340}, 2.4F},   {"pine", {536, 368}, 2},     {"pine", {110, 340}, 2},
             {"bush", {232, 196}, 1.6F},  {"bush", {474, 308}, 1.6F},  {"bush", {400, 350}, 1.6F},
             {"bush", {300, 120}, 1.6F},  {"bush", {140, 290}, 1.6F},  {"rock", {236, 338}, 1.6F},
             {"rock", {476, 204}, 1.6F},  {"rock", {620, 280}, 1.6F},  {"barrel", {96, 206}, 1.1F}};

static bool is_water(float x, float y) {
    return length_of((wick_vec2){(x - 548) / 66, (y - 150) / 44}) < 1 ||
           length_of((wick_vec2){(x - 590) / 44, (y - 180) / 30}) < 1;
}

static bool is_path(float x, float y) {
    return length_of((wick_vec2){(x - 352) / 62, (y - 226) / 42}) < 1 ||
           fabsf(y - 244 - 16 * sinf(x / 58)) < 15 ||
           (y < 226 && fabsf(x - 340 - 14 * sinf(y / 34)) < 14);
}

static bool blocked(const demo_art *art, wick_vec2 at) {
    wick_rect feet = {at.x - 4, at.y - 2, 8, 4};
    wick_animator prop = wick_animator_make(art->props);
    for (int i = 0; i < COUNT(props); i++) {
        wick_placement place = {.x = props[i].at.x, .y = props[i].at.y};
        wick_box base;
        wick_animator_play(&prop, props[i].clip, NULL);
        if (wick_animator_box(&prop, "base", &place, &base) && overlap(feet, base.rect)) {
            return true;
        }
    }
    return is_water(at.x, at.y) || at.x < HEDGE || at.x > MEADOW_WIDTH - HEDGE ||
           at.y < HEDGE + 16 || at.y > MEADOW_HEIGHT - HEDGE;
}

wick_vec2 meadow_walk(const demo_art *art, wick_vec2 at, wick_vec2 velocity) {
    wick_vec2 across = {at.x + velocity.x * TICK_SECONDS, at.y};
    at = blocked(art, across) ? at : across;
    wick_vec2 down = {at.x, at.y + velocity.y * TICK_SECONDS};
    return blocked(art, down) ? at : down;
}

wick_camera meadow_camera(wick_vec2 target, float zoom, SDL_Rect viewport) {
    wick_camera camera = wick_camera_centered((wick_vec2){roundf(target.x), roundf(target.y) - 10},
                                              zoom, as_viewport(viewport));
    camera.x = floorf(clamp(camera.x, 0, MEADOW_WIDTH - camera.viewport.width / zoom));
    camera.y = floorf(clamp(camera.y, 0, MEADOW_HEIGHT - camera.viewport.height / zoom));
    return camera;
}

static int corners_covered(bool (*covers)(float, float), float x, float y) {
    return covers(x, y) + 2 * covers(x + TILE, y) + 4 * covers(x, y + TILE) +
           8 * covers(x + TILE, y + TILE);
}

static void draw_tile(const demo_context *demo, int column, int row) {
    wick_placement place = {
        .x = (float)(column * TILE), .y = (float)(row * TILE), .layer = LAYER_GROUND};
    int water = corners_covered(is_water, place.x, place.y);
    int path = corners_covered(is_path, place.x, place.y);
    int plant = scatter(column, row, 14);
    char clip[24];
    if (water || path) {
        snprintf(clip, sizeof clip, "%s_%d", water ? "water" : "path", water ? water : path);
    } else {
        snprintf(clip, sizeof clip, "grass_%d", plant <= 5 ? plant : 0);
    }
    wick_draw_clip(demo->renderer, demo->art.ground, clip, demo->tick * TICK, &place, NULL);
}

static void draw_prop(const demo_context *demo, struct prop prop) {
    wick_placement place = {.x = prop.at.x, .y = prop.at.y};
    draw_shadow(demo, (wick_vec2){prop.at.x, prop.at.y + 2}, prop.shadow);
    wick_draw_clip(demo->renderer, demo->art.props, prop.clip, demo->tick * TICK, &place, NULL);
}

static void draw_hedge_tree(const demo_context *demo, int x, int y) {
    wick_vec2 at = {(float)(x + scatter(x, y, 14)), (float)(y + scatter(y, x, 14))};
    draw_prop(demo, (struct prop){scatter(x + 1, y, 3) ? "pine" : "oak", at, 2.2F});
}

void meadow_draw(const demo_context *demo) {
    for (int row = 0; row < MEADOW_HEIGHT / TILE; row++) {
        for (int column = 0; column < MEADOW_WIDTH / TILE; column++) {
            draw_tile(demo, column, row);
        }
    }
    for (int i = 0; i < COUNT(props); i++) {
        draw_prop(demo, props[i]);
    }
    for (int x = 0; x < MEADOW_WIDTH; x += 28) {
        draw_hedge_tree(demo, x, HEDGE - 6);
        draw_hedge_tree(demo, x, MEADOW_HEIGHT);
    }
    for (int y = HEDGE + 20; y < MEADOW_HEIGHT; y += 26) {
        draw_hedge_tree(demo, 8, y);
        draw_hedge_tree(demo, MEADOW_WIDTH - 22, y);
    }
}
