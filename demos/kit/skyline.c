#include "kit/skyline.h"

#include "kit/numbers.h"

void draw_skyline(const demo_context *demo, float scroll, float floor_y) {
    static const struct {
        const char *clip;
        float pace, floor_row;
        wick_color tint; /* the forest is dimmed, so that characters stand out from it */
    } strips[] = {{"sky", 0.03F, 226, {255, 255, 255, 255}},
                  {"mountains", 0.12F, 226, {255, 255, 255, 255}},
                  {"forest", 0.4F, 258, {235, 185, 250, 255}}};
    for (int i = 0; i < COUNT(strips); i++) {
        float slid = roundf(scroll * strips[i].pace);
        float left = floorf(slid / SCREEN_WIDTH) * SCREEN_WIDTH - slid;
        for (int copy = 0; copy < 2; copy++) {
            wick_placement place = {.x = left + (float)(copy * SCREEN_WIDTH),
                                    .y = floor_y - strips[i].floor_row,
                                    .has_tint = true,
                                    .tint = strips[i].tint,
                                    .layer = LAYER_BACKDROP};
            wick_draw_clip(demo->renderer, demo->art.backdrop, strips[i].clip, 0, &place, NULL);
        }
    }
}

void draw_floor(const demo_context *demo, float scroll, float floor_y, float scale) {
    static const char *const plants[] = {"tuft", "tuft", "flowers"};
    float side = 16 * scale;
    int first = (int)floorf(scroll / side);
    int rows = (int)ceilf((SCREEN_HEIGHT - floor_y) / side);
    for (int column = first; column <= first + (int)(SCREEN_WIDTH / side) + 1; column++) {
        int plant = scatter(column, 0, 7);
        for (int row = plant < COUNT(plants) ? -1 : 0; row < rows; row++) {
            const char *clip = row < 0 ? plants[plant] : row == 0 ? "ground_1" : "ground_0";
            wick_placement place = scaled_at((float)column * side - roundf(scroll),
                                             floor_y + (float)row * side, scale);
            place.layer = LAYER_GROUND;
            wick_draw_clip(demo->renderer, demo->art.tiles, clip, 0, &place, NULL);
        }
    }
}
