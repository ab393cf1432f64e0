/* Rules about single pixels: art-cut-by-edge, stray-pixel, soft-alpha, off-palette. */
#include "check/checker.h"

#include <stdio.h>

/* A visible pixel of a frame's upright, trimmed picture. */
typedef struct pixel {
    const wick_sheet *sheet;
    const wick_frame *frame;
    const uint8_t *allowed; /* a bit for each colour of the palette */
    const uint8_t *rgba;
    int x, y;
} pixel;

static uint32_t colour_of(const uint8_t *rgba) {
    return (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
}

static bool is_on_edge(const pixel *p) {
    int x = p->x + p->frame->trim_x;
    int y = p->y + p->frame->trim_y;
    return x <= 0 || y <= 0 || x >= p->frame->full_width - 1 || y >= p->frame->full_height - 1;
}

static bool is_stray(const pixel *p) {
    for (int y = p->y - 1; y <= p->y + 1; y++) {
        for (int x = p->x - 1; x <= p->x + 1; x++) {
            bool inside = x >= 0 && y >= 0 && x < p->frame->width && y < p->frame->height;
            if (inside && (x != p->x || y != p->y) && wk_frame_texel(p->sheet, p->frame, x, y)[3]) {
                return false;
            }
        }
    }
    return true;
}

static bool is_soft(const pixel *p) {
    return p->rgba[3] != 255;
}

static bool is_off_palette(const pixel *p) {
    uint32_t colour = colour_of(p->rgba);
    return p->allowed && !(p->allowed[colour / 8] >> colour % 8 & 1);
}

typedef struct pixel_rule {
    const char *id;
    bool (*is_fault)(const pixel *p);
    const char *fault; /* follows "has 3 pixels" */
    const char *fix;
} pixel_rule;

static const pixel_rule rules[] = {
    {"art-cut-by-edge", is_on_edge, "on its edge, where the picture may have been cut off",
     "enlarge the canvas, or move the picture inwards"},
    {"stray-pixel", is_stray, "touching no other", "erase any that was left by accident"},
    {"soft-alpha", is_soft, "neither solid nor fully transparent",
     "paint with a hard brush, and export without smoothing"},
    {"off-palette", is_off_palette, "of a colour that the palette lacks",
     "use the palette's colours, or add to the palette"},
};

static void check_frame(wk_checker *checker, const wk_survey *survey, int frame,
                        const pixel_rule *rule, const uint8_t *allowed) {
    pixel p = {survey->sheet, &survey->sheet->frames.items[frame], allowed, NULL, 0, 0};
    pixel first = p;
    long long count = 0;
    for (p.y = 0; p.y < p.frame->height; p.y++) {
        for (p.x = 0; p.x < p.frame->width; p.x++) {
            p.rgba = wk_frame_texel(p.sheet, p.frame, p.x, p.y);
            if (p.rgba[3] && rule->is_fault(&p) && count++ == 0) {
                first = p;
            }
        }
    }
    if (!first.rgba) {
        return;
    }
    wick_finding finding = wk_at_frame(survey, frame, rule->id, rule->fix);
    finding.has_pixel = true;
    finding.pixel_x = first.x + p.frame->trim_x;
    finding.pixel_y = first.y + p.frame->trim_y;
    wk_raise(checker, finding, "%s" WK_FROM_0 " has %lld pixel%s %s: %s#%06x%02x at (%d, %d)",
             wk_title_of(survey, frame).text, count, count == 1 ? "" : "s", rule->fault,
             count == 1 ? "" : "the first is ", (unsigned)colour_of(first.rgba), first.rgba[3],
             finding.pixel_x, finding.pixel_y);
}

static const uint8_t *allowed_colours(wk_checker *checker) {
    const wick_image *palette = checker->options.palette;
    if (!palette || !wk_rule_is_on(checker, "off-palette")) {
        return NULL;
    }
    uint8_t *allowed = WK_NEW(&checker->arena, uint8_t, (1 << 24) / 8);
    for (size_t i = 0; allowed && i < (size_t)palette->width * (size_t)palette->height; i++) {
        const uint8_t *rgba = palette->pixels + i * 4;
        if (rgba[3]) {
            allowed[colour_of(rgba) / 8] |= (uint8_t)(1U << colour_of(rgba) % 8);
        }
    }
    return allowed;
}

void wk_check_pixels(wk_checker *checker, const wk_survey *survey) {
    const uint8_t *allowed = allowed_colours(checker);
    for (int i = 0; i < WK_COUNT(rules); i++) {
        if (!wk_rule_is_on(checker, rules[i].id)) {
            continue;
        }
        for (int frame = 0; frame < survey->sheet->frames.count; frame++) {
            if (survey->frames[frame].twin == frame && !survey->frames[frame].blank) {
                check_frame(checker, survey, frame, &rules[i], allowed);
            }
        }
    }
}
