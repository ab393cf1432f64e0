/* A renderer's life and settings. */
#include "sdl/renderer.h"

#include "base/report.h"

enum {
    DEFAULT_PAGE_SIDE = 2048,
    SMALLEST_PAGE_SIDE = 16,
    LARGEST_SIDE = 16384,
    DEFAULT_FLIP_CACHE_BYTES = 16 << 20
};

wick_status wk_fail_memory(wick_renderer *renderer, const char *doing) {
    return wk_error_set(&renderer->error, WICK_ERROR_MEMORY, "could not %s: out of memory", doing);
}

wick_status wk_fail_sdl(wick_renderer *renderer, const char *doing) {
    return wk_error_set(&renderer->error, WICK_ERROR_RENDERER, "SDL could not %s: %s", doing,
                        SDL_GetError());
}

static int SDLCALL watch_events(void *user, SDL_Event *event) {
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        SDL_AtomicSet(&((wick_renderer *)user)->lost, 1);
    }
    return 0;
}

static bool can_use_geometry(SDL_Renderer *sdl, const SDL_RendererInfo *info) {
    if (info->flags & SDL_RENDERER_SOFTWARE || !(info->flags & SDL_RENDERER_TARGETTEXTURE)) {
        return false;
    }
    /* Trying a blend mode is SDL's only way of asking whether it is supported. */
    SDL_BlendMode before;
    SDL_GetRenderDrawBlendMode(sdl, &before);
    wk_blend_modes modes = wk_make_blend_modes();
    bool supported = SDL_SetRenderDrawBlendMode(sdl, modes.over) == 0 &&
                     SDL_SetRenderDrawBlendMode(sdl, modes.sum) == 0 &&
                     SDL_SetRenderDrawBlendMode(sdl, modes.multiply) == 0;
    SDL_SetRenderDrawBlendMode(sdl, before);
    return supported;
}

static void configure(wick_renderer *renderer, const wick_renderer_options *options,
                      const SDL_RendererInfo *info) {
    int64_t device = wk_min(info->max_texture_width, info->max_texture_height);
    renderer->largest_side = device > 0 ? (int)wk_min(device, LARGEST_SIDE) : LARGEST_SIDE;
    int64_t side = options->page_side ? options->page_side : DEFAULT_PAGE_SIDE;
    side = wk_max(wk_min(side, renderer->largest_side), SMALLEST_PAGE_SIDE);
    renderer->allocator = options->allocator;
    renderer->atlas =
        (wk_atlas){.allocator = options->allocator, .side = (int)(side - side % WK_SHELF_STEP)};
    renderer->sort = options->sort;
    renderer->screen.linear = options->filter == WICK_FILTER_LINEAR;
    renderer->flips.budget =
        options->has_flip_cache_bytes ? options->flip_cache_bytes : DEFAULT_FLIP_CACHE_BYTES;
}

static bool allocate(wick_renderer *renderer, bool geometry) {
    const wick_allocator *allocator = &renderer->allocator;
    if (geometry) {
        renderer->batch = wk_batch_create(allocator);
        renderer->dissolver = wk_alloc_zeroed(allocator, 1, sizeof(wk_dissolver));
    } else {
        renderer->canvas = wk_alloc(allocator, sizeof(wk_canvas));
    }
    renderer->strip = wk_alloc(allocator, WK_STRIP * sizeof *renderer->strip);
    return wk_queue_init(&renderer->queue, allocator, &renderer->sheets) && renderer->strip &&
           WK_RESERVE(allocator, &renderer->parts, 1) &&
           (renderer->canvas || (renderer->batch && renderer->dissolver));
}

