#include "kit/scoreboard.h"

#include "kit/hud.h"

#include <stdio.h>

static void draw_lamps(const game_state *game, const painter *paint) {
    const wick_controller *hero = CONTROLLER(&game->hero);
    int y = hud_panel(paint, (SDL_Rect){4, 19, 170, 32}, NULL);
    int x = hud_lamp(paint, 8, y, wick_controller_get(hero, "attack") != 0, GOLD, "buffered");
    x = hud_lamp(paint, x, y, wick_controller_is_open(hero, "cancel"), LIME, "cancel");
    x = hud_lamp(paint, x + 15, y, wick_controller_in_state(hero, "attack1"), ORANGE, "1");
    x = hud_lamp(paint, x, y, wick_controller_in_state(hero, "attack2"), ORANGE, "2");
    hud_lamp(paint, x, y, wick_controller_in_state(hero, "attack3"), ORANGE, "3");
    y += 13;
    x = hud_lamp(paint, 8, y, game->hit_stop > 0, WHITE, "hit-stop");
    x = hud_lamp(paint, x, y, wick_controller_is_open(hero, "hit"), RED, "hit box");
    hud_lamp(paint, x + 5, y, wick_controller_in_state(hero, "flinch"), PINK, "flinch");
}

static void draw_score(const game_state *game, const painter *paint) {
    SDL_Rect panel = {SCREEN_WIDTH - 80, 19, 76, 30};
    int y = hud_panel(paint, panel, NULL);
    y = hud_row(paint, panel, y, "coins", GOLD, "%d", game->coins.count);
    hud_row(paint, panel, y, "foes", WHITE, "%d", game->foes.defeated);
}

static void draw_health(const fighter *foe, const painter *paint) {
    wick_placement place = fighter_place(foe);
    SDL_Rect bar = {(int)place.x - 8, (int)place.y - 37, FOE_HEALTH * 5 + 1, 4};
    paint_fill(paint, bar, INK);
    for (int i = 0; i < FOE_HEALTH; i++) {
        paint_fill(paint, (SDL_Rect){bar.x + 1 + i * 5, bar.y + 1, 4, 2},
                   i < foe->health ? RED : SLATE);
    }
}

static void draw_boxes(const fighter *self, const painter *paint) {
    wick_placement place = fighter_place(self);
    hud_boxes(paint, CONTROLLER(self), &place);
}

void scoreboard_draw(const game_state *game, const demo_context *demo, bool show_boxes) {
    const painter *paint = demo->paint;
    for (const fighter *foe = game->foes.all; foe < game->foes.all + FOE_COUNT; foe++) {
        if (foe->health > 0 && foe->health < FOE_HEALTH) {
            draw_health(foe, paint);
        }
        if (foe->health > 0 && show_boxes) {
            draw_boxes(foe, paint);
        }
    }
    if (show_boxes) {
        draw_boxes(&game->hero, paint);
    }
    if (game->combo > 1) {
        char text[24];
        snprintf(text, sizeof text, "%d hits!", game->combo);
        wick_vec2 at = game->hero.body.at;
        hud_shout(paint, (int)at.x, (int)at.y - 64 - game->hit_stop / 2, 1, GOLD, text);
    }
    draw_lamps(game, paint);
    draw_score(game, paint);
}
