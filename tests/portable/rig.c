/* A rig with every type of tree, gate and interruption, a group, three layers and three parts. */
#include "portable/golden.h"

#define MOTIONS(...) .motions = WICK_LIST(wick_motion_def, __VA_ARGS__)
#define AT(x, y) .has_at = true, .at = {x, y}
#define MS(count) ((count)*WICK_MILLISECOND)

/* clang-format off */
static const wick_parameter_def PARAMETERS[] = {
    {.name = "x"},
    {.name = "y"},
    {.name = "pace", .initial = 0.7},
    {.name = "mode", .type = WICK_PARAMETER_INT},
    {.name = "armed", .type = WICK_PARAMETER_BOOL},
    {.name = "attack", .type = WICK_PARAMETER_TRIGGER, .lasts = MS(250)},
    {.name = "hurt", .type = WICK_PARAMETER_TRIGGER},
};

static const wick_tree_def GAITS = {
    .by = "pace", .show_mix = true, .has_range = true, .range_low = -1, .range_high = 1.7f,
    MOTIONS({.clip = "back"}, {.clip = "idle"}, {.clip = "walk"}, {.clip = "run", .speed = 1.3f})};

static const wick_tree_def STRIDES = {
    .by = "pace", .thresholds = WICK_MEASURE_SPEED, .same_speed = true,
    MOTIONS({.clip = "walk"}, {.clip = "look_ne"})};

static const wick_tree_def COMPASS = {
    .type = WICK_TREE_SIMPLE_DIRECTIONAL, .by = "x", .by_y = "y", .show_mix = true,
    MOTIONS({.clip = "idle", AT(0, 0)}, {.clip = "walk", AT(1, 0)}, {.clip = "look_s", AT(0, 1)},
            {.clip = "walk", AT(-1, 0.2f), .flip_x = true}, {.clip = "look_n", AT(0.1f, -1)})};

static const wick_tree_def POLAR = {
    .type = WICK_TREE_FREEFORM_DIRECTIONAL, .by = "x", .by_y = "y",
    MOTIONS({.clip = "idle", AT(0, 0)}, {.clip = "walk", AT(0.7f, 0)}, {.clip = "run", AT(1.9f, 0)},
            {.blend = &GAITS, AT(-1, 1)}, {.clip = "back", AT(-0.3f, -1.2f), .speed = 0.6f})};

static const wick_tree_def PLANE = {
    .type = WICK_TREE_FREEFORM_CARTESIAN, .by = "pace", .by_y = "y", .show_mix = true,
    MOTIONS({.clip = "look_$facing", AT(0, 0)}, {.blend = &COMPASS, AT(1, 1)},
            {.clip = "run", AT(-1, 0.4f)}, {.clip = "walk", AT(0.6f, -1.5f)})};

static const wick_tree_def STACK = {
    .type = WICK_TREE_DIRECT, .show_mix = true,
    MOTIONS({.clip = "blink", .by = "x"}, {.clip = "walk", .by = "y"}, {.clip = "run", .by = "pace"})};

static const wick_tree_def SHARES = {
    .type = WICK_TREE_DIRECT, .normalize = true,
    MOTIONS({.clip = "idle", .by = "x"}, {.blend = &GAITS, .by = "pace"})};