wick_renderer *wick_renderer_create(SDL_Renderer *sdl_renderer,
                                    const wick_renderer_options *options, wick_error *error) {
    static const wick_renderer_options DEFAULTS = {0};
    options = options ? options : &DEFAULTS;
    SDL_RendererInfo info;
    if (!sdl_renderer || SDL_GetRendererInfo(sdl_renderer, &info) != 0) {
        wk_error_set(error, WICK_ERROR_ARGUMENT,
                     "there is no SDL_Renderer; check that SDL_CreateRenderer succeeded (%s)",
                     SDL_GetError());
        return NULL;
    }
    if ((unsigned)options->sort > WICK_SORT_KEY || (unsigned)options->filter > WICK_FILTER_LINEAR ||
        options->page_side < 0) {
        wk_error_set(error, WICK_ERROR_ARGUMENT,
                     "the renderer's sort, filter or page_side is out of range; "
                     "zero the options before setting them");
        return NULL;
    }
    wick_renderer *renderer = wk_alloc_zeroed(&options->allocator, 1, sizeof *renderer);
    if (renderer) {
        renderer->sdl = sdl_renderer;
        configure(renderer, options, &info);
    }
    if (!renderer || !allocate(renderer, can_use_geometry(sdl_renderer, &info))) {
        wick_renderer_destroy(renderer);
        wk_error_set(error, WICK_ERROR_MEMORY, "could not create a renderer: out of memory");
        return NULL;
    }
    wick_renderer_set_snap(renderer, options->snap);
    renderer->watching = !(info.flags & SDL_RENDERER_SOFTWARE);
    if (renderer->watching) {
        SDL_AddEventWatch(watch_events, renderer);
    }
    wk_error_clear(error);
    return renderer;
}

void wick_renderer_destroy(wick_renderer *renderer) {
    if (!renderer) {
        return;
    }
    if (renderer->watching) {
        SDL_DelEventWatch(watch_events, renderer);
    }
    while (renderer->sheets.first) {
        wk_pages_release(renderer, renderer->sheets.first);
        wk_cut_sheets_remove(&renderer->sheets, &renderer->atlas, renderer->sheets.first);
    }
    wk_drop_scratches(renderer);
    wk_queue_free(&renderer->queue);
    wick_allocator allocator = renderer->allocator;
    wk_free(&allocator, renderer->dissolver ? renderer->dissolver->cells.items : NULL);
    wk_free(&allocator, renderer->dissolver);
    wk_free(&allocator, renderer->batch);
    wk_free(&allocator, renderer->canvas);
    wk_free(&allocator, renderer->strip);
    wk_free(&allocator, renderer->parts.items);
    wk_free(&allocator, renderer);
}

wick_status wick_renderer_set_camera(wick_renderer *renderer, const wick_camera *camera) {
    if (!renderer) {
        return WICK_ERROR_ARGUMENT;
    }
    wick_camera chosen = camera ? *camera : (wick_camera){0};
    if (!wk_camera_valid(&chosen)) {
        return wk_error_set(&renderer->error, WICK_ERROR_ARGUMENT,
                            "the camera has a NaN, an infinity, or a negative zoom or size");
    }
    if (!wk_queue_set_camera(&renderer->queue, &chosen, renderer->snap)) {
        return wk_fail_memory(renderer, "set the camera");
    }
    renderer->camera = chosen;
    return WICK_OK;
}

wick_camera wick_renderer_camera(const wick_renderer *renderer) {
    return renderer ? renderer->camera : (wick_camera){0};
}

void wick_renderer_set_snap(wick_renderer *renderer, bool snap) {
    if (renderer) {
        renderer->snap = snap;
        renderer->queue.lens = wk_camera_lens(&renderer->camera, snap);
    }
}

wick_status wick_renderer_set_sort(wick_renderer *renderer, wick_sort sort) {
    if (!renderer) {
        return WICK_ERROR_ARGUMENT;
    }
    if ((unsigned)sort > WICK_SORT_KEY) {
        return wk_error_set(&renderer->error, WICK_ERROR_ARGUMENT, "%d is not a wick_sort",
                            (int)sort);
    }
    renderer->sort = sort;
    return WICK_OK;
}

wick_draw_stats wick_renderer_stats(const wick_renderer *renderer) {
    return renderer ? renderer->stats : (wick_draw_stats){0};
}

const wick_error *wick_renderer_error(const wick_renderer *renderer) {
    static const wick_error NO_RENDERER = {.code = WICK_ERROR_ARGUMENT,
                                           .message = "the renderer is NULL"};
    return renderer ? &renderer->error : &NO_RENDERER;
}
