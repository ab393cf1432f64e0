/* Selectors pick an animator's clip from a number or two, with no rig. One value steers both here:
 * the hero's 1D selector takes its x, and the ranger's 2D selector all of it. */
#include "kit/effects.h"
#include "kit/hud.h"
#include "kit/meadow.h"
#include "kit/numbers.h"
#include "kit/plot.h"
#include "kit/skyline.h"

#include <stdio.h>
#include <string.h>

/* Actions. */
enum {
    ATTACK,
    FADE,
    HALF
};

enum {
    MOST_NODES = 17
};

static const wick_node strides[] = {
    {.x = 0, .clip = "idle"},
    {.x = 0.3F, .clip = "walk"},
    {.x = 0.6F, .clip = "run"},
    {.x = 0.9F, .clip = "run", .has_speed = true, .speed = 1.5F},
    {.x = -0.3F, .clip = "walk", .flip_x = true},
    {.x = -0.6F, .clip = "run", .flip_x = true},
    {.x = -0.9F, .clip = "run", .flip_x = true, .has_speed = true, .speed = 1.5F}};

typedef struct exhibit {
    wick_selector *selector;
    wick_animator animator;
    wick_vec2 at;
    plot plot;
} exhibit;

static struct {
    exhibit hero, ranger;
    wick_vec2 value;
    bool pinned; /* by the mouse, until the stick next moves */
} self;

static bool add_hero_nodes(exhibit *hero, wick_error *error) {
    bool added = hero->selector != NULL;
    for (int i = 0; added && i < COUNT(strides); i++) {
        added = wick_selector_add_node(hero->selector, NULL, &strides[i], error) == WICK_OK;
    }
    return added;
}

/* Standing in the middle, with a ring of eight walks and another of eight runs. */
static bool add_ranger_nodes(exhibit *ranger, wick_error *error) {
    bool added = ranger->selector &&
                 wick_selector_add_node(ranger->selector, NULL, &(wick_node){.clip = "idle_s"},
                                        error) == WICK_OK;
    for (int i = 0; added && i < 16; i++) {
        char clip[16];
        snprintf(clip, sizeof clip, "%s_%s", i < 8 ? "walk" : "run", wick_facing_name(8, i % 8));
        float reach = i < 8 ? 0.42F : 0.86F;
        float angle = (float)i * 0.7854F;
        wick_node node = {.x = reach * cosf(angle), .y = reach * sinf(angle), .clip = clip};
        added = wick_selector_add_node(ranger->selector, NULL, &node, error) == WICK_OK;
    }
    return added;
}

/* Each node's region is where it is the nearest. */
static uint32_t shade_region(const void *selector, wick_vec2 value) {
    wick_vec2 positions[MOST_NODES];
    int count = wick_selector_node_count(selector);
    for (int i = 0; i < count; i++) {
        const wick_node *node = wick_selector_node(selector, i);
        positions[i] = (wick_vec2){node->x, node->y};
    }
    wick_nearest nearest;
    wick_nearest_2d(positions, count, value, &nearest);
    const wick_node *node = wick_selector_node(selector, nearest.node);
    float gap = length_of(towards(value, positions[SDL_max(0, nearest.neighbour)])) -
                length_of(towards(value, positions[nearest.node]));
    uint32_t colour = node->has_speed      ? RED
                      : *node->clip == 'r' ? ORANGE
                      : *node->clip == 'w' ? BLUE
                                           : GREY;
    return mix_colours(INK, colour, gap < 0.016F ? 0.1F : nearest.node % 2 ? 0.75F : 0.6F);
}

