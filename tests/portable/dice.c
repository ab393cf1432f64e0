#include "portable/golden.h"

static float roll_coordinate(test_random *random) {
    static const float EDGES[] = {0, -0.0f, 1, -1, 0.5f, -0.5f, 2, 1e-30f};
    return test_one_in(random, 3) ? EDGES[test_below(random, COUNT(EDGES))]
                                  : test_between(random, -2, 2);
}

static wick_time roll_step(test_random *random) {
    switch (test_below(random, 40)) {
    case 0:
        return 0;
    case 1:
        return wick_seconds(test_between(random, 0, 9));
    case 2:
        return 1;
    default:
        return test_one_in(random, 2) ? wick_ticks(1, 60) : wick_ms(test_between(random, 0, 70));
    }
}

dice roll(golden_run *run) {
    test_random *random = &run->random;
    dice d = {.choice = test_below(random, 1 << 30)};
    for (int i = 0; i < COUNT(d.heads); i++) {
        d.heads[i] = test_one_in(random, 2);
    }
    d.share = test_between(random, 0, 1);
    d.spot.x = roll_coordinate(random);
    d.spot.y = roll_coordinate(random);
    d.step = roll_step(random);
    d.fade = test_one_in(random, 4) ? 0 : wick_ms(test_between(random, 0, 400));
    return d;
}

wick_placement roll_placement(golden_run *run) {
    dice place = roll(run);
    dice size = roll(run);
    return (wick_placement){.x = place.spot.x * 300,
                            .y = place.spot.y * 300,
                            .rotation = place.heads[0] ? size.share * 1000 - 500 : 0,
                            .flip_x = place.heads[1],
                            .flip_y = place.heads[2],
                            .has_scale = place.heads[3],
                            .scale_x = size.spot.x,
                            .scale_y = size.spot.y};
}
