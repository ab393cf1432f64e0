#include "stage.h"

#include <stdlib.h>
#include <string.h>

enum {
    STAGE_BYTES = STAGE_WIDTH * STAGE_HEIGHT * 4
};

static bool rasterises(SDL_Renderer *sdl) {
    uint32_t pixel = 0;
    SDL_SetRenderDrawColor(sdl, 1, 2, 3, 255);
    SDL_RenderClear(sdl);
    SDL_RenderReadPixels(sdl, &(SDL_Rect){0, 0, 1, 1}, SDL_PIXELFORMAT_ARGB8888, &pixel, 4);
    return (pixel & 0xFFFFFF) == 0x010203;
}

bool stage_open(bench_stage *stage, const char *driver, wick_sort sort, bool quick) {
    SDL_setenv("GALLIUM_NOOP", quick ? "0" : "1", 1);
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1"); /* naming a driver would turn it off */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    stage->window = SDL_CreateWindow("flipwick-bench", 0, 0, STAGE_WIDTH, STAGE_HEIGHT, 0);
    stage->sdl = SDL_CreateRenderer(stage->window, -1, 0);
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(stage->sdl, &info) != 0 || strcmp(info.name, driver) != 0) {
        SDL_Quit();
        return false;
    }
    stage->rasterises = rasterises(stage->sdl);
    bench_require(stage->rasterises || !quick, "the renderer draws nothing, so cannot be checked");
    wick_error error;
    stage->renderer =
        wick_renderer_create(stage->sdl, &(wick_renderer_options){.sort = sort}, &error);
    bench_require(stage->renderer != NULL, error.message);
    return true;
}

void stage_close(bench_stage *stage) {
    wick_renderer_destroy(stage->renderer);
    SDL_DestroyRenderer(stage->sdl);
    SDL_DestroyWindow(stage->window);
    SDL_Quit();
}

SDL_Texture *stage_add_sheet(const bench_stage *stage, const wick_sheet *sheet) {
    wick_error error;
    bench_require(wick_renderer_add_sheet(stage->renderer, sheet, &error) == WICK_OK,
                  error.message);
    /* In the format that SDL blends fastest. */
    const wick_image *page = wick_sheet_page(sheet, 0);
    int pitch = page->width * 4;
    void *pixels = bench_alloc((size_t)page->height, (size_t)pitch);
    SDL_ConvertPixels(page->width, page->height, SDL_PIXELFORMAT_RGBA32, page->pixels, pitch,
                      SDL_PIXELFORMAT_ARGB8888, pixels, pitch);
    SDL_Texture *texture = SDL_CreateTexture(stage->sdl, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, page->width, page->height);
    bench_require(texture && SDL_UpdateTexture(texture, NULL, pixels, pitch) == 0, SDL_GetError());
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    free(pixels);
    return texture;
}

void stage_flush(const bench_stage *stage, int count) {
    bench_require(wick_renderer_flush(stage->renderer) == WICK_OK,
                  wick_renderer_error(stage->renderer)->message);
    bench_require(wick_renderer_stats(stage->renderer).sprites == count, "sprites went missing");
    SDL_RenderFlush(stage->sdl);
}

int stage_draw_calls(void *job) {
    const bench_stage *stage = job;
    return wick_renderer_stats(stage->renderer).draw_calls;
}

bool stage_same_pixels(void *job, double (*draw)(void *job, bench_side side), int tolerance) {
    const bench_stage *stage = job;
    uint8_t *pixels[2];
    for (bench_side side = BENCH_FLIPWICK; side <= BENCH_BASELINE; side++) {
        pixels[side] = bench_alloc(STAGE_BYTES, 1);
        SDL_SetRenderDrawColor(stage->sdl, 0, 0, 0, 255);
        SDL_RenderClear(stage->sdl);
        draw(job, side);
        SDL_RenderReadPixels(stage->sdl, NULL, SDL_PIXELFORMAT_RGBA32, pixels[side],
                             STAGE_WIDTH * 4);
    }
    int different = 0;
    int lit = 0;
    for (int i = 0; i < STAGE_BYTES; i++) {
        bool is_alpha = i % 4 == 3;
        different += !is_alpha && abs(pixels[0][i] - pixels[1][i]) > tolerance;
        lit += !is_alpha && pixels[0][i] != 0;
    }
    free(pixels[0]);
    free(pixels[1]);
    return different == 0 && lit > 0;
}

wick_vec2 stage_random_place(unsigned long long *random) {
    int x = bench_random(random, STAGE_WIDTH - CAST_SIDE);
    int y = bench_random(random, STAGE_HEIGHT - CAST_SIDE);
    return (wick_vec2){(float)x, (float)y};
}

SDL_Rect *stage_frame_rects(const wick_sheet *sheet) {
    SDL_Rect *rects = bench_alloc((size_t)wick_sheet_frame_count(sheet), sizeof *rects);
    for (int i = 0; i < wick_sheet_frame_count(sheet); i++) {
        const wick_frame *frame = wick_sheet_frame(sheet, i);
        rects[i] = (SDL_Rect){frame->x, frame->y, frame->width, frame->height};
    }
    return rects;
}
