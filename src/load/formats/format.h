/* Recognising a file's format, and loading a sheet within a load. */
#ifndef WK_LOAD_FORMATS_FORMAT_H
#define WK_LOAD_FORMATS_FORMAT_H

#include "load/io/file.h"
#include "sheet/builder.h"

/* What a sheet is loaded for, which decides whether its pages are trimmed. */
typedef enum wk_sheet_use {
    WK_USE_DIRECTLY,
    WK_USE_IN_RIGS_SHEET, /* which may cut more from its pages, and is trimmed as a whole */
    WK_USE_AS_SKIN
} wk_sheet_use;

/* Which sheet to load, and how. All but `path` may be zero. */
typedef struct wk_sheet_request {
    const char *path;  /* a file or a folder, as it is to be opened: see wk_file_locate */
    wick_source blame; /* the place that named it */
    const char *image; /* these are as in wick_load_options */
    wick_grid grid;
    wick_grid_options grid_options;
    const char *const *layers;
    int layer_count;
    wick_color_key color_key; /* these two come before the load's own, and are not copies of them */
    wick_recolor recolor;
    /* For an image that a walk of a folder came upon, whose name may hold any pair of numbers: if
     * they do not fit as a cell size, that is a warning and the image is one picture. */
    bool name_is_only_a_hint;
    wk_sheet_use use;
} wk_sheet_request;

/* One sheet being read from one file. */
typedef struct wk_sheet_job {
    wk_load *load;
    const wk_sheet_request *request;
    wk_file *file;               /* with its text decoded, for a text format */
    wick_sheet_builder *builder; /* reports into the load */
} wk_sheet_job;

typedef enum wk_format_kind {
    WK_FORMAT_IMAGE, /* says nothing of frames by itself */
    WK_FORMAT_SHEET,
    WK_FORMAT_RIG
} wk_format_kind;

typedef struct wk_format {
    const char *name; /* becomes the sheet's `format`, unless `read` changes that */
    wk_format_kind kind;
    bool is_text;
    /* A file with one of these extensions, which no format recognises, is a damaged one of this
     * format. Ambiguous ones such as "json" are left out. May be NULL. */
    const char *extensions;
    /* True for a damaged or cut file too, as far as one can tell. */
    bool (*recognise)(const wk_file *file);
    /* Fills the builder, reporting all that is wrong. False if nothing valid could be made. */
    bool (*read)(wk_sheet_job *job);
} wk_format;

/* A file's format, or NULL if it is no sheet, rig or image, or is an image of a kind that
 * sprites are not read from. Reports nothing but lack of memory. */
const wk_format *wk_format_recognise(wk_load *load, wk_file *file);

/* For a file in none of the formats: what it is, if it is one that is easily taken for a sheet.
 * Else NULL. */
const char *wk_describe_lookalike(const wk_file *file);

/* Sets the cell size of `grid` to one in the file's name, such as "(32x32)", if it has one. */
bool wk_size_in_name(const char *path, wick_grid *grid);

/* A builder for one of the load's sheets. NULL, reported, if memory ran out. */
wick_sheet_builder *wk_load_start_sheet(wk_load *load, const char *path);

/* Trims the pages of a sheet that has all of its frames, if its use calls for that. */
void wk_trim_for_use(const wk_load *load, wick_sheet_builder *builder, wk_sheet_use use);

/* The request that the load's own options make. */
wk_sheet_request wk_sheet_request_of(const wk_load *load, const char *path);

/* The listing of `path` if that is a folder to read as a sheet, else NULL. */
const wk_folder *wk_sheet_folder(wk_load *load, const char *path);

/* Whether a caller's bytes are within limits.file_bytes, which is reported if they are not. */
bool wk_load_admits(wk_load *load, size_t size);

/* Loads a sheet of any format, or a folder. Errors go to the load's report, and the sheet is
 * salvaged despite them, with blank pages for missing images. NULL, always reported, if there is
 * nothing to salvage. The sheet lists every file read for it, and outlives the load. */
wick_sheet *wk_load_sheet(wk_load *load, const wk_sheet_request *request);

/* The same for a file that has been read. */
wick_sheet *wk_load_sheet_file(wk_load *load, const wk_sheet_request *request, wk_file *file);

#endif
