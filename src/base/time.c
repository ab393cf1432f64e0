#include "base/maths.h"

wick_time wick_seconds(double seconds) {
    return wk_nearest_flick(seconds * (double)WICK_SECOND);
}

wick_time wick_ms(double milliseconds) {
    return wk_nearest_flick(milliseconds * (double)WICK_MILLISECOND);
}

wick_time wick_ticks(int64_t count, int per_second) {
    if (count < 0 || per_second <= 0) {
        return -1;
    }
    wick_time time = wk_mul_div(count, WICK_SECOND, per_second / 2, per_second).quotient;
    return time < WK_NEVER ? time : -1;
}

double wick_to_seconds(wick_time time) {
    return (double)time / (double)WICK_SECOND;
}

double wick_to_ms(wick_time time) {
    return (double)time / (double)WICK_MILLISECOND;
}
