#include "draw/sort.h"

#include <stdbool.h>

enum {
    DIGITS = 3,
    DIGIT_BITS = 11,
    DIGIT_VALUES = 1 << DIGIT_BITS,
    FEW = 96 /* below this, clearing the counts costs more than sorting by insertion */
};

static uint32_t digit_of(uint32_t key, int digit) {
    return key >> (digit * DIGIT_BITS) & (DIGIT_VALUES - 1);
}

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

/* One pass of a radix sort. `places` comes in as the count of each value of the digit. */
static void distribute(const wk_ranked *from, wk_ranked *to, int count, int digit,
                       uint32_t *places) {
    uint32_t total = 0;
    for (int value = 0; value < DIGIT_VALUES; value++) {
        uint32_t here = places[value];
        places[value] = total;
        total += here;
    }
    for (int i = 0; i < count; i++) {
        to[places[digit_of(from[i].key, digit)]++] = from[i];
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
    uint32_t counts[DIGITS][DIGIT_VALUES] = {{0}};
    for (int i = 0; i < count; i++) {
        uint32_t key = items[i].key;
        for (int digit = 0; digit < DIGITS; digit++) {
            counts[digit][digit_of(key, digit)]++;
        }
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        bool all_alike = counts[digit][digit_of(items[0].key, digit)] == (uint32_t)count;
        if (!all_alike) {
            wk_ranked *sorted = spare;
            distribute(items, sorted, count, digit, counts[digit]);
            spare = items;
            items = sorted;
        }
    }
    return items;
}