static const wick_layer_def BODY = {
    .name = "body",
    .states = WICK_LIST(wick_state_def,
        {.name = "look", .clip = "look_$facing", .tags = WICK_NAMES("calm")},
        {.name = "gaits", .blend = &GAITS, .cycle_offset = 0.3},
        {.name = "strides", .blend = &STRIDES, .speed_by = "x"},
        {.name = "compass", .blend = &COMPASS, .unmirrored = true},
        {.name = "polar", .blend = &POLAR, .has_speed = true, .speed = 1.37f},
        {.name = "plane", .blend = &PLANE},
        {.name = "shares", .blend = &SHARES},
        {.name = "aim", .clip = "walk", .time_by = "pace"},
        {.name = "gone", .clip = "vanish", .has_speed = true, .speed = -0.8f},
        {.name = "fight", .tags = WICK_NAMES("busy"),
         .entries = WICK_LIST(wick_route_def, {.to = "spin", .when = "mode >= 4"}),
         .exits = WICK_LIST(wick_route_def, {.to = "aim", .when = "armed"}, {.to = "look"}),
         .states = WICK_LIST(wick_state_def,
             {.name = "slash", .clip = "slash", .lock_facing = true},
             {.name = "spin", .clip = "spin", .flip_x = true})}),
    .transitions = WICK_LIST(wick_transition_def,
        {.from = WICK_NAMES("any"), .to = "gone", .when = "hurt", .fade = MS(90), .to_self = true},
        {.from = WICK_NAMES("slash"), .to = "spin", .when = "attack", .window = "combo"},
        {.from = WICK_NAMES("fight"), .to = "exit", .has_exit_time = true, .exit_time = 0.9,
         .fade_fraction = 0.21},
        {.from = WICK_NAMES("look", "gaits", "polar"), .to = "fight", .when = "attack",
         .fade = MS(60), .show_heaviest = true},
        {.from = WICK_NAMES("look", "aim"), .to = "gaits", .when = "pace > 0.3 and not armed",
         .fade = MS(300), .interrupt = WICK_INTERRUPT_CURRENT},
        {.from = WICK_NAMES("gaits"), .to = "strides", .when = "mode == 1 or x < -1.5",
         .fade = MS(170), .keep_offset = true, .interrupt = WICK_INTERRUPT_NEXT},
        {.from = WICK_NAMES("gaits", "strides"), .to = "compass", .has_exit_time = true,
         .exit_time = 0.37, .when = "mode != 1", .fade = MS(220), .offset = 0.15,
         .interrupt = WICK_INTERRUPT_CURRENT_NEXT, .unordered = true},
        {.from = WICK_NAMES("compass"), .to = "polar", .has_after = true, .after = 1.3,
         .fade_fraction = 0.6, .interrupt = WICK_INTERRUPT_NEXT_CURRENT},
        {.from = WICK_NAMES("polar"), .to = "plane", .when = "y <= 0", .has_after_time = true,
         .after_time = MS(410), .fade = MS(333)},
        {.from = WICK_NAMES("plane"), .to = "shares", .has_exit_time = true, .exit_time = 2.25},
        {.from = WICK_NAMES("shares", "gone"), .to = "look", .has_after = true, .after = 1,
         .fade = MS(140)})};

static const wick_layer_def ARMS = {
    .name = "arms", .has_weight = true, .weight = 0.6f, .show_mix = true,
    .mask_parts = WICK_NAMES("cape", "sword"),
    .states = WICK_LIST(wick_state_def, {.name = "rest"}, {.name = "guard", .clip = "back"}),
    .transitions = WICK_LIST(wick_transition_def,
        {.from = WICK_NAMES("rest"), .to = "guard", .when = "armed", .fade = MS(120)},
        {.from = WICK_NAMES("guard"), .to = "rest", .when = "not armed", .fade = MS(260)})};

static const wick_layer_def SHINE = {
    .name = "shine", .additive = true, .has_weight = true, .weight = 0.35f,
    .mask_channels = WICK_NAMES("picture", "alpha", "flash", "glow", "rotation", "scale_x"),
    .states = WICK_LIST(wick_state_def,
        {.name = "blink", .clip = "blink"}, {.name = "stack", .blend = &STACK}),
    .transitions = WICK_LIST(wick_transition_def,
        {.from = WICK_NAMES("blink"), .to = "stack", .when = "mode > 2", .fade = MS(200)},
        {.from = WICK_NAMES("stack"), .to = "blink", .when = "mode < 2", .fade = MS(75)})};

static const wick_facing_def FACING = {
    .by = "x", .by_y = "y", .ways = 8, .has_margin = true, .margin = 7,
    .details = WICK_LIST(wick_way_def,
        {.way = "w", .mirror = "e"}, {.way = "sw", .mirror = "se"}, {.way = "nw", .mirror = "ne"},
        {.way = "n", .order = WICK_NAMES("sword", "figure", "cape")})};
/* clang-format on */

wick_rig *golden_rig(const wick_sheet *sheet, bool normalize_weights, wick_error *error) {
    wick_rig_builder *builder = wick_rig_builder_create(sheet, NULL, error);
    if (!builder) {
        return NULL;
    }
    for (int i = 0; i < COUNT(PARAMETERS); i++) {
        wick_rig_builder_add_parameter(builder, &PARAMETERS[i]);
    }
    wick_rig_builder_add_layer(builder, &BODY);
    wick_rig_builder_add_layer(builder, &ARMS);
    wick_rig_builder_add_layer(builder, &SHINE);
    wick_rig_builder_add_part(builder, &(wick_part_def){.name = "figure"});
    wick_rig_builder_add_part(builder, &(wick_part_def){.name = "cape"});
    wick_rig_builder_add_part(builder, &(wick_part_def){.name = "sword", .attach = "hand"});
    wick_rig_builder_set_facing(builder, &FACING);
    wick_rig_builder_set_normalize_weights(builder, normalize_weights);
    return wick_rig_builder_finish(builder, error);
}
