/* Selectors pick an animator's clip from a number or two, with no rig. One value steers both here:
 * the hero's 1D selector takes its x, and the ranger's 2D selector all of it. */
#include "kit/hud.h"
#include "kit/meadow.h"
#include "kit/numbers.h"
#include "kit/selector_panels.h"

#include <stdio.h>
#include <string.h>

/* Actions. */
enum {
    ATTACK,
    FADE,
    HALF
};

static const wick_node strides[] = {
    {.x = 0, .clip = "idle"},
    {.x = 0.3F, .clip = "walk"},
    {.x = 0.6F, .clip = "run"},
    {.x = 0.9F, .clip = "run", .has_speed = true, .speed = 1.5F},
    {.x = -0.3F, .clip = "walk", .flip_x = true},
    {.x = -0.6F, .clip = "run", .flip_x = true},
    {.x = -0.9F, .clip = "run", .flip_x = true, .has_speed = true, .speed = 1.5F}};

static struct {
    selector_exhibit hero, ranger;
    wick_vec2 value;
    bool pinned; /* by the mouse, until the stick next moves */
} self;

static bool add_hero_nodes(selector_exhibit *hero, wick_error *error) {
    bool added = hero->selector != NULL;
    for (int i = 0; added && i < COUNT(strides); i++) {
        added = wick_selector_add_node(hero->selector, NULL, &strides[i], error) == WICK_OK;
    }
    return added;
}

/* Standing in the middle, with a ring of eight walks and another of eight runs. */
static bool add_ranger_nodes(selector_exhibit *ranger, wick_error *error) {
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

static bool open_scene(demo_context *demo, wick_error *error) {
    wick_selector_options options = {.keep_phase = true, .margin = 0.02F};
    memset(&self, 0, sizeof self);
    self.hero = (selector_exhibit){.selector = wick_selector_create_1d(&options, error),
                                   .animator = wick_animator_make(wick_rig_sheet(demo->art.hero))};
    self.ranger =
        (selector_exhibit){.selector = wick_selector_create_2d(&options, error),
                           .animator = wick_animator_make(wick_rig_sheet(demo->art.ranger)),
                           .at = {330, 246}};
    return add_hero_nodes(&self.hero, error) && add_ranger_nodes(&self.ranger, error) &&
           exhibit_paint_regions(&self.hero, true, demo->paint, error) &&
           exhibit_paint_regions(&self.ranger, false, demo->paint, error);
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

static void animate(selector_exhibit *shown, const controls *input, const char *attack,
                    bool flip_x) {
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

static void draw(const demo_context *demo) {
    paint_clear(demo->paint, INK);
    draw_exhibit_1d(&self.hero, demo);
    draw_exhibit_2d(&self.ranger, demo);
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
