/* The JSON that Aseprite and TexturePacker export, which share their frames' form. What returns
 * bool is false only if the load cannot go on. */
#ifndef WK_LOAD_FORMATS_JSON_ATLAS_ATLAS_JSON_H
#define WK_LOAD_FORMATS_JSON_ATLAS_ATLAS_JSON_H

#include "load/formats/common/clips.h"
#include "load/syntax/json.h"

typedef struct wk_json_atlas {
    wk_sheet_job *job;
    bool is_aseprite;
    bool has_page_sizes;       /* this page's turned frames are measured as they lie */
    WK_ARRAY(bool) is_instant; /* for each frame, whether its duration is 0 */
} wk_json_atlas;

/* Adds the pages and frames of one file. */
bool wk_json_atlas_add(wk_json_atlas *atlas, const wk_json *json);

/* The name of an item of "frames", or NULL. */
const char *wk_json_frame_name(const cJSON *item);

/* Adds Aseprite's tags, slices and cels' text. */
bool wk_json_atlas_add_aseprite(wk_json_atlas *atlas, const wk_json *json);

/* Adds Pixi's "animations", and the related files of a multipack. */
bool wk_json_atlas_add_animations(wk_json_atlas *atlas, const wk_json *json);

/* Warns if a run of the frames' names goes on in a page of the same export that the file does not
 * list, and notes such clips in `naming`. */
void wk_json_atlas_warn_of_other_pages(const wk_json_atlas *atlas, const wk_json *json,
                                       wk_naming *naming);

#endif
