/* Loading one sheet: finding its reader, and the public calls. */
#include "load/formats/readers.h"

#include "load/image/image.h"
#include "load/image/recolor.h"
#include "load/syntax/json.h"
#include "sheet/trim.h"

#include <string.h>

static void report_unknown(wk_load *load, wk_file *file) {
    /* Broken syntax may be all that hides a sheet, and saying where helps more. */
    if (file->text && wk_json_starts(file->text)) {
        wk_json json;
        bool is_valid = wk_json_parse(load, file, &json);
        wk_json_free(&json);
        if (!is_valid) {
            return;
        }
    }
    const char *lookalike = wk_describe_lookalike(file);
    wk_report_error(&load->report, WICK_ERROR_FORMAT, "unreadable-file",
                    (wick_source){.file = file->path},
                    "give an image, a GIF, an Aseprite file, an atlas's JSON, XML or .atlas file, "
                    "a rig file, or a folder of numbered images",
                    "%s", lookalike ? lookalike : "this is not a sheet in any known format");
}

static bool refuse_layers(wk_sheet_job *job) {
    const wk_sheet_request *request = job->request;
    if (request->layer_count > 0) {
        wk_report_error(&job->load->report, WICK_ERROR_ARGUMENT, "unreadable-file", request->blame,
                        "name the .aseprite file itself, or pick no layers",
                        "'%s' has no layers to pick from", job->file->path);
    }
    return request->layer_count > 0;
}

static bool read_file(wk_sheet_job *job) {
    if (wk_file_refuse_stub(job->load, job->file) != WICK_OK) {
        return false;
    }
    const wk_format *format = wk_format_recognise(job->load, job->file);
    if (!format && wk_image_is_unsupported(job->file)) {
        format = &wk_grid_format; /* which offers it to the user's decoder, or names its kind */
    }
    if (!format) {
        report_unknown(job->load, job->file);
        return false;
    }
    if (format != &wk_aseprite_format && format->kind != WK_FORMAT_RIG && refuse_layers(job)) {
        return false;
    }
    wk_sheet_builder_set_format(job->builder, format->name);
    return (!format->is_text || wk_file_decode_text(job->load, job->file) == WICK_OK) &&
           format->read(job);
}

static bool has_content(wk_sheet_job *job, int errors_before) {
    const wick_sheet *sheet = wk_sheet_builder_peek(job->builder);
    if (sheet->frames.count == 0 && sheet->clips.count == 0) {
        if (job->load->report.errors == errors_before) {
            wk_report_error(&job->load->report, WICK_ERROR_INVALID, "unreadable-file",
                            wk_job_source(job), "export it again with at least one sprite",
                            "the sheet has no frames");
        }
        return false;
    }
    return true;
}

/* The load's own colours go on the stack with the first sheet, and stay to the end. */
static bool read_in_color(wk_sheet_job *job, const wk_folder *folder) {
    wk_load *load = job->load;
    const wk_sheet_request *request = job->request;
    if (!load->coloring && !wk_push_coloring(load, load->options.color_key, &load->options.recolor,
                                             wk_job_source(job))) {
        return false;
    }
    const wk_coloring *outer = load->coloring;
    bool ok = wk_push_coloring(load, request->color_key, &request->recolor, request->blame) &&
              (folder ? !refuse_layers(job) && wk_read_sequence(job, folder) : read_file(job));
    load->coloring = outer;
    return ok;
}

wick_sheet_builder *wk_load_start_sheet(wk_load *load, const char *path) {
    wick_build_options options = wk_load_build_options(load, path);
    wick_sheet_builder *builder = wk_sheet_builder_create(&options, &load->report);
    if (builder) {
        wk_sheet_builder_use_pool(builder, &load->pool);
    }
    return builder;
}

void wk_trim_for_use(const wk_load *load, wick_sheet_builder *builder, wk_sheet_use use) {
    enum {
        /* A rig has one sheet of its own and may have hundreds of skins, so only a large saving is
         * worth moving the frames of its own. */
        RIGS_LEAST_SAVING = 256 << 10
    };
    if (use == WK_USE_IN_RIGS_SHEET) {
        return;
    }
    if (load->options.trim) {
        wk_sheet_builder_trim_pages(builder, WK_TRIM_ALWAYS);
    } else if (use == WK_USE_AS_SKIN) {
        wk_sheet_builder_trim_pages(builder, 0);
    } else if (wk_sheet_builder_peek(builder)->base_layout) {
        wk_sheet_builder_trim_pages(builder, RIGS_LEAST_SAVING);
    }
}

