/* The heart of 1D weights, for callers whose thresholds are known to be sound. */
#ifndef WK_BLEND_LINEAR_H
#define WK_BLEND_LINEAR_H

typedef struct wk_between {
    int below;    /* the last threshold not above the value, or the first */
    double share; /* of the one after it */
} wk_between;

static inline wk_between wk_between_thresholds(const float *thresholds, int count, float value) {
    wk_between at = {0, 0};
    for (int i = 1; i < count; i++) {
        at.below += thresholds[i] <= value;
    }
    if (at.below + 1 < count && value > thresholds[at.below]) {
        double low = thresholds[at.below];
        at.share = (value - low) / (thresholds[at.below + 1] - low);
    }
    return at;
}

#endif
