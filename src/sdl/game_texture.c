/* Drawing the game's own textures, whose pixels we cannot read and which have straight alpha. */
#include "sdl/stamp.h"

/* Copies the source to (1, 1) of the target, and its edges around that for filtering to find. */
static int copy_with_border(SDL_Renderer *sdl, wk_stamp source) {
    wk_area area = source.from.source;
    const int from_x[] = {area.x, area.x, area.x + area.width - 1};
    const int from_y[] = {area.y, area.y, area.y + area.height - 1};
    const int to_x[] = {0, 1, area.width + 1};
    const int to_y[] = {0, 1, area.height + 1};
    int result = 0;
    wk_stamp_swap(&source);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            SDL_Rect from = {from_x[column], from_y[row], column == 1 ? area.width : 1,
                             row == 1 ? area.height : 1};
            SDL_Rect to = {to_x[column], to_y[row], from.w, from.h};
            result |= SDL_RenderCopy(sdl, source.from.texture, &from, &to);
        }
    }
    wk_stamp_swap(&source);
    return result;
}

/* No built-in blend mode flashes, or multiplies by straight alpha. So the texture is first tinted
 * and whitened, or laid over white, in a scratch texture, which then takes its place. */
static bool stage(wick_renderer *renderer, wk_stamp *source, uint8_t flash) {
    SDL_Renderer *sdl = renderer->sdl;
    SDL_Rect all = {0, 0, source->from.source.width + 2, source->from.source.height + 2};
    if (renderer->batch) {
        wk_batch_submit(renderer);
    }
    const wk_scratch *scratch = wk_need_scratch(renderer, WK_SCRATCH_STAGE, all.w, all.h);
    if (!scratch ||
        !wk_check(renderer, SDL_SetRenderTarget(sdl, scratch->texture), "draw to a texture")) {
        return false;
    }
    wick_color color = source->color;
    int result = 0;
    if (source->mode == SDL_BLENDMODE_MOD) {
        source->color = (wick_color){255, 255, 255, 255};
        result |= wk_fill(sdl, all, source->color, SDL_BLENDMODE_NONE);
        result |= copy_with_border(sdl, (wk_stamp){source->from, color, SDL_BLENDMODE_BLEND});
    } else {
        uint32_t kept = WK_FULL - (uint32_t)flash;
        wick_color dimmed = {(uint8_t)wk_times(color.r, kept), (uint8_t)wk_times(color.g, kept),
                             (uint8_t)wk_times(color.b, kept), 255};
        result |= copy_with_border(sdl, (wk_stamp){source->from, dimmed, SDL_BLENDMODE_NONE});
        result |= wk_fill(sdl, all, (wick_color){flash, flash, flash, 255}, SDL_BLENDMODE_ADD);
        source->color = (wick_color){255, 255, 255, color.a};
    }
    SDL_ScaleMode filter = SDL_ScaleModeNearest;
    SDL_GetTextureScaleMode(source->from.texture, &filter);
    /* SDL changes a filter at once, so what is queued must be drawn first. */
    SDL_RenderFlush(sdl);
    SDL_SetTextureScaleMode(scratch->texture, filter);
    result |= wk_state_return(&renderer->state);
    source->from = (wk_game_texture){
        scratch->texture, {1, 1, all.w - 2, all.h - 2}, scratch->width, scratch->height};
    return wk_check(renderer, result, "prepare a texture");
}

void wk_draw_game_texture(wick_renderer *renderer, const wk_sprite *sprite) {
    const wk_quad *quad = &renderer->queue.quads.items[sprite->first];
    wk_stamp source = {renderer->queue.textures.items[sprite->texture],
                       {quad->color.r, quad->color.g, quad->color.b, quad->color.a},
                       wk_built_in_mode((wick_blend_mode)sprite->blend)};
    wk_bounds rect = {0, 0, (float)source.from.source.width, (float)source.from.source.height};
    if ((quad->flash > 0 || source.mode == SDL_BLENDMODE_MOD) &&
        !stage(renderer, &source, quad->flash)) {
        return;
    }
    wk_transform to_pixels = wk_to_pixels(&renderer->screen, &quad->to_screen);
    if (!renderer->batch) {
        wk_stamp_copy(renderer, source, &to_pixels);
        return;
    }
    wk_patch patch =
        wk_patch_of(source.from.texture, source.from.width, source.from.height, source.from.source);
    wk_batch_add(renderer, renderer->batch, &patch, source.mode, &to_pixels, &rect, source.color);
}
