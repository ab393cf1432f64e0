#include "kit/pilot.h"

#include "kit/numbers.h"

enum {
    TICKS_OF_PATIENCE = 240
};

static const wick_vec2 route[] = {{300, 224}, {340, 176}, {362, 176}, {436, 176}, {350, 176},
                                  {318, 176}, {262, 128}, {222, 128}, {160, 176}, {96, 224}};

static const fighter *nearest_foe(const game_state *game) {
    const fighter *nearest = NULL;
    float least = 62;
    for (const fighter *foe = game->foes.all; foe < game->foes.all + FOE_COUNT; foe++) {
        wick_vec2 gap = towards(game->hero.body.at, foe->body.at);
        if (foe->health > 0 && fabsf(gap.y) < 8 && fabsf(gap.x) < least) {
            nearest = foe;
            least = fabsf(gap.x);
        }
    }
    return nearest;
}

static controls fight(const game_state *game, const fighter *foe) {
    float gap = foe->body.at.x - game->hero.body.at.x;
    bool ready = fabsf(gap) < 38 && gap * fighter_facing(&game->hero) > 0;
    return (controls){.stick.x = ready ? 0 : copysignf(1, gap),
                      .pressed[ATTACK] = ready && game->now / TICK % 7 == 0};
}

controls pilot_play(pilot *self, const game_state *game) {
    const moving_body *hero = &game->hero.body;
    const fighter *foe = hero->grounded ? nearest_foe(game) : NULL;
    if (foe) {
        return fight(game, foe);
    }
    wick_vec2 gap = towards(hero->at, route[self->stop]);
    if ((hero->grounded && length_of(gap) < 8) || ++self->ticks > TICKS_OF_PATIENCE) {
        *self = (pilot){.stop = (self->stop + 1) % COUNT(route)};
    }
    wick_vec2 ahead = {hero->at.x + copysignf(8, gap.x), hero->at.y};
    bool must_climb = gap.y < -8 && fabsf(gap.x) < 60;
    bool must_leap = gap.y < 8 && level_floor_under(ahead) > hero->at.y;
    return (controls){.stick.x = clamp(gap.x / 10, -1, 1),
                      .held[JUMP] = true,
                      .pressed[JUMP] = hero->grounded && (must_climb || must_leap)};
}
