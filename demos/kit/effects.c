#include "kit/effects.h"

#include <math.h>

void effects_add(effect_pool *self, const char *clip, wick_vec2 at, bool flip_x) {
    self->items[self->next] = (effect){clip, {roundf(at.x), roundf(at.y)}, flip_x, 0};
    self->next = (self->next + 1) % COUNT(self->items);
}

void effects_update(effect_pool *self, const demo_art *art) {
    for (effect *item = self->items; item < self->items + COUNT(self->items); item++) {
        if (item->clip) {
            wick_clip_id clip = wick_sheet_find_clip(art->effects, item->clip);
            item->age += TICK;
            item->clip = item->age < wick_sheet_clip_length(art->effects, clip) ? item->clip : NULL;
        }
    }
}

void effects_draw(const effect_pool *self, const demo_context *demo, int layer) {
    for (const effect *item = self->items; item < self->items + COUNT(self->items); item++) {
        if (item->clip) {
            wick_placement place = {
                .x = item->at.x, .y = item->at.y, .flip_x = item->flip_x, .layer = layer};
            wick_draw_clip(demo->renderer, demo->art.effects, item->clip, item->age, &place, NULL);
        }
    }
}

void draw_shadow(const demo_context *demo, wick_vec2 at, float scale) {
    wick_placement place = scaled_at(roundf(at.x), roundf(at.y), scale);
    place.has_opacity = true;
    place.opacity = 0.3F;
    place.layer = LAYER_SHADOWS;
    wick_draw_clip(demo->renderer, demo->art.effects, "shadow", 0, &place, NULL);
}
