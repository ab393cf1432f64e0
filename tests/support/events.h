/* Reading what updates report: as text for single cases, and as a history for property tests. */
#ifndef TEST_SUPPORT_EVENTS_H
#define TEST_SUPPORT_EVENTS_H

#include "flipwick/play.h"
#include "support/clips.h"

#define TEST_SPANS (WICK_EVENT_OPEN | WICK_EVENT_CLOSE)
#define TEST_STATES (WICK_EVENT_ENTER | WICK_EVENT_EXIT)

/* One large buffer that also collects motion, with its mask set. */
wick_events *test_events(unsigned mask);

/* Such as "0 start walk, 100 event step, 150 close hit aborted", with times in milliseconds. The
 * text lasts until the next call. */
const char *test_events_text(const wick_events *events);

/* Updates by some milliseconds, and gives the events as text: all, or those of the kinds wanted. */
const char *test_step(wick_animator *animator, double milliseconds);
const char *test_step_for(wick_animator *animator, double milliseconds, unsigned mask);

/* A pose as text, such as "1*0.75 8*0.25 | 3~@0.5": parts are divided by bars, and each frame has
 * its number, ~ if it is flipped in x, and its weight and opacity where they are not 1. */
const char *test_pose_text(const wick_pose *pose);

/* The events of a run of updates, timed from the first. Start it zeroed. */
typedef struct test_history {
    wick_event *items;
    int count;
    wick_time now;
    double travelled;
} test_history;

/* Appends what an update of `step` reported, which must be whole and in time order. */
void test_history_add(test_history *history, const wick_events *events, wick_time step);
void test_history_free(test_history *history);

/* NULL if they are the same, or else where they first differ. */
const char *test_history_difference(const test_history *a, const test_history *b);

/* How many layers have the window or box open, or -1 if its opens and closes do not alternate. */
int test_history_open(const test_history *history, const char *name);

/* A random part of `left`: often a round time, so that cuts fall on borders, and sometimes 0. */
wick_time test_random_cut(test_random *random, wick_time left);

#endif
