#include "sdl/state.h"

static void use_game_scale(const wk_sdl_state *state, bool use) {
    SDL_RenderSetScale(state->sdl, use ? state->scale.x : 1, use ? state->scale.y : 1);
}

static wk_area find_drawable(const wk_sdl_state *state) {
    SDL_Rect viewport = state->viewport.pixels;
    SDL_Rect inside = {0, 0, viewport.w, viewport.h};
    SDL_Rect output = {-viewport.x, -viewport.y, 0, 0};
    SDL_Rect shown = inside;
    if (SDL_GetRendererOutputSize(state->sdl, &output.w, &output.h) == 0 &&
        !SDL_IntersectRect(&inside, &output, &shown)) {
        return (wk_area){0};
    }
    SDL_Rect clipped = shown;
    if (state->clipped && !SDL_IntersectRect(&shown, &state->clip.pixels, &clipped)) {
        return (wk_area){0};
    }
    return (wk_area){clipped.x, clipped.y, clipped.w, clipped.h};
}

void wk_state_borrow(wk_sdl_state *state, SDL_Renderer *sdl) {
    *state = (wk_sdl_state){
        .sdl = sdl, .target = SDL_GetRenderTarget(sdl), .clipped = SDL_RenderIsClipEnabled(sdl)};
    SDL_RenderGetScale(sdl, &state->scale.x, &state->scale.y);
    SDL_RenderGetLogicalSize(sdl, &state->logical_width, &state->logical_height);
    SDL_RenderGetViewport(sdl, &state->viewport.scaled);
    SDL_RenderGetClipRect(sdl, &state->clip.scaled);
    use_game_scale(state, false);
    SDL_RenderGetViewport(sdl, &state->viewport.pixels);
    SDL_RenderGetClipRect(sdl, &state->clip.pixels);
    state->drawable = state->current = find_drawable(state);
}

static void put_back(const wk_sdl_state *state, const wk_saved_rect *saved,
                     int(SDLCALL *set)(SDL_Renderer *, const SDL_Rect *),
                     void(SDLCALL *get)(SDL_Renderer *, SDL_Rect *)) {
    SDL_Rect result;
    use_game_scale(state, true);
    set(state->sdl, &saved->scaled);
    use_game_scale(state, false);
    get(state->sdl, &result);
    if (!SDL_RectEquals(&result, &saved->pixels)) {
        set(state->sdl, &saved->pixels);
    }
}

void wk_state_give_back(wk_sdl_state *state) {
    if (state->clip_changed && state->clipped) {
        put_back(state, &state->clip, SDL_RenderSetClipRect, SDL_RenderGetClipRect);
    } else if (state->clip_changed) {
        SDL_RenderSetClipRect(state->sdl, NULL);
    }
    use_game_scale(state, true);
}

static void set_clip(wk_sdl_state *state, wk_area area) {
    SDL_RenderSetClipRect(state->sdl, &(SDL_Rect){area.x, area.y, area.width, area.height});
    state->current = area;
    state->clip_changed = true;
}

void wk_state_clip(wk_sdl_state *state, wk_area area) {
    if (SDL_memcmp(&area, &state->current, sizeof area) != 0) {
        set_clip(state, area);
    }
}

int wk_state_return(wk_sdl_state *state) {
    if (SDL_GetRenderTarget(state->sdl) == state->target) {
        return 0;
    }
    int result = SDL_SetRenderTarget(state->sdl, state->target);
    if (!state->target) {
        return result;
    }
    /* SDL remembers the window's settings, but starts a texture's afresh. */
    int width;
    int height;
    SDL_RenderGetLogicalSize(state->sdl, &width, &height);
    if (width != state->logical_width || height != state->logical_height) {
        SDL_RenderSetLogicalSize(state->sdl, state->logical_width, state->logical_height);
    }
    put_back(state, &state->viewport, SDL_RenderSetViewport, SDL_RenderGetViewport);
    set_clip(state, state->current);
    return result;
}

int wk_fill(SDL_Renderer *sdl, SDL_Rect rect, wick_color color, SDL_BlendMode mode) {
    wick_color old_color;
    SDL_BlendMode old_mode;
    SDL_GetRenderDrawColor(sdl, &old_color.r, &old_color.g, &old_color.b, &old_color.a);
    SDL_GetRenderDrawBlendMode(sdl, &old_mode);
    SDL_SetRenderDrawColor(sdl, color.r, color.g, color.b, color.a);
    SDL_SetRenderDrawBlendMode(sdl, mode);
    int result = SDL_RenderFillRect(sdl, &rect);
    SDL_SetRenderDrawColor(sdl, old_color.r, old_color.g, old_color.b, old_color.a);
    SDL_SetRenderDrawBlendMode(sdl, old_mode);
    return result;
}
