/* Facts about a sheet's frames that several rules need. */
#include "base/maths.h"
#include "check/checker.h"
#include "sheet/originals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_blank(const wick_sheet *sheet, const wick_frame *frame) {
    const wick_image *page = wick_sheet_page(sheet, frame->page);
    wk_extent area = wk_frame_area(frame);
    if (!page->pixels) {
        return frame->width == 0 || frame->height == 0;
    }
    for (int y = area.top; y < area.bottom; y++) {
        const uint8_t *row = page->pixels + (size_t)y * (size_t)page->width * 4;
        for (int x = area.left; x < area.right; x++) {
            if (row[x * 4 + 3]) {
                return false;
            }
        }
    }
    return true;
}

enum {
    PLACE_KEYS = 5
};

/* The page, the area, and last the frame. */
typedef struct place {
    int keys[PLACE_KEYS + 1];
} place;

static int compare_places(const void *first, const void *second) {
    const int *a = ((const place *)first)->keys;
    const int *b = ((const place *)second)->keys;
    int i = 0;
    while (i < PLACE_KEYS && a[i] == b[i]) {
        i++;
    }
    return (a[i] > b[i]) - (a[i] < b[i]);
}

static void find_twins(wk_survey *survey, place *places, int count) {
    qsort(places, (size_t)count, sizeof *places, compare_places);
    for (int i = 0; i < count; i++) {
        int frame = places[i].keys[PLACE_KEYS];
        wk_frame_facts *facts = &survey->frames[frame];
        if (i > 0 && memcmp(places[i].keys, places[i - 1].keys, sizeof(int) * PLACE_KEYS) == 0) {
            facts->twin = survey->by_place[survey->placed_count - 1];
            facts->blank = survey->frames[facts->twin].blank;
        } else {
            survey->by_place[survey->placed_count++] = frame;
            facts->blank = is_blank(survey->sheet, &survey->sheet->frames.items[frame]);
        }
    }
}

static void find_padding(wk_survey *survey) {
    const wick_sheet *sheet = survey->sheet;
    for (int i = sheet->frames.count - 1; i >= 0; i--) {
        wk_frame_facts *frame = &survey->frames[i];
        bool ends_row = i == sheet->frames.count - 1 || frame[1].page != frame->page ||
                        frame[1].area.top != frame->area.top;
        frame->pads_a_row = frame->blank && frame->area.right > frame->area.left &&
                            wk_original_page(sheet, frame->page)->rows > 1 &&
                            (ends_row || frame[1].pads_a_row);
    }
}

/* A grid may be described in a rig, but its frames are drawn in the image. */
static wick_source source_of(const wick_sheet *sheet, int index) {
    wick_frame frame = wk_original_frame(sheet, index);
    const wk_page *page = wk_original_page(sheet, frame.page);
    return page->columns > 0 && page->file ? (wick_source){.file = page->file} : frame.source;
}

bool wk_frame_starts_a_file(const wick_sheet *sheet, int frame) {
    if (frame == 0) {
        return true;
    }
    const char *a = source_of(sheet, frame - 1).file;
    const char *b = source_of(sheet, frame).file;
    return strcmp(a ? a : "", b ? b : "") != 0;
}

bool wk_survey_sheet(wk_survey *survey, wk_arena *arena) {
    const wick_sheet *sheet = survey->sheet;
    survey->frames = WK_NEW(arena, wk_frame_facts, sheet->frames.count);
    survey->by_place = WK_NEW(arena, int, sheet->frames.count);
    place *places = WK_NEW(arena, place, sheet->frames.count);
    if (!survey->frames || !survey->by_place || !places) {
        return false;
    }
    int place_count = 0;
    for (int i = 0; i < sheet->frames.count; i++) {
        wick_frame frame = wk_original_frame(sheet, i);
        wk_extent area = wk_frame_area(&frame);
        int number = wk_frame_starts_a_file(sheet, i) ? 0 : survey->frames[i - 1].number + 1;
        survey->frames[i] = (wk_frame_facts){
            .page = frame.page, .area = area, .twin = i, .number = number, .blank = true};
        if (frame.width > 0 && frame.height > 0) {
            places[place_count++] =
                (place){{frame.page, area.left, area.top, area.right, area.bottom, i}};
        }
    }
    find_twins(survey, places, place_count);
    find_padding(survey);
    for (int i = 0; i < sheet->clips.count; i++) {
        const wk_clip *clip = &sheet->clips.items[i];
        survey->has_authored_clips |= clip->has_pictures && !clip->authored->implied;
        survey->still_count += clip->authored->implied && clip->resolved->frame_count == 1;
    }
    return true;
}

bool wk_clip_counts(const wk_survey *survey, const wk_clip *clip) {
    return !survey->has_authored_clips || !clip->authored->implied ||
           strcmp(clip->name, WK_DEFAULT_CLIP) != 0;
}

wick_finding wk_at_frame(const wk_survey *survey, int frame, const char *rule, const char *fix) {
    return (wick_finding){.rule = rule,
                          .fix = fix,
                          .source = source_of(survey->sheet, frame),
                          .has_frame = true,
                          .frame = survey->frames[frame].number};
}

wick_finding wk_at_clip(const wk_clip *clip, const char *rule, const char *fix) {
    return (wick_finding){
        .rule = rule, .fix = fix, .source = clip->authored->source, .clip = clip->name};
}

wk_frame_title wk_title_of(const wk_survey *survey, int frame) {
    wk_frame_title title;
    const char *name = survey->sheet->frames.items[frame].name;
    snprintf(title.text, sizeof title.text, "frame %d%s%.96s%s", survey->frames[frame].number,
             *name ? " '" : "", name, *name ? "'" : "");
    return title;
}
