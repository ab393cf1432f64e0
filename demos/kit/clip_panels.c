#include "kit/clip_panels.h"

#include "kit/effects.h"
#include "kit/hud.h"
#include "kit/numbers.h"
#include "kit/skyline.h"

#include <stdio.h>
#include <string.h>

enum {
    FLOOR_Y = 194,
    CELL = 39
};

static const SDL_Rect list = {4, 19, 94, 186};
static const SDL_Rect stage = {100, 22, 248, FLOOR_Y - 22};
static const SDL_Rect log_panel = {350, 109, 126, 96};
static const SDL_Rect strip = {4, 208, 472, 45};

void event_log_add(event_log *self, const wick_events *events, int tick) {
    for (int i = 0; i < events->count; i++) {
        memmove(self->lines + 1, self->lines, sizeof self->lines - sizeof self->lines[0]);
        self->lines[0].kind = events->items[i].kind;
        self->lines[0].tick = tick;
        snprintf(self->lines[0].name, sizeof self->lines[0].name, "%s", events->items[i].name);
        self->count = SDL_min(self->count + 1, COUNT(self->lines));
    }
}

static wick_rect joined(wick_rect a, wick_rect b) {
    if (a.width <= 0 || b.width <= 0) {
        return a.width > 0 ? a : b;
    }
    float x = fminf(a.x, b.x);
    float y = fminf(a.y, b.y);
    return (wick_rect){x, y, fmaxf(a.x + a.width, b.x + b.width) - x,
                       fmaxf(a.y + a.height, b.y + b.height) - y};
}

/* Stopped at one frame of a clip. */
static wick_animator still(const wick_sheet *sheet, wick_clip_id clip, int frame) {
    wick_animator animator = wick_animator_make(sheet);
    wick_animator_play_id(&animator, clip, &(wick_play_options){.has_frame = true, .frame = frame});
    return animator;
}

static wick_rect clip_bounds(const wick_sheet *sheet, wick_clip_id clip) {
    const wick_clip_def *definition = wick_sheet_clip(sheet, clip);
    wick_rect bounds = {0};
    for (int i = 0; definition && i < definition->frame_count; i++) {
        wick_animator animator = still(sheet, clip, i);
        wick_pose_part part = wick_pose_part_make();
        wick_animator_pose(&animator, &(wick_pose){.parts = &part, .capacity = 1});
        const wick_pose_frame *shown = &part.frames[0];
        const wick_frame *frame = part.frame_count ? wick_sheet_frame(sheet, shown->frame) : NULL;
        if (frame) {
            wick_rect rect = {shown->origin.x + (float)frame->trim_x,
                              shown->origin.y + (float)frame->trim_y, (float)frame->width,
                              (float)frame->height};
            wick_placement flips = {.flip_x = shown->flip_x, .flip_y = shown->flip_y};
            bounds = joined(bounds, wick_place_rect(rect, &flips));
        }
    }
    return bounds;
}

wick_rect sheet_bounds(const wick_sheet *sheet) {
    wick_rect bounds = {0};
    for (int id = 1; id <= wick_sheet_clip_count(sheet); id++) {
        bounds = joined(bounds, clip_bounds(sheet, (wick_clip_id){(uint16_t)id}));
    }
    return bounds;
}

/* Stands `bounds` on the bottom of `area`, enlarged by a whole number or else shrunk. */
static wick_placement fit(wick_rect bounds, SDL_Rect area, float largest) {
    float scale =
        fminf((float)area.w / fmaxf(bounds.width, 1), (float)area.h / fmaxf(bounds.height, 1));
    scale = scale >= 1 ? fminf(floorf(scale), largest) : scale;
    float x = (float)area.x + (float)area.w / 2 - (bounds.x + bounds.width / 2) * scale;
    float y = (float)(area.y + area.h) - (bounds.y + bounds.height) * scale;
    return scaled_at(roundf(x), roundf(y), scale);
}

