#include "kit/hud.h"

#include "kit/numbers.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    PADDING = 5
};

uint32_t faded(uint32_t colour, int alpha) {
    return (colour & 0xFFFFFF00U) | (uint32_t)alpha;
}

SDL_Rect whole_pixels(wick_rect rect) {
    return (SDL_Rect){(int)roundf(rect.x), (int)roundf(rect.y), (int)roundf(rect.width),
                      (int)roundf(rect.height)};
}

wick_rect as_viewport(SDL_Rect rect) {
    return (wick_rect){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
}

void hud_pill(const painter *paint, SDL_Rect rect, uint32_t colour) {
    paint_fill(paint, (SDL_Rect){rect.x + 1, rect.y, rect.w - 2, 1}, colour);
    paint_fill(paint, (SDL_Rect){rect.x, rect.y + 1, rect.w, rect.h - 2}, colour);
    paint_fill(paint, (SDL_Rect){rect.x + 1, rect.y + rect.h - 1, rect.w - 2, 1}, colour);
}

int hud_panel(const painter *paint, SDL_Rect rect, const char *title) {
    hud_pill(paint, rect, faded(INK, 0xF7));
    paint_outline(paint, (SDL_Rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2}, SLATE);
    if (!title) {
        return rect.y + 4;
    }
    paint_fill(paint, (SDL_Rect){rect.x + 1, rect.y + 1, rect.w - 2, 12}, SLATE);
    paint_text_within(paint, rect.x + PADDING, rect.y + 2, rect.w - PADDING - 2, GOLD, title);
    return rect.y + 15;
}

int hud_row(const painter *paint, SDL_Rect panel, int y, const char *name, uint32_t colour,
            const char *format, ...) {
    char value[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    int left = paint_text(paint, panel.x + PADDING, y, GREY, name) + (*name ? GLYPH : 0);
    int right = panel.x + panel.w - PADDING + 1;
    int x = SDL_max(left, right - pixel_font_text_width(value));
    paint_text_within(paint, x, y, right - x, colour, value);
    return y + LINE;
}

void hud_shout(const painter *paint, int x, int y, int scale, uint32_t colour, const char *text) {
    x -= pixel_font_text_width(text) * scale / 2;
    for (int dy = -1; dy <= SDL_max(1, scale); dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            paint_big_text(paint, x + dx, y + dy, scale, INK, text);
        }
    }
    paint_big_text(paint, x, y, scale, colour, text);
}

int hud_lamp(const painter *paint, int x, int y, bool lit, uint32_t colour, const char *text) {
    int width = pixel_font_text_width(text) + 5;
    hud_pill(paint, (SDL_Rect){x, y, width, 11}, lit ? colour : SLATE);
    paint_text(paint, x + 3, y + 1, lit ? INK : GREY, text);
    return x + width + 2;
}

void hud_meter(const painter *paint, SDL_Rect rect, float share, uint32_t colour) {
    paint_fill(paint, rect, SLATE);
    rect.w = (int)roundf((float)rect.w * clamp(share, 0, 1));
    paint_fill(paint, rect, colour);
}

void hud_dot(const painter *paint, SDL_Point at, int radius, uint32_t colour) {
    int side = 2 * radius + 1;
    hud_pill(paint, (SDL_Rect){at.x - radius - 1, at.y - radius - 1, side + 2, side + 2}, INK);
    hud_pill(paint, (SDL_Rect){at.x - radius, at.y - radius, side, side}, colour);
}

void hud_boxes(const painter *paint, const wick_controller *controller,
               const wick_placement *on_screen) {
    wick_box boxes[4];
    int count = wick_controller_boxes(controller, on_screen, boxes, COUNT(boxes));
    for (int i = 0; i < count && i < COUNT(boxes); i++) {
        uint32_t colour = strcmp(boxes[i].name, "hit") == 0 ? RED : AQUA;
        paint_fill(paint, whole_pixels(boxes[i].rect), faded(colour, 0x38));
        paint_outline(paint, whole_pixels(boxes[i].rect), colour);
    }
}
