/* Laying layers over one another. */
#include "control/mix.h"

/* Less than this of the layers below is rounding, not something to show. */
#define NEGLIGIBLE 1e-4F

/* `sum` and `cover` are as in a wk_mix. Where the cover is below 1, because one side of a fade
 * lacks the channel, the value from below comes through. */
static double blend(const wk_layer *layer, double weight, double below, double rest, double sum,
                    double cover) {
    return below + weight * (layer->additive ? sum : sum + cover * (rest - below));
}

static void blend_normalized(const wk_layer *layer, double weight, double rest, double sum,
                             double cover, double *value, double *total) {
    if (cover <= 0) {
        return;
    }
    double kept = layer->additive ? *total : 0;
    double own = rest + sum / cover;
    double mean = kept + weight > 0 ? (*value * kept + own * weight) / (kept + weight) : rest;
    *value += cover * (mean - *value);
    *total += cover * (kept + weight - *total);
}

static void add_channels(const wick_rig *rig, const wk_layer *layer, float weight,
                         const wk_mix *mix, wk_composite *composite) {
    for (uint64_t left = mix->channels & layer->mask_channels; left; left &= left - 1) {
        int channel = wk_first_channel(left);
        double rest = (double)rig->sheet->channels[channel].rest;
        double sum = mix->channel[channel].sum;
        double cover = mix->channel[channel].cover;
        double *value = &composite->channel[channel].value;
        double *total = &composite->channel[channel].weight;
        if (!(composite->channels >> channel & 1)) {
            composite->channels |= UINT64_C(1) << channel;
            *value = rest;
            *total = 0;
        }
        if (rig->normalize_weights) {
            blend_normalized(layer, weight > 0 ? (double)weight : 0, rest, sum, cover, value,
                             total);
        } else {
            *value = blend(layer, (double)wk_clamp01(weight), *value, rest, sum, cover);
        }
    }
}

static void stack_pictures(wk_pictures *below, const wk_pictures *layer, float opacity) {
    int levels = below->levels;
    for (int i = 0; i < layer->count; i++) {
        wk_shown shown = layer->shown[i];
        shown.level = (uint16_t)(shown.level + levels);
        shown.opacity *= opacity;
        wk_pictures_add(below, shown);
    }
}

/* Squeezes what is below into the start of the line, and gives the layer the rest. */
static void overwrite_pictures(wk_pictures *below, const wk_pictures *layer, float weight) {
    float kept = 1 - weight * layer->cover;
    if (kept < NEGLIGIBLE) {
        kept = 0;
        wk_pictures_clear(below);
    }
    for (int i = 0; i < below->count; i++) {
        below->shown[i].from *= kept;
        below->shown[i].weight *= kept;
    }
    for (int i = 0; i < layer->count; i++) {
        wk_shown shown = layer->shown[i];
        shown.from = kept + shown.from * weight;
        shown.weight *= weight;
        wk_pictures_add(below, shown);
    }
}

static void add_pictures(const wk_layer *layer, float weight, const wk_mix *mix,
                         wk_pictures *below) {
    if (layer->additive) {
        stack_pictures(below, &mix->pictures, weight);
    } else if (layer->show_mix || weight >= 0.5F) {
        overwrite_pictures(below, &mix->pictures, layer->show_mix ? weight : 1);
    }
}

void wk_compose(const wick_controller *controller, uint64_t layers, wk_composite *composite) {
    const wick_rig *rig = controller->rig;
    wick_time now = wk_clock_now(&controller->clock);
    composite->channels = 0;
    wk_pictures_clear(&composite->pictures);
    for (int i = 0; i < rig->layer_count; i++) {
        const wk_machine *machine = wk_machine_at(controller, i);
        bool idle = !wk_state_of(rig, machine->state)->motion && !wk_track_fading(&machine->track);
        if (idle || !(layers >> i & 1)) {
            continue;
        }
        wk_mix mix;
        wk_layer_mix(controller, i, now, &mix);
        float weight = wk_machine_weight(machine, now);
        add_channels(rig, &rig->layers[i], weight, &mix, composite);
        if (rig->layers[i].mask_picture) {
            add_pictures(&rig->layers[i], wk_clamp01(weight), &mix, &composite->pictures);
        }
    }
}

float wk_composite_channel(const wk_composite *composite, const wick_sheet *sheet, int channel) {
    return composite->channels >> channel & 1 ? (float)composite->channel[channel].value
                                              : sheet->channels[channel].rest;
}
