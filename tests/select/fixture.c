#include "select/fixture.h"

#include <stdio.h>

wick_animator hero;
wick_selector *selector;

static int selector_dimensions;
static char heard[512];

static void listen(void *user, const char *old_clip, const char *new_clip) {
    const char *playing = wick_animator_clip_name(user);
    size_t used = strlen(heard);
    snprintf(heard + used, sizeof heard - used, "%s%s>%s while %s", used ? ", " : "",
             old_clip ? old_clip : "none", new_clip, playing ? playing : "none");
}

const char *changes(void) {
    static char text[sizeof heard];
    memcpy(text, heard, sizeof text);
    heard[0] = '\0';
    return text;
}

void start(int dimensions, wick_selector_options options, const wick_node *nodes, int count) {
    finish();
    hero = wick_animator_make(TEST_SHEET(
        {"idle", .frame_count = 4},
        {"walk", .frame_count = 4, .events = WICK_LIST(wick_event_def, {"step", .frame = 2})},
        {"run", .frame_count = 8, .events = WICK_LIST(wick_event_def, {"step", .frame = 4})},
        {"attack", .frame_count = 4, .repeat = 1}, {"land", .frame_count = 4, .repeat = 1}));
    selector_dimensions = dimensions;
    selector = dimensions == 1 ? wick_selector_create_1d(&options, NULL)
                               : wick_selector_create_2d(&options, NULL);
    cr_assert_not_null(selector);
    EXPECT_OK(wick_selector_on_clip_changed(selector, listen, &hero));
    for (int i = 0; i < count; i++) {
        EXPECT_OK(wick_selector_add_node(selector, &hero, &nodes[i], NULL));
    }
    changes();
}

void finish(void) {
    wick_selector_destroy(selector);
    selector = NULL;
}

void start_gaits(int dimensions, wick_selector_options options) {
    start(dimensions, options,
          NODES(PACED(0, 0, "idle", 1), PACED(1, 0, "walk", 1), PACED(3, 0, "run", 2)));
}

const char *steer(float x, float y) {
    EXPECT_OK(selector_dimensions == 1 ? wick_selector_set_1d(selector, &hero, x)
                                       : wick_selector_set_2d(selector, &hero, x, y));
    return wick_animator_clip_name(&hero);
}

const char *tick(double milliseconds) {
    EXPECT_OK(wick_animator_update(&hero, MS(milliseconds), NULL));
    EXPECT_OK(wick_selector_evaluate(selector, &hero));
    return wick_animator_clip_name(&hero);
}