static bool open_scene(demo_context *demo, wick_error *error) {
    wick_selector_options options = {.keep_phase = true, .margin = 0.02F};
    memset(&self, 0, sizeof self);
    self.hero = (exhibit){.selector = wick_selector_create_1d(&options, error),
                          .animator = wick_animator_make(wick_rig_sheet(demo->art.hero)),
                          .plot = {.rect = {274, 38, 196, 21}, .flat = true}};
    self.ranger = (exhibit){.selector = wick_selector_create_2d(&options, error),
                            .animator = wick_animator_make(wick_rig_sheet(demo->art.ranger)),
                            .at = {290, 250},
                            .plot.rect = {274, 123, 125, 125}};
    return add_hero_nodes(&self.hero, error) && add_ranger_nodes(&self.ranger, error) &&
           plot_paint(&self.hero.plot, demo->paint, shade_region, self.hero.selector, error) &&
           plot_paint(&self.ranger.plot, demo->paint, shade_region, self.ranger.selector, error);
}

static void close_scene(demo_context *demo) {
    (void)demo;
    wick_selector_destroy(self.hero.selector);
    wick_selector_destroy(self.ranger.selector);
    plot_free(&self.hero.plot);
    plot_free(&self.ranger.plot);
}

static void steer(const controls *input) {
    wick_vec2 stick = within_unit(input->stick);
    float reach = input->held[HALF] ? 0.4F : 1;
    self.pinned = plot_drag(&self.hero.plot, input, &self.value) ||
                  plot_drag(&self.ranger.plot, input, &self.value) ||
                  (self.pinned && length_of(stick) == 0);
    if (!self.pinned) {
        self.value.x += (stick.x * reach - self.value.x) * 0.07F;
        self.value.y += (stick.y * reach - self.value.y) * 0.07F;
    }
}

static void animate(exhibit *shown, const controls *input, const char *attack, bool flip_x) {
    if (input->pressed[FADE]) {
        wick_selector_options options = wick_selector_get_options(shown->selector);
        options.fade = options.fade ? 0 : wick_ms(150);
        wick_selector_set_options(shown->selector, &options);
    }
    if (input->pressed[ATTACK]) { /* the selector lets a one-shot finish, then takes over again */
        wick_animator_play(&shown->animator, attack, &(wick_play_options){.flip_x = flip_x});
    }
    wick_animator_update(&shown->animator, TICK, NULL);
    wick_selector_evaluate(shown->selector, &shown->animator);
}

static void update(demo_context *demo, const controls *input) {
    steer(input);
    wick_selector_set_1d(self.hero.selector, &self.hero.animator, self.value.x);
    wick_selector_set_2d(self.ranger.selector, &self.ranger.animator, self.value.x, self.value.y);
    char swing[16];
    snprintf(swing, sizeof swing, "attack%s",
             strchr(wick_selector_active_clip(self.ranger.selector), '_'));
    animate(&self.hero, input, "attack1", wick_animator_flipped(&self.hero.animator));
    animate(&self.ranger, input, swing, false);

    if (wick_selector_active_node(self.hero.selector) > 0) {
        self.hero.at.x += self.value.x * 160 * TICK_SECONDS;
    }
    if (wick_selector_active_node(self.ranger.selector) > 0) {
        wick_vec2 velocity = {self.value.x * 78, self.value.y * 78};
        self.ranger.at = meadow_walk(&demo->art, self.ranger.at, velocity);
    }
    snprintf(demo->status, sizeof demo->status, "1D chose %s, 2D chose %s",
             wick_selector_active_clip(self.hero.selector),
             wick_selector_active_clip(self.ranger.selector));
}

static void draw_characters(const demo_context *demo) {
    wick_renderer *renderer = demo->renderer;
    wick_renderer_set_camera(renderer,
                             &(wick_camera){.y = 144, .viewport = {0, SCREEN_TOP, 264, 88}});
    draw_skyline(demo, self.hero.at.x, 220);
    draw_floor(demo, self.hero.at.x, 220, 1);
    draw_shadow(demo, (wick_vec2){132, 221}, 1);
    wick_draw_animator(renderer, &self.hero.animator, &(wick_placement){.x = 132, .y = 220});
    wick_renderer_flush(renderer);

    wick_vec2 at = {roundf(self.ranger.at.x), roundf(self.ranger.at.y)};
    wick_camera camera = meadow_camera(at, 2, (SDL_Rect){0, 105, 264, 150});
    wick_renderer_set_camera(renderer, &camera);
    wick_renderer_set_sort(renderer, WICK_SORT_Y);
    meadow_draw(demo);
    draw_shadow(demo, at, 1);
    wick_draw_animator(renderer, &self.ranger.animator, &(wick_placement){.x = at.x, .y = at.y});
    wick_renderer_flush(renderer);
}

