#include "ranger_heads.h"

const char *const facing_names[FACING_COUNT] = {"e", "se", "s", "sw", "w", "nw", "n", "ne"};

// clang-format off
static stamp south = {
    "...bBBBBB...",
    ".bbBBBtttBB.",
    ".bBBBtBBBtB.",
    "bbBBBBBBBBBB",
    "bbBBbBBBbBBb",
    "bbBbsbBbSbBb",
    "bbbSSSbSSSbb",
    "sbSkSSSSkSbS",
    "ssSkSSSSkSSS",
    ".ssSSSSSSSS.",
    "...sSssSS...",
    NULL};
static stamp south_east = {
    "...bBBBBB...",
    ".bbBBBtttBB.",
    ".bBBBtBBBtBB",
    "bbBBBBBBBBBB",
    "bbBBBbBBBbBB",
    "bbbBbsbBbSbB",
    "bbbbsSSbSSS.",
    "bbSbSkSSSkS.",
    ".bssSkSSSkS.",
    ".bbsSSSSSSS.",
    "....sSSsSS..",
    NULL};
static stamp east = {
    "...bBBBBB...",
    ".bbBBBtttBB.",
    ".bBBBtBBBtBB",
    "bbBBBBBBBBBB",
    "bbBBBBBBBbBB",
    "bbbBBBbBbSb.",
    "bbbbBbsbSSS.",
    "bbbbSbSSSkS.",
    ".bbbssSSSkSS",
    ".bbbbsSSSSS.",
    "...b.ssSSs..",
    NULL};
static stamp north_east = {
    "...bBBBBB...",
    ".bbBBBtttBB.",
    ".bBBttBBBtBB",
    "bbBBBBBBBBBB",
    "bbBBBBBBBBBB",
    "bbBBBBBBBBb.",
    "bbbBBbBBbbS.",
    "bbbBbbBbSbS.",
    ".bbbbbbbsSS.",
    ".bbbbbbbsSS.",
    "...b.bbsss..",
    NULL};
static stamp north = {
    "...bBBBBB...",
    ".bbBBBtttBB.",
    ".bBBttBBBtB.",
    "bbBBBBBBBBBB",
    "bbBBBBBBBBBB",
    "bbBBBBBBBBBb",
    "bbbBBbBBbBBb",
    "sbbBbbBbbBbS",
    "sbbbbbbbbbbs",
    ".bbbbbbbbbb.",
    "...bbsbbs...",
    NULL};
// clang-format on

void draw_ranger_head(stage *scene, vec3 centre, int facing) {
    static const char *const *const heads[FACING_COUNT] = {east, south_east, south, south_east,
                                                           east, north_east, north, north_east};
    stage_stamp(scene, centre, heads[facing], facing >= 3 && facing <= 5 ? MIRRORED : UPRIGHT);
}
