/* What one layer shows, and what all of a part's layers show together. */
#ifndef WK_CONTROL_MIX_H
#define WK_CONTROL_MIX_H

#include "control/tree.h"

void wk_layer_mix(const wick_controller *controller, int layer, wick_time elapsed, wk_mix *mix);

typedef struct wk_composite {
    uint64_t channels; /* the bits of those that have left their rest value */
    struct {
        double value;
        double weight; /* of the layers in it so far, when weights are normalised */
    } channel[WICK_MAX_CHANNELS];
    wk_pictures pictures;
} wk_composite;

/* Lays the layers whose bits are in `layers` over one another, as they are now. */
void wk_compose(const wick_controller *controller, uint64_t layers, wk_composite *composite);

float wk_composite_channel(const wk_composite *composite, const wick_sheet *sheet, int channel);

#endif
