/* Connected pixels make pieces. A large piece is a sprite, and a small one, such as a spark or a
 * loose hand, belongs to the nearest large one. */
#include "cmd_new/sprites.h"

#include "cmd_new/picture.h"
#include "lib/support/heap.h"

#include <stdlib.h>

enum {
    MOST_PIECES = 8000, /* pieces are compared in pairs */
    SMALL_SHARE = 5,    /* a piece is small if this many of it would fit in the usual sprite */
    SPECK_AREA = 4
};

typedef struct point {
    int x, y;
} point;

static int least(int a, int b) {
    return a < b ? a : b;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

static int64_t area_of(new_sprite s) {
    return (int64_t)(s.right - s.left) * (s.bottom - s.top);
}

static void enclose(new_sprite *s, new_sprite other) {
    s->left = least(s->left, other.left);
    s->top = least(s->top, other.top);
    s->right = most(s->right, other.right);
    s->bottom = most(s->bottom, other.bottom);
}

/* The pixels between two rectangles; negative if they overlap. */
static int gap_between(new_sprite a, new_sprite b) {
    return most(most(a.left - b.right, b.left - a.right), most(a.top - b.bottom, b.top - a.bottom));
}

/* Marks the piece that holds `start` as seen, and gives its bounds. */
static new_sprite flood(const wick_image *image, bool *seen, point start) {
    new_sprite piece = {start.x, start.y, start.x + 1, start.y + 1, 0};
    WK_ARRAY(point) waiting = {0};
    CLI_PUSH(&waiting, start);
    while (waiting.count > 0) {
        point p = waiting.items[--waiting.count];
        enclose(&piece, (new_sprite){p.x, p.y, p.x + 1, p.y + 1, 0});
        for (int y = most(p.y - 1, 0); y < least(p.y + 2, image->height); y++) {
            for (int x = most(p.x - 1, 0); x < least(p.x + 2, image->width); x++) {
                size_t at = (size_t)y * (size_t)image->width + (size_t)x;
                if (!seen[at] && wk_image_pixel(image, x, y)[3] > 0) {
                    seen[at] = true;
                    CLI_PUSH(&waiting, ((point){x, y}));
                }
            }
        }
    }
    free(waiting.items);
    return piece;
}

static new_sprites find_pieces(const wick_image *image) {
    new_sprites pieces = {0};
    bool *seen = cli_alloc((size_t)image->width, (size_t)image->height);
    for (int y = 0; y < image->height && pieces.count <= MOST_PIECES; y++) {
        for (int x = 0; x < image->width; x++) {
            if (!seen[(size_t)y * (size_t)image->width + (size_t)x] &&
                wk_image_pixel(image, x, y)[3] > 0) {
                CLI_PUSH(&pieces, flood(image, seen, (point){x, y}));
            }
        }
    }
    free(seen);
    pieces.count = pieces.count > MOST_PIECES ? 0 : pieces.count;
    return pieces;
}

static int largest_first(const void *a, const void *b) {
    const new_sprite *x = a, *y = b;
    if (area_of(*x) != area_of(*y)) {
        return area_of(*x) > area_of(*y) ? -1 : 1;
    }
    return x->top != y->top ? x->top - y->top : x->left - y->left;
}

/* The piece a third of the way down the list, with each counted by its height. A plain median
 * would be a spark, and one by area would be the sheet's title or portrait. */
static new_sprite usual_sprite(const new_sprites *sorted) {
    int64_t all = 0, so_far = 0;
    for (int i = 0; i < sorted->count; i++) {
        all += sorted->items[i].bottom - sorted->items[i].top;
    }
    int at = 0;
    while ((so_far += sorted->items[at].bottom - sorted->items[at].top) * 3 < all) {
        at++;
    }
    return sorted->items[at];
}

static int longer_side(new_sprite s) {
    return most(s.right - s.left, s.bottom - s.top);
}

/* A figure that lies flat has little area, but is as long as one that stands is tall. */
static bool is_small(new_sprite piece, new_sprite usual) {
    return area_of(piece) * SMALL_SHARE < area_of(usual) &&
           longer_side(piece) * 4 < longer_side(usual) * 3;
}

/* Pieces come largest first, so a small one finds the large ones already there. A small one that is
 * far from them all, such as a bullet, is a sprite of its own. */
static new_sprites gather(const new_sprites *pieces) {
    new_sprites sprites = {0};
    new_sprite usual = usual_sprite(pieces);
    int reach = most(2, (usual.bottom - usual.top) / 4);
    for (int i = 0; i < pieces->count; i++) {
        new_sprite piece = pieces->items[i];
        int nearest = -1, gap = reach + 1;
        for (int j = 0; j < sprites.count && is_small(piece, usual); j++) {
            if (gap_between(piece, sprites.items[j]) < gap) {
                gap = gap_between(piece, sprites.items[j]);
                nearest = j;
            }
        }
        if (nearest >= 0) {
            enclose(&sprites.items[nearest], piece);
        } else if (area_of(piece) > SPECK_AREA || area_of(usual) <= SPECK_AREA) {
            CLI_PUSH(&sprites, piece);
        }
    }
    return sprites;
}

/* Frames that overlapped would each show a part of the other. */
static void merge_overlaps(new_sprites *sprites) {
    for (int i = 0; i < sprites->count; i++) {
        for (int j = 0; j < sprites->count; j++) {
            if (j == i || gap_between(sprites->items[i], sprites->items[j]) >= 0) {
                continue;
            }
            int kept = least(i, j), dropped = most(i, j);
            enclose(&sprites->items[kept], sprites->items[dropped]);
            sprites->items[dropped] = sprites->items[--sprites->count];
            /* The larger rectangle may now overlap one that has been passed. */
            i = kept;
            j = -1;
        }
    }
}

static int highest_first(const void *a, const void *b) {
    const new_sprite *x = a, *y = b;
    return x->top != y->top ? x->top - y->top : x->left - y->left;
}

static int in_reading_order(const void *a, const void *b) {
    const new_sprite *x = a, *y = b;
    if (x->row != y->row) {
        return x->row - y->row;
    }
    return x->left != y->left ? x->left - y->left : x->top - y->top;
}

/* A sprite stays in the row above if a third of its height lies beside that row. */
static void number_rows(new_sprites *sprites) {
    qsort(sprites->items, (size_t)sprites->count, sizeof *sprites->items, highest_first);
    int row = 0, floor = sprites->items[0].bottom;
    for (int i = 0; i < sprites->count; i++) {
        new_sprite *s = &sprites->items[i];
        row += s->top + (s->bottom - s->top) / 3 >= floor;
        floor = most(floor, s->bottom);
        s->row = row;
    }
    qsort(sprites->items, (size_t)sprites->count, sizeof *sprites->items, in_reading_order);
}

new_sprites new_find_sprites(const wick_image *image) {
    new_sprites pieces = find_pieces(image);
    new_sprites sprites = {0};
    if (pieces.count > 0) {
        qsort(pieces.items, (size_t)pieces.count, sizeof *pieces.items, largest_first);
        sprites = gather(&pieces);
        merge_overlaps(&sprites);
    }
    if (sprites.count > 0) {
        number_rows(&sprites);
    }
    free(pieces.items);
    return sprites;
}
