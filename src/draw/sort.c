#include "draw/sort.h"

#include <stdbool.h>

enum {
    MOST_DIGIT_BITS = 12,
    FEW = 96 /* below this, clearing the counts costs more than sorting by insertion */
};

/* The bits in which keys differ: (key - least) >> shift has `bits` of them. Positions on whole
 * pixels, and layers, have so few that one pass sorts them. */
typedef struct spread {
    uint32_t least;
    int shift, bits;
} spread;

static bool in_order(const wk_ranked *items, int count) {
    for (int i = 1; i < count; i++) {
        if (items[i - 1].key > items[i].key) {
            return false;
        }
    }
    return true;
}

static void sort_few(wk_ranked *items, int count) {
    for (int i = 1; i < count; i++) {
        wk_ranked moving = items[i];
        int at = i;
        for (; at > 0 && items[at - 1].key > moving.key; at--) {
            items[at] = items[at - 1];
        }
        items[at] = moving;
    }
}

/* The keys are not all alike. */
static spread spread_of(const wk_ranked *items, int count) {
    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    uint32_t differing = 0;
    for (int i = 0; i < count; i++) {
        least = items[i].key < least ? items[i].key : least;
        most = items[i].key > most ? items[i].key : most;
        differing |= items[i].key ^ items[0].key;
    }
    spread found = {.least = least};
    for (; differing % 2 == 0; differing /= 2) {
        found.shift++;
    }
    for (uint32_t range = (most - least) >> found.shift; range; range /= 2) {
        found.bits++;
    }
    return found;
}

/* One pass of a radix sort. */
static void distribute(const wk_ranked *from, wk_ranked *to, int count, spread digit) {
    uint32_t places[1 << MOST_DIGIT_BITS];
    uint32_t mask = (1U << digit.bits) - 1;
    memset(places, 0, (mask + 1) * sizeof *places);
    for (int i = 0; i < count; i++) {
        places[(from[i].key - digit.least) >> digit.shift & mask]++;
    }
    for (uint32_t value = 0, total = 0; value <= mask; value++) {
        uint32_t here = places[value];
        places[value] = total;
        total += here;
    }
    for (int i = 0; i < count; i++) {
        to[places[(from[i].key - digit.least) >> digit.shift & mask]++] = from[i];
    }
}

wk_ranked *wk_sort(wk_ranked *items, wk_ranked *spare, int count) {
    if (in_order(items, count)) {
        return items;
    }
    if (count < FEW) {
        sort_few(items, count);
        return items;
    }
    spread left = spread_of(items, count);
    for (int passes = (left.bits + MOST_DIGIT_BITS - 1) / MOST_DIGIT_BITS; passes > 0; passes--) {
        int bits = left.bits / passes;
        wk_ranked *sorted = spare;
        distribute(items, sorted, count, (spread){left.least, left.shift, bits});
        spare = items;
        items = sorted;
        left.shift += bits;
        left.bits -= bits;
    }
    return items;
}
