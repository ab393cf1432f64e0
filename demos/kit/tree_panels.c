#include "kit/tree_panels.h"

#include "kit/effects.h"
#include "kit/hud.h"
#include "kit/numbers.h"
#include "kit/skyline.h"

#include <string.h>

enum {
    WIDTH = SCREEN_WIDTH / 5,
    MOST_MOTIONS = 9,
    MOST_BARS = 5,
    CONTOURS = 8
};

tree_panel tree_panel_make(const wick_tree_def *tree, int column, bool top_down) {
    int left = column * WIDTH;
    return (tree_panel){tree,
                        left,
                        top_down,
                        {.rect = {left + 8, 116, 81, 81}, .flat = tree->type == WICK_TREE_1D}};
}

static uint32_t colour_of(const wick_tree_def *tree, int motion) {
    static const uint32_t colours[MOST_MOTIONS] = {GREY, GOLD,       LIME, AQUA,      PINK,
                                                   RED,  0x2D9E6DFF, BLUE, 0xAC62B0FF};
    static const uint32_t direct[] = {GREY, RED, AQUA};
    return tree->type == WICK_TREE_DIRECT ? direct[motion % COUNT(direct)] : colours[motion];
}

/* One for each of the tree's motions. */
static void read_weights(const wick_tree_def *tree, const wick_controller *controller,
                         float *weights) {
    wick_clip_weight found[MOST_MOTIONS];
    int count = wick_controller_weights(controller, NULL, found, MOST_MOTIONS);
    for (int i = 0; i < tree->motion_count; i++) {
        for (int j = 0; j < count; j++) {
            weights[i] += strcmp(found[j].clip, tree->motions[i].clip) == 0 ? found[j].weight : 0;
        }
    }
}

static float stepped(float weight) {
    return roundf(weight * CONTOURS) / CONTOURS;
}

uint32_t tree_panel_shade(const tree_panel *self, const wick_controller *controller) {
    float weights[MOST_MOTIONS] = {0};
    read_weights(self->tree, controller, weights);
    if (self->tree->type == WICK_TREE_DIRECT) { /* its weights add up, as coloured lights do */
        float first = stepped(weights[1]);
        return mix_colours(mix_colours(SLATE, RED, first), mix_colours(AQUA, WHITE, first),
                           stepped(weights[2]) * 0.9F);
    }
    uint32_t colour = INK;
    float total = 0;
    float heaviest = 0;
    for (int i = 0; i < self->tree->motion_count; i++) {
        float emphasis = weights[i] * weights[i] * weights[i]; /* an even mix would be muddy */
        total += emphasis;
        heaviest = fmaxf(heaviest, weights[i]);
        colour =
            emphasis > 0 ? mix_colours(colour, colour_of(self->tree, i), emphasis / total) : colour;
    }
    return mix_colours(INK, colour, 0.2F + 0.8F * stepped(heaviest));
}

static void draw_grass(const tree_panel *self, const demo_context *demo) {
    static const char *const grass[] = {"grass_1", "grass_3", "grass_0", "grass_2", "grass_4"};
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        wick_placement tile =
            scaled_at((float)(self->left + i % 3 * 32), (float)(146 + row * 32), 2);
        tile.layer = LAYER_GROUND;
        wick_draw_clip(demo->renderer, demo->art.ground,
                       grass[scatter(i, self->left, COUNT(grass))], 0, &tile, NULL);
    }
}

static void draw_character(const tree_panel *self, const demo_context *demo,
                           const wick_controller *controller) {
    wick_rect window = {(float)self->left + 3, 39, WIDTH - 6, 73};
    wick_vec2 feet = {window.x + window.width / 2, self->top_down ? 214.0F : 220.0F};
    wick_renderer_set_camera(demo->renderer, &(wick_camera){window.x, 153, .viewport = window});
    if (self->top_down) {
        draw_grass(self, demo);
    } else {
        draw_skyline(demo, 0, feet.y);
        draw_floor(demo, 0, feet.y, 1);
    }
    wick_placement place = scaled_at(feet.x, feet.y, self->top_down ? 2 : 1);
    draw_shadow(demo, feet, place.scale_x);
    wick_draw_controller(demo->renderer, controller, &place);
    wick_renderer_flush(demo->renderer);
}

static void draw_weights(const tree_panel *self, const painter *paint,
                         const wick_controller *controller) {
    const wick_tree_def *tree = self->tree;
    float weights[MOST_MOTIONS] = {0};
    read_weights(tree, controller, weights);
    for (int i = 0, bars = 0; i < tree->motion_count; i++) {
        const wick_motion_def *motion = &tree->motions[i];
        uint32_t colour = colour_of(tree, i);
        if (motion->has_at) {
            hud_dot(paint, plot_point(&self->map, motion->at), 1 + (int)(weights[i] * 2.5F),
                    colour);
        }
        if (bars < MOST_BARS && (tree->motion_count <= MOST_BARS || weights[i] >= 0.01F)) {
            int y = 201 + 10 * bars++;
            paint_text(paint, self->left + 6, y, weights[i] > 0 ? colour : STEEL, motion->clip);
            hud_meter(paint, (SDL_Rect){self->left + 45, y + 3, 45, 4}, weights[i], colour);
        }
    }
}

void tree_panel_draw(const tree_panel *self, const demo_context *demo,
                     const wick_controller *controller, wick_vec2 value) {
    const painter *paint = demo->paint;
    hud_panel(paint, (SDL_Rect){self->left, SCREEN_TOP, WIDTH, SCREEN_BOTTOM - SCREEN_TOP}, NULL);
    paint_fill(paint, (SDL_Rect){self->left + 1, SCREEN_TOP + 1, WIDTH - 2, 22}, SLATE);
    int spare = 20 - paint_paragraph(NULL, 0, 0, WIDTH - 10, GOLD, self->tree->name);
    paint_paragraph(paint, self->left + 6, 17 + spare / 2, WIDTH - 10, GOLD, self->tree->name);
    draw_character(self, demo, controller);
    plot_draw(&self->map, paint);
    draw_weights(self, paint, controller);
    plot_draw_value(&self->map, paint, value);
}
