/* The platformer's dusk, in layers that repeat sideways. */
#include "geometry.h"
#include "sheet.h"
#include "subjects.h"

#include <stdlib.h>

enum {
    WIDTH = 480,
    HEIGHT = 270,
};

static void set_wrapped(image *layer, int x, int y, char colour) {
    image_set(layer, (x + WIDTH) % WIDTH, y, colour);
}

static void draw_gradient(image *layer) {
    static const struct {
        int top;
        char colour;
    } bands[] = {{-1, 'n'}, {30, 'v'}, {64, 'p'}, {98, 'P'}, {128, 'i'}, {166, 'S'}};
    static const int dither[2][2] = {{0, 2}, {3, 1}};
    for (int i = 0; i < COUNT(bands); i++) {
        for (int y = bands[i].top - 12; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (y - bands[i].top + 12 > dither[x & 1][y & 1] * 4) {
                    image_set(layer, x, y, bands[i].colour);
                }
            }
        }
    }
}

static void draw_cloud(image *layer, int x, int y, int half, const char *colours) {
    for (int pass = 0; pass < 2; pass++) {
        for (int dx = -half; dx <= half; dx += 11) {
            double radius = 2 + (4 + noise(x, dx, 10)) * (1 - (double)abs(dx) / half);
            image_oval(layer, x + dx - pass, y - radius * 0.7 - pass * 2, radius * 0.9 + 3,
                       radius * 0.8, colours[pass]);
        }
        image_oval(layer, x - pass * 3, y - pass * 2, half + 18 - pass * 6, 2.6, colours[pass]);
    }
}

static void draw_sky(image *layer) {
    draw_gradient(layer);
    for (int i = 0; i < 70; i++) {
        int x = noise(i, 1, WIDTH);
        int y = noise(i, 2, 84);
        if (i % 12 == 0) {
            image_stamp(layer, x - 1, y - 1, (stamp){".3.", "3w3", ".3.", NULL});
        } else {
            image_set(layer, x, y, i % 3 ? '3' : 'c');
        }
    }
    image_oval(layer, 372, 66, 21, 21, 'S');
    image_oval(layer, 374, 65, 19, 19.5, 'c');
    image_oval(layer, 367, 60, 4, 4, 'S');
    image_oval(layer, 380, 73, 3, 2.5, 'S');
    image_oval(layer, 379, 55, 2, 2, 'S');
    draw_cloud(layer, 340, 86, 36, "iP");
    draw_cloud(layer, 84, 80, 45, "iP");
    draw_cloud(layer, 220, 116, 27, "Si");
    draw_cloud(layer, 424, 120, 27, "Si");
}

/* A ridge line that wanders between knots eight pixels apart. */
static int wander(int at, int seed, int size) {
    int before = noise(at / 8, seed, size);
    return before + (noise(at / 8 + 1, seed, size) - before) * (at % 8) / 8 - size / 2;
}

static void draw_peak(image *layer, int x, int top, const char *colours) {
    for (int down = 0; top + down < HEIGHT; down++) {
        int rough = down < 8 ? 1 : 9;
        int left = -down * 5 / 4 + wander(down, x, rough);
        int right = down * 5 / 4 + wander(down, x + 1, rough);
        int ridge = down / 3 + wander(down, x + 2, 1 + (down < 12 ? down / 2 : 12));
        for (int dx = left; dx <= right; dx++) {
            set_wrapped(layer, x + dx, top + down, colours[dx > ridge]);
        }
    }
}

static void draw_tower(image *layer, int x, int top, int half) {
    image_fill(layer, (rect){x - half, top, half * 2 + 1, 70}, 'v');
    for (int down = 0; down <= half * 3 + 3; down++) {
        image_fill(layer, (rect){x - down / 3, top - half * 3 - 3 + down, down / 3 * 2 + 1, 1},
                   'v');
    }
    image_fill(layer, (rect){x, top + 4, 1 + half / 5, 3}, 'y');
}

static void draw_mountains(image *layer) {
    static const int peaks[][2] = {{150, 132}, {410, 150}, {30, 146}, {275, 142}, {215, 166}};
    for (int i = 0; i < COUNT(peaks); i++) {
        draw_peak(layer, peaks[i][0], peaks[i][1], "pP");
    }
    for (int x = 0; x < WIDTH; x++) {
        int top = nearest(200 + 9 * sine(x * 1.5 + 100) + 5 * sine(x * 3.75 + 200));
        image_fill(layer, (rect){x, top, 1, HEIGHT}, 'v');
    }
    image_fill(layer, (rect){330, 174, 44, 30}, 'v');
    for (int x = 330; x < 374; x += 4) {
        image_fill(layer, (rect){x, 172, 2, 2}, 'v');
    }
    draw_tower(layer, 330, 166, 3);
    draw_tower(layer, 350, 150, 5);
    draw_tower(layer, 360, 160, 2);
    draw_tower(layer, 374, 168, 3);
}

static void draw_pine(image *layer, int x, int top, const char *colours) {
    for (int down = 0; top + down < HEIGHT; down++) {
        int half = (down < 56 ? down : 56) / 7 * 3 / 2 + down % 7 * 2 / 3;
        for (int dx = -half; dx <= half; dx++) {
            bool lit = down < 42 && dx > 0 && dx > half - 1 - down % 7 / 2;
            set_wrapped(layer, x + dx, top + down, colours[lit]);
        }
    }
}

static void draw_forest(image *layer) {
    for (int x = 0; x < WIDTH; x += 12) {
        draw_pine(layer, x + noise(x, 3, 7), 200 + noise(x, 4, 20), "nn");
    }
    for (int x = 0; x < WIDTH; x += 30) {
        draw_pine(layer, x + noise(x, 5, 18), 196 + noise(x, 6, 36), "fg");
    }
}

bool write_backdrop(const char *root) {
    sheet *art = sheet_create((sheet_layout){.width = WIDTH,
                                             .height = HEIGHT,
                                             .columns = 1,
                                             .slice = "view",
                                             .box = {0, 0, WIDTH, HEIGHT}});
    draw_sky(sheet_add_still(art, "sky"));
    draw_mountains(sheet_add_still(art, "mountains"));
    draw_forest(sheet_add_still(art, "forest"));
    return sheet_finish(art, root, "side", "backdrop");
}
