/* The sheets that a renderer has been given, cut into pieces that fit its pages. A frame is one
 * piece, unless it is empty or larger than a page. */
#ifndef WK_DRAW_PIECES_H
#define WK_DRAW_PIECES_H

#include "draw/atlas.h"
#include "draw/texels.h"

/* On a page, a piece is ringed with what lies next to it in its frame, or with its own edge. */
#define WK_BORDER 1

/* A piece can be on the pages several times: as it is, and as copies that are made on demand.
 * Geometry uses only the white one, for flashes; the software renderer uses only the flipped ones,
 * whose numbers are their WK_COPY_FLIP bits. */
enum {
    WK_VARIANT_PLAIN = 0,
    WK_VARIANT_WHITE = 1,
    WK_VARIANTS = 4
};

/* A rectangle of a texture: u and v at its top-left, top-right, bottom-left and bottom-right. */
typedef struct wk_patch {
    void *texture;
    float uv[8];
} wk_patch;

/* `area` of a texture that is `width` by `height`. */
static inline wk_patch wk_patch_of(void *texture, int width, int height, wk_area area) {
    float left = (float)area.x / (float)width;
    float top = (float)area.y / (float)height;
    float right = (float)(area.x + area.width) / (float)width;
    float bottom = (float)(area.y + area.height) / (float)height;
    return (wk_patch){texture, {left, top, right, top, left, bottom, right, bottom}};
}

/* A piece's temporary place beside the dissolves of one round. */
typedef struct wk_loan {
    uint64_t round;
    wk_patch patch;
    int x, y;
    struct wk_piece *next;
} wk_loan;

typedef struct wk_piece {
    wk_bounds rect; /* in the untrimmed frame */
    wk_patch home;
    wk_loan loan;
    wk_slot slots[WK_VARIANTS];
    bool used[WK_VARIANTS]; /* since the flip cache was last swept */
    wk_area area;           /* `rect` again */
    wk_texels texels;
    const wick_sheet *sheet;
} wk_piece;

typedef struct wk_frame_pieces {
    wk_piece *first;
    int count;
} wk_frame_pieces;

typedef struct wk_cut_sheet {
    const wick_sheet *sheet;
    struct wk_cut_sheet *next_in_bucket, *next;
    int frame_count, piece_count;
    int64_t uses;
    bool uploaded;
    wk_piece *pieces; /* the tallest frames first; frames that are alike share them */
    wk_frame_pieces frames[];
} wk_cut_sheet;

#define WK_SHEET_BUCKET_BITS 9

/* Start it zeroed. */
typedef struct wk_cut_sheets {
    wk_cut_sheet *first;
    wk_cut_sheet *buckets[1 << WK_SHEET_BUCKET_BITS];
} wk_cut_sheets;

static inline size_t wk_sheet_bucket(const wick_sheet *sheet) {
    return (size_t)((uintptr_t)sheet * UINT64_C(0x9E3779B97F4A7C15) >> (64 - WK_SHEET_BUCKET_BITS));
}

/* NULL if the sheet was not added. */
static inline wk_cut_sheet *wk_cut_sheets_find(const wk_cut_sheets *sheets,
                                               const wick_sheet *sheet) {
    wk_cut_sheet *cut = sheets->buckets[wk_sheet_bucket(sheet)];
    while (cut && cut->sheet != sheet) {
        cut = cut->next_in_bucket;
    }
    return cut;
}

/* Cuts a sheet that is not there yet, for the pages of `atlas`, and places nothing. Fails with
 * WICK_ERROR_MEMORY, or with WICK_ERROR_LIMIT if its frames overlap so much that they come to 1 GiB
 * more than its pages. */
wick_status wk_cut_sheets_add(wk_cut_sheets *sheets, const wk_atlas *atlas, const wick_sheet *sheet,
                              bool linear);

/* Its slots must have been released. */
void wk_cut_sheets_remove(wk_cut_sheets *sheets, const wk_atlas *atlas, wk_cut_sheet *cut);

#endif
