/* Reasoning about conditions, against trying every value. */
#include "check/logic.h"
#include "support/random.h"

#include <criterion/criterion.h>

enum {
    MOST = 4
};

static const wk_parameter parameters[] = {
    {.type = WICK_PARAMETER_FLOAT}, {.type = WICK_PARAMETER_INT}, {.type = WICK_PARAMETER_BOOL}};
static const wick_rig rig = {.parameters = parameters, .parameter_count = 3};

static wk_when random_when(test_random *random, wk_condition *conditions, bool one_alternative) {
    static const int firsts[] = {WK_LESS, WK_LESS, WK_IS_TRUE};
    static const int choices[] = {4, 6, 2};
    int count = test_below(random, MOST + 1);
    for (int i = 0; i < count; i++) {
        int which = test_below(random, 3);
        conditions[i] =
            (wk_condition){.value = test_below(random, 3),
                           .parameter = which + 1,
                           .comparison = firsts[which] + test_below(random, choices[which]),
                           .last = i == count - 1 || (!one_alternative && test_one_in(random, 4))};
    }
    return (wk_when){conditions, count};
}

static bool holds(wk_when when, const double *values) {
    bool any = when.count == 0;
    bool all = true;
    for (int i = 0; i < when.count; i++) {
        double x = values[when.conditions[i].parameter - 1];
        double y = when.conditions[i].value;
        bool outcomes[] = {x != 0, x == 0, y > x, x <= y, x > y, x >= y, x == y, x != y};
        all &= outcomes[when.conditions[i].comparison];
        if (when.conditions[i].last) {
            any |= all;
            all = true;
        }
    }
    return any;
}

/* An implication that needs several alternatives together may be missed, but none is made up. */
Test(logic, agrees_with_trying_every_value) {
    test_random random = {7};
    for (int round = 0; round < 20000; round++) {
        wk_condition storage[2][MOST];
        bool exact = round % 2;
        wk_when given = random_when(&random, storage[0], false);
        wk_when then = random_when(&random, storage[1], exact);
        bool can_hold = false;
        bool implies = true;
        for (int i = 0; i < 7 * 5 * 2; i++) {
            int whole = i / 7 % 5 - 1;
            double values[] = {i % 7 * 0.5 - 0.5, whole, i >= 7 * 5};
            can_hold |= holds(given, values);
            implies &= !holds(given, values) || holds(then, values);
        }
        cr_assert_eq(wk_can_hold(&rig, given), can_hold, "round %d", round);
        bool said = wk_implies(&rig, given, then);
        cr_assert(said == implies || (!exact && !said), "round %d", round);
    }
}
