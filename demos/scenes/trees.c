/* The five types of tree, built in code and steered by one point. Each map is made by asking a
 * controller for its weights at every pixel. */
#include "kit/hud.h"
#include "kit/numbers.h"
#include "kit/tree_panels.h"

#include <stdio.h>
#include <string.h>

/* Actions. */
enum {
    MIX,
    CENTRE
};

#define AT(name, x, y)                                                                             \
    {                                                                                              \
        .clip = (name), .has_at = true, .at = {(x), (y) }                                          \
    }

static const wick_tree_def trees[] = {
    {.name = "1D",
     .type = WICK_TREE_1D,
     .by = "x",
     .motions =
         WICK_LIST(wick_motion_def, AT("idle", -0.7F, 0), AT("walk", 0, 0), AT("run", 0.7F, 0))},
    {.name = "simple directional",
     .type = WICK_TREE_SIMPLE_DIRECTIONAL,
     .by = "x",
     .by_y = "y",
     .motions = WICK_LIST(wick_motion_def, AT("idle_s", 0, 0), AT("walk_e", 0.8F, 0),
                          AT("walk_s", 0, 0.8F), AT("walk_w", -0.8F, 0), AT("walk_n", 0, -0.8F))},
    {.name = "freeform directional",
     .type = WICK_TREE_FREEFORM_DIRECTIONAL,
     .by = "x",
     .by_y = "y",
     .motions = WICK_LIST(wick_motion_def, AT("idle_s", 0, 0), AT("walk_e", 0.4F, 0),
                          AT("walk_s", 0, 0.4F), AT("walk_w", -0.4F, 0), AT("walk_n", 0, -0.4F),
                          AT("run_e", 0.85F, 0), AT("run_s", 0, 0.85F), AT("run_w", -0.85F, 0),
                          AT("run_n", 0, -0.85F))},
    {.name = "freeform cartesian",
     .type = WICK_TREE_FREEFORM_CARTESIAN,
     .by = "x",
     .by_y = "y",
     .motions = WICK_LIST(wick_motion_def, AT("idle", -0.7F, 0), AT("walk", 0, 0),
                          AT("run", 0.7F, 0), AT("jump", 0.2F, -0.75F), AT("fall", -0.2F, 0.75F))},
    {.name = "direct",
     .type = WICK_TREE_DIRECT,
     .motions = WICK_LIST(wick_motion_def, {.clip = "idle", .by = "one"},
                          {.clip = "grow", .by = "right"}, {.clip = "glow", .by = "up"})}};

typedef struct exhibit {
    wick_rig *rig;
    wick_controller *controller;
    tree_panel panel;
} exhibit;

static struct {
    wick_sheet *hero;
    exhibit exhibits[COUNT(trees)];
    wick_vec2 value;
    bool mix;
} self;

/* The hero, with two clips that animate only channels, for the direct tree to add on. */
static wick_sheet *extend_hero(const wick_sheet *hero, wick_error *error) {
    static const wick_key large = {0, 1.4F};
    static const wick_key bright = {0, 0.75F};
    const wick_curve_def grow[] = {{"scale_x", &large, .key_count = 1},
                                   {"scale_y", &large, .key_count = 1}};
    const wick_curve_def glow = {"flash", &bright, .key_count = 1};
    wick_sheet_builder *builder = wick_sheet_builder_create(NULL, error);
    if (!builder) {
        return NULL;
    }
    wick_sheet_builder_add_sheet(builder, hero);
    wick_sheet_builder_add_clip(
        builder, &(wick_clip_def){"grow", .length = WICK_SECOND, .curves = grow, .curve_count = 2});
    wick_sheet_builder_add_clip(builder, &(wick_clip_def){"glow", .length = WICK_SECOND,
                                                          .curves = &glow, .curve_count = 1});
    return wick_sheet_builder_finish(builder, error);
}

static wick_rig *build_rig(const wick_sheet *sheet, const wick_tree_def *tree, wick_error *error) {
    static const char *const parameters[] = {"x", "y", "right", "up", "one"};
    wick_rig_builder *builder = wick_rig_builder_create(sheet, NULL, error);
    if (!builder) {
        return NULL;
    }
    for (int i = 0; i < COUNT(parameters); i++) {
        wick_rig_builder_add_parameter(builder, &(wick_parameter_def){parameters[i], .initial = 1});
    }
    wick_tree_def mixed = *tree;
    mixed.show_mix = true;
    wick_layer_def layer = {.states = WICK_LIST(wick_state_def, {.name = "heaviest", .blend = tree},
                                                {.name = "mix", .blend = &mixed})};
    wick_rig_builder_add_layer(builder, &layer);
    return wick_rig_builder_finish(builder, error);
}

