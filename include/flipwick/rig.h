/* Rigs: a character's sheets, parts, parameters, layers, states and transitions. A rig is read-only
 * once built, so any number of controllers and threads can share it. */
#ifndef FLIPWICK_RIG_H
#define FLIPWICK_RIG_H

#include "flipwick/sheet.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wick_rig wick_rig;

/* What a part wears: a sheet that supplies the pictures for the rig's clips. */
typedef struct wick_skin wick_skin;

/* Each id is a position in one rig, counting from 1. 0 is none. */
typedef struct wick_parameter_id {
    uint16_t value;
} wick_parameter_id;

typedef struct wick_layer_id {
    uint16_t value;
} wick_layer_id;

typedef struct wick_state_id {
    uint16_t value;
} wick_state_id;

typedef struct wick_part_id {
    uint16_t value;
} wick_part_id;

/* A way to face, clockwise from e, which is 1: one more than wick_facing_choose's number. */
typedef struct wick_way_id {
    uint16_t value;
} wick_way_id;

typedef struct wick_tag_id {
    uint32_t value;
} wick_tag_id;

#define WICK_MAX_LAYERS 64
#define WICK_MAX_MOTIONS 64

typedef enum wick_parameter_type {
    WICK_PARAMETER_FLOAT = 0,
    WICK_PARAMETER_INT,
    WICK_PARAMETER_BOOL,
    WICK_PARAMETER_TRIGGER
} wick_parameter_type;

typedef enum wick_tree_type {
    WICK_TREE_1D = 0,
    WICK_TREE_SIMPLE_DIRECTIONAL,
    WICK_TREE_FREEFORM_DIRECTIONAL,
    WICK_TREE_FREEFORM_CARTESIAN,
    WICK_TREE_DIRECT
} wick_tree_type;

/* Whose transitions, besides those from `any`, may interrupt a fade. */
typedef enum wick_interrupt {
    WICK_INTERRUPT_NONE = 0,
    WICK_INTERRUPT_CURRENT,
    WICK_INTERRUPT_NEXT,
    WICK_INTERRUPT_CURRENT_NEXT,
    WICK_INTERRUPT_NEXT_CURRENT
} wick_interrupt;

/* ---- Reading a rig ----
 *
 * Its queries take a NULL rig as an empty one. */

/* Frees the rig, its skins and the sheets that it loaded. First destroy its controllers, and take
 * it out of any renderer. */
WICK_API void wick_rig_destroy(wick_rig *rig);

/* A hash of all that affects play, for peers to compare. It covers clips, parameters, facing, parts
 * and layers, but no pixels, skins or paths. It is the same on every platform, and for a rig's
 * source, its packed form and its bundle. 0 for NULL. */
WICK_API uint64_t wick_rig_hash(const wick_rig *rig);

/* The sheet that gives the rig its clips. */
WICK_API const wick_sheet *wick_rig_sheet(const wick_rig *rig);

/* Every sheet that the rig can show, each once and its own first. NULL out of range. */
WICK_API int wick_rig_sheet_count(const wick_rig *rig);
WICK_API const wick_sheet *wick_rig_sheet_at(const wick_rig *rig, int index);

/* The skins that came with the rig. NULL out of range. */
WICK_API int wick_rig_skin_count(const wick_rig *rig);
WICK_API const wick_skin *wick_rig_skin_at(const wick_rig *rig, int index);

/* How many parameters, layers, states and parts a rig has. Ids run from 1 to these. States include
 * groups, and are numbered across all of the layers. */
WICK_API int wick_rig_parameter_count(const wick_rig *rig);
WICK_API int wick_rig_layer_count(const wick_rig *rig);
WICK_API int wick_rig_state_count(const wick_rig *rig);
WICK_API int wick_rig_part_count(const wick_rig *rig);

/* The name that goes with an id. Each gives NULL for an id that the rig lacks. */
WICK_API const char *wick_rig_parameter_name(const wick_rig *rig, wick_parameter_id parameter);
WICK_API const char *wick_rig_layer_name(const wick_rig *rig, wick_layer_id layer);
WICK_API const char *wick_rig_state_name(const wick_rig *rig, wick_state_id state);
WICK_API const char *wick_rig_part_name(const wick_rig *rig, wick_part_id part);

