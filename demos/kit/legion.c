#include "kit/legion.h"

#include "kit/hud.h"
#include "kit/numbers.h"

enum {
    LANES = 5,
    LANE_HEIGHT = PLAIN_HEIGHT / LANES,
    IN_A_LANE = REGIMENT_COUNT / LANES,
    FILES = 25,
    SPEED = 25
};

regiment regiment_make(int index) {
    int lane = index / IN_A_LANE;
    int x = (index % IN_A_LANE * PLAIN_WIDTH / IN_A_LANE + lane * 110) % PLAIN_WIDTH;
    int y = lane * LANE_HEIGHT + 42;
    return (regiment){.at = {(float)x, (float)y}, .way = lane % 2 ? -1.0F : 1.0F};
}

bool regiment_update(regiment *self, int index, int tick) {
    bool was_marching = self->marching;
    self->marching = (tick + scatter(index, 0, 400)) % 400 >= 90;
    if (self->marching) {
        self->at.x =
            fmodf(self->at.x + self->way * SPEED * TICK_SECONDS + PLAIN_WIDTH, PLAIN_WIDTH);
    }
    return self->marching != was_marching;
}

wick_vec2 regiment_offset(int member) {
    int rank = member % REGIMENT_SIZE / FILES;
    int x = member % FILES * 10 + rank % 2 * 5 + scatter(member, 1, 5);
    int y = rank * 9 + scatter(member, 2, 3);
    return (wick_vec2){(float)x, (float)y};
}

void plain_draw(const demo_context *demo) {
    static const char *const tufts[] = {"grass_1", "grass_2", "grass_3", "grass_4", "grass_5"};
    static const char *const props[] = {"pine", "bush", "oak", "rock", "bush", "stump"};
    paint_fill(demo->paint, (SDL_Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, GRASS);
    for (int i = 0; i < 900; i++) {
        wick_placement place = {.x = (float)scatter(i, 1, PLAIN_WIDTH),
                                .y = (float)scatter(i, 2, PLAIN_HEIGHT),
                                .layer = LAYER_GROUND};
        wick_draw_clip(demo->renderer, demo->art.ground, tufts[i % COUNT(tufts)], 0, &place, NULL);
    }
    for (int i = 0; i < 150; i++) {
        int y = i % (LANES + 1) * LANE_HEIGHT + scatter(i, 3, 24) + 4;
        wick_placement place = {.x = (float)scatter(i, 4, PLAIN_WIDTH), .y = (float)y};
        wick_draw_clip(demo->renderer, demo->art.props, props[scatter(i, 5, COUNT(props))], 0,
                       &place, NULL);
    }
}
