#include "kit/level.h"

#include "kit/numbers.h"
#include "kit/skyline.h"

#include <stdio.h>
#include <string.h>

enum {
    TILE = 16,
    COLUMNS = 30,
    ROWS = 17,
    HALF_WIDTH = 5,
    GRAVITY = 950,
    FASTEST_FALL = 380
};

/* # ground, [=] planks, ^ spikes, o coins, and plants. */
static const char map[ROWS][COLUMNS + 1] = {"                              ", //
                                            "                              ", //
                                            "                              ", //
                                            "                              ", //
                                            "                              ", //
                                            "                              ", //
                                            "             ooo              ", //
                                            "             , *              ", //
                                            "             #####            ", //
                                            "         oo   ###   oo     o  ", //
                                            ",*                         , *", //
                                            "###     [==]       [==]   ####", //
                                            "###                       ####", //
                                            "###  * ,   ,  *  ,    , ^^####", //
                                            "##############################", //
                                            "##############################", //
                                            "##############################"};

static const struct {
    const char *clip;
    float x, y;
} props[] = {{"oak", 16, 174},
             {"pine", 466, 174},
             {"crate", 58, 221},
             {"barrel", 74, 221},
             {"campfire", 272, 125}};

static char tile_at(int column, int row) {
    return map[SDL_clamp(row, 0, ROWS - 1)][SDL_clamp(column, 0, COLUMNS - 1)];
}

static char tile_under(float x, float y) {
    return tile_at((int)floorf(x / TILE), (int)floorf(y / TILE));
}

static bool blocked(float x, float feet) {
    bool solid = x < TILE || x > SCREEN_WIDTH - TILE;
    for (int height = 1; height <= 27; height += 13) {
        solid |= tile_under(x - HALF_WIDTH, feet - (float)height) == '#' ||
                 tile_under(x + HALF_WIDTH, feet - (float)height) == '#';
    }
    return solid;
}

float level_floor_under(wick_vec2 at) {
    for (int row = (int)ceilf(at.y / TILE); row < ROWS; row++) {
        float y = (float)(row * TILE);
        if (strchr("#[=]", tile_under(at.x - HALF_WIDTH, y)) ||
            strchr("#[=]", tile_under(at.x + HALF_WIDTH, y))) {
            return y;
        }
    }
    return LEVEL_FLOOR_Y;
}

void level_move(moving_body *self, float shove) {
    float x = self->at.x + self->velocity.x * TICK_SECONDS + shove;
    if (blocked(x, self->at.y)) {
        self->velocity.x = 0;
    } else {
        self->at.x = x;
    }
    self->velocity.y = fminf(self->velocity.y + GRAVITY * TICK_SECONDS, FASTEST_FALL);
    float ground = level_floor_under(self->at);
    float y = fminf(self->at.y + self->velocity.y * TICK_SECONDS, ground);
    bool bumped = y < self->at.y && blocked(self->at.x, y);
    self->grounded = y >= ground;
    self->at.y = bumped ? self->at.y : y;
    self->velocity.y = bumped || self->grounded ? 0 : self->velocity.y;
}

bool level_on_spikes(const moving_body *self) {
    return self->grounded && tile_under(self->at.x, self->at.y - 1) == '^';
}

static bool has_coin(const coins *purse, int column, int row) {
    return map[row][column] == 'o' && !(purse->taken[row] >> column & 1);
}

bool level_take_coin(coins *purse, const moving_body *self, wick_vec2 *where) {
    wick_rect reach = {self->at.x - 6, self->at.y - 34, 12, 34};
    bool any_left = false;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int column = i % COLUMNS;
        int row = i / COLUMNS;
        if (!has_coin(purse, column, row)) {
            continue;
        }
        any_left = true;
        *where = (wick_vec2){(float)(column * TILE + 8), (float)(row * TILE + 8)};
        if (overlap(reach, (wick_rect){where->x - 5, where->y - 5, 10, 10})) {
            purse->taken[row] |= 1U << column;
            purse->count++;
            return true;
        }
    }
    if (!any_left && self->at.y >= LEVEL_FLOOR_Y) {
        *purse = (coins){.count = purse->count};
    }
    return false;
}

static void draw_tile(const demo_context *demo, int column, int row, wick_time now) {
    static const char *const clips[128] = {
        ['['] = "plank_left", ['='] = "plank",   [']'] = "plank_right", ['^'] = "spikes",
        [','] = "tuft",       ['*'] = "flowers", ['o'] = "coin"};
    int open_sides = (tile_at(column, row - 1) != '#') + 2 * (tile_at(column + 1, row) != '#') +
                     4 * (tile_at(column, row + 1) != '#') + 8 * (tile_at(column - 1, row) != '#');
    char ground[16];
    snprintf(ground, sizeof ground, "ground_%d", open_sides);
    char tile = tile_at(column, row);
    wick_placement place = {
        .x = (float)(column * TILE), .y = (float)(row * TILE), .layer = LAYER_GROUND};
    wick_draw_clip(demo->renderer, demo->art.tiles, tile == '#' ? ground : clips[(int)tile],
                   now + column * wick_ms(70), &place, NULL);
}

void level_draw(const demo_context *demo, const coins *purse, wick_time now) {
    draw_skyline(demo, 0, LEVEL_FLOOR_Y);
    for (int i = 0; i < COUNT(props); i++) {
        wick_placement place = {.x = props[i].x, .y = props[i].y, .layer = LAYER_GROUND};
        wick_draw_clip(demo->renderer, demo->art.props, props[i].clip, now, &place, NULL);
    }
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            char tile = map[row][column];
            if (tile == 'o' ? has_coin(purse, column, row) : tile != ' ') {
                draw_tile(demo, column, row, now);
            }
        }
    }
}
