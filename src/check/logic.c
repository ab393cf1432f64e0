#include "check/logic.h"

#include <math.h>

/* The values that conditions leave to a parameter. Bools and triggers are the integers 0 and 1. */
typedef struct range {
    double low, high;
    bool whole;
} range;

static double above(range r, double value) {
    return r.whole ? floor(value) + 1 : (double)nextafterf((float)value, INFINITY);
}

static double below(range r, double value) {
    return -above(r, -value);
}

static range narrow(range r, const wk_condition *condition) {
    double value = condition->value;
    switch ((wk_comparison)condition->comparison) {
    case WK_IS_TRUE:
        return (range){fmax(r.low, 1), fmin(r.high, 1), true};
    case WK_IS_FALSE:
        return (range){fmax(r.low, 0), fmin(r.high, 0), true};
    case WK_LESS:
        return (range){r.low, fmin(r.high, below(r, value)), r.whole};
    case WK_LESS_EQUAL:
        return (range){r.low, fmin(r.high, r.whole ? floor(value) : value), r.whole};
    case WK_GREATER:
        return (range){fmax(r.low, above(r, value)), r.high, r.whole};
    case WK_GREATER_EQUAL:
        return (range){fmax(r.low, r.whole ? ceil(value) : value), r.high, r.whole};
    case WK_EQUAL:
        return (range){fmax(r.low, value), fmin(r.high, value), r.whole};
    case WK_NOT_EQUAL:
        return (range){r.low == value ? above(r, value) : r.low,
                       r.high == value ? below(r, value) : r.high, r.whole};
    }
    return r;
}

/* Whether some value of `extra`'s parameter meets both it and the claims. */
static bool fits(const wick_rig *rig, const wk_claims *claims, const wk_condition *extra) {
    if (extra->parameter == 0) {
        return true; /* an unknown name, which the builder has reported */
    }
    bool whole = rig->parameters[extra->parameter - 1].type != WICK_PARAMETER_FLOAT;
    range r = {-HUGE_VAL, HUGE_VAL, whole};
    /* A != bites only at an end of the range, so go round until the ends rest. */
    for (range last = {1, 0, whole};
         r.low <= r.high && (r.low != last.low || r.high != last.high);) {
        last = r;
        r = narrow(r, extra);
        for (int i = 0; i < claims->count; i++) {
            if (claims->items[i].parameter == extra->parameter) {
                r = narrow(r, &claims->items[i]);
            }
        }
    }
    return r.low <= r.high;
}

static wk_condition negated(wk_condition condition) {
    static const uint8_t opposites[] = {
        [WK_IS_TRUE] = WK_IS_FALSE,   [WK_IS_FALSE] = WK_IS_TRUE,   [WK_LESS] = WK_GREATER_EQUAL,
        [WK_LESS_EQUAL] = WK_GREATER, [WK_GREATER] = WK_LESS_EQUAL, [WK_GREATER_EQUAL] = WK_LESS,
        [WK_EQUAL] = WK_NOT_EQUAL,    [WK_NOT_EQUAL] = WK_EQUAL};
    condition.comparison = opposites[condition.comparison];
    return condition;
}

bool wk_next_alternative(wk_when when, int *next, wk_when *alternative) {
    if (when.count == 0) {
        *alternative = when;
        return (*next)++ == 0;
    }
    int first = *next;
    if (first >= when.count) {
        return false;
    }
    while (!when.conditions[(*next)++].last && *next < when.count) {
    }
    *alternative = (wk_when){when.conditions + first, *next - first};
    return true;
}

bool wk_claim(const wick_rig *rig, wk_claims *claims, wk_when alternative) {
    int before = claims->count;
    for (int i = 0; i < alternative.count; i++) {
        if (claims->count == WK_MOST_CLAIMS || !fits(rig, claims, &alternative.conditions[i])) {
            claims->count = before;
            return false;
        }
        claims->items[claims->count++] = alternative.conditions[i];
    }
    return true;
}

bool wk_claims_ensure(const wick_rig *rig, const wk_claims *claims, wk_when when) {
    wk_when alternative;
    for (int next = 0; wk_next_alternative(when, &next, &alternative);) {
        bool sure = true;
        for (int i = 0; sure && i < alternative.count; i++) {
            wk_condition opposite = negated(alternative.conditions[i]);
            sure = !fits(rig, claims, &opposite);
        }
        if (sure) {
            return true;
        }
    }
    return false;
}

bool wk_can_hold(const wick_rig *rig, wk_when when) {
    wk_when alternative;
    for (int next = 0; wk_next_alternative(when, &next, &alternative);) {
        wk_claims claims = {0};
        if (alternative.count > WK_MOST_CLAIMS || wk_claim(rig, &claims, alternative)) {
            return true;
        }
    }
    return false;
}

bool wk_implies(const wick_rig *rig, wk_when given, wk_when then) {
    if (given.count > WK_MOST_CLAIMS || then.count > WK_MOST_CLAIMS) {
        return false;
    }
    wk_when alternative;
    for (int next = 0; wk_next_alternative(given, &next, &alternative);) {
        wk_claims claims;
        claims.count = 0;
        if (wk_claim(rig, &claims, alternative) && !wk_claims_ensure(rig, &claims, then)) {
            return false;
        }
    }
    return true;
}
