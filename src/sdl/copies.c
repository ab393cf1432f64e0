/* Drawing the queue with copy calls. SDL's software renderer is quick and exact only at copying
 * pixel for pixel, so any other sprite is first painted into a tile as it should appear. */
#include "draw/plain.h"
#include "sdl/renderer.h"

static void copy(wick_renderer *renderer, SDL_Texture *texture, wk_area from, float x, float y) {
    SDL_Rect source = wk_sdl_rect(from);
    SDL_FRect place = {x, y, (float)from.width, (float)from.height};
    wk_check(renderer, SDL_RenderCopyF(renderer->sdl, texture, &source, &place), "draw a sprite");
    renderer->stats.draw_calls++;
}

static void paint(wick_renderer *renderer, const wk_painting *painting, wk_bounds bounds) {
    int side = (int)wk_min(WK_TILE, renderer->largest_side);
    const wk_scratch *scratch = wk_need_scratch(renderer, WK_SCRATCH_TILE, side, side);
    if (!scratch) {
        return;
    }
    SDL_SetTextureBlendMode(scratch->texture, wk_built_in_mode(painting->blend));
    wk_area whole = wk_area_touched(bounds, renderer->state.current);
    for (int y = 0; y < whole.height; y += side) {
        for (int x = 0; x < whole.width; x += side) {
            wk_area size = {0, 0, (int)wk_min(side, whole.width - x),
                            (int)wk_min(side, whole.height - y)};
            wk_area tile = {whole.x + x, whole.y + y, size.width, size.height};
            const uint32_t *pixels = wk_paint(renderer->canvas, &renderer->screen, painting, tile);
            SDL_Rect rect = wk_sdl_rect(size);
            if (wk_check(renderer, SDL_UpdateTexture(scratch->texture, &rect, pixels, rect.w * 4),
                         "upload a sprite")) {
                copy(renderer, scratch->texture, size, (float)tile.x, (float)tile.y);
            }
        }
    }
}

/* The slot that already holds the quad as it should appear, or NULL. */
static const wk_slot *ready_slot(wick_renderer *renderer, const wk_quad *quad,
                                 const wk_transform *t) {
    wick_color color = quad->color;
    if ((color.r & color.g & color.b & color.a) != WK_FULL || quad->flash != 0 || t->xy != 0 ||
        t->yx != 0 || fabsf(t->xx) != 1 || fabsf(t->yy) != 1 || wk_whole(t->x0) != t->x0 ||
        wk_whole(t->y0) != t->y0) {
        return NULL;
    }
    unsigned flips = (t->xx < 0 ? WK_COPY_FLIP_X : 0U) | (t->yy < 0 ? WK_COPY_FLIP_Y : 0U);
    return flips ? wk_pages_flipped(renderer, quad->piece, flips)
                 : &quad->piece->slots[WK_VARIANT_PLAIN];
}

static void draw_quad(wick_renderer *renderer, const wk_quad *quad, wick_blend_mode blend) {
    wk_transform to_pixels = wk_to_pixels(&renderer->screen, &quad->to_screen);
    wk_bounds bounds = wk_bounds_through(&to_pixels, &quad->piece->rect);
    const wk_slot *slot = blend == WICK_BLEND_ALPHA ? ready_slot(renderer, quad, &to_pixels) : NULL;
    if (slot) {
        copy(renderer, slot->page->texture, wk_slot_area(quad->piece, slot), bounds.left,
             bounds.top);
    } else {
        paint(renderer, &(wk_painting){quad, 1, WK_FULL, blend}, bounds);
    }
}

static void draw_sprite(wick_renderer *renderer, const wk_sprite *sprite) {
    if (sprite->kind == WK_SPRITE_PLAIN) {
        wk_quad quad = {.to_screen = wk_plain_transform(&sprite->plain),
                        .piece = sprite->plain.piece,
                        .color = sprite->color,
                        .to = WK_FULL};
        draw_quad(renderer, &quad, WICK_BLEND_ALPHA);
        return;
    }
    const wk_quad *quads = renderer->queue.quads.items + sprite->first;
    wick_blend_mode blend = (wick_blend_mode)sprite->blend;
    if (sprite->kind == WK_SPRITE_TEXTURE) {
        wk_draw_game_texture(renderer, sprite);
    } else if (wk_sprite_is_sum(sprite)) {
        paint(renderer, &(wk_painting){quads, sprite->count, sprite->opacity, blend},
              wk_bounds_scaled(&sprite->bounds, renderer->screen.scale));
    } else {
        for (int i = 0; i < sprite->count; i++) {
            draw_quad(renderer, &quads[i], blend);
        }
    }
}

void wk_draw_copies(wick_renderer *renderer, const wk_order *order) {
    int view = -1;
    for (int at = 0; at < order->count; at++) {
        const wk_sprite *sprite = &renderer->queue.sprites.items[order->items[at].item];
        if (sprite->view != view) {
            view = sprite->view;
            wk_use_view(renderer, view);
        }
        draw_sprite(renderer, sprite);
    }
}
