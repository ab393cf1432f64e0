/* A sheet whose clips differ in direction, repeats, ending and timing, and carry every mark. */
#include "portable/golden.h"

enum {
    SIDE = 64,
    SHEET_FRAMES = 16,
    MOST_FRAMES = 7
};

static const wick_clip_def CLIPS[] = {
    {.name = "idle", .direction = WICK_PINGPONG},
    {.name = "walk"},
    {.name = "run", .loop_from = 1},
    {.name = "back", .direction = WICK_REVERSE, .flip_x = true},
    {.name = "slash", .repeat = 1},
    {.name = "spin", .repeat = 3, .end = WICK_END_FIRST, .pivot = {WICK_PIVOT_FRACTION, 0.3f, 1}},
    {.name = "vanish", .direction = WICK_PINGPONG_REVERSE, .repeat = 2, .end = WICK_END_HIDE},
    {.name = "look_e", .flip_y = true},
    {.name = "look_se"},
    {.name = "look_s"},
    {.name = "look_n"},
    {.name = "look_ne"},
};

const char *clip_name(const wick_sheet *sheet, int choice) {
    wick_clip_id clip = {(uint16_t)(1 + choice % wick_sheet_clip_count(sheet))};
    return wick_sheet_clip(sheet, clip)->name;
}

static wick_clip_frame clip_frame(int clip, int position) {
    int n = clip * 5 + position;
    float size = (float)(clip + 1);
    return (wick_clip_frame){.frame = n % 13 == 9 ? WICK_BLANK_FRAME : n % SHEET_FRAMES,
                             .has_duration = n % 4 != 0,
                             .duration = n % 11 == 7 ? 0 : wick_ticks(1 + n % 3, 17 + clip),
                             .flip_x = n % 7 == 3,
                             .offset = {(float)(n % 3) * 0.7f, (float)(n % 2)},
                             .motion = {size * 1.1f, (float)position / 3 - 0.5f, size / 7}};
}

static void add_clip(wick_sheet_builder *builder, int index) {
    wick_clip_frame frames[MOST_FRAMES];
    int count = 3 + index % (MOST_FRAMES - 2);
    for (int i = 0; i < count; i++) {
        frames[i] = clip_frame(index, i);
    }
    float size = (float)(index + 1);
    const wick_key keys[] = {{0, 0.1f * size}, {wick_ms(70), 1.3f}, {wick_ms(170.5), -0.2f}};
    const wick_key turns[] = {{wick_ms(20), -33 * size}, {wick_ms(900), 41 * size}};
    const wick_event_def events[] = {{.name = "step", .frame = 1},
                                     {.name = "dust", .has_time = true, .time = wick_ms(33.3)}};
    const wick_window_def windows[] = {{.name = "combo", .first = 1, .last = count - 1}};
    const wick_box_def boxes[] = {
        {.name = "hit", .first = 2, .last = 2, .rect = {size, 2, 5.5f, 3}}};
    const wick_point_def points[] = {
        {.name = "hand", .last = 1, .at = {size, 4.25f}},
        {.name = "hand", .first = 2, .last = count - 1, .at = {9, size}}};
    const wick_curve_def curves[] = {
        {.channel = "glow", .keys = keys, .key_count = COUNT(keys), .step = index % 2 == 1},
        {.channel = index % 2 ? "scale_x" : "y", .keys = keys, .key_count = COUNT(keys)},
        {.channel = index % 3 ? "rotation" : "x", .keys = turns, .key_count = COUNT(turns)}};

    wick_clip_def clip = CLIPS[index];
    clip.frames = frames;
    clip.frame_count = count;
    clip.events = events;
    clip.event_count = COUNT(events);
    clip.windows = windows;
    clip.window_count = COUNT(windows);
    clip.boxes = boxes;
    clip.box_count = COUNT(boxes);
    clip.points = points;
    clip.point_count = COUNT(points);
    clip.curves = curves;
    clip.curve_count = 1 + index % COUNT(curves);
    wick_sheet_builder_add_clip(builder, &clip);
}

/* It has no frames, and only animates channels. */
static void add_blink(wick_sheet_builder *builder) {
    const wick_key keys[] = {{0, 1}, {wick_ms(130), 0.15f}, {wick_ms(310), 0.9f}};
    const wick_curve_def curves[] = {{.channel = "alpha", .keys = keys, .key_count = COUNT(keys)},
                                     {.channel = "flash", .keys = keys, .key_count = 2}};
    wick_sheet_builder_add_clip(builder, &(wick_clip_def){.name = "blink",
                                                          .length = wick_ms(333),
                                                          .curves = curves,
                                                          .curve_count = COUNT(curves)});
}

wick_sheet *golden_sheet(wick_error *error) {
    static uint8_t pixels[SIDE * SIDE * 4];
    wick_sheet_builder *builder = wick_sheet_builder_create(NULL, error);
    if (!builder) {
        return NULL;
    }
    wick_sheet_builder_add_page(builder, &(wick_image){SIDE, SIDE, pixels});
    wick_sheet_builder_add_grid(builder, 0, &(wick_grid){.cell_width = 16, .cell_height = 16});
    wick_sheet_builder_set_pivot(builder, 4, 9, (wick_pivot){WICK_PIVOT_PIXELS, 7.5f, 15});
    wick_sheet_builder_add_box(builder,
                               &(wick_box_def){.name = "body", .last = 11, .rect = {3, 1, 9, 14}});
    wick_sheet_builder_add_event(builder, &(wick_event_def){.name = "glint", .frame = 6});
    wick_sheet_builder_add_channel(builder, "glow", 0.25f);
    for (int i = 0; i < COUNT(CLIPS); i++) {
        add_clip(builder, i);
    }
    add_blink(builder);
    return wick_sheet_builder_finish(builder, error);
}