/* A parameter's type. WICK_PARAMETER_FLOAT for an id that the rig lacks. */
WICK_API wick_parameter_type wick_rig_parameter_type(const wick_rig *rig,
                                                     wick_parameter_id parameter);

/* Looks up a parameter, layer, part, tag or skin by name. Each gives id 0, or NULL, for a name that
 * the rig lacks. */
WICK_API wick_parameter_id wick_rig_find_parameter(const wick_rig *rig, const char *name);
WICK_API wick_layer_id wick_rig_find_layer(const wick_rig *rig, const char *name);
WICK_API wick_part_id wick_rig_find_part(const wick_rig *rig, const char *name);
WICK_API wick_tag_id wick_rig_find_tag(const wick_rig *rig, const char *name);
WICK_API const wick_skin *wick_rig_find_skin(const wick_rig *rig, const char *name);

/* Looks up a way to face, by the compass or by the rig's own name for it. Id 0 if there is none. */
WICK_API wick_way_id wick_rig_find_way(const wick_rig *rig, const char *name);

/* Looks up a state or group. With a NULL layer, that of the first layer which has the name. */
WICK_API wick_state_id wick_rig_find_state(const wick_rig *rig, const char *layer,
                                           const char *name);

/* The data of a state or group, with that of the groups round it. NULL if there is none. */
WICK_API const wick_data *wick_rig_state_data(const wick_rig *rig, wick_state_id state);

/* ---- Skins ---- */

/* Names pair the sheet's clips with the rig's; a sheet with no clips is paired by the numbers of
 * its frames. The sheet is borrowed, and must outlive the skin. */
typedef struct wick_skin_def {
    const char *name;        /* default: the stem of the sheet's file, or the part's name */
    const wick_sheet *sheet; /* default: the rig's */
    wick_source source;
    /* A second name, for wick_rig_find_skin and saves. Default: FOLDER/stem, except that
     * wick_skin_create gives none to a skin that has a `name`. */
    const char *long_name;
} wick_skin_def;

/* Makes a skin from a sheet, for a finished rig, and destroys one. The rig is not changed and must
 * outlive the skin. `part` is the one that it is meant for (NULL is the first): a part that rides
 * on a point keeps its frames' own pivots. NULL on failure. Destroy it once no controller wears
 * it. */
WICK_API wick_skin *wick_skin_create(const wick_rig *rig, const char *part,
                                     const wick_skin_def *skin, wick_error *error);
WICK_API void wick_skin_destroy(wick_skin *skin);

/* A skin's name and its sheet. NULL for a NULL skin. */
WICK_API const char *wick_skin_name(const wick_skin *skin);
WICK_API const wick_sheet *wick_skin_sheet(const wick_skin *skin);

/* A skin's name with its folder, to keep in a saved game. A new file of the same stem cannot take
 * FOLDER/stem over. For a skin that has none, it is wick_skin_name. */
WICK_API const char *wick_skin_long_name(const wick_skin *skin);

/* ---- What a rig is made of ----
 *
 * docs/rig-reference.md gives the meaning of each field. */

typedef struct wick_parameter_def {
    const char *name;
    wick_parameter_type type;
    double initial;  /* 0 or 1 for a bool */
    wick_time lasts; /* a trigger's life; 0 is until it is taken */
    wick_source source;
} wick_parameter_def;

/* What a threshold is computed from: a clip's motion, per second. */
typedef enum wick_measure {
    WICK_MEASURE_NONE = 0,
    WICK_MEASURE_SPEED,
    WICK_MEASURE_X,
    WICK_MEASURE_Y,
    WICK_MEASURE_TURN,
    WICK_MEASURE_TURN_RADIANS
} wick_measure;

/* One of a tree's motions: a clip or another tree. Wherever a rig names a clip, `$facing` stands
 * for the way that the character faces, and `$$` for `$`. */
typedef struct wick_motion_def {
    const char *clip;
    const struct wick_tree_def *blend;
    bool has_at;
    wick_vec2 at;   /* its threshold in x, or its position */
    const char *by; /* its weight's parameter, in a direct tree */
    float speed;    /* 0 is 1 */
    bool flip_x;
    wick_source source;
} wick_motion_def;

