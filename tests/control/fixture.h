/* One controller, of a rig written in YAML.
 *
 * Every rig starts with these, over 16 frames of 16 x 16 that last 100 ms each:
 *   clips       a (0-3), b (8-15) and long (0-9), which loop; once (4-7), which does not
 *   triggers    go, t1, t2, t3, t4, and brief, which lasts 100 ms
 *   others      the floats f and g, the int n, the bool on
 * The text given follows the clips, so lines indented by two add more. Any image that it names
 * exists. Rigs and controllers live until the test ends. */
#ifndef TEST_CONTROL_FIXTURE_H
#define TEST_CONTROL_FIXTURE_H

#include "base/report.h"
#include "flipwick/control.h"
#include "support/events.h"

/* The controller that the calls below act on. */
extern wick_controller *hero;

/* Makes `hero` afresh. `load` does not update it; `start` gives it its first update, of 0. */
wick_controller *load(const char *format, ...) WK_PRINTF(1);
wick_controller *start(const char *format, ...) WK_PRINTF(1);

/* The text of one layer, and of a rig with no other. Both lists are in YAML's flow style. */
#define LAYER(name, settings, states, transitions)                                                 \
    "  - {name: " name ", " settings " states: {" states "}, transitions: [" transitions "]}\n"
#define MACHINE(states, transitions) "layers:\n" LAYER("base", "", states, transitions)

/* States that play a, b and once, and three that play nothing. */
#define STATES "A: {clip: a}, B: {clip: b}, C: {clip: once}, D: {}, E: {}, F: {}"

/* Update by some milliseconds, and give the events as text: all, or those of the kinds wanted. */
const char *step(double milliseconds);
const char *step_for(double milliseconds, unsigned mask);

/* Updates, and gives the first layer's state: "A", or "A>B" during a fade. */
const char *after(double milliseconds);

void fire(const char *trigger);
void set(const char *parameter, double value);

/* Of the first layer, and of the first part. */
wick_layer_status status(void);
float channel(wick_channel which);

/* The pose, valid until the next call, and the same as text. */
const wick_pose *pose(void);
const char *picture(void);

/* The first layer's weights, such as "a 0.3, b 0.7", leaving out those of 0. */
const char *weights(void);

#define EXPECT_CLIP_AT(name, milliseconds)                                                         \
    (EXPECT_TEXT(status().clip, name), EXPECT_MS(status().sample.time, milliseconds))

#endif
