#include "cast.h"

#include "bench.h"

#include <stdlib.h>

enum {
    COLUMNS = 8,
    PAGE_WIDTH = COLUMNS * CAST_SIDE,
    PAGE_HEIGHT = CLIP_COUNT * CAST_SIDE
};

const cast_clip cast_clips[CLIP_COUNT] = {
    {"idle", 0 * COLUMNS, 8, 8, false, 0},      {"walk", 1 * COLUMNS, 8, 7, false, 0x22},
    {"jog", 2 * COLUMNS, 8, 6, false, 0x22},    {"run", 3 * COLUMNS, 8, 5, false, 0x22},
    {"sprint", 4 * COLUMNS, 8, 4, false, 0x22}, {"jump", 5 * COLUMNS, 4, 6, true, 0},
    {"fall", 6 * COLUMNS, 4, 6, false, 0},      {"attack", 7 * COLUMNS, 6, 5, true, 0x04},
    {"hurt", 8 * COLUMNS, 4, 6, true, 0}};

static void *require(void *made, const wick_error *error) {
    bench_require(made != NULL, error->message);
    return made;
}

/* A disc in each cell, in a colour of its own. */
static void add_frames(wick_sheet_builder *builder, int tint) {
    wick_color *pixels = bench_alloc((size_t)PAGE_WIDTH * PAGE_HEIGHT, sizeof *pixels);
    for (int y = 0; y < PAGE_HEIGHT; y++) {
        for (int x = 0; x < PAGE_WIDTH; x++) {
            int dx = x % CAST_SIDE - CAST_SIDE / 2;
            int dy = y % CAST_SIDE - CAST_SIDE / 2;
            bool inside = dx * dx + dy * dy < CAST_SIDE * CAST_SIDE / 4;
            pixels[y * PAGE_WIDTH + x] = (wick_color){
                (uint8_t)x, (uint8_t)y, (uint8_t)((x ^ y) + tint * 37), inside ? 255 : 0};
        }
    }
    wick_sheet_builder_add_page(builder, &(wick_image){PAGE_WIDTH, PAGE_HEIGHT, &pixels->r});
    wick_sheet_builder_add_grid(builder, 0, &(wick_grid){CAST_SIDE, CAST_SIDE, 0, 0});
    free(pixels);
}

static void add_clip(wick_sheet_builder *builder, const cast_clip *clip) {
    wick_clip_frame frames[COLUMNS];
    wick_event_def events[COLUMNS];
    wick_clip_def def = {
        .name = clip->name, .frames = frames, .repeat = clip->once, .events = events};
    for (int i = 0; i < clip->frame_count; i++) {
        frames[def.frame_count++] = (wick_clip_frame){.frame = clip->first_frame + i,
                                                      .has_duration = true,
                                                      .duration = clip->frame_ticks * CAST_TICK};
        if (clip->event_frames >> i & 1) {
            events[def.event_count++] = (wick_event_def){.name = "sound", .frame = i};
        }
    }
    wick_sheet_builder_add_clip(builder, &def);
}

wick_sheet *cast_make_sheet(void) {
    return cast_make_tinted_sheet(0);
}

wick_sheet *cast_make_tinted_sheet(int tint) {
    wick_error error;
    wick_sheet_builder *builder = require(wick_sheet_builder_create(NULL, &error), &error);
    add_frames(builder, tint);
    for (int i = 0; i < CLIP_COUNT; i++) {
        add_clip(builder, &cast_clips[i]);
    }
    return require(wick_sheet_builder_finish(builder, &error), &error);
}

static void add_layer(wick_rig_builder *builder) {
    const wick_time fade = CAST_FADE_TICKS * CAST_TICK;
    const char *moving = "speed > 0.1 and grounded";
    const char *still = "speed <= 0.1 and grounded";
    wick_tree_def gaits = {.by = "speed",
                           .motions = WICK_LIST(wick_motion_def, {.clip = "walk"}, {.clip = "jog"},
                                                {.clip = "run"}, {.clip = "sprint"}),
                           .has_range = true,
                           .range_low = 1,
                           .range_high = 4};
    wick_layer_def layer = {
        .states = WICK_LIST(wick_state_def, {.name = "idle", .clip = "idle"},
                            {.name = "move", .blend = &gaits}, {.name = "jump", .clip = "jump"},
                            {.name = "fall", .clip = "fall"}, {.name = "attack", .clip = "attack"},
                            {.name = "hurt", .clip = "hurt"}),
        .transitions =
            WICK_LIST(wick_transition_def,
                      {.from = WICK_NAMES("any"), .to = "hurt", .when = "hit", .to_self = true},
                      {.from = WICK_NAMES("idle"), .to = "move", .when = moving, .fade = fade},
                      {.from = WICK_NAMES("idle"), .to = "jump", .when = "not grounded"},
                      {.from = WICK_NAMES("idle"), .to = "attack", .when = "attack"},
                      {.from = WICK_NAMES("move"), .to = "idle", .when = still, .fade = fade},
                      {.from = WICK_NAMES("move"), .to = "jump", .when = "not grounded"},
                      {.from = WICK_NAMES("move"), .to = "attack", .when = "attack"},
                      {.from = WICK_NAMES("jump"), .to = "fall", .has_after = true, .after = 1},
                      {.from = WICK_NAMES("fall"), .to = "idle", .when = still, .fade = fade},
                      {.from = WICK_NAMES("fall"), .to = "move", .when = moving, .fade = fade},
                      {.from = WICK_NAMES("attack"),
                       .to = "idle",
                       .has_after = true,
                       .after = 1,
                       .fade = fade},
                      {.from = WICK_NAMES("hurt"),
                       .to = "idle",
                       .has_after = true,
                       .after = 1,
                       .fade = fade})};
    wick_rig_builder_add_layer(builder, &layer);
}

wick_rig *cast_make_rig(const wick_sheet *sheet) {
    static const wick_parameter_def parameters[PARAMETER_COUNT] = {
        {.name = "speed"},
        {.name = "grounded", .type = WICK_PARAMETER_BOOL, .initial = 1},
        {.name = "attack", .type = WICK_PARAMETER_TRIGGER},
        {.name = "hit", .type = WICK_PARAMETER_TRIGGER}};
    wick_error error;
    wick_rig_builder *builder = require(wick_rig_builder_create(sheet, NULL, &error), &error);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        wick_rig_builder_add_parameter(builder, &parameters[i]);
    }
    add_layer(builder);
    return require(wick_rig_builder_finish(builder, &error), &error);
}

/* Seven in ten change the speed, a quarter of those to a standstill. The rest leave the ground or
 * land, attack, or are hit. */
cast_input *cast_make_inputs(int crowd, size_t count) {
    cast_input *inputs = bench_alloc(count, sizeof *inputs);
    unsigned long long random = 1;
    for (size_t i = 0; i < count; i++) {
        cast_input *input = &inputs[i];
        int kind = bench_random(&random, 100);
        input->who = bench_random(&random, crowd);
        if (kind < 70) {
            input->parameter = PARAMETER_SPEED;
            input->value = kind % 4 ? 0.5F + (float)bench_random(&random, 256) / 64 : 0;
        } else if (kind < 90) {
            input->parameter = PARAMETER_GROUNDED;
            input->value = kind >= 73 ? 1.0F : 0.0F;
        } else {
            input->parameter = kind < 97 ? PARAMETER_ATTACK : PARAMETER_HIT;
            input->value = 1;
        }
    }
    return inputs;
}
