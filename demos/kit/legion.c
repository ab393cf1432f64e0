#include "kit/legion.h"

#include "kit/hud.h"
#include "kit/numbers.h"

#include <stdlib.h>

enum {
    LANES = 5,
    LANE_HEIGHT = PLAIN_HEIGHT / LANES,
    IN_A_LANE = REGIMENT_COUNT / LANES,
    FILES = 25,
    SPEED = 25
};

regiment regiment_make(int index) {
    int lane = index / IN_A_LANE;
    int x = (index % IN_A_LANE * PLAIN_WIDTH / IN_A_LANE + lane * 190) % PLAIN_WIDTH;
    int y = lane * LANE_HEIGHT + 50;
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
    int x = member % FILES * 17 + rank % 2 * 8 + scatter(member, 1, 9) + abs(rank - 10) * 3;
    int y = rank * 16 + scatter(member, 2, 9);
    return (wick_vec2){(float)x, (float)y};
}

const char *regiment_skin(int member) {
    static const char *const skins[3][3] = {{"goblin_green", "goblin_red", "goblin_blue"},
                                            {"skeleton_white", "skeleton_gold", "skeleton_dark"},
                                            {"slime_pink", "slime_blue", "slime_green"}};
    int unit = member / REGIMENT_SIZE;
    bool stray = scatter(member, 3, 5) == 0;
    int kind = stray ? scatter(member, 4, 3) : unit % 3;
    return skins[kind][stray ? scatter(member, 5, 3) : unit / 3 % 3];
}

void plain_draw(const demo_context *demo) {
    static const char *const tufts[] = {"grass_1", "grass_2", "grass_3", "grass_4", "grass_5"};
    static const char *const props[] = {"pine", "bush", "oak", "rock", "bush", "stump"};
    paint_fill(demo->paint, (SDL_Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, GRASS);
    for (int i = 0; i < 2400; i++) {
        wick_placement place = {.x = (float)scatter(i, 1, PLAIN_WIDTH),
                                .y = (float)scatter(i, 2, PLAIN_HEIGHT),
                                .layer = LAYER_GROUND};
        wick_draw_clip(demo->renderer, demo->art.ground, tufts[i % COUNT(tufts)], 0, &place, NULL);
    }
    for (int i = 0; i < 300; i++) {
        int y = i % (LANES + 1) * LANE_HEIGHT + scatter(i, 3, 24) + 4;
        wick_placement place = {.x = (float)scatter(i, 4, PLAIN_WIDTH), .y = (float)y};
        wick_draw_clip(demo->renderer, demo->art.props, props[scatter(i, 5, COUNT(props))], 0,
                       &place, NULL);
    }
}
