/* A plain image: a grid of equal cells, or one frame. */
#include "load/formats/readers.h"

#include "base/text.h"
#include "load/formats/common/clips.h"
#include "load/formats/common/pages.h"
#include "load/image/image.h"
#include "load/image/recolor.h"
#include "load/io/path.h"

#include <string.h>

/* NULL unless there is a number that could be a cell's side. */
static const char *read_side(const char *text, int *side) {
    size_t digits = strspn(text, "0123456789");
    *side = 0;
    for (size_t i = 0; i < digits && digits <= 5; i++) {
        *side = *side * 10 + (text[i] - '0');
    }
    return *side > 0 ? text + digits : NULL;
}

/* Of the "x" or the multiplication sign that `text` starts with; else 0. */
static size_t sign_length(const char *text) {
    static const char times[] = "\xC3\x97";
    if (wk_starts_with(text, times)) {
        return strlen(times);
    }
    return wk_lower(*text) == 'x' ? 1 : 0;
}

static bool read_size(const char *text, wick_grid *grid) {
    int width = 0;
    int height = 0;
    text = read_side(text, &width);
    if (!text) {
        return false;
    }
    text += strspn(text, " ");
    size_t sign = sign_length(text);
    if (!sign || !read_side(text + sign + strspn(text + sign, " "), &height)) {
        return false;
    }
    grid->cell_width = width;
    grid->cell_height = height;
    return true;
}

/* An app's icon may be "83.5x83.5", which holds no size of 5x83. But "run1.32x32" has one. */
static bool is_inside_decimals(const char *name, const char *size) {
    bool follows_point = size - name >= 2 && size[-1] == '.' && wk_is_digit(size[-2]);
    const char *end = size + strspn(size, "0123456789xX ");
    return follows_point && end[0] == '.' && wk_is_digit(end[1]);
}

/* The last size in the name wins, but one in brackets beats any other. The third number of
 * "32x24x5" counts the frames. */
bool wk_size_in_name(const char *path, wick_grid *grid) {
    const char *name = wk_path_base(path);
    bool found = false;
    for (const char *c = name; *c; c++) {
        bool is_start = c == name || (!wk_is_digit(c[-1]) && c[-1] != '@');
        bool continues_size = c - name >= 2 && wk_lower(c[-1]) == 'x' && wk_is_digit(c[-2]);
        if (is_start && !continues_size && !is_inside_decimals(name, c) && read_size(c, grid)) {
            found = true;
            if (c > name && c[-1] == '(') {
                break;
            }
        }
    }
    return found;
}

static bool asks_for_grid(const wick_grid *grid) {
    return grid->cell_width || grid->cell_height || grid->margin || grid->spacing;
}

bool wk_job_has_grid(const wk_sheet_job *job) {
    return asks_for_grid(&job->request->grid) || wk_size_in_name(job->file->path, &(wick_grid){0});
}

/* Cells of the size in the file's name do not fit. The builder would say so too, but not where
 * the size came from. */
static void report_bad_guess(wk_sheet_job *job, const wick_grid *grid, wick_image image,
                             const char *fault) {
    bool is_hint = job->request->name_is_only_a_hint;
    wick_finding finding = {
        .rule = "grid-mismatch",
        .severity = is_hint ? WICK_SEVERITY_WARNING : WICK_SEVERITY_ERROR,
        .source = wk_job_source(job),
        .fix =
            "give the right cell size, which for one picture is the image's, or rename the file"};
    wk_report_add(&job->load->report, &finding,
                  "cells of %dx%d, a size guessed from the file's name, %s the %dx%d image%s",
                  grid->cell_width, grid->cell_height, fault, image.width, image.height,
                  is_hint ? ", so it is taken as one picture" : "");
}

/* `grid`, whose cell size is from the file's name; or zeros, reported, if that does not fit. */
static wick_grid check_guess(wk_sheet_job *job, wick_grid grid, wick_image image) {
    if (grid.cell_width == image.width && grid.cell_height == image.height) {
        grid.margin = 0;
    }
    wk_grid_fit fit = wk_fit_grid(&grid, job->request->grid_options, image.width, image.height);
    if (fit.is_valid && (!fit.fills_width || !fit.fills_height)) {
        report_bad_guess(job, &grid, image, "do not fill");
        return (wick_grid){0};
    }
    if (job->request->name_is_only_a_hint && (int64_t)fit.columns * fit.rows > WK_MAX_ITEMS) {
        report_bad_guess(job, &grid, image, "would be over the limit of frames in");
        return (wick_grid){0};
    }
    return grid;
}

/* Cuts the sheet's one page, which is `image`. */
static bool cut_page(wk_sheet_job *job, wick_image image) {
    wick_grid grid = job->request->grid;
    bool is_given = grid.cell_width || grid.cell_height;
    wick_source source = wk_job_source(job);
    if (!is_given && wk_size_in_name(job->file->path, &grid)) {
        grid = check_guess(job, grid, image);
    } else if (is_given && job->request->blame.file) {
        source = job->request->blame;
    } else if (!is_given && asks_for_grid(&grid)) {
        wk_report_error(&job->load->report, WICK_ERROR_INVALID, "grid-mismatch", source,
                        "give the cell size too", "a margin or spacing is given, but no cell size");
        return false;
    }
    wick_status status;
    if (asks_for_grid(&grid)) {
        wk_sheet_builder_set_format(job->builder, "grid");
        status =
            wk_sheet_builder_add_grid(job->builder, 0, &grid, job->request->grid_options, source);
    } else {
        wick_frame whole = {.width = image.width, .height = image.height, .source = source};
        status = wick_sheet_builder_add_frame(job->builder, &whole);
    }
    return wk_can_go_on(status) && wk_add_default_clip(job, 0);
}

bool wk_read_grid(wk_sheet_job *job, wick_image image) {
    wk_apply_coloring(job->load, &image, NULL);
    if (wk_sheet_builder_adopt_page(job->builder, image, job->file->path) != WICK_OK) {
        return false;
    }
    wk_offer_shared_page(job->load, job->file->path);
    return cut_page(job, image);
}

static bool read_image(wk_sheet_job *job) {
    wk_pooled_image *shared = wk_find_shared_page(job->load, job->file->path);
    if (shared) {
        return wk_sheet_builder_share_page(job->builder, shared, job->file->path) == WICK_OK &&
               cut_page(job, shared->image);
    }
    wick_image image;
    return wk_image_decode(job->load, job->file, &image) == WICK_OK && wk_read_grid(job, image);
}

const wk_format wk_grid_format = {.name = "image",
                                  .kind = WK_FORMAT_IMAGE,
                                  .extensions = WK_IMAGE_EXTENSIONS,
                                  .recognise = wk_image_recognise,
                                  .read = read_image};
