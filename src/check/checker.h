/* What the rules share, and the entry point of each family. */
#ifndef WK_CHECK_CHECKER_H
#define WK_CHECK_CHECKER_H

#include "base/report.h"
#include "flipwick/check.h"
#include "rig/rig.h"

typedef struct wk_checker {
    wick_check_options options; /* with the defaults filled in */
    wk_report report;
    wk_arena arena; /* a rule whose allocation fails just returns; the arena remembers */
} wk_checker;

bool wk_rule_is_on(const wk_checker *checker, const char *rule);

/* Raises `finding` with the severity that the options give its rule, unless that is off. */
void wk_raise(wk_checker *checker, wick_finding finding, const char *format, ...) WK_PRINTF(3);

/* A rig can be checked piece by piece, each piece under its own options: each of its sheets, and
 * then the rest. */
wick_status wk_check_sheet_of(const wick_rig *rig, const wick_sheet *sheet,
                              const wick_check_options *options, wick_error *error);
wick_status wk_check_rig_alone(const wick_rig *rig, const wick_check_options *options,
                               wick_error *error);

/* ---- A sheet, as the rules see it ---- */

typedef struct wk_frame_facts {
    int page;       /* of the originals: see sheet/originals.h */
    wk_extent area; /* on that page */
    int twin;       /* the first frame with that same area */
    int number;     /* within the file that it came from, since a rig joins several */
    bool blank;
    bool pads_a_row; /* it and the rest of its row are blank, in a grid of several rows */
} wk_frame_facts;

typedef struct wk_survey {
    const wick_sheet *sheet;
    const wick_rig *rig; /* that has it as its sheet or as a skin, or NULL */
    wk_frame_facts *frames;
    int *by_place; /* frames that have an area and are their own twin, by page and then left edge */
    int placed_count;
    int still_count; /* the clips of one frame that a loader made up */
    bool has_authored_clips;
} wk_survey;

/* False if memory ran out. */
bool wk_survey_sheet(wk_survey *survey, wk_arena *arena);

/* Whether a frame comes from another file than the one before it. */
bool wk_frame_starts_a_file(const wick_sheet *sheet, int frame);

/* False for the clip of all frames that a loader made up, once someone has authored others. */
bool wk_clip_counts(const wk_survey *survey, const wk_clip *clip);

/* Whether a clip that a loader made up looks like a tile set, a font or part of an interface. */
bool wk_clip_is_a_collection(const wk_survey *survey, const wk_clip *clip);

/* A finding that points at a frame of the sheet, or at a clip. */
wick_finding wk_at_frame(const wk_survey *survey, int frame, const char *rule, const char *fix);
wick_finding wk_at_clip(const wk_clip *clip, const char *rule, const char *fix);

/* "frame 3 ('run_3')", or "frame 3" if it has no name. */
typedef struct wk_frame_title {
    char text[128];
} wk_frame_title;

wk_frame_title wk_title_of(const wk_survey *survey, int frame);

/* Ends the first mention of a frame's number in a message. */
#define WK_FROM_0 " (frames count from 0)"

/* ---- The families ---- */

void wk_check_pages(wk_checker *checker, const wk_survey *survey);
void wk_check_frames(wk_checker *checker, const wk_survey *survey);
void wk_check_pixels(wk_checker *checker, const wk_survey *survey);
void wk_check_placement(wk_checker *checker, const wk_survey *survey);
void wk_check_directions(wk_checker *checker, const wk_survey *survey);

void wk_check_parts(wk_checker *checker, const wick_rig *rig);
void wk_check_required(wk_checker *checker, const wick_rig *rig);
void wk_check_parameters(wk_checker *checker, const wick_rig *rig);
void wk_check_states(wk_checker *checker, const wick_rig *rig);
void wk_check_transitions(wk_checker *checker, const wick_rig *rig);
void wk_check_cycles(wk_checker *checker, const wick_rig *rig);

#endif
