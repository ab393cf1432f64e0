/* Loads a rig and gives two controllers the same inputs. One takes each stretch of time whole and
 * the other in pieces, and the two must agree. The whole input seeds the choices. */
#include "base/maths.h"
#include "fuzz/fuzz.h"
#include "fuzz/inputs.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    ROUNDS = 24,
    ROOM = 8
};

/* Returns how many events there were. */
static int64_t advance(wick_controller *controller, wick_time step) {
    wick_event storage[ROOM];
    wick_motion motion;
    wick_events events = {.items = storage, .capacity = ROOM, .motion = &motion};
    FUZZ_REQUIRE(wick_controller_update(controller, step, &events) == WICK_OK);
    for (int i = 0; i < events.count; i++) {
        FUZZ_REQUIRE(storage[i].name && storage[i].time <= step);
        FUZZ_REQUIRE(storage[i].time >= (i > 0 ? storage[i - 1].time : 0));
    }
    return events.count + events.dropped;
}

/* A controller pays for each transition, and for each loop that passes an exit time. This walks a
 * copy through the time in short steps, since a busy cycle may follow hours of calm, and stops
 * before there have been too many. */
static wick_time affordable(const wick_controller *controller, wick_time wanted) {
    size_t size = wick_controller_size(wick_controller_rig(controller));
    wick_controller *copy = memcpy(malloc(size), controller, size);
    wick_events counted = {.mask = WICK_EVENT_ENTER | WICK_EVENT_LOOP};
    wick_time passed = 0;
    for (int64_t step = 16, cost = 0; passed < wanted; passed += step) {
        step = wk_min(wk_min(step * 16, wanted / 256 + 1), wanted - passed);
        wick_controller_update(copy, step, &counted);
        cost += counted.dropped;
        if (cost > 2000) {
            break;
        }
    }
    free(copy);
    return passed;
}

static void play_round(test_random *random, wick_controller *whole, wick_controller *cut) {
    for (int i = test_below(random, 4); i > 0; i--) {
        test_random same = *random;
        fuzz_input(random, whole);
        fuzz_input(&same, cut);
    }
    fuzz_queries(random, whole);
    wick_time left = affordable(whole, fuzz_time(random));
    int64_t events = advance(whole, left);
    for (int pieces = 1 + test_below(random, 4); pieces > 0; pieces--) {
        wick_time piece = fuzz_time(random);
        piece = pieces == 1 ? left : piece % (left + 1);
        events -= advance(cut, piece);
        left -= piece;
    }
    FUZZ_REQUIRE(wick_controller_checksum(whole) == wick_controller_checksum(cut));
    FUZZ_REQUIRE(events == 0);
    fuzz_queries(random, cut);
}

static void move_to(const wick_rig *rig, wick_controller **controller) {
    wick_controller *fresh = wick_controller_create(rig, NULL);
    FUZZ_REQUIRE(wick_controller_migrate(fresh, *controller) == WICK_OK);
    wick_controller_destroy(*controller);
    *controller = fresh;
}

static void run(test_random random, const wick_rig *rig, const wick_rig *reloaded) {
    wick_controller *whole = wick_controller_create(rig, NULL);
    wick_controller *cut = wick_controller_create(rig, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        play_round(&random, whole, cut);
        if (test_one_in(&random, 10)) {
            const wick_rig *other = wick_controller_rig(whole) == rig ? reloaded : rig;
            move_to(other, &whole);
            move_to(other, &cut);
        }
    }
    wick_controller_destroy(whole);
    wick_controller_destroy(cut);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_load load;
    fuzz_load_start(&load, "fuzz.rig.yaml", data, size);
    wick_rig *rig = wick_rig_load(load.path, &load.options, NULL);
    if (rig) {
        wick_rig *reloaded = wick_rig_load(FUZZ_FOLDER "/reloaded.rig.yaml", &load.options, NULL);
        run((test_random){crc32(0, data, (uInt)size)}, rig, reloaded ? reloaded : rig);
        wick_rig_destroy(reloaded);
    }
    wick_rig_destroy(rig);
    fuzz_load_finish(&load);
    return 0;
}
