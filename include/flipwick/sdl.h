/* Drawing with SDL2, and loading through it. This header includes SDL.h and all of Flipwick.
 *
 * The wick_draw_ calls queue sprites, and wick_renderer_flush sorts and submits them. Use a
 * renderer only on the thread that owns its SDL_Renderer. */
#ifndef FLIPWICK_SDL_H
#define FLIPWICK_SDL_H

#include "flipwick/flipwick.h"

#include <SDL.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wick_renderer wick_renderer;

/* ---- The renderer ---- */

/* Borrows `sdl_renderer`, which must outlive the result. The caller frees that with
 * wick_renderer_destroy, which releases its textures but not its sheets. NULL on failure. */
WICK_API wick_renderer *wick_renderer_create(SDL_Renderer *sdl_renderer,
                                             const wick_renderer_options *options,
                                             wick_error *error);
WICK_API void wick_renderer_destroy(wick_renderer *renderer);

/* Uploads a sheet's frames. The sheet is borrowed, and must stay alive until it is removed or the
 * renderer is destroyed. Adding is counted: a sheet added twice stays until removed twice. */
WICK_API wick_status wick_renderer_add_sheet(wick_renderer *renderer, const wick_sheet *sheet,
                                             wick_error *error);

/* Frees the sheet's room for others, and drops any queued sprites that show it.
 * WICK_ERROR_NOT_FOUND if it was not added. */
WICK_API wick_status wick_renderer_remove_sheet(wick_renderer *renderer, const wick_sheet *sheet);

/* The same for a rig's sheet and those of its own skins. The sheet of a skin from wick_skin_create
 * is added by itself. */
WICK_API wick_status wick_renderer_add_rig(wick_renderer *renderer, const wick_rig *rig,
                                           wick_error *error);
WICK_API wick_status wick_renderer_remove_rig(wick_renderer *renderer, const wick_rig *rig);

/* Makes every texture again from the sheets' pixels. The first flush after SDL posts
 * SDL_RENDER_DEVICE_RESET does so by itself, unless the game filters that event out. Whatever fails
 * to upload is tried again by each flush. */
WICK_API wick_status wick_renderer_restore(wick_renderer *renderer, wick_error *error);

/* The camera and snapping apply to the sprites queued from then on, so one flush can hold a world
 * and a HUD. A NULL camera is the default. WICK_ERROR_ARGUMENT for a NaN or a negative zoom. */
WICK_API wick_status wick_renderer_set_camera(wick_renderer *renderer, const wick_camera *camera);
WICK_API wick_camera wick_renderer_camera(const wick_renderer *renderer);
WICK_API void wick_renderer_set_snap(wick_renderer *renderer, bool snap);

/* Applies to all that the next flush draws. */
WICK_API wick_status wick_renderer_set_sort(wick_renderer *renderer, wick_sort sort);

/* Draws and empties the queue, onto SDL's current target and inside its viewport and clip
 * rectangle. SDL's state is left as it was found. The queue is emptied even on failure. */
WICK_API wick_status wick_renderer_flush(wick_renderer *renderer);

/* What the last flush did. */
WICK_API wick_draw_stats wick_renderer_stats(const wick_renderer *renderer);

/* Why the most recent failing call on this renderer failed; its code is WICK_OK if none has. It
 * belongs to the renderer. */
WICK_API const wick_error *wick_renderer_error(const wick_renderer *renderer);

/* ---- Drawing ----
 *
 * Each queues one sprite, copying what it needs, and allocates only while the queue grows. A NULL
 * placement is the origin. They return WICK_ERROR_NOT_FOUND for a sheet that was not added, and
 * WICK_ERROR_ARGUMENT for a NaN or an infinity; nothing is queued then. */

/* The primitive: the others below are short cuts to it. */
WICK_API wick_status wick_draw_pose(wick_renderer *renderer, const wick_pose *pose,
                                    const wick_placement *placement);

WICK_API wick_status wick_draw_animator(wick_renderer *renderer, const wick_animator *animator,
                                        const wick_placement *placement);
WICK_API wick_status wick_draw_controller(wick_renderer *renderer,
                                          const wick_controller *controller,
                                          const wick_placement *placement);

/* A clip `elapsed` after its start, with no animator. `finished` may be NULL. */
WICK_API wick_status wick_draw_clip(wick_renderer *renderer, const wick_sheet *sheet,
                                    const char *clip, wick_time elapsed,
                                    const wick_placement *placement, bool *finished);
WICK_API wick_status wick_draw_clip_id(wick_renderer *renderer, const wick_sheet *sheet,
                                       wick_clip_id clip, wick_time elapsed,
                                       const wick_placement *placement, bool *finished);

/* One frame of a sheet, about its own pivot. */
WICK_API wick_status wick_draw_frame(wick_renderer *renderer, const wick_sheet *sheet, int frame,
                                     const wick_placement *placement);

/* One of the game's own textures, with straight alpha, in the same order as the rest. It must stay
 * alive until the flush. A NULL `source` is all of it, and a NULL `pivot` the source's centre. The
 * placement sets its colour and blending, and the texture keeps its own filter. */
WICK_API wick_status wick_draw_texture(wick_renderer *renderer, SDL_Texture *texture,
                                       const SDL_Rect *source, const wick_pivot *pivot,
                                       const wick_placement *placement);

/* ---- Loading through SDL ---- */

/* For wick_load_options.files: reads with SDL_RWFromFile, which also sees Android's assets. It
 * cannot list folders. */
WICK_API wick_files wick_sdl_files(void);

/* For wick_load_options.decoder: WebP, QOI, AVIF and others, through SDL2_image. In a build
 * without SDL2_image it is zero, which is no decoder. */
WICK_API wick_decoder wick_sdl_decoder(void);

/* As wick_sheet_load_memory and wick_rig_load_memory, from the rest of a stream, which is closed
 * afterwards, even on failure, if `close` is set. `stream` may be the NULL of a failed
 * SDL_RWFromFile. Options that are left zero take wick_sdl_files and wick_sdl_decoder. */
WICK_API wick_sheet *wick_sheet_load_rw(SDL_RWops *stream, bool close, const char *name,
                                        const wick_load_options *options, wick_error *error);
WICK_API wick_rig *wick_rig_load_rw(SDL_RWops *stream, bool close, const char *name,
                                    const wick_load_options *options, wick_error *error);

#ifdef __cplusplus
}
#endif

#endif
