/* What the clips scene shows of an animator, for a sheet of any size or shape. */
#ifndef DEMO_CLIP_PANELS_H
#define DEMO_CLIP_PANELS_H

#include "scene.h"

/* The latest events, newest first. Their names are copied, since sheets are replaced. */
typedef struct event_log {
    struct {
        wick_event_kind kind;
        char name[32];
        int tick;
    } lines[7];
    int count;
} event_log;

void event_log_add(event_log *self, const wick_events *events, int tick);

/* What all of a sheet's clips cover, relative to the pivot. */
wick_rect sheet_bounds(const wick_sheet *sheet);

/* Each draws and flushes. The stage shows the animator as large as fits. */
void draw_stage(const demo_context *demo, const wick_animator *animator, wick_rect bounds);
void draw_film_strip(const demo_context *demo, const wick_animator *animator);

void draw_clip_list(const painter *paint, const wick_animator *animator);
void draw_event_log(const demo_context *demo, const event_log *log);

#endif
