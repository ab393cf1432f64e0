/* A window for the drawing workloads. */
#ifndef FLIPWICK_BENCH_STAGE_H
#define FLIPWICK_BENCH_STAGE_H

#include "bench.h"
#include "cast.h"
#include "flipwick/sdl.h"

enum {
    STAGE_WIDTH = 1280,
    STAGE_HEIGHT = 832
};

/* The first member of a drawing workload's job. */
typedef struct bench_stage {
    SDL_Window *window;
    SDL_Renderer *sdl;
    wick_renderer *renderer;
    bool rasterises;
} bench_stage;

/* `driver` is "opengl" or "software". False if SDL lacks it. Unless `quick`, Mesa is told not to
 * rasterise, which leaves the cost of submitting. */
bool stage_open(bench_stage *stage, const char *driver, wick_sort sort, bool quick);
void stage_close(bench_stage *stage);

/* Gives Flipwick a sheet, and returns its first page as a texture for the baseline. */
SDL_Texture *stage_add_sheet(const bench_stage *stage, const wick_sheet *sheet);

/* Ends Flipwick's frame, which must have had `count` sprites, and hands it to the driver. */
void stage_flush(const bench_stage *stage, int count);
int stage_draw_calls(void *job);

/* Draws each side on black, and says whether the pictures are alike and not blank. */
bool stage_same_pixels(void *job, double (*draw)(void *job, bench_side side), int tolerance);

/* The top-left of a place where all of one of the cast's frames shows. */
wick_vec2 stage_random_place(unsigned long long *random);

/* Where each of the sheet's frames is on its page, for free(). */
SDL_Rect *stage_frame_rects(const wick_sheet *sheet);

#endif
