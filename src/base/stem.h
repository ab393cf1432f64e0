/* The name that a file gives to what is made from it. */
#ifndef WK_BASE_STEM_H
#define WK_BASE_STEM_H

#include "base/memory.h"

/* What follows the last slash. */
const char *wk_path_base(const char *path);

/* "hero" for art/hero.png, art/hero.rig.yaml, art/hero.atlas.json or art/hero/. With `folders`
 * above 0, that many of the folders before it stay, joined by "/". NULL if memory ran out. */
char *wk_stem(wk_arena *arena, const char *path, int folders);

#endif
