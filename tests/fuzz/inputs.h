/* All that a game might do to a controller, with values that are often extreme. */
#ifndef TEST_FUZZ_INPUTS_H
#define TEST_FUZZ_INPUTS_H

#include "flipwick/control.h"
#include "support/random.h"

/* Usually under a second; sometimes none, a flick, or days. */
wick_time fuzz_time(test_random *random);

/* Makes one call that changes the controller. */
void fuzz_input(test_random *random, wick_controller *controller);

/* Makes every call that only looks at it. */
void fuzz_queries(test_random *random, const wick_controller *controller);

#endif