typedef struct wick_tree_def {
    const char *name; /* optional */
    wick_tree_type type;
    const char *by, *by_y;
    const wick_motion_def *motions;
    int motion_count;
    bool has_range; /* 1d motions with no `at` are spread over it; default 0 to 1 */
    float range_low, range_high;
    wick_measure thresholds, thresholds_y; /* in place of `at` */
    bool same_speed;
    bool normalize; /* a direct tree's weights */
    bool show_mix;  /* dissolve the clips, instead of showing the heaviest */
    wick_source source;
} wick_tree_def;

/* A way into or out of a group. `when` is as a transition's. */
typedef struct wick_route_def {
    const char *to;
    const char *when;
    wick_source source;
} wick_route_def;

/* One of the clips that a state picks from. */
typedef struct wick_choice_def {
    const char *clip;
    bool has_weight;
    float weight; /* its share of the picks; default 1 */
    wick_source source;
} wick_choice_def;

/* Plays a clip, a tree, one of its `random` clips, or nothing. With `states`, it is a group. */
typedef struct wick_state_def {
    const char *name;
    const char *clip;
    const wick_tree_def *blend;
    bool has_speed;
    float speed;
    const char *speed_by, *time_by; /* parameters */
    double cycle_offset;
    bool flip_x, lock_facing, unmirrored;
    const char *const *tags;
    int tag_count;
    const struct wick_state_def *states;
    int state_count;
    const char *start; /* default: the first of `states` */
    const wick_route_def *entries;
    int entry_count;
    const wick_route_def *exits;
    int exit_count;
    wick_source source;
    const wick_choice_def *random; /* picked from on each entry; WICK_MAX_MOTIONS at most */
    int random_count;
    bool random_cycle_offset; /* picks a cycle_offset from 0 up to 1 on each entry */
    bool has_range;           /* the values of `time_by` at the start and the end of the motion */
    float range_low, range_high;
    wick_data data; /* a group's is for all that it holds, unless they have the same key */
} wick_state_def;

typedef struct wick_transition_def {
    const char *const *from; /* states, groups or "any" */
    int from_count;
    const char *to;   /* a state, a group, "exit" or "previous" */
    const char *when; /* such as "speed > 0.1 and not grounded or 'air dash'"; NULL always holds */
    const char *window;
    bool has_exit_time, has_after, has_after_time;
    double exit_time;
    double after;         /* a normalised time */
    wick_time after_time; /* or a duration in the state */
    wick_time fade;
    double fade_fraction; /* or this much of the source state's length */
    double offset;
    wick_interrupt interrupt;
    bool keep_offset, unordered, to_self;
    bool show_heaviest; /* cut halfway through the fade, instead of dissolving */
    wick_source source;
    /* If not 0, each entry picks a wait from `after`, or `after_time`, up to this. */
    double after_high;
    wick_time after_time_high;
} wick_transition_def;

typedef struct wick_layer_def {
    const char *name; /* default: "base" for the first, then "layer2" and so on */
    const wick_state_def *states;
    int state_count;
    const wick_transition_def *transitions; /* in order of priority */
    int transition_count;
    const char *start; /* default: the first of `states` */
    const wick_route_def *entries;
    int entry_count;
    bool additive;
    bool show_mix; /* dissolve into the picture below, instead of replacing it from weight 0.5 */
    bool has_weight;
    float weight;
    /* A NULL list admits all; any other admits those that it names, even with a count of 0. */
    const char *const *mask_parts;
    int mask_part_count;
    const char *const *mask_channels; /* "picture" is one */
    int mask_channel_count;
    wick_source source;
} wick_layer_def;

typedef struct wick_part_def {
    const char *name;
    wick_skin_def skin;         /* what it wears at first */
    bool empty;                 /* or nothing */
    const wick_skin_def *skins; /* others that it may wear, for wick_rig_find_skin */
    int skin_count;
    const char *attach; /* a point to ride on */
    wick_source source;
} wick_part_def;

