#include "play/teller.h"

const char *wick_event_kind_name(wick_event_kind kind) {
    static const char *const names[] = {"event", "open",   "close", "start",
                                        "loop",  "finish", "enter", "exit"};
    for (int bit = 0; bit < WK_COUNT(names); bit++) {
        if ((unsigned)kind == 1U << bit) {
            return names[bit];
        }
    }
    return "unknown";
}

wick_time wk_teller_scaled_time(const wk_teller *teller) {
    wick_time since = teller->at - teller->start.quotient;
    if (since <= 0) {
        return 0;
    }
    int64_t rounding_up = WK_ONE - teller->start.remainder + teller->speed - 1;
    return wk_mul_div(since - 1, WK_ONE, rounding_up, teller->speed).quotient;
}
