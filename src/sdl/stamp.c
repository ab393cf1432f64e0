#include "sdl/stamp.h"

/* In pixels. */
#define VAST 2048.0F

void wk_stamp_swap(wk_stamp *settings) {
    SDL_Texture *texture = settings->from.texture;
    wk_stamp wanted = *settings;
    SDL_GetTextureColorMod(texture, &settings->color.r, &settings->color.g, &settings->color.b);
    SDL_GetTextureAlphaMod(texture, &settings->color.a);
    SDL_GetTextureBlendMode(texture, &settings->mode);
    SDL_SetTextureColorMod(texture, wanted.color.r, wanted.color.g, wanted.color.b);
    SDL_SetTextureAlphaMod(texture, wanted.color.a);
    SDL_SetTextureBlendMode(texture, wanted.mode);
}

static wk_area visible_texels(const wk_transform *t, wk_area all, const wk_bounds *visible) {
    float determinant = t->xx * t->yy - t->xy * t->yx;
    wk_transform back = {t->yy / determinant,  -t->xy / determinant, 0,
                         -t->yx / determinant, t->xx / determinant,  0};
    wk_bounds moved = {visible->left - t->x0, visible->top - t->y0, visible->right - t->x0,
                       visible->bottom - t->y0};
    return wk_area_touched(wk_bounds_through(&back, &moved), all);
}

/* SDL's software renderer may scale all of a source before it clips. */
static bool is_vast(const wk_transform *t, wk_area all) {
    return hypotf(t->xx, t->yx) * (float)all.width >= VAST ||
           hypotf(t->xy, t->yy) * (float)all.height >= VAST;
}

/* Or it clips to whole texels and stretches those, which makes magnified ones wobble. */
static bool would_wobble(SDL_Texture *texture, const wk_transform *t, wk_area all,
                         const wk_bounds *visible) {
    if (t->xy != 0 || t->yx != 0 || (fabsf(t->xx) <= 1 && fabsf(t->yy) <= 1)) {
        return false;
    }
    SDL_ScaleMode filter = SDL_ScaleModeNearest;
    SDL_GetTextureScaleMode(texture, &filter);
    wk_bounds rect = wk_area_bounds(all);
    wk_bounds box = wk_bounds_through(t, &rect);
    return filter == SDL_ScaleModeNearest &&
           (box.left < visible->left || box.top < visible->top || box.right > visible->right ||
            box.bottom > visible->bottom);
}

/* A transform as SDL_RenderCopyExF takes it. */
typedef struct copy_call {
    wk_bounds box;
    double degrees;
    bool flip_x, flip_y;
} copy_call;

static copy_call plan_copy(const wk_transform *t, wk_area texels, const wk_bounds *visible) {
    wk_bounds rect = wk_area_bounds(texels);
    wk_bounds box = wk_bounds_through(t, &rect);
    if (t->xy != 0 || t->yx != 0) {
        wick_vec2 centre = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        wick_vec2 half = {hypotf(t->xx, t->yx) * (float)texels.width / 2,
                          hypotf(t->xy, t->yy) * (float)texels.height / 2};
        return (copy_call){
            .box = {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y},
            .degrees = wk_atan2((double)t->yx, (double)t->xx) / WK_PI * 180,
            .flip_y = t->xx * t->yy < t->xy * t->yx};
    }
    /* One texel can be cut short without changing how it looks. */
    if (texels.width == 1) {
        box.left = wk_greater(box.left, visible->left);
        box.right = wk_lesser(box.right, visible->right);
    }
    if (texels.height == 1) {
        box.top = wk_greater(box.top, visible->top);
        box.bottom = wk_lesser(box.bottom, visible->bottom);
    }
    return (copy_call){.box = box, .flip_x = t->xx < 0, .flip_y = t->yy < 0};
}

static void copy_texels(wick_renderer *renderer, wk_stamp source, const wk_transform *t,
                        wk_area texels) {
    wk_area whole = source.from.source;
    wk_bounds visible = wk_area_bounds(renderer->state.current);
    copy_call call = plan_copy(t, texels, &visible);
    SDL_Rect from = {whole.x + texels.x, whole.y + texels.y, texels.width, texels.height};
    SDL_FRect to = {wk_whole(call.box.left), wk_whole(call.box.top), 0, 0};
    to.w = wk_whole(call.box.right) - to.x;
    to.h = wk_whole(call.box.bottom) - to.y;
    float longest = VAST + 3 * (visible.right + visible.bottom);
    if (!(to.w >= 1 && to.h >= 1 && to.w <= longest && to.h <= longest)) {
        return;
    }
    int flip = (call.flip_x ? SDL_FLIP_HORIZONTAL : 0) | (call.flip_y ? SDL_FLIP_VERTICAL : 0);
    wk_stamp_swap(&source);
    int result = SDL_RenderCopyExF(renderer->sdl, source.from.texture, &from, &to, call.degrees,
                                   NULL, (SDL_RendererFlip)flip);
    wk_check(renderer, result, "draw a texture");
    wk_stamp_swap(&source);
    renderer->stats.draw_calls++;
}

/* How many texels to copy from `at`. Ends that go apart can be cut short. */
static int run_length(int at, int first, int count, bool ends_apart) {
    bool is_end = at == first || at == first + count - 1;
    return !ends_apart ? count : is_end ? 1 : count - 2;
}

void wk_stamp_copy(wick_renderer *renderer, wk_stamp source, const wk_transform *t) {
    wk_bounds visible = wk_area_bounds(renderer->state.current);
    wk_area all = {0, 0, source.from.source.width, source.from.source.height};
    bool wobbles = would_wobble(source.from.texture, t, all, &visible);
    wk_area texels = wobbles || is_vast(t, all) ? visible_texels(t, all, &visible) : all;
    bool apart_x = wobbles || fabsf(t->xx) > visible.right;
    bool apart_y = wobbles || fabsf(t->yy) > visible.bottom;
    wk_area run;
    for (run.y = texels.y; run.y < texels.y + texels.height; run.y += run.height) {
        run.height = run_length(run.y, texels.y, texels.height, apart_y);
        for (run.x = texels.x; run.x < texels.x + texels.width; run.x += run.width) {
            run.width = run_length(run.x, texels.x, texels.width, apart_x);
            copy_texels(renderer, source, t, run);
        }
    }
}
