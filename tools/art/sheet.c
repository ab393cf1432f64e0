#include "sheet.h"

#include <stdio.h>
#include <stdlib.h>

static void require_room(int count, int limit) {
    if (count == limit) {
        fputs("flipwick-art: a sheet is full; raise MAX_FRAMES or MAX_CLIPS\n", stderr);
        exit(EXIT_FAILURE);
    }
}

sheet *sheet_create(sheet_layout layout) {
    sheet *art = allocate(1, sizeof *art);
    art->layout = layout;
    return art;
}

void sheet_add_clip(sheet *art, const char *name, const char *suffix, playback mode) {
    require_room(art->clip_count, MAX_CLIPS);
    sheet_clip *clip = &art->clips[art->clip_count++];
    *clip = (sheet_clip){.first = art->frame_count, .playback = mode};
    snprintf(clip->name, sizeof clip->name, "%s%s%s", name, suffix ? "_" : "",
             suffix ? suffix : "");
}

image *sheet_add_frame(sheet *art, int ms) {
    require_room(art->frame_count, MAX_FRAMES);
    int index = art->frame_count++;
    for (int i = 0; i < art->clip_count; i++) {
        if (art->clips[i].first == art->clips[art->clip_count - 1].first) {
            art->clips[i].last = index;
        }
    }
    art->durations[index] = ms;
    art->frames[index] = image_make(art->layout.width, art->layout.height);
    return &art->frames[index];
}

image *sheet_add_still(sheet *art, const char *name) {
    sheet_add_clip(art, name, NULL, LOOP);
    return sheet_add_frame(art, 100);
}

image *sheet_add_numbered(sheet *art, const char *name, int number, int ms) {
    char digits[12];
    snprintf(digits, sizeof digits, "%d", number);
    sheet_add_clip(art, name, digits, LOOP);
    return sheet_add_frame(art, ms);
}
