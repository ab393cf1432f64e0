/* Ground seen from above. Path and water tiles are numbered by the corners that they cover. */
#include "geometry.h"
#include "sheet.h"
#include "subjects.h"

enum {
    TILE = 16,
    GRASS_KINDS = 6,
    RIPPLE_FRAMES = 4,
};

static stamp blades = {"G.G", ".G.", NULL};
static stamp clump = {"..l...", "l.G.l.", "G.G.G.", ".GGG..", NULL};
static stamp daisy = {".w.", "wyw", ".w.", ".G.", NULL};
static stamp clover = {".i.", "iYi", "GiG", NULL};
static stamp pebble = {".44.", "3334", "G22G", NULL};

static void draw_grass(image *tile, int kind) {
    static const char *const *const details[GRASS_KINDS] = {NULL,  blades, clump,
                                                            daisy, clover, pebble};
    image_fill(tile, (rect){0, 0, TILE, TILE}, 'h');
    if (kind > 0) {
        image_stamp(tile, 1 + noise(kind, 1, 9), 1 + noise(kind, 2, 4), details[kind]);
        image_stamp(tile, 1 + noise(kind, 3, 11), 10 + noise(kind, 4, 3), blades);
    }
}

/* Whether a pixel is covered. The wobble repeats every tile, so that neighbours join. */
static bool covered(int corners, int x, int y) {
    double u = (x + 0.5) / TILE;
    double v = (y + 0.5) / TILE;
    double top = (corners & 1) * (1 - u) + (corners >> 1 & 1) * u;
    double bottom = (corners >> 2 & 1) * (1 - u) + (corners >> 3 & 1) * u;
    double wobble = 0.06 * (sine(u * 360 + 30) + sine(v * 360 + 100)) +
                    0.03 * (sine(u * 1080) + sine(v * 1080 + 50));
    return top * (1 - v) + bottom * v + wobble > 0.46;
}

static bool beside_edge(int corners, int x, int y) {
    bool here = covered(corners, x, y);
    return covered(corners, x - 1, y) != here || covered(corners, x + 1, y) != here ||
           covered(corners, x, y - 1) != here || covered(corners, x, y + 1) != here;
}

static char path_colour(int corners, int x, int y) {
    if (!covered(corners, x, y)) {
        return beside_edge(corners, x, y) ? 'G' : 'h';
    }
    if (!covered(corners, x, y - 1) || !covered(corners, x + 1, y)) {
        return 'B';
    }
    int grit = noise(x / 2, y + corners * TILE, 70);
    return "BSt"[grit < 2 ? grit : 2];
}

static char water_colour(int corners, int x, int y, int frame) {
    if (!covered(corners, x, y)) {
        return beside_edge(corners, x, y) ? 'g' : 'h';
    }
    /* The far bank shows its face, and its shadow. */
    for (int up = 1; up <= 5; up++) {
        if (!covered(corners, x, y - up)) {
            return " dbbuu"[up];
        }
    }
    int swell = frame < 3 ? frame : 1;
    bool ripple = (y == 4 && x >= 2 + swell && x < 6 - swell) ||
                  (y == 12 && x >= 11 - swell && x < 11 + swell);
    return ripple || beside_edge(corners, x, y) ? 'a' : 'U';
}

static void draw_path(image *tile, int corners) {
    for (int i = 0; i < TILE * TILE; i++) {
        tile->pixels[i] = path_colour(corners, i % TILE, i / TILE);
    }
}

static void draw_water(image *tile, int corners, int frame) {
    for (int i = 0; i < TILE * TILE; i++) {
        tile->pixels[i] = water_colour(corners, i % TILE, i / TILE, frame);
    }
}

bool write_ground(const char *root) {
    sheet *art = sheet_create((sheet_layout){
        .width = TILE, .height = TILE, .columns = 16, .slice = "tile", .box = {0, 0, TILE, TILE}});
    for (int corners = 0; corners < 16; corners++) {
        draw_path(sheet_add_numbered(art, "path", corners, 100), corners);
    }
    for (int corners = 0; corners < 16; corners++) {
        draw_water(sheet_add_numbered(art, "water", corners, 250), corners, 0);
        for (int frame = 1; frame < RIPPLE_FRAMES; frame++) {
            draw_water(sheet_add_frame(art, 250), corners, frame);
        }
    }
    for (int kind = 0; kind < GRASS_KINDS; kind++) {
        draw_grass(sheet_add_numbered(art, "grass", kind, 100), kind);
    }
    return sheet_finish(art, root, "topdown", "ground");
}
