/* The five types of tree, built in code and steered by one point. Each map is made by asking a
 * controller for its weights at every pixel. */
#include "kit/effects.h"
#include "kit/hud.h"
#include "kit/numbers.h"
#include "kit/plot.h"
#include "kit/skyline.h"

#include <stdio.h>
#include <string.h>

/* Actions. */
enum {
    MIX,
    CENTRE
};

enum {
    COLUMN = SCREEN_WIDTH / 5,
    MOST_MOTIONS = 9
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
    const wick_tree_def *tree;
    wick_rig *rig;
    wick_controller *controller;
    plot plot;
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

/* One for each of the tree's motions. */
static void read_weights(const exhibit *shown, float *weights) {
    wick_clip_weight found[MOST_MOTIONS];
    int count = wick_controller_weights(shown->controller, NULL, found, MOST_MOTIONS);
    for (int i = 0; i < shown->tree->motion_count; i++) {
        weights[i] = 0;
        for (int j = 0; j < count; j++) {
            weights[i] += strcmp(found[j].clip, shown->tree->motions[i].clip) ? 0 : found[j].weight;
        }
    }
}

static uint32_t shade_weights(const void *user, wick_vec2 value) {
    const exhibit *shown = user;
    float weights[MOST_MOTIONS];
    drive(shown->controller, value, 0);
    read_weights(shown, weights);
    uint32_t colour = INK;
    float total = 0;
    float heaviest = 0;
    for (int i = 0; i < shown->tree->motion_count; i++) {
        if (weights[i] > 0 && shown->tree->type == WICK_TREE_DIRECT) {
            colour = mix_colours(colour, plot_colour(i), i ? roundf(weights[i] * 8) / 11 : 0.4F);
        } else if (weights[i] > 0) {
            total += weights[i];
            colour = mix_colours(colour, plot_colour(i), weights[i] / total);
        }
        heaviest = fmaxf(heaviest, weights[i]);
    }
    return mix_colours(INK, colour, 0.35F + 0.65F * roundf(heaviest * 8) / 8); /* contours */
}

static bool is_top_down(const wick_tree_def *tree) {
    return strchr(tree->motions[0].clip, '_') != NULL;
}

static bool open_scene(demo_context *demo, wick_error *error) {
    memset(&self, 0, sizeof self);
    self.hero = extend_hero(wick_rig_sheet(demo->art.hero), error);
    bool ready = self.hero && wick_renderer_add_sheet(demo->renderer, self.hero, error) == WICK_OK;
    for (int i = 0; ready && i < COUNT(trees); i++) {
        exhibit *shown = &self.exhibits[i];
        *shown =
            (exhibit){.tree = &trees[i], .plot = {{i * COLUMN + 8, 116, 81, 81}, .flat = i == 0}};
        const wick_sheet *sheet =
            is_top_down(&trees[i]) ? wick_rig_sheet(demo->art.ranger) : self.hero;
        shown->rig = build_rig(sheet, shown->tree, error);
        shown->controller = shown->rig ? wick_controller_create(shown->rig, error) : NULL;
        ready =
            shown->controller && plot_paint(&shown->plot, demo->paint, shade_weights, shown, error);
    }
    return ready;
}

static void close_scene(demo_context *demo) {
    for (exhibit *shown = self.exhibits; shown < self.exhibits + COUNT(trees); shown++) {
        plot_free(&shown->plot);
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
        plot_drag(&shown->plot, input, &self.value);
        if (input->pressed[MIX]) {
            wick_controller_force(shown->controller, NULL, state, 0);
        }
        drive(shown->controller, self.value, TICK);
    }
    snprintf(demo->status, sizeof demo->status, "x %+.2f, y %+.2f, show: %s", self.value.x,
             self.value.y, state);
}

static void draw_character(const demo_context *demo, const exhibit *shown, int left) {
    bool top_down = is_top_down(shown->tree);
    SDL_Rect window = {left + 3, 39, COLUMN - 6, 73};
    wick_vec2 feet = {(float)left + COLUMN / 2.0F, top_down ? 214.0F : 220.0F};
    wick_camera camera = {(float)window.x, 153, .viewport = as_viewport(window)};
    wick_renderer_set_camera(demo->renderer, &camera);
    if (top_down) {
        paint_fill(demo->paint, window, GRASS);
        for (int i = 0; i < 9; i++) {
            static const char *const grass[] = {"grass_1", "grass_3", "grass_0", "grass_2",
                                                "grass_4"};
            int row = i / 3;
            wick_placement tile = scaled_at((float)(left + i % 3 * 32), (float)(146 + row * 32), 2);
            tile.layer = LAYER_GROUND;
            wick_draw_clip(demo->renderer, demo->art.ground, grass[scatter(i, left, 5)], 0, &tile,
                           NULL);
        }
    } else {
        draw_skyline(demo, 0, feet.y);
        draw_floor(demo, 0, feet.y, 1);
    }
    wick_placement place = scaled_at(feet.x, feet.y, top_down ? 2 : 1);
    draw_shadow(demo, feet, place.scale_x);
    wick_draw_controller(demo->renderer, shown->controller, &place);
    wick_renderer_flush(demo->renderer);
}

static void draw_weights(const painter *paint, const exhibit *shown, int left) {
    float weights[MOST_MOTIONS];
    read_weights(shown, weights);
    plot_draw(&shown->plot, paint);
    int y = 201;
    for (int i = 0; i < shown->tree->motion_count; i++) {
        const wick_motion_def *motion = &shown->tree->motions[i];
        if (motion->has_at) {
            hud_dot(paint, plot_point(&shown->plot, motion->at), 1 + (int)(weights[i] * 2.5F),
                    plot_colour(i));
        }
        bool listed = shown->tree->motion_count <= 5 || weights[i] >= 0.01F;
        if (listed && y < 251) {
            paint_text(paint, left + 6, y, weights[i] > 0 ? plot_colour(i) : STEEL, motion->clip);
            hud_meter(paint, (SDL_Rect){left + 45, y + 3, 45, 4}, weights[i], plot_colour(i));
            y += 10;
        }
    }
    plot_draw_value(&shown->plot, paint, self.value);
}

static void draw(const demo_context *demo) {
    paint_clear(demo->paint, INK);
    for (int i = 0; i < COUNT(trees); i++) {
        int left = i * COLUMN;
        hud_panel(demo->paint, (SDL_Rect){left, SCREEN_TOP, COLUMN, SCREEN_BOTTOM - SCREEN_TOP},
                  NULL);
        paint_fill(demo->paint, (SDL_Rect){left + 1, SCREEN_TOP + 1, COLUMN - 2, 22}, SLATE);
        int spare = 20 - paint_paragraph(NULL, 0, 0, COLUMN - 10, GOLD, trees[i].name);
        paint_paragraph(demo->paint, left + 6, 17 + spare / 2, COLUMN - 10, GOLD, trees[i].name);
        draw_character(demo, &self.exhibits[i], left);
        draw_weights(demo->paint, &self.exhibits[i], left);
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