void draw_stage(const demo_context *demo, const wick_animator *animator, wick_rect bounds) {
    /* One scale suits a character's clips, but not an atlas of large and small things. */
    wick_rect own = clip_bounds(wick_animator_sheet(animator), wick_animator_clip(animator));
    bool dwarfed = bounds.height > 2 * own.height || fit(bounds, stage, 1).scale_x < 1;
    wick_placement place = fit(dwarfed ? own : bounds, stage, 6);
    if (!demo->user_sheet) { /* our hero's pivot is between its feet */
        place = scaled_at(214, FLOOR_Y, 3);
        draw_shadow(demo, (wick_vec2){place.x, place.y + 2}, 3);
    }
    paint_clear(demo->paint, INK);
    wick_renderer_set_camera(demo->renderer, &(wick_camera){.y = -30});
    draw_skyline(demo, 0, FLOOR_Y);
    wick_renderer_set_camera(demo->renderer, NULL);
    draw_floor(demo, 0, FLOOR_Y, 2);
    wick_draw_animator(demo->renderer, animator, &place);
    wick_renderer_flush(demo->renderer);
}

static bool has_event(const wick_clip_def *clip, int frame) {
    bool found = false;
    for (int i = 0; i < clip->event_count; i++) {
        found |= !clip->events[i].has_time && clip->events[i].frame == frame;
    }
    return found;
}

void draw_film_strip(const demo_context *demo, const wick_animator *animator) {
    const wick_sheet *sheet = wick_animator_sheet(animator);
    wick_clip_id id = wick_animator_clip(animator);
    const wick_clip_def *clip = wick_sheet_clip(sheet, id);
    wick_rect bounds = clip_bounds(sheet, id);
    int room = (strip.w - 4) / CELL;
    int current = wick_animator_frame(animator);
    int first = SDL_max(0, current) / room * room;
    int count = SDL_min(room, clip->frame_count - first);
    hud_panel(demo->paint, strip, NULL);
    for (int i = 0; i < count; i++) {
        SDL_Rect cell = {strip.x + (strip.w - count * CELL) / 2 + i * CELL, strip.y + 3, CELL - 1,
                         CELL};
        paint_fill(demo->paint, cell, first + i == current ? STEEL : SLATE);
        wick_animator frame = still(sheet, id, first + i);
        wick_placement place =
            fit(bounds, (SDL_Rect){cell.x + 1, cell.y + 1, cell.w - 2, cell.h - 2}, 2);
        wick_draw_animator(demo->renderer, &frame, &place);
        wick_renderer_flush(demo->renderer);
        paint_textf(demo->paint, cell.x + 2, cell.y + 1, SILVER, "%d", first + i);
        if (has_event(clip, first + i)) {
            hud_dot(demo->paint, (SDL_Point){cell.x + cell.w - 5, cell.y + 5}, 1, GOLD);
        }
        if (first + i == current) {
            paint_outline(demo->paint, cell, GOLD);
        }
    }
}

void draw_clip_list(const painter *paint, const wick_animator *animator) {
    const wick_sheet *sheet = wick_animator_sheet(animator);
    int count = wick_sheet_clip_count(sheet);
    int current = wick_animator_clip(animator).value;
    int y = hud_panel(paint, list, "Clips");
    int room = (list.y + list.h - y) / 12;
    int first = SDL_max(1, SDL_min(current - room / 2, count - room + 1));
    for (int id = first; id <= count && id < first + room; id++, y += 12) {
        if (id == current) {
            hud_pill(paint, (SDL_Rect){list.x + 3, y, list.w - 6, 11}, GOLD);
        }
        int width = list.w - 10;
        for (int i = 0; i < WICK_QUEUE_DEPTH; i++) {
            if (wick_animator_queued(animator, i).value == id) {
                width -= 13;
                hud_lamp(paint, list.x + 9 + width, y, true, AQUA, (char[]){(char)('1' + i), '\0'});
            }
        }
        paint_text_within(paint, list.x + 6, y + 1, width, id == current ? INK : WHITE,
                          wick_sheet_clip(sheet, (wick_clip_id){(uint16_t)id})->name);
    }
}

void draw_event_log(const demo_context *demo, const event_log *log) {
    int y = hud_panel(demo->paint, log_panel, "Events");
    for (int i = 0; i < log->count; i++) {
        wick_event_kind kind = log->lines[i].kind;
        uint32_t colour = kind == WICK_EVENT_NAMED                      ? GOLD
                          : kind & (WICK_EVENT_OPEN | WICK_EVENT_CLOSE) ? PINK
                                                                        : AQUA;
        if (demo->tick - log->lines[i].tick < 10) {
            paint_fill(demo->paint, (SDL_Rect){log_panel.x + 2, y - 1, log_panel.w - 4, LINE},
                       SLATE);
        }
        y = hud_row(demo->paint, log_panel, y, wick_event_kind_name(kind), colour, "%s",
                    log->lines[i].name);
    }
}
