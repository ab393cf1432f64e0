/* One animator, and a selector for it that is destroyed when the test ends. */
#ifndef TEST_SELECT_FIXTURE_H
#define TEST_SELECT_FIXTURE_H

#include "flipwick/select.h"
#include "support/events.h"

/* Its sheet has the loops "idle", "walk" (4 x 100 ms, with "step" on frame 2) and "run" (8 x 100,
 * with "step" on frame 4), and "attack" and "land", which play 4 x 100 once. */
extern wick_animator hero;
extern wick_selector *selector;

/* Each makes both afresh, and adds the nodes with the animator at hand. */
void start(int dimensions, wick_selector_options options, const wick_node *nodes, int count);
void finish(void);

#define NODE(at_x, at_y, name)                                                                     \
    { .x = (at_x), .y = (at_y), .clip = (name) }
#define PACED(at_x, at_y, name, pace)                                                              \
    { .x = (at_x), .y = (at_y), .clip = (name), .has_speed = true, .speed = (pace) }
#define NODES(...) WICK_LIST(wick_node, __VA_ARGS__)
#define DEFAULTS ((wick_selector_options){0})

/* Idle at 0, walk at 1 and run at 3, along x, at speeds 1, 1 and 2. */
void start_gaits(int dimensions, wick_selector_options options);

/* Sets the value, in a selector of either kind, and gives the clip that then plays. */
const char *steer(float x, float y);

/* Updates the animator, evaluates, and gives the clip that then plays. */
const char *tick(double milliseconds);

/* What the callback has heard since the last call: "idle>walk while idle". */
const char *changes(void);

#endif
