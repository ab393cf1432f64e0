/* What loaders need of the sheet builder beyond its public calls. */
#ifndef WK_SHEET_BUILDER_H
#define WK_SHEET_BUILDER_H

#include "base/report.h"
#include "sheet/sheet.h"

struct wick_sheet_builder {
    wick_sheet *sheet; /* readable as it grows, except that clips have only `name` and `authored` */
    wk_report *report;
    wk_report own_report;
    wick_limits limits;
    size_t pixel_bytes;
    int64_t clip_entries;
    const char *last_file; /* the latest copy of a source's file, which most sources share */
};

/* A builder that reports into a load's own `report`. NULL, reported, if memory ran out. */
wick_sheet_builder *wk_sheet_builder_create(const wick_build_options *options, wk_report *report);

/* Like wick_sheet_builder_finish, but gives a sound sheet despite reported errors, with blanks in
 * place of bad frames and clips, so that a load can go on to find more. NULL if memory ran out. */
wick_sheet *wk_sheet_builder_salvage(wick_sheet_builder *builder);

/* Adds a page without copying it. The pixels, from the builder's allocator, are the builder's from
 * now on, even on failure. `file` may be NULL. */
wick_status wk_sheet_builder_adopt_page(wick_sheet_builder *builder, wick_image image,
                                        const char *file);

/* wick_sheet_builder_add_grid, blaming `source`. */
wick_status wk_sheet_builder_add_grid(wick_sheet_builder *builder, int page, const wick_grid *grid,
                                      wick_source source);

/* wick_sheet_builder_add_sheet without the clips. */
wick_status wk_sheet_builder_add_frames_of(wick_sheet_builder *builder, const wick_sheet *sheet);

/* Records a file or folder that the sheet is read from. */
wick_status wk_sheet_builder_add_file(wick_sheet_builder *builder, const char *path);

/* ---- Shared by the builder's own files ---- */

wick_source wk_sheet_builder_keep_source(wick_sheet_builder *builder, wick_source source);

/* WICK_OK, or a reported WICK_ERROR_MEMORY if `succeeded` is false or the arena has failed. */
wick_status wk_sheet_builder_memory(wick_sheet_builder *builder, bool succeeded);

/* Reports a NULL, or a number that is out of range or not finite. */
wick_status wk_sheet_builder_misuse(wick_sheet_builder *builder, const char *what);

/* Counts towards wick_limits.clip_entries. False, reported, past it. */
bool wk_sheet_builder_spend(wick_sheet_builder *builder, int64_t entries, wick_source source);

#endif
