/* SDL's own target, scale, viewport and clip rectangle are obeyed, and left as they were. */
#include "screen.h"

typedef struct sdl_state {
    SDL_Texture *target;
    SDL_Rect viewport, clip;
    int clipped, logical_width, logical_height;
    float scale_x, scale_y;
    wick_color color;
    SDL_BlendMode mode;
} sdl_state;

static sdl_state capture(SDL_Renderer *sdl) {
    sdl_state state = {.target = SDL_GetRenderTarget(sdl), .clipped = SDL_RenderIsClipEnabled(sdl)};
    SDL_RenderGetViewport(sdl, &state.viewport);
    SDL_RenderGetClipRect(sdl, &state.clip);
    SDL_RenderGetLogicalSize(sdl, &state.logical_width, &state.logical_height);
    SDL_RenderGetScale(sdl, &state.scale_x, &state.scale_y);
    SDL_GetRenderDrawColor(sdl, &state.color.r, &state.color.g, &state.color.b, &state.color.a);
    SDL_GetRenderDrawBlendMode(sdl, &state.mode);
    return state;
}

/* Draws a red sprite of 20 x 20 that needs every scratch texture, inside a camera's viewport. */
static void draw_and_check(test_screen *screen, SDL_Rect red) {
    wick_pose_part parts[2] = {wick_pose_part_make(), wick_pose_part_make()};
    for (int i = 0; i < 4; i++) {
        wick_pose_part_add(&parts[i / 2], screen->sheets[0], 0, 0.5F);
    }
    test_clear(screen, BLACK);
    SDL_SetRenderDrawColor(screen->sdl, 1, 2, 3, 4);
    SDL_SetRenderDrawBlendMode(screen->sdl, SDL_BLENDMODE_ADD);
    SDL_Texture *texture = SDL_CreateTexture(screen->sdl, SDL_PIXELFORMAT_RGBA32, 0, 1, 1);
    sdl_state before = capture(screen->sdl);
    OK(wick_renderer_set_camera(screen->renderer, &(wick_camera){.viewport = {0, 0, 15, 100}}));
    OK(wick_draw_texture(screen->renderer, texture, NULL, NULL,
                         &(wick_placement){.x = 9, .y = 9, .flash = 1}));
    OK(wick_draw_pose(screen->renderer, &(wick_pose){parts, 2, 2}, NULL));
    OK(wick_renderer_flush(screen->renderer));
    sdl_state after = capture(screen->sdl);
    cr_expect_arr_eq(&after, &before, offsetof(sdl_state, mode) + sizeof(SDL_BlendMode));

    SDL_RenderSetLogicalSize(screen->sdl, 0, 0);
    SDL_RenderSetClipRect(screen->sdl, NULL);
    test_read_back(screen);
    cr_expect(test_covers(screen, RED, red), "%d %d %d %d", red.x, red.y, red.w, red.h);
}

ON_BOTH(state, is_obeyed_and_left_as_found) {
    test_solid(screen, 20, 20, RED);
    SDL_Texture *own = SDL_CreateTexture(screen->sdl, SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_TARGET, WIDTH, HEIGHT);
    for (int on_texture = 0; on_texture < 2; on_texture++) {
        cr_assert_eq(SDL_SetRenderTarget(screen->sdl, on_texture ? own : NULL), 0);
        draw_and_check(screen, (SDL_Rect){0, 0, 15, 20});

        SDL_RenderSetScale(screen->sdl, 2, 3);
        SDL_RenderSetViewport(screen->sdl, &(SDL_Rect){5, 4, 40, 18});
        SDL_RenderSetClipRect(screen->sdl, &(SDL_Rect){2, 1, 30, 30});
        draw_and_check(screen, (SDL_Rect){14, 15, 26, 51});

        /* A scale of 2, with bars of 16 at the sides. */
        SDL_RenderSetLogicalSize(screen->sdl, 48, 48);
        draw_and_check(screen, (SDL_Rect){16, 0, 30, 40});
    }
}

ON_BOTH(state, a_clear_target_gets_the_sprites_alpha) {
    SDL_Texture *own = SDL_CreateTexture(screen->sdl, SDL_PIXELFORMAT_ARGB8888,
                                         SDL_TEXTUREACCESS_TARGET, WIDTH, HEIGHT);
    wick_pose_part part = wick_pose_part_make();
    wick_pose_part_add(&part, test_solid(screen, 2, 1, RED), 0, 0.5F);
    wick_pose_part_add(&part, test_solid(screen, 1, 1, BLUE), 0, 0.5F);
    OK(wick_draw_pose(screen->renderer, &(wick_pose){&part, 1, 1}, NULL));
    SDL_SetRenderTarget(screen->sdl, own);
    test_clear(screen, (wick_color){0});
    test_show(screen);
    cr_expect_eq(screen->pixels[0][0].a, 255);
    cr_expect_leq(abs(screen->pixels[0][1].a - 128), 2);
    cr_expect_eq(screen->pixels[0][2].a, 0);
}
