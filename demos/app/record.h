/* Films the window as a looping GIF, at 30 pictures a second. */
#ifndef DEMO_RECORD_H
#define DEMO_RECORD_H

#include "common/window.h"

/* Start it zeroed. */
typedef struct recorder {
    struct gif_writer *writer;
    SDL_Point size;
    bool failed;
} recorder;

/* Whether this build can write a GIF. If not, it says so. */
bool recorder_available(void);

/* Call it after drawing each frame, before the frame is shown. */
void recorder_add(recorder *self, window *shown);

/* Frees the film, having written it unless `path` is NULL. Returns an exit code. */
int recorder_finish(recorder *self, const char *path);

#endif
