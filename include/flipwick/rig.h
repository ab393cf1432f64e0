/* Rigs: a character's sheets, parts, parameters, layers, states and transitions. A rig is read-only
 * once built, so any number of controllers and threads can share it. */
#ifndef FLIPWICK_RIG_H
#define FLIPWICK_RIG_H

#include "flipwick/sheet.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wick_rig wick_rig;

/* A sheet matched to a rig's clips, for a part to wear. */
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

/* Frees the rig, its skins and the sheets that it loaded. */
WICK_API void wick_rig_destroy(wick_rig *rig);

/* The sheet that gives the rig its clips. */
WICK_API const wick_sheet *wick_rig_sheet(const wick_rig *rig);

/* Each gives id 0, or NULL, for a name that the rig lacks. */
WICK_API wick_parameter_id wick_rig_find_parameter(const wick_rig *rig, const char *name);
WICK_API wick_layer_id wick_rig_find_layer(const wick_rig *rig, const char *name);
WICK_API wick_part_id wick_rig_find_part(const wick_rig *rig, const char *name);
WICK_API const wick_skin *wick_rig_find_skin(const wick_rig *rig, const char *name);

/* A state or group. With a NULL layer, that of the first layer which has the name. */
WICK_API wick_state_id wick_rig_find_state(const wick_rig *rig, const char *layer,
                                           const char *name);

#ifdef __cplusplus
}
#endif

#endif