/* What is special about one way. */
typedef struct wick_way_def {
    const char *way;          /* "e", "se" and so on */
    const char *name;         /* what $facing becomes; default: `way` */
    const char *mirror;       /* the way whose clips it plays, flipped */
    const char *const *order; /* parts, back to front; those left out keep their places */
    int order_count;
    wick_source source;
} wick_way_def;

typedef struct wick_facing_def {
    const char *by, *by_y; /* parameters; with neither, the game sets the facing outright */
    int ways;              /* 2, 4 or 8; default: 4 with `by_y`, else 2 */
    const char *start;     /* default "e" */
    bool has_margin;
    float margin; /* default 5 degrees */
    bool has_dead_zone;
    float dead_zone; /* default 0.1 */
    const wick_way_def *details;
    int detail_count;
    wick_source source;
} wick_facing_def;

typedef enum wick_requirement_kind {
    WICK_REQUIRE_CLIP = 0,
    WICK_REQUIRE_EVENT,
    WICK_REQUIRE_WINDOW,
    WICK_REQUIRE_BOX,
    WICK_REQUIRE_POINT,
    WICK_REQUIRE_CHANNEL,
    WICK_REQUIRE_PARAMETER,
    WICK_REQUIRE_LAYER,
    WICK_REQUIRE_STATE,
    WICK_REQUIRE_TAG,
    WICK_REQUIRE_PART,
    WICK_REQUIRE_SKIN
} wick_requirement_kind;

/* A name that the game's code relies on. Checking enforces it; building does not. */
typedef struct wick_requirement_def {
    wick_requirement_kind kind;
    const char *name;
    wick_source source;
} wick_requirement_def;

/* ---- Building a rig ----
 *
 * A builder copies all that it is given but sheets, which must outlive the rig. Names are resolved
 * at the end, so the calls may come in any order. A mistake becomes a finding, and the builder goes
 * on; wick_rig_builder_finish then fails with the first, so it is enough to test the result of that
 * call. One thread at a time may use a builder. */

typedef struct wick_rig_builder wick_rig_builder;

/* Starts a rig over the clips of `sheet`. NULL if that is NULL or memory ran out. */
WICK_API wick_rig_builder *wick_rig_builder_create(const wick_sheet *sheet,
                                                   const wick_build_options *options,
                                                   wick_error *error);

/* Abandons a builder that was not finished. */
WICK_API void wick_rig_builder_destroy(wick_rig_builder *builder);

/* Checks and compiles the rig. The builder is destroyed whether or not that succeeds. The caller
 * frees the rig with wick_rig_destroy. NULL on failure. */
WICK_API wick_rig *wick_rig_builder_finish(wick_rig_builder *builder, wick_error *error);

/* Adds a parameter. */
WICK_API wick_status wick_rig_builder_add_parameter(wick_rig_builder *builder,
                                                    const wick_parameter_def *parameter);

/* Adds a layer, with its states and transitions, above those added before. */
WICK_API wick_status wick_rig_builder_add_layer(wick_rig_builder *builder,
                                                const wick_layer_def *layer);

/* Adds a part, in front of those added before. A rig given none has one, "main", that shows its
 * sheet. */
WICK_API wick_status wick_rig_builder_add_part(wick_rig_builder *builder,
                                               const wick_part_def *part);

/* Adds a name that the game's code relies on, for checks to enforce. */
WICK_API wick_status wick_rig_builder_add_requirement(wick_rig_builder *builder,
                                                      const wick_requirement_def *requirement);

/* Sets the ways that the character can face, and what turns it. */
WICK_API wick_status wick_rig_builder_set_facing(wick_rig_builder *builder,
                                                 const wick_facing_def *facing);

/* Makes channels the weighted mean of the layers, from the last overwrite layer up. */
WICK_API wick_status wick_rig_builder_set_normalize_weights(wick_rig_builder *builder, bool on);

/* Replaces the pivots of every skin's frames. The rig's own sheet is already built: give it the
 * same with wick_sheet_builder_set_pivot. */
WICK_API wick_status wick_rig_builder_set_skin_pivot(wick_rig_builder *builder, wick_pivot pivot);

#ifdef __cplusplus
}
#endif

#endif