static void draw_space(const exhibit *shown, const painter *paint) {
    plot_draw(&shown->plot, paint);
    for (int i = 0; i < wick_selector_node_count(shown->selector); i++) {
        const wick_node *node = wick_selector_node(shown->selector, i);
        bool active = i == wick_selector_active_node(shown->selector);
        hud_dot(paint, plot_point(&shown->plot, (wick_vec2){node->x, node->y}), active ? 3 : 1,
                active ? GOLD : SILVER);
    }
    plot_draw_value(&shown->plot, paint, wick_selector_value(shown->selector));
}

static void draw_readings(const painter *paint) {
    SDL_Rect left = {269, 0, 100, 0};
    SDL_Rect right = {375, 0, 100, 0};
    for (int i = 0; i < COUNT(strides); i++) {
        const char *name = strides[i].has_speed ? "1.5x" : strides[i].clip;
        int x = plot_point(&self.hero.plot, (wick_vec2){strides[i].x, 0}).x;
        bool active = i == wick_selector_active_node(self.hero.selector);
        hud_shout(paint, x, 62, 1, active ? GOLD : GREY, name);
    }
    hud_row(paint, left, 77, "value", WHITE, "%+.2f", self.value.x);
    hud_row(paint, left, 88, "fade", WHITE, "%.0f ms",
            wick_to_ms(wick_selector_get_options(self.hero.selector).fade));
    hud_row(paint, right, 77, "playing", LIME, "%s", wick_animator_clip_name(&self.hero.animator));
    hud_row(paint, right, 88, "rate", WHITE, "%.1fx", wick_animator_rate(&self.hero.animator));

    SDL_Rect side = {401, 0, 74, 0};
    int y = hud_row(paint, side, 122, "x", WHITE, "%+.2f", self.value.x);
    y = hud_row(paint, side, y, "y", WHITE, "%+.2f", self.value.y);
    y = hud_row(paint, side, y + 5, "chosen", WHITE, "%s", "");
    y = hud_row(paint, side, y, "", GOLD, "%s", wick_selector_active_clip(self.ranger.selector));
    y = hud_row(paint, side, y + 5, "playing", WHITE, "%s", "");
    y = hud_row(paint, side, y, "", LIME, "%s", wick_animator_clip_name(&self.ranger.animator));
    hud_lamp(paint, hud_lamp(paint, side.x + 5, y + 12, true, BLUE, "walk"), y + 12, true, ORANGE,
             "run");
}

static void draw(const demo_context *demo) {
    paint_clear(demo->paint, INK);
    draw_characters(demo);
    hud_panel(demo->paint, (SDL_Rect){266, 15, 212, 88}, "1D selector");
    hud_panel(demo->paint, (SDL_Rect){266, 105, 212, 150}, "2D selector");
    draw_space(&self.hero, demo->paint);
    draw_space(&self.ranger, demo->paint);
    draw_readings(demo->paint);
}

static controls autoplay(const demo_context *demo) {
    return (controls){.stick = plot_tour(demo->tick + 40),
                      .pressed[ATTACK] = demo->tick % 295 == 270,
                      .pressed[FADE] = demo->tick % 600 == 599};
}

const scene selectors_scene = {.name = "selectors",
                               .summary = "1D and 2D selectors beside their blend spaces",
                               .keys = {.stick = "steer",
                                        .actions = {[ATTACK] = {SDLK_x, PAD(X), "one-shot"},
                                                    [FADE] = {SDLK_f, PAD(Y), "fade"},
                                                    [HALF] = {SDLK_z, PAD(A), "hold to go gently"}},
                                        .mouse = "drag a value"},
                               .open = open_scene,
                               .close = close_scene,
                               .update = update,
                               .draw = draw,
                               .autoplay = autoplay};
