#include "control/fixture.h"

#include "base/memory.h"
#include "flipwick/load.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

wick_controller *hero;

static const char preamble[] =
    "flipwick: 1\n"
    "sheet: {file: cells.bmp, cell: [16, 16]}\n"
    "parameters: {go: trigger, t1: trigger, t2: trigger, t3: trigger, t4: trigger,\n"
    "  brief: {type: trigger, lasts: 100ms}, f: float, g: float, n: int, on: bool}\n"
    "clips:\n"
    "  a: {frames: 0-3}\n"
    "  b: {frames: 8-15}\n"
    "  long: {frames: 0-9}\n"
    "  once: {frames: 4-7, repeat: 1}\n";

static struct {
    wick_rig *rig;
    wick_controller *controller;
} kept[128];
static int kept_count;

static void destroy_kept(void) {
    while (kept_count-- > 0) {
        wick_controller_destroy(kept[kept_count].controller);
        wick_rig_destroy(kept[kept_count].rig);
    }
}

/* Every file is a grey 24-bit BMP of 64 x 64. */
static wick_status read_image(void *user, const char *path, size_t limit,
                              const wick_allocator *allocator, void **data, size_t *size) {
    (void)user, (void)path, (void)limit;
    static const uint8_t header[54] = {
        'B', 'M', 0x36, 0x30, [10] = 54, [14] = 40, [18] = 64, [22] = 64, [26] = 1, [28] = 24};
    *size = sizeof header + 64 * 64 * 3;
    *data = wk_alloc(allocator, *size);
    memcpy(memset(*data, 128, *size), header, sizeof header);
    return WICK_OK;
}

static wick_controller *load_with(const char *format, va_list arguments) {
    char text[8192];
    char *rest = stpcpy(text, preamble);
    vsnprintf(rest, sizeof text - sizeof preamble, format, arguments);
    wick_error error;
    wick_rig *rig = wick_rig_load_memory(text, strlen(text), "test.rig.yaml",
                                         &(wick_load_options){.files.read = read_image}, &error);
    cr_assert_not_null(rig, "%s\n%s", error.message, rest);
    hero = wick_controller_create(rig, &error);
    cr_assert_not_null(hero, "%s", error.message);
    cr_assert_lt(kept_count, WK_COUNT(kept));
    if (kept_count == 0) {
        atexit(destroy_kept);
    }
    kept[kept_count].rig = rig;
    return kept[kept_count++].controller = hero;
}

wick_controller *load(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    load_with(format, arguments);
    va_end(arguments);
    return hero;
}

wick_controller *start(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    load_with(format, arguments);
    va_end(arguments);
    step(0);
    return hero;
}

const char *step_for(double milliseconds, unsigned mask) {
    wick_events *events = test_events(mask);
    cr_assert_eq(wick_controller_update(hero, MS(milliseconds), events), WICK_OK);
    return test_events_text(events);
}

const char *step(double milliseconds) {
    return step_for(milliseconds, 0);
}

const char *after(double milliseconds) {
    static char text[128];
    step(milliseconds);
    wick_layer_status now = status();
    snprintf(text, sizeof text, "%s%s%s", now.state, now.next ? ">" : "", now.next ? now.next : "");
    return text;
}

void fire(const char *trigger) {
    EXPECT_OK(wick_controller_fire(hero, trigger));
}

void set(const char *parameter, double value) {
    const wick_rig *rig = wick_controller_rig(hero);
    switch (wick_rig_parameter_type(rig, wick_rig_find_parameter(rig, parameter))) {
    case WICK_PARAMETER_INT:
        EXPECT_OK(wick_controller_set_int(hero, parameter, (int32_t)value));
        break;
    case WICK_PARAMETER_BOOL:
        EXPECT_OK(wick_controller_set_bool(hero, parameter, value != 0));
        break;
    default:
        EXPECT_OK(wick_controller_set_float(hero, parameter, (float)value));
    }
}

wick_layer_status status(void) {
    return wick_controller_status(hero, NULL);
}

float channel(wick_channel which) {
    return wick_controller_channel(hero, NULL, (int)which);
}

const wick_pose *pose(void) {
    static wick_pose_part parts[64];
    static wick_pose made;
    made = (wick_pose){parts, .capacity = wick_controller_pose_capacity(wick_controller_rig(hero))};
    cr_assert_leq(made.capacity, WK_COUNT(parts));
    EXPECT_OK(wick_controller_pose(hero, &made));
    return &made;
}

const char *picture(void) {
    return test_pose_text(pose());
}

const char *weights(void) {
    static char text[512];
    wick_clip_weight found[16];
    int count = wick_controller_weights(hero, NULL, found, WK_COUNT(found));
    int used = 0;
    text[0] = '\0';
    for (int i = 0; i < count; i++) {
        if (found[i].weight > 0) {
            used += snprintf(text + used, sizeof text - (size_t)used, "%s%s %.3g", used ? ", " : "",
                             found[i].clip, found[i].weight);
        }
    }
    return text;
}