static void drive(wick_controller *controller, wick_vec2 value, wick_time step) {
    wick_controller_set_float(controller, "x", value.x);
    wick_controller_set_float(controller, "y", value.y);
    wick_controller_set_float(controller, "right", (1 + value.x) / 2);
    wick_controller_set_float(controller, "up", (1 - value.y) / 2);
    wick_controller_update(controller, step, NULL);
}

static uint32_t shade_weights(const void *user, wick_vec2 value) {
    const exhibit *shown = user;
    drive(shown->controller, value, 0);
    return tree_panel_shade(&shown->panel, shown->controller);
}

static bool open_scene(demo_context *demo, wick_error *error) {
    memset(&self, 0, sizeof self);
    self.hero = extend_hero(wick_rig_sheet(demo->art.hero), error);
    bool ready = self.hero && wick_renderer_add_sheet(demo->renderer, self.hero, error) == WICK_OK;
    for (int i = 0; ready && i < COUNT(trees); i++) {
        exhibit *shown = &self.exhibits[i];
        bool top_down = !wick_sheet_find_clip(self.hero, trees[i].motions[0].clip).value;
        shown->panel = tree_panel_make(&trees[i], i, top_down);
        shown->rig =
            build_rig(top_down ? wick_rig_sheet(demo->art.ranger) : self.hero, &trees[i], error);
        shown->controller = shown->rig ? wick_controller_create(shown->rig, error) : NULL;
        ready = shown->controller &&
                plot_paint(&shown->panel.map, demo->paint, shade_weights, shown, error);
    }
    return ready;
}

static void close_scene(demo_context *demo) {
    for (exhibit *shown = self.exhibits; shown < self.exhibits + COUNT(trees); shown++) {
        plot_free(&shown->panel.map);
        wick_controller_destroy(shown->controller);
        wick_rig_destroy(shown->rig);
    }
    if (self.hero) {
        wick_renderer_remove_sheet(demo->renderer, self.hero);
    }
    wick_sheet_destroy(self.hero);
}

static void update(demo_context *demo, const controls *input) {
    self.value.x = input->pressed[CENTRE] ? 0 : clamp(self.value.x + input->stick.x / 40, -1, 1);
    self.value.y = input->pressed[CENTRE] ? 0 : clamp(self.value.y + input->stick.y / 40, -1, 1);
    self.mix ^= input->pressed[MIX];
    const char *state = self.mix ? "mix" : "heaviest";
    for (exhibit *shown = self.exhibits; shown < self.exhibits + COUNT(trees); shown++) {
        plot_drag(&shown->panel.map, input, &self.value);
        if (input->pressed[MIX]) {
            wick_controller_force(shown->controller, NULL, state, 0);
        }
        drive(shown->controller, self.value, TICK);
    }
    snprintf(demo->status, sizeof demo->status, "x %+.2f, y %+.2f, show: %s", self.value.x,
             self.value.y, state);
}

static void draw(const demo_context *demo) {
    paint_clear(demo->paint, INK);
    for (int i = 0; i < COUNT(trees); i++) {
        tree_panel_draw(&self.exhibits[i].panel, demo, self.exhibits[i].controller, self.value);
    }
}

static controls autoplay(const demo_context *demo) {
    wick_vec2 gap = towards(self.value, plot_tour(demo->tick));
    return (controls){.stick = within_unit((wick_vec2){gap.x * 20, gap.y * 20}),
                      .pressed[MIX] = demo->tick % 600 == 599};
}

const scene trees_scene = {
    .name = "trees",
    .summary = "The five types of tree, with live maps of their weights",
    .keys =
        {.stick = "move the point",
         .actions =
             {[MIX] = {SDLK_m, PAD(X), "heaviest or mix"}, [CENTRE] = {SDLK_c, PAD(A), "centre"}},
         .mouse = "drag on a map"},
    .open = open_scene,
    .close = close_scene,
    .update = update,
    .draw = draw,
    .autoplay = autoplay};
