/* The long name that a skin gets from its file. It is the file's way from the rig's own folder, so
 * no other file can have it, and it does not depend on where the game is installed. */
#ifndef WK_RIG_SKIN_NAMES_H
#define WK_RIG_SKIN_NAMES_H

#include "rig/rig.h"

/* "furs/old/red", "../hats/red", or "./red" for a file beside the rig. A file that the rig's folder
 * does not lead to keeps only its own folder. NULL if it has none, or memory ran out. */
const char *wk_long_name_of_file(wk_arena *arena, const wick_rig *rig, const char *file);

#endif
