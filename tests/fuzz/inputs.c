#include "fuzz/inputs.h"

#include "fuzz/fuzz.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static float some_float(test_random *random) {
    static const float extremes[] = {0,     -0.0f, 1,    0.5f,    FLT_TRUE_MIN, FLT_MIN,
                                     1e-6f, 1000,  1e9f, 1.9e19f, 3e38f,        FLT_MAX};
    if (!test_one_in(random, 4)) {
        return test_between(random, -1, 3);
    }
    float extreme = extremes[test_below(random, sizeof extremes / sizeof *extremes)];
    return test_one_in(random, 2) ? extreme : -extreme;
}

wick_time fuzz_time(test_random *random) {
    switch (test_below(random, 8)) {
    case 0:
        return test_below(random, 3);
    case 1:
        return test_below(random, (int)WICK_SECOND);
    case 2:
        return (wick_time)(test_next(random) >> (16 + test_below(random, 32)));
    default:
        return WICK_MILLISECOND * 10 * test_below(random, 40);
    }
}

/* 0, which is none, and one past the last come up too. */
static uint16_t some_id(test_random *random, int count) {
    return (uint16_t)(test_one_in(random, 16) ? test_below(random, count + 2)
                                              : 1 + test_below(random, count + !count));
}

static wick_status set_parameter(test_random *random, wick_controller *controller) {
    const wick_rig *rig = wick_controller_rig(controller);
    wick_parameter_id id = {some_id(random, wick_rig_parameter_count(rig))};
    float value = some_float(random);
    wick_time damp = fuzz_time(random);
    bool usual = !test_one_in(random, 5);
    switch (wick_rig_parameter_type(rig, id)) {
    case WICK_PARAMETER_FLOAT:
        return usual
                   ? wick_controller_set_float_id(controller, id, value)
                   : wick_controller_damp_float_id(controller, id, value, damp, fuzz_time(random));
    case WICK_PARAMETER_INT:
        return wick_controller_set_int_id(controller, id,
                                          usual ? test_below(random, 5) - 1
                                                : (value < 1 ? INT32_MIN : INT32_MAX));
    case WICK_PARAMETER_BOOL:
        return wick_controller_set_bool_id(controller, id, value > 1);
    default:
        return usual ? wick_controller_fire_id(controller, id)
                     : wick_controller_reset_trigger_id(controller, id);
    }
}

static wick_status set_look(test_random *random, wick_controller *controller) {
    const wick_rig *rig = wick_controller_rig(controller);
    wick_look look = {.tint = {1, 2, 3, 4}, .visible = !test_one_in(random, 4)};
    look.skin = wick_rig_skin_at(rig, test_below(random, wick_rig_skin_count(rig) + 1));
    wick_part_id part = {some_id(random, wick_rig_part_count(rig))};
    return wick_controller_set_look_id(controller, part, &look);
}

static wick_status call_something(test_random *random, wick_controller *controller) {
    static const char *const ways[] = {"e", "se", "s", "sw", "w", "nw", "n", "ne"};
    const wick_rig *rig = wick_controller_rig(controller);
    wick_layer_id layer = {some_id(random, wick_rig_layer_count(rig))};
    wick_state_id state = {some_id(random, wick_rig_state_count(rig))};
    wick_time time =
        test_one_in(random, 32) ? INT64_MAX >> test_below(random, 8) : fuzz_time(random);
    switch (test_below(random, 14)) {
    case 0:
    case 1:
        return wick_controller_force_id(controller, state, time);
    case 2:
        return wick_controller_seek(controller, wick_rig_layer_name(rig, layer), time);
    case 3:
        return wick_controller_set_weight_id(controller, layer, some_float(random), time);
    case 4:
        return wick_controller_set_speed(controller, some_float(random));
    case 5:
        return wick_controller_set_facing(controller, ways[test_below(random, 8)]);
    case 6:
        return set_look(random, controller);
    default:
        return set_parameter(random, controller);
    }
}

void fuzz_input(test_random *random, wick_controller *controller) {
    uint64_t before = wick_controller_checksum(controller);
    wick_status status = call_something(random, controller);
    FUZZ_REQUIRE(status == WICK_OK || wick_controller_checksum(controller) == before);
}

static void query_layer(const wick_controller *controller, const char *layer) {
    wick_layer_status status = wick_controller_status(controller, layer);
    FUZZ_REQUIRE(status.fade >= 0 && status.fade <= 1 && status.time_in_state >= 0);
    wick_clip_weight weights[8];
    for (int i = wick_controller_weights(controller, layer, weights, 8); i-- > 0;) {
        FUZZ_REQUIRE(weights[i].clip && weights[i].weight >= 0);
    }
    wick_wait waits[4];
    int count = wick_controller_why(controller, layer, waits, 4);
    for (int i = 0; i < count && i < 4; i++) {
        FUZZ_REQUIRE(waits[i].from && waits[i].to &&
                     memchr(waits[i].text, 0, sizeof waits[i].text));
    }
}

void fuzz_queries(test_random *random, const wick_controller *controller) {
    const wick_rig *rig = wick_controller_rig(controller);
    wick_layer_id layer = {some_id(random, wick_rig_layer_count(rig))};
    query_layer(controller, wick_rig_layer_name(rig, layer));

    wick_pose pose = {.capacity = wick_controller_pose_capacity(rig)};
    pose.parts = malloc((size_t)pose.capacity * sizeof *pose.parts);
    FUZZ_REQUIRE(wick_controller_pose(controller, &pose) == WICK_OK);
    fuzz_judge_pose(&pose);
    free(pose.parts);

    wick_placement placement = {.rotation = some_float(random), .flip_x = true};
    wick_box box;
    if (wick_controller_boxes(controller, &placement, &box, 1) > 0) {
        FUZZ_REQUIRE(wick_controller_is_open(controller, box.name));
        FUZZ_REQUIRE(wick_controller_box(controller, box.name, NULL, &box));
    }
    wick_vec2 point;
    wick_controller_point(controller, "mouth", &placement, &point);
    wick_controller_channel(controller, NULL, test_below(random, WICK_BUILTIN_CHANNELS + 2));
    wick_controller_has_tag(controller, "busy");
}
