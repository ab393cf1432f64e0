/* Queries on a finished sheet. */
#include "sheet/sheet.h"

#include "sheet/pixel_pool.h"

#include <string.h>

void wk_page_free_pixels(wk_page *page, const wick_allocator *allocator) {
    if (page->pooled) {
        wk_pool_release(page->pooled, allocator);
    } else {
        wk_free(allocator, page->image.pixels);
    }
    page->pooled = NULL;
    page->image.pixels = NULL;
}

void wick_sheet_destroy(wick_sheet *sheet) {
    if (!sheet) {
        return;
    }
    wick_allocator allocator = sheet->arena.allocator;
    for (int i = 0; i < sheet->pages.count; i++) {
        wk_page *page = &sheet->pages.items[i];
        wk_page_free_pixels(page, &allocator);
        if (page->alphas && --page->alphas->owners == 0) {
            wk_free(&allocator, page->alphas);
        }
    }
    void *arrays[] = {(void *)sheet->files.items,  sheet->pages.items,
                      sheet->frames.items,         sheet->frame_boxes.items,
                      sheet->frame_events.items,   sheet->clips.items,
                      (void *)sheet->labels.items, sheet->trimmed_pages.items,
                      sheet->old_places.items,     sheet->nine_slices.items};
    for (int i = 0; i < WK_COUNT(arrays); i++) {
        wk_free(&allocator, arrays[i]);
    }
    wk_arena_free(&sheet->arena);
    wk_free(&allocator, sheet);
}

int wick_sheet_page_count(const wick_sheet *sheet) {
    return sheet ? sheet->pages.count : 0;
}

int wick_sheet_frame_count(const wick_sheet *sheet) {
    return sheet ? sheet->frames.count : 0;
}

int wick_sheet_clip_count(const wick_sheet *sheet) {
    return sheet ? sheet->clips.count : 0;
}

int wick_sheet_channel_count(const wick_sheet *sheet) {
    return sheet ? sheet->channel_count : 0;
}

const wick_image *wick_sheet_page(const wick_sheet *sheet, int page) {
    return page >= 0 && page < wick_sheet_page_count(sheet) ? &sheet->pages.items[page].image
                                                            : NULL;
}

const wick_frame *wick_sheet_frame(const wick_sheet *sheet, int frame) {
    return frame >= 0 && frame < wick_sheet_frame_count(sheet) ? &sheet->frames.items[frame] : NULL;
}

const wick_clip_def *wick_sheet_clip(const wick_sheet *sheet, wick_clip_id clip) {
    const wk_clip *found = wk_sheet_clip(sheet, clip.value);
    return found ? found->authored : NULL;
}

const char *wick_sheet_channel_name(const wick_sheet *sheet, int channel) {
    return channel >= 0 && channel < wick_sheet_channel_count(sheet) ? sheet->channels[channel].name
                                                                     : NULL;
}

wick_clip_id wick_sheet_find_clip(const wick_sheet *sheet, const char *name) {
    return (wick_clip_id){(uint16_t)(sheet ? wk_names_find(&sheet->clip_names, name) : 0)};
}

wk_extent wk_frame_area(const wick_frame *frame) {
    bool is_sideways = frame->turn == WICK_TURN_90 || frame->turn == WICK_TURN_270;
    int across = is_sideways ? frame->height : frame->width;
    int down = is_sideways ? frame->width : frame->height;
    return (wk_extent){frame->x, frame->y, frame->x + across, frame->y + down};
}

bool wk_sheet_is_uncut(const wick_sheet *sheet) {
    return strcmp(sheet->format, "image") == 0 && sheet->frames.count == 1;
}

wick_label_id wick_sheet_find_label(const wick_sheet *sheet, const char *name) {
    return (wick_label_id){sheet ? wk_names_find(&sheet->label_names, name) : 0};
}

int wick_sheet_find_frame(const wick_sheet *sheet, const char *name) {
    return sheet ? (int)wk_names_find(&sheet->frame_names, name) - 1 : -1;
}

int wick_sheet_find_channel(const wick_sheet *sheet, const char *name) {
    for (int i = 0; name && i < wick_sheet_channel_count(sheet); i++) {
        if (strcmp(sheet->channels[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

wick_time wick_sheet_clip_length(const wick_sheet *sheet, wick_clip_id clip) {
    const wk_clip *found = wk_sheet_clip(sheet, clip.value);
    return found ? found->length : 0;
}

void wk_sheet_offer_clips(const wick_sheet *sheet, wk_spelling *spelling) {
    for (int i = 0; i < wick_sheet_clip_count(sheet); i++) {
        wk_spelling_offer(spelling, sheet->clips.items[i].name);
    }
}

wick_vec2 wk_pivot_pixels(wick_pivot pivot, const wick_frame *frame) {
    if (pivot.kind == WICK_PIVOT_INHERIT && frame) {
        pivot = frame->pivot;
    }
    if (pivot.kind == WICK_PIVOT_PIXELS) {
        return (wick_vec2){pivot.x, pivot.y};
    }
    if (!frame) {
        return (wick_vec2){0, 0};
    }
    bool centred = pivot.kind != WICK_PIVOT_FRACTION;
    return (wick_vec2){(centred ? 0.5F : pivot.x) * (float)frame->full_width,
                       (centred ? 0.5F : pivot.y) * (float)frame->full_height};
}

const wick_data *wick_sheet_clip_data(const wick_sheet *sheet, wick_clip_id clip) {
    const wk_clip *found = wk_sheet_clip(sheet, clip.value);
    return found ? found->data : NULL;
}

void wk_sheet_mark_frames_in_clips(const wick_sheet *sheet, bool *in_clip) {
    for (int i = 0; i < sheet->clips.count; i++) {
        const wick_clip_def *clip = sheet->clips.items[i].resolved;
        for (int j = 0; j < clip->frame_count; j++) {
            if (clip->frames[j].frame != WICK_BLANK_FRAME) {
                in_clip[clip->frames[j].frame] = true;
            }
        }
    }
}
