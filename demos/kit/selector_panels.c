#include "kit/selector_panels.h"

#include "kit/effects.h"
#include "kit/hud.h"
#include "kit/meadow.h"
#include "kit/numbers.h"
#include "kit/skyline.h"

#include <string.h>

enum {
    MOST_NODES = 17
};

static uint32_t colour_of(const wick_node *node) {
    if (strncmp(node->clip, "run", 3) == 0) {
        return node->has_speed ? RED : ORANGE;
    }
    return strncmp(node->clip, "walk", 4) == 0 ? BLUE : GREY;
}

static uint32_t shade_region(const void *selector, wick_vec2 value) {
    wick_vec2 positions[MOST_NODES] = {0};
    int count = wick_selector_node_count(selector);
    for (int i = 0; i < count; i++) {
        const wick_node *node = wick_selector_node(selector, i);
        positions[i] = (wick_vec2){node->x, node->y};
    }
    wick_nearest nearest;
    wick_nearest_2d(positions, count, value, &nearest);
    float lead = length_of(towards(value, positions[nearest.neighbour])) -
                 length_of(towards(value, positions[nearest.node]));
    float brightness = lead < 0.016F ? 0.1F : nearest.node % 2 ? 0.8F : 0.65F;
    return mix_colours(INK, colour_of(wick_selector_node(selector, nearest.node)), brightness);
}

bool exhibit_paint_regions(selector_exhibit *self, bool is_1d, const painter *paint,
                           wick_error *error) {
    self->plot =
        (plot){.rect = is_1d ? (SDL_Rect){274, 36, 196, 21} : (SDL_Rect){274, 123, 125, 125},
               .flat = is_1d};
    return plot_paint(&self->plot, paint, shade_region, self->selector, error);
}

static void draw_space(const selector_exhibit *self, const painter *paint) {
    plot_draw(&self->plot, paint);
    for (int i = 0; i < wick_selector_node_count(self->selector); i++) {
        const wick_node *node = wick_selector_node(self->selector, i);
        bool active = i == wick_selector_active_node(self->selector);
        SDL_Point at = plot_point(&self->plot, (wick_vec2){node->x, node->y});
        hud_dot(paint, at, active ? 3 : 1, active ? GOLD : SILVER);
        if (self->plot.flat) {
            hud_shout(paint, at.x, 60, 1, active ? GOLD : GREY,
                      node->has_speed ? "fast" : node->clip);
        }
    }
    plot_draw_value(&self->plot, paint, wick_selector_value(self->selector));
}

void draw_exhibit_1d(const selector_exhibit *self, const demo_context *demo) {
    wick_renderer *renderer = demo->renderer;
    wick_renderer_set_camera(renderer,
                             &(wick_camera){.y = 144, .viewport = {0, SCREEN_TOP, 264, 88}});
    draw_skyline(demo, self->at.x, 220);
    draw_floor(demo, self->at.x, 220, 1);
    draw_shadow(demo, (wick_vec2){132, 221}, 1);
    wick_draw_animator(renderer, &self->animator, &(wick_placement){.x = 132, .y = 220});
    wick_renderer_flush(renderer);

    const painter *paint = demo->paint;
    SDL_Rect left = {269, 0, 100, 0};
    SDL_Rect right = {375, 0, 100, 0};
    hud_panel(paint, (SDL_Rect){266, SCREEN_TOP, 212, 88}, "1D selector");
    draw_space(self, paint);
    hud_row(paint, left, 77, "value", WHITE, "%+.2f", wick_selector_value(self->selector).x);
    hud_row(paint, left, 88, "fade", WHITE, "%.0f ms",
            wick_to_ms(wick_selector_get_options(self->selector).fade));
    hud_row(paint, right, 77, "playing", LIME, "%s", wick_animator_clip_name(&self->animator));
    hud_row(paint, right, 88, "rate", WHITE, "%.1fx", wick_animator_rate(&self->animator));
}

void draw_exhibit_2d(const selector_exhibit *self, const demo_context *demo) {
    wick_renderer *renderer = demo->renderer;
    wick_vec2 at = {roundf(self->at.x), roundf(self->at.y)};
    wick_camera camera = meadow_camera(at, 2, (SDL_Rect){0, 105, 264, 150});
    wick_renderer_set_camera(renderer, &camera);
    wick_renderer_set_sort(renderer, WICK_SORT_Y);
    meadow_draw(demo);
    draw_shadow(demo, at, 1);
    wick_draw_animator(renderer, &self->animator, &(wick_placement){.x = at.x, .y = at.y});
    wick_placement through_trees = {
        .x = at.x, .y = at.y, .has_opacity = true, .opacity = 0.6F, .layer = LAYER_EFFECTS};
    wick_draw_animator(renderer, &self->animator, &through_trees);
    wick_renderer_flush(renderer);

    const painter *paint = demo->paint;
    SDL_Rect side = {401, 0, 74, 0};
    wick_vec2 value = wick_selector_value(self->selector);
    hud_panel(paint, (SDL_Rect){266, 105, 212, 150}, "2D selector");
    draw_space(self, paint);
    int y = hud_row(paint, side, 122, "x", WHITE, "%+.2f", value.x);
    y = hud_row(paint, side, y, "y", WHITE, "%+.2f", value.y) + 5;
    paint_text(paint, side.x + 5, y, GREY, "chosen");
    y = hud_row(paint, side, y + LINE, "", GOLD, "%s", wick_selector_active_clip(self->selector)) +
        5;
    paint_text(paint, side.x + 5, y, GREY, "playing");
    hud_row(paint, side, y + LINE, "", LIME, "%s", wick_animator_clip_name(&self->animator));
    hud_lamp(paint, hud_lamp(paint, side.x + 5, 237, true, BLUE, "walk"), 237, true, ORANGE, "run");
}
