/* Drawing the game's own textures, whose pixels we cannot read and which have straight alpha. */
#include "sdl/renderer.h"

/* A texture, and how to draw it. */
typedef struct stamp {
    wk_game_texture from;
    SDL_Color color;
    SDL_BlendMode mode;
} stamp;

/* Gives a stamp's texture its colour and mode, and keeps the texture's own in the stamp. */
static void swap_settings(stamp *settings) {
    SDL_Texture *texture = settings->from.texture;
    stamp wanted = *settings;
    SDL_GetTextureColorMod(texture, &settings->color.r, &settings->color.g, &settings->color.b);
    SDL_GetTextureAlphaMod(texture, &settings->color.a);
    SDL_GetTextureBlendMode(texture, &settings->mode);
    SDL_SetTextureColorMod(texture, wanted.color.r, wanted.color.g, wanted.color.b);
    SDL_SetTextureAlphaMod(texture, wanted.color.a);
    SDL_SetTextureBlendMode(texture, wanted.mode);
}

/* Copies the source to (1, 1) of the target, and its edges around that for filtering to find. */
static int copy_with_border(SDL_Renderer *sdl, stamp source) {
    wk_area area = source.from.source;
    const int from_x[] = {area.x, area.x, area.x + area.width - 1};
    const int from_y[] = {area.y, area.y, area.y + area.height - 1};
    const int to_x[] = {0, 1, area.width + 1};
    const int to_y[] = {0, 1, area.height + 1};
    int result = 0;
    swap_settings(&source);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            SDL_Rect from = {from_x[column], from_y[row], column == 1 ? area.width : 1,
                             row == 1 ? area.height : 1};
            SDL_Rect to = {to_x[column], to_y[row], from.w, from.h};
            result |= SDL_RenderCopy(sdl, source.from.texture, &from, &to);
        }
    }
    swap_settings(&source);
    return result;
}

/* No built-in blend mode flashes, or multiplies by straight alpha. So the texture is first tinted
 * and whitened, or laid over white, in a scratch texture, which then takes its place. */
static bool stage(wick_renderer *renderer, stamp *source, uint8_t flash) {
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
    SDL_Color color = source->color;
    int result = 0;
    if (source->mode == SDL_BLENDMODE_MOD) {
        source->color = (SDL_Color){255, 255, 255, 255};
        result |= wk_fill(sdl, all, source->color, SDL_BLENDMODE_NONE);
        result |= copy_with_border(sdl, (stamp){source->from, color, SDL_BLENDMODE_BLEND});
    } else {
        uint32_t kept = WK_FULL - (uint32_t)flash;
        SDL_Color dimmed = {(uint8_t)wk_times(color.r, kept), (uint8_t)wk_times(color.g, kept),
                            (uint8_t)wk_times(color.b, kept), 255};
        result |= copy_with_border(sdl, (stamp){source->from, dimmed, SDL_BLENDMODE_NONE});
        result |= wk_fill(sdl, all, (SDL_Color){flash, flash, flash, 255}, SDL_BLENDMODE_ADD);
        source->color = (SDL_Color){255, 255, 255, color.a};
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

static void draw_copy(wick_renderer *renderer, stamp source, const wk_transform *t,
                      const wk_bounds *rect) {
    wk_bounds box = wk_bounds_through(t, rect);
    bool flip_x = t->xx < 0;
    bool flip_y = t->yy < 0;
    double degrees = 0;
    if (t->xy != 0 || t->yx != 0) {
        wick_vec2 centre = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        wick_vec2 half = {hypotf(t->xx, t->yx) * rect->right / 2,
                          hypotf(t->xy, t->yy) * rect->bottom / 2};
        box =
            (wk_bounds){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
        degrees = wk_atan2((double)t->yx, (double)t->xx) / WK_PI * 180;
        flip_x = false;
        flip_y = t->xx * t->yy < t->xy * t->yx;
    }
    SDL_Rect from = wk_sdl_rect(source.from.source);
    SDL_FRect to = {wk_whole(box.left), wk_whole(box.top), wk_whole(box.right) - wk_whole(box.left),
                    wk_whole(box.bottom) - wk_whole(box.top)};
    int flip = (flip_x ? SDL_FLIP_HORIZONTAL : 0) | (flip_y ? SDL_FLIP_VERTICAL : 0);
    /* SDL scales in 16.16 fixed point. */
    if (to.w < 1 || to.h < 1 || to.w > SDL_MAX_UINT16 || to.h > SDL_MAX_UINT16) {
        return;
    }
    swap_settings(&source);
    wk_check(renderer,
             SDL_RenderCopyExF(renderer->sdl, source.from.texture, &from, &to, degrees, NULL,
                               (SDL_RendererFlip)flip),
             "draw a texture");
    swap_settings(&source);
    renderer->stats.draw_calls++;
}

void wk_draw_game_texture(wick_renderer *renderer, const wk_sprite *sprite) {
    const wk_quad *quad = &renderer->queue.quads.items[sprite->first];
    stamp source = {renderer->queue.textures.items[sprite->texture],
                    {quad->color.r, quad->color.g, quad->color.b, quad->color.a},
                    wk_built_in_mode((wick_blend_mode)sprite->blend)};
    wk_bounds rect = {0, 0, (float)source.from.source.width, (float)source.from.source.height};
    if ((quad->flash > 0 || source.mode == SDL_BLENDMODE_MOD) &&
        !stage(renderer, &source, quad->flash)) {
        return;
    }
    wk_transform to_pixels = wk_to_pixels(&renderer->screen, &quad->to_screen);
    if (!renderer->batch) {
        draw_copy(renderer, source, &to_pixels, &rect);
        return;
    }
    wk_patch patch =
        wk_patch_of(source.from.texture, source.from.width, source.from.height, source.from.source);
    wk_batch_add(renderer, renderer->batch, &patch, source.mode, to_pixels, rect, source.color);
}
