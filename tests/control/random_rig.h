/* Random rigs, and random inputs for them. */
#ifndef TEST_CONTROL_RANDOM_RIG_H
#define TEST_CONTROL_RANDOM_RIG_H

#include "flipwick/control.h"
#include "support/random.h"

/* A rig over a test_random_sheet, for wick_rig_destroy: layers of states, trees and a
 * group, with facing, and transitions that use every setting. */
wick_rig *random_rig(test_random *random, const wick_sheet *sheet, int most_layers);

/* One call that a game might make. */
void random_input(test_random *random, wick_controller *controller);

#endif
