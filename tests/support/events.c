#include "support/events.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

wick_events *test_events(unsigned mask) {
    static wick_event items[16384];
    static wick_motion motion[8];
    static wick_events events;
    events =
        (wick_events){.items = items, .capacity = WK_COUNT(items), .mask = mask, .motion = motion};
    return &events;
}

static void describe(char *text, size_t size, const wick_event *items, int count) {
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; i < count && used < size; i++) {
        used += (size_t)snprintf(text + used, size - used, "%s%.10g %s %s%s", i ? ", " : "",
                                 wick_to_ms(items[i].time), wick_event_kind_name(items[i].kind),
                                 items[i].name, items[i].aborted ? " aborted" : "");
    }
}

const char *test_events_text(const wick_events *events) {
    static char text[4096];
    describe(text, sizeof text, events->items, events->count);
    return text;
}

const char *test_step_for(wick_animator *animator, double milliseconds, unsigned mask) {
    wick_events *events = test_events(mask);
    cr_assert_eq(wick_animator_update(animator, MS(milliseconds), events), WICK_OK);
    return test_events_text(events);
}

const char *test_step(wick_animator *animator, double milliseconds) {
    return test_step_for(animator, milliseconds, 0);
}

static int by_frame(const void *a, const void *b) {
    return ((const wick_pose_frame *)a)->frame - ((const wick_pose_frame *)b)->frame;
}

/* In order of number, since the order within a dissolve does not show. */
static void print_part(FILE *out, wick_pose_part part) {
    qsort(part.frames, (size_t)part.frame_count, sizeof *part.frames, by_frame);
    const char *space = "";
    for (int i = 0; i < part.frame_count; i++) {
        const wick_pose_frame *frame = &part.frames[i];
        if (frame->frame == WICK_BLANK_FRAME || frame->weight == 0) {
            continue;
        }
        fprintf(out, "%s%d%s", space, frame->frame, frame->flip_x ? "~" : "");
        if (frame->weight < 0.9999f) {
            fprintf(out, "*%.3g", frame->weight);
        }
        if (frame->opacity != 1) {
            fprintf(out, "@%.3g", frame->opacity);
        }
        space = " ";
    }
}

static bool shows(const wick_pose_part *part) {
    for (int i = 0; i < part->frame_count; i++) {
        if (part->frames[i].frame != WICK_BLANK_FRAME && part->frames[i].weight > 0) {
            return true;
        }
    }
    return false;
}

const char *test_pose_text(const wick_pose *pose) {
    static char text[1024];
    text[0] = '\0';
    FILE *out = fmemopen(text, sizeof text, "w");
    for (int i = 0; i < pose->count; i++) {
        if (shows(&pose->parts[i])) {
            fputs(ftell(out) > 0 ? " | " : "", out);
            print_part(out, pose->parts[i]);
        }
    }
    fclose(out);
    return text;
}

void test_history_add(test_history *history, const wick_events *events, wick_time step) {
    bool in_order = events->dropped == 0;
    if (events->count > 0) {
        size_t size = (size_t)(history->count + events->count) * sizeof(wick_event);
        wick_event *items = realloc(history->items, size);
        if (!items) {
            abort();
        }
        history->items = items;
    }
    for (int i = 0; i < events->count; i++) {
        wick_event event = events->items[i];
        in_order &= event.time >= (i ? events->items[i - 1].time : 0) && event.time <= step;
        event.time += history->now;
        history->items[history->count++] = event;
    }
    if (!in_order) {
        cr_assert_fail("dropped or out of order: %s", test_events_text(events));
    }
    history->now += step;
    history->travelled += events->motion ? events->motion->dx : 0;
}

void test_history_free(test_history *history) {
    free(history->items);
    *history = (test_history){0};
}

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_event(const wick_event *a, const wick_event *b) {
    return a->kind == b->kind && a->time == b->time && same_text(a->name, b->name) &&
           same_text(a->clip, b->clip) && a->layer == b->layer && a->aborted == b->aborted &&
           a->is_box == b->is_box && a->rect.x == b->rect.x && a->rect.width == b->rect.width;
}

static void describe_from(char *text, size_t size, const test_history *history, int from) {
    int left = history->count - from;
    describe(text, size, left > 0 ? history->items + from : NULL, left < 10 ? left : 10);
}

const char *test_history_difference(const test_history *a, const test_history *b) {
    int same = 0;
    while (same < a->count && same < b->count && same_event(&a->items[same], &b->items[same])) {
        same++;
    }
    if (same == a->count && same == b->count) {
        return a->travelled == b->travelled ? NULL : "the motion differs";
    }
    static char text[1100];
    char first[512];
    char second[512];
    describe_from(first, sizeof first, a, same > 3 ? same - 3 : 0);
    describe_from(second, sizeof second, b, same > 3 ? same - 3 : 0);
    snprintf(text, sizeof text, "event %d differs:\n%s\n%s", same, first, second);
    return text;
}

int test_history_open(const test_history *history, const char *name) {
    bool open[WICK_MAX_LAYERS] = {0};
    int count = 0;
    for (int i = 0; i < history->count; i++) {
        const wick_event *event = &history->items[i];
        if ((event->kind & TEST_SPANS) && strcmp(event->name, name) == 0) {
            bool opens = event->kind == WICK_EVENT_OPEN;
            if (open[event->layer] == opens) {
                return -1;
            }
            open[event->layer] = opens;
            count += opens ? 1 : -1;
        }
    }
    return count;
}

wick_time test_random_cut(test_random *random, wick_time left) {
    wick_time cut = MS(10 * test_below(random, 8));
    if (test_one_in(random, 3)) {
        cut = (wick_time)(test_next(random) % (uint64_t)(left + 1));
    } else if (test_one_in(random, 3)) {
        cut += test_below(random, 3) - (cut > 0);
    }
    return cut < left ? cut : left;
}
