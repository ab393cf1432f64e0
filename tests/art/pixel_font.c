#include "common/pixel_font.h"

#include <criterion/criterion.h>
#include <limits.h>

enum {
    BOX = PIXEL_FONT_GLYPH_COUNT - 1,
};

static uint64_t ink(int glyph, int first_row) {
    uint64_t bits = 0;
    for (int i = first_row * PIXEL_FONT_WIDTH; i < PIXEL_FONT_WIDTH * PIXEL_FONT_HEIGHT; i++) {
        bits = bits << 1 | pixel_font_pixel(glyph, i % PIXEL_FONT_WIDTH, i / PIXEL_FONT_WIDTH);
    }
    return bits;
}

Test(pixel_font, no_two_glyphs_look_alike) {
    cr_assert_eq(ink(0, 0), 0);
    for (int a = 0; a < PIXEL_FONT_GLYPH_COUNT; a++) {
        for (int b = 0; b < a; b++) {
            cr_assert_neq(ink(a, 0), ink(b, 0), "'%c' and '%c'", ' ' + a, ' ' + b);
        }
    }
}

Test(pixel_font, descenders_go_below_the_baseline) {
    for (const char *c = "gjpqy"; *c; c++) {
        cr_assert_neq(ink(*c - ' ', PIXEL_FONT_BASELINE), 0);
    }
    cr_assert_eq(ink('a' - ' ', PIXEL_FONT_BASELINE), 0);
}

Test(pixel_font, any_other_character_is_one_box) {
    const char *text = "\xE2\x82\xAC\n\x80\xF0\x9F!\xC3";
    const int expected[] = {BOX, BOX, BOX, BOX, '!' - ' ', BOX, -1};
    cr_assert_eq(pixel_font_text_width(text), 6 * PIXEL_FONT_WIDTH);
    for (int i = 0; i < 7; i++) {
        cr_assert_eq(pixel_font_next_glyph(&text), expected[i]);
    }
}

Test(pixel_font, drawing_is_scaled_and_clipped) {
    uint8_t pixels[8][8][4] = {0};
    pixel_font_target target = {&pixels[0][0][0], 8, 8};
    pixel_font_draw(target, INT_MAX, INT_MAX, 2, 0xFFFFFFFF, "HH");
    pixel_font_draw(target, INT_MIN, INT_MIN, 2, 0xFFFFFFFF, "HH");
    pixel_font_draw(target, -3, -5, 2, 0x11223344, "HH");
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++) {
            bool inked = pixel_font_pixel('H' - ' ', (x + 3) / 2, (y + 5) / 2);
            cr_assert_arr_eq(pixels[y][x], inked ? "\x11\x22\x33\x44" : "\0\0\0\0", 4);
        }
    }
}
