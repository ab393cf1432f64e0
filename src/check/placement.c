/* Rules about where things lie in a frame: box-outside-frame, pivot-jump. */
#include "base/text.h"
#include "check/checker.h"

#include <math.h>

/* Less than this is rounding. */
#define LEAST_OVERHANG 0.01F

/* How far a box reaches past the furthest of its frame's edges. */
static float overhang(wick_rect rect, const wick_frame *frame) {
    if (frame->full_width == 0 || frame->full_height == 0) {
        return 0;
    }
    return fmaxf(fmaxf(-rect.x, rect.x + rect.width - (float)frame->full_width),
                 fmaxf(-rect.y, rect.y + rect.height - (float)frame->full_height));
}

static wk_number_text number(float value) {
    return wk_format_number((double)value, 6);
}

/* The box's frames count within `clip`, or within the sheet if that is NULL. */
static void check_box(wk_checker *checker, const wk_survey *survey, const wick_box_def *box,
                      const wick_clip_def *clip) {
    int count = clip ? clip->frame_count : survey->sheet->frames.count;
    for (int i = box->first < 0 ? 0 : box->first; i <= box->last && i < count; i++) {
        int index = clip ? clip->frames[i].frame : i;
        const wick_frame *frame = wick_sheet_frame(survey->sheet, index);
        if (!frame || overhang(box->rect, frame) < LEAST_OVERHANG) {
            continue;
        }
        wick_finding finding = wk_at_frame(
            survey, index, "box-outside-frame",
            "measure it from the top-left corner of the untrimmed frame, or enlarge the canvas");
        finding.source = box->source.file ? box->source : finding.source;
        finding.clip = clip ? clip->name : NULL;
        finding.frame = clip ? i : finding.frame;
        wk_raise(checker, finding,
                 "box '%s' is %sx%s at (%s, %s), so it reaches %s px outside the %dx%d "
                 "frame %d%s%s%s" WK_FROM_0,
                 box->name, number(box->rect.width).text, number(box->rect.height).text,
                 number(box->rect.x).text, number(box->rect.y).text,
                 number(overhang(box->rect, frame)).text, frame->full_width, frame->full_height,
                 finding.frame, clip ? " of clip '" : "", clip ? clip->name : "", clip ? "'" : "");
        return;
    }
}

static void check_boxes(wk_checker *checker, const wk_survey *survey) {
    const wick_sheet *sheet = survey->sheet;
    for (int i = 0; i < sheet->frame_boxes.count; i++) {
        check_box(checker, survey, &sheet->frame_boxes.items[i], NULL);
    }
    for (int i = 0; i < sheet->clips.count; i++) {
        const wick_clip_def *clip = sheet->clips.items[i].authored;
        for (int j = 0; j < clip->box_count; j++) {
            check_box(checker, survey, &clip->boxes[j], clip);
        }
    }
}

/* Where a picture's visible pixels start and end along one axis, measured from the pivot. */
typedef struct extent {
    float low, high;
} extent;

static extent extent_of(int low, int high, float origin, bool flip) {
    extent plain = {(float)low + origin, (float)high + origin};
    return flip ? (extent){-plain.high, -plain.low} : plain;
}

/* How far both ends moved the same way: a swung sword moves only one. */
static float shift_between(extent from, extent to) {
    float low = to.low - from.low;
    float high = to.high - from.high;
    return low * high > 0 ? fminf(fabsf(low), fabsf(high)) : 0;
}

static void check_step(wk_checker *checker, const wk_survey *survey, const wk_clip *clip, int index,
                       const wk_extent *arts) {
    const wk_picture *from = &clip->pictures[index - 1];
    const wk_picture *to = &clip->pictures[index];
    if (from->frame < 0 || to->frame < 0 || survey->frames[from->frame].blank ||
        survey->frames[to->frame].blank) {
        return;
    }
    wk_extent a = arts[from->frame];
    wk_extent b = arts[to->frame];
    float across = shift_between(extent_of(a.left, a.right, from->origin.x, from->flip_x),
                                 extent_of(b.left, b.right, to->origin.x, to->flip_x));
    float down = shift_between(extent_of(a.top, a.bottom, from->origin.y, from->flip_y),
                               extent_of(b.top, b.bottom, to->origin.y, to->flip_y));
    const wick_frame *frame = &survey->sheet->frames.items[to->frame];
    bool sideways = across * 4 >= (float)frame->full_width;
    if (sideways || down * 4 >= (float)frame->full_height) {
        wick_finding finding = wk_at_frame(survey, to->frame, "pivot-jump",
                                           "line the pictures up, or correct the pivot");
        finding.clip = clip->name;
        finding.frame = index;
        wk_raise(checker, finding,
                 "clip '%s' jumps %s pixels %s between its frames %d and %d" WK_FROM_0, clip->name,
                 number(sideways ? across : down).text, sideways ? "sideways" : "up or down",
                 index - 1, index);
    }
}

static void check_jumps(wk_checker *checker, const wk_survey *survey) {
    const wick_sheet *sheet = survey->sheet;
    wk_extent *arts = WK_NEW(&checker->arena, wk_extent, sheet->frames.count);
    if (!arts) {
        return;
    }
    for (int i = 0; i < sheet->frames.count; i++) {
        arts[i] = wk_frame_art(sheet, &sheet->frames.items[i]);
    }
    for (int i = 0; i < sheet->clips.count; i++) {
        const wk_clip *clip = &sheet->clips.items[i];
        for (int j = 1; j < clip->resolved->frame_count && wk_clip_counts(survey, clip); j++) {
            check_step(checker, survey, clip, j, arts);
        }
    }
}

void wk_check_placement(wk_checker *checker, const wk_survey *survey) {
    if (wk_rule_is_on(checker, "box-outside-frame")) {
        check_boxes(checker, survey);
    }
    if (wk_rule_is_on(checker, "pivot-jump")) {
        check_jumps(checker, survey);
    }
}
