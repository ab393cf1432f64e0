#include "sdl/renderer.h"

enum {
    FLUSHES_BETWEEN_SWEEPS = 60
};

static void discard_texture(void *texture) {
    if (texture) {
        SDL_DestroyTexture(texture);
    }
}

static wk_area with_border(wk_area area) {
    return (wk_area){area.x - WK_BORDER, area.y - WK_BORDER, area.width + 2 * WK_BORDER,
                     area.height + 2 * WK_BORDER};
}

static size_t slot_bytes(const wk_piece *piece) {
    wk_area area = with_border(piece->area);
    return (size_t)area.width * (size_t)area.height * sizeof(uint32_t);
}

static bool write_slot(wick_renderer *renderer, const wk_piece *piece, const wk_slot *slot,
                       unsigned changes) {
    wk_area whole = with_border(piece->area);
    int most_rows = WK_STRIP / whole.width;
    for (int row = 0; row < whole.height; row += most_rows) {
        wk_area strip = whole;
        strip.height = (int)wk_min(most_rows, whole.height - row);
        strip.y += changes & WK_COPY_FLIP_Y ? whole.height - row - strip.height : row;
        wk_texels_copy(&piece->texels, strip, changes, renderer->strip);
        SDL_Rect place = {slot->x, slot->y + row, strip.width, strip.height};
        if (SDL_UpdateTexture(slot->page->texture, &place, renderer->strip, strip.width * 4) != 0) {
            return false;
        }
    }
    return true;
}

static wick_status upload(wick_renderer *renderer, wk_piece *piece, wk_slot *slot,
                          unsigned changes) {
    wk_atlas *atlas = &renderer->atlas;
    wk_area size = with_border(piece->area);
    if (!wk_atlas_place(atlas, slot, size.width, size.height)) {
        return WICK_ERROR_MEMORY;
    }
    if (!slot->page->texture) {
        slot->page->texture =
            wk_create_texture(renderer, SDL_TEXTUREACCESS_STATIC, atlas->side, atlas->side);
    }
    changes |= renderer->batch ? WK_COPY_PREMULTIPLY : 0;
    if (!slot->page->texture || !write_slot(renderer, piece, slot, changes)) {
        wk_atlas_release(slot);
        wk_atlas_trim(atlas, discard_texture);
        return WICK_ERROR_RENDERER;
    }
    return WICK_OK;
}

static wk_patch slot_patch(const wk_piece *piece, const wk_slot *slot) {
    const wk_shared_page *page = slot->page;
    return wk_patch_of(page->texture, page->side, page->side, wk_slot_area(piece, slot));
}

wick_status wk_pages_upload(wick_renderer *renderer, wk_cut_sheet *cut) {
    for (wk_piece *piece = cut->pieces; piece < cut->pieces + cut->piece_count; piece++) {
        wk_slot *slot = &piece->slots[WK_VARIANT_PLAIN];
        wick_status status = upload(renderer, piece, slot, 0);
        if (status != WICK_OK) {
            wk_pages_release(renderer, cut);
            return status;
        }
        piece->home = slot_patch(piece, slot);
    }
    cut->uploaded = true;
    return WICK_OK;
}

static void release(wick_renderer *renderer, wk_piece *piece, int variant) {
    if (piece->slots[variant].page && variant != WK_VARIANT_PLAIN && !renderer->batch) {
        renderer->flips.bytes -= slot_bytes(piece);
    }
    wk_atlas_release(&piece->slots[variant]);
}

void wk_pages_release(wick_renderer *renderer, wk_cut_sheet *cut) {
    for (int i = 0; i < cut->piece_count; i++) {
        for (int variant = 0; variant < WK_VARIANTS; variant++) {
            release(renderer, &cut->pieces[i], variant);
        }
    }
    cut->uploaded = false;
    wk_atlas_trim(&renderer->atlas, discard_texture);
}

bool wk_pages_white(wick_renderer *renderer, wk_piece *piece, wk_patch *patch) {
    wk_slot *slot = &piece->slots[WK_VARIANT_WHITE];
    wick_status status = slot->page ? WICK_OK : upload(renderer, piece, slot, WK_COPY_WHITE);
    if (status != WICK_OK) {
        const char *doing = "upload a frame for flashing";
        renderer->failure = status == WICK_ERROR_MEMORY ? wk_fail_memory(renderer, doing)
                                                        : wk_fail_sdl(renderer, doing);
        return false;
    }
    *patch = slot_patch(piece, slot);
    return true;
}

const wk_slot *wk_pages_flipped(wick_renderer *renderer, wk_piece *piece, unsigned flips) {
    wk_flip_cache *cache = &renderer->flips;
    wk_slot *slot = &piece->slots[flips];
    if (!slot->page) {
        if (slot_bytes(piece) > cache->budget - cache->bytes) {
            cache->refused = true;
            return NULL;
        }
        if (upload(renderer, piece, slot, flips) != WICK_OK) {
            return NULL;
        }
        cache->bytes += slot_bytes(piece);
    }
    piece->used[flips] = true;
    return slot;
}

/* Evicting on every miss would thrash whenever a scene needs a little more than the budget. */
void wk_pages_age_flips(wick_renderer *renderer) {
    wk_flip_cache *cache = &renderer->flips;
    if (!cache->refused || ++cache->flushes < FLUSHES_BETWEEN_SWEEPS) {
        return;
    }
    for (wk_cut_sheet *cut = renderer->sheets.first; cut; cut = cut->next) {
        for (wk_piece *piece = cut->pieces; piece < cut->pieces + cut->piece_count; piece++) {
            for (int variant = WK_VARIANT_PLAIN + 1; variant < WK_VARIANTS; variant++) {
                if (!piece->used[variant]) {
                    release(renderer, piece, variant);
                }
                piece->used[variant] = false;
            }
        }
    }
    wk_atlas_trim(&renderer->atlas, discard_texture);
    cache->refused = false;
    cache->flushes = 0;
}