/* `folder` is NULL for a file. The sheet's files are the load's from `first_file` on. */
static wick_sheet *build(wk_load *load, const wk_sheet_request *request, wk_file *file,
                         const wk_folder *folder, int first_file) {
    wk_open_file open;
    if (!wk_load_enter(load, &open, file->path, request->blame)) {
        return NULL;
    }
    const char *outer_file = load->report.file;
    load->report.file = file->path;
    int errors_before = load->report.errors;
    wk_sheet_job job = {load, request, file, wk_load_start_sheet(load, file->path)};
    bool ok = job.builder && read_in_color(&job, folder) && has_content(&job, errors_before);
    for (int i = first_file; ok && i < load->files.count; i++) {
        ok = wk_sheet_builder_add_file(job.builder, load->files.items[i]) == WICK_OK;
    }
    /* A skin that is a plain image is still to be cut. */
    if (ok && (request->use != WK_USE_AS_SKIN ||
               !wk_sheet_is_uncut(wk_sheet_builder_peek(job.builder)))) {
        wk_trim_for_use(load, job.builder, request->use);
    }
    wick_sheet *sheet = ok ? wk_sheet_builder_salvage(job.builder) : NULL;
    if (!ok) {
        wick_sheet_builder_destroy(job.builder);
    }
    load->report.file = outer_file;
    wk_load_leave(load);
    return sheet;
}

wick_sheet *wk_load_sheet_file(wk_load *load, const wk_sheet_request *request, wk_file *file) {
    int count = load->files.count;
    bool was_just_read = count > 0 && load->files.items[count - 1] == file->path;
    return build(load, request, file, NULL, count - was_just_read);
}

const wk_folder *wk_sheet_folder(wk_load *load, const char *path) {
    const wk_folder *folder =
        *path ? wk_folder_list(load, wk_file_match_accents(load, path)) : NULL;
    /* An archive's hook may list a file as a folder with nothing in it. */
    return folder && (folder->count > 0 || load->lists_file_system) ? folder : NULL;
}

bool wk_load_admits(wk_load *load, size_t size) {
    size_t limit = load->options.limits.file_bytes;
    if (size > limit) {
        WK_OVER_LIMIT(load, (wick_source){0}, "file_bytes",
                      "the data is over the limit of %llu bytes", (unsigned long long)limit);
    }
    return size <= limit;
}

wick_sheet *wk_load_sheet(wk_load *load, const wk_sheet_request *request) {
    int first_file = load->files.count;
    wk_file file = {.path = request->path};
    const wk_folder *folder = wk_sheet_folder(load, request->path);
    if (folder) {
        file.path = folder->path;
        return wk_load_note_file(load, folder->path, request->blame)
                   ? build(load, request, &file, folder, first_file)
                   : NULL;
    }
    if (wk_file_read(load, request->path, request->blame, &file) != WICK_OK) {
        return NULL;
    }
    wick_sheet *sheet = build(load, request, &file, NULL, first_file);
    wk_file_free(load, &file);
    return sheet;
}

wk_sheet_request wk_sheet_request_of(const wk_load *load, const char *path) {
    return (wk_sheet_request){.path = path,
                              .image = load->options.image,
                              .grid = load->options.grid,
                              .grid_options = load->options.grid_options,
                              .layers = load->options.layers,
                              .layer_count = load->options.layer_count};
}

static wick_sheet *finish(wk_load *load, wick_sheet *sheet, wick_error *error) {
    if (wk_load_finish(load, error) != WICK_OK) {
        wick_sheet_destroy(sheet);
        return NULL;
    }
    return sheet;
}

wick_sheet *wick_sheet_load(const char *path, const wick_load_options *options, wick_error *error) {
    if (!path) {
        wk_error_set(error, WICK_ERROR_ARGUMENT, "wick_sheet_load was given no path");
        return NULL;
    }
    wk_load load;
    wk_load_start(&load, options, path);
    wk_sheet_request request = wk_sheet_request_of(&load, path);
    return finish(&load, wk_load_sheet(&load, &request), error);
}

wick_sheet *wick_sheet_load_memory(const void *data, size_t size, const char *name,
                                   const wick_load_options *options, wick_error *error) {
    if (!data && size > 0) {
        wk_error_set(error, WICK_ERROR_ARGUMENT, "wick_sheet_load_memory was given no data");
        return NULL;
    }
    wk_file file = {.path = name ? name : "(memory)", .data = size ? data : "", .size = size};
    wk_load load;
    wk_load_start(&load, options, file.path);
    wick_sheet *sheet = NULL;
    if (wk_load_admits(&load, size)) {
        wk_sheet_request request = wk_sheet_request_of(&load, file.path);
        sheet = wk_load_sheet_file(&load, &request, &file);
    }
    wk_file_free(&load, &file);
    return finish(&load, sheet, error);
}
