/* The scenes, playing themselves. */
#include "demos/session.h"
#include "kit/pilot.h"

TestSuite(play, .init = use_no_display, .fini = session_close);

/* A frame that is drawn at all has many colours, and a scene that plays does not repeat one. */
static void watch(const scene *shown, int looks, int ticks_between) {
    session_open(shown);
    uint64_t before = 0;
    for (int look = 0; look < looks; look++) {
        run_ticks(ticks_between);
        draw_once();
        const wick_image *picture = &running.window.screenshot;
        bool seen[4096] = {false};
        int colours = 0;
        uint64_t sum = 0;
        for (int i = 0; i < picture->width * picture->height; i += 7) {
            const uint8_t *pixel = picture->pixels + i * 4;
            int colour = pixel[0] >> 4 << 8 | pixel[1] >> 4 << 4 | pixel[2] >> 4;
            colours += !seen[colour];
            seen[colour] = true;
            sum = sum * 31 + (uint64_t)colour;
        }
        cr_assert_gt(colours, 20);
        cr_assert_neq(sum, before);
        before = sum;
    }
}

Test(play, clips) {
    watch(&clips_scene, 6, 211);
}

Test(play, selectors) {
    watch(&selectors_scene, 5, 140);
}

Test(play, trees) {
    watch(&trees_scene, 5, 140);
    ASSERT_STATUS("show: mix");
}

Test(play, platformer) {
    watch(&platformer_scene, 6, 150);
}

Test(play, topdown) {
    watch(&topdown_scene, 5, 200);
}

Test(play, horde) {
    watch(&horde_scene, 2, 40);
    wick_draw_stats stats = wick_renderer_stats(running.demo.renderer);
    cr_assert_geq(stats.sprites + stats.culled, 20000);
    cr_assert_leq(stats.pages, 2);
}

Test(play, rollback) {
    watch(&rollback_scene, 4, 210);
    /* Twice it rewinds for 50 ticks, at three times the pace. */
    ASSERT_STATUS("300 replayed ticks match, 0 differ");
}

Test(play, the_pilot_wins_fights_and_reaches_every_coin) {
    session_open(NULL);
    game_state game;
    pilot player = {0};
    cr_assert(game_start(&game, &running.demo.art, NULL));
    int longest_combo = 0;
    for (int tick = 0; tick < 30 * TICKS_A_SECOND; tick++) {
        controls input = pilot_play(&player, &game);
        game_update(&game, &running.demo.art, &input);
        longest_combo = SDL_max(longest_combo, game.combo);
        cr_assert_leq(game.hero.body.at.y, LEVEL_FLOOR_Y);
    }
    cr_assert_geq(longest_combo, 3);
    cr_assert_geq(game.foes.defeated, 4);
    cr_assert_gt(game.coins.count, 8, "%d: the eight come back only once all are taken",
                 game.coins.count);
}

Test(play, a_scene_survives_the_loss_of_its_device) {
    session_open(&trees_scene);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    run_ticks(2);
    draw_once();
    cr_assert_eq(running.scene, &trees_scene);
}
