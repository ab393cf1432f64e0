/* Reasoning about conditions. Where one is too long to settle, the answer is the cautious one. */
#ifndef WK_CHECK_LOGIC_H
#define WK_CHECK_LOGIC_H

#include "rig/rig.h"

enum {
    WK_MOST_CLAIMS = 48
};

/* Conditions that are all taken to hold. Start it zeroed. */
typedef struct wk_claims {
    wk_condition items[WK_MOST_CLAIMS];
    int count;
} wk_claims;

/* The alternative of `when` that starts at `*next`, which it moves on. An empty `when` has one
 * alternative, which is empty. False after the last. */
bool wk_next_alternative(wk_when when, int *next, wk_when *alternative);

/* Adds an alternative. False, adding nothing, if there is no room or no values could meet them
 * all. */
bool wk_claim(const wick_rig *rig, wk_claims *claims, wk_when alternative);

/* Whether `when` is sure to hold, given the claims. */
bool wk_claims_ensure(const wick_rig *rig, const wk_claims *claims, wk_when when);

/* False only if no values meet it. */
bool wk_can_hold(const wick_rig *rig, wk_when when);

/* Whether `then` is sure to hold whenever `given` does. */
bool wk_implies(const wick_rig *rig, wk_when given, wk_when then);

#endif
