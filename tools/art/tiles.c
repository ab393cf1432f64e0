/* Side-on tiles for the platformer. */
#include "palette.h"
#include "sheet.h"
#include "stage.h"
#include "subjects.h"

enum {
    TILE = 16,
    OPEN_ABOVE = 1,
    OPEN_RIGHT = 2,
    OPEN_BELOW = 4,
    OPEN_LEFT = 8,
};

// clang-format off
static stamp soil = {
    "dddddddddddddddd", "ddbbbddddddddddd", "dbbbbbddddddbbdd", "dbbbbbdddddbbbdd",
    "ddbbbddddddddddd", "dddddddddddddddd", "ddddddddbddddddd", "dddddddddddddddd",
    "dddddddddddddddd", "ddddddddddbbbddd", "dbdddddddbbbbbdd", "ddddddddddbbbddd",
    "ddddbbdddddddddd", "dddbbbdddddddddd", "dddddddddddddddb", "dddddddddddddddd", NULL};
static stamp turf = {
    "kkkkkkkkkkkkkkkk", "llllllllllllllll", "lhlllhhlllhllllh", "hhhlhhhhlhhhhlhh",
    "GhhhGGhhhhGhhhhG", "gGhGggGhhGgGGhGg", "fgGgffgGGgfggGgf", "dfgfddfggfdffgfd",
    "bdfdbbdffdbddfdb", "BbdbBBbddbBbbdbB", "BBbbBBBbbBBBbbBB", "bbbdbBBbdbBBbdbb",
    ".bd..bb...bb..b.", NULL};
static stamp cliff = {
    "kbBBb", "kBtBb", "kBBBb", "kbBb.", "kdb..", ".kdb.", ".kBBb", "kBtBb",
    "kBBBb", "kBBb.", "kbb..", ".kd..", ".kbb.", "kbBBb", "kBBb.", "kdb..", NULL};
static stamp underside = {
    ".bb....bbb...b..", "bbbbd.bbbbb.bbbd", "dbbdkddbbbdkdbdk", "kkkk.kkkkkk.kkk.", NULL};
static stamp plank = {
    "kkkkkkkkkkkkkkkk", "tttttttttttttttb", "B4BBBBttBBBBB4Bd", "BBBbbBBBBBbBBBBd",
    "bbbbbbbbbbbbbbbd", "kkkkkkkkkkkkkkkk", NULL};
static stamp bracket = {"kbBk", "kbBk", "kdbk", ".kk.", NULL};
static stamp brick = {
    "3444444133444441", "2333333123333341", "2333233123333331", "2333333123323331",
    "2333333123333331", "2233333122333331", "2222222122222221", "1111111111111111",
    "4441344444413444", "3331233333412333", "3331233333312333", "2331233233312333",
    "3331233333312333", "3331223333312233", "2221222222212222", "1111111111111111", NULL};
static stamp tuft = {
    "......l.........", "..l...h....l....", "..h..lh...lh..l.", "..Gh.hG.l.hG.hG.",
    "...GhGG.hGG..G..", NULL};
static stamp flowers = {
    "...w............", "..wyw......i....", "...w......iYi...", "...G.......i....",
    ".h.G.......G.h..", "..hG..l..h.Gh...", "...Gh.h...hG....", NULL};
static stamp spike = {
    "...k....", "..kwk...", "..kwk...", ".k3w4k..", ".k3w4k..", ".k3w4k..", "k23444k.",
    "k22334k.", "k11222kk", NULL};
// clang-format on

static void mirror(image *tile) {
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE / 2; x++) {
            char left = image_get(tile, x, y);
            image_set(tile, x, y, image_get(tile, TILE - 1 - x, y));
            image_set(tile, TILE - 1 - x, y, left);
        }
    }
}

/* Cuts the left side to the cliff's outline, and rounds its open corners. */
static void cut_left_side(image *tile, int open) {
    for (int y = 0; y < TILE; y++) {
        int inset = cliff[y][0] == CLEAR;
        if ((open & OPEN_ABOVE) && y < 8) {
            inset = y < 2 ? 2 - y : 0;
        } else if ((open & OPEN_BELOW) && y > TILE - 5) {
            inset = y - (TILE - 5);
        } else {
            image_stamp(tile, 0, y, (stamp){cliff[y], NULL});
        }
        image_fill(tile, (rect){0, y, inset, 1}, CLEAR);
        image_set(tile, inset, y, INK);
    }
}

static void draw_ground(image *tile, int open) {
    image_stamp(tile, 0, 0, soil);
    if (open & OPEN_ABOVE) {
        image_stamp(tile, 0, 0, turf);
    }
    if (open & OPEN_BELOW) {
        image_fill(tile, (rect){0, TILE - 1, TILE, 1}, CLEAR);
        image_stamp(tile, 0, TILE - 4, underside);
    }
    if (open & OPEN_LEFT) {
        cut_left_side(tile, open);
    }
    if (open & OPEN_RIGHT) {
        mirror(tile);
        cut_left_side(tile, open);
        mirror(tile);
    }
}

static void draw_plank_end(image *tile) {
    image_stamp(tile, 0, 0, plank);
    image_stamp(tile, 4, 6, bracket);
    image_fill(tile, (rect){0, 0, 1, 6}, CLEAR);
    image_fill(tile, (rect){0, 1, 1, 4}, INK);
}

static void draw_coin(image *tile, double angle) {
    stage scene = stage_begin(tile, (view){.x = 8, .y = 8, .yaw = angle});
    stage_solid(&scene, (solid){CYLINDER, {0, 0, 0}, {5.2, 1.2, 5.2}, 90, 90}, "kbooy");
    stage_solid(&scene, (solid){CYLINDER, {0, 0, 0}, {4, 1.3, 4}, 90, 90}, "kbyyY");
    stage_solid(&scene, (solid){BOX, {0, 0, 0}, {1.4, 2.2, 0.9}, 0, 0}, "kbooo");
    stage_end(&scene);
}

bool write_tiles(const char *root) {
    sheet *art = sheet_create((sheet_layout){
        .width = TILE, .height = TILE, .columns = 8, .slice = "tile", .box = {0, 0, TILE, TILE}});
    for (int open = 0; open < 16; open++) {
        draw_ground(sheet_add_numbered(art, "ground", open, 100), open);
    }
    draw_plank_end(sheet_add_still(art, "plank_left"));
    image_stamp(sheet_add_still(art, "plank"), 0, 0, plank);
    image *tile = sheet_add_still(art, "plank_right");
    draw_plank_end(tile);
    mirror(tile);
    image_stamp(sheet_add_still(art, "brick"), 0, 0, brick);
    image_stamp(sheet_add_still(art, "tuft"), 0, TILE - 5, tuft);
    image_stamp(sheet_add_still(art, "flowers"), 0, TILE - 7, flowers);
    tile = sheet_add_still(art, "spikes");
    image_stamp(tile, 0, TILE - 9, spike);
    image_stamp(tile, TILE / 2, TILE - 9, spike);
    sheet_add_clip(art, "coin", NULL, LOOP);
    for (int i = 0; i < 6; i++) {
        draw_coin(sheet_add_frame(art, 100), 90 + 30.0 * i);
    }
    return sheet_finish(art, root, "side", "tiles");
}
