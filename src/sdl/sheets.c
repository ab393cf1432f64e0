/* Adding, removing and restoring a renderer's sheets. */
#include "base/report.h"
#include "rig/rig.h"
#include "sdl/renderer.h"

/* Hands the outcome of a call to the caller's optional `error`. */
static wick_status conclude(const wick_renderer *renderer, wick_status status, wick_error *error) {
    if (status == WICK_OK) {
        wk_error_clear(error);
    } else if (error) {
        *error = *wick_renderer_error(renderer);
    }
    return status;
}

static wick_status missing(wick_renderer *renderer, const char *what) {
    return wk_error_set(renderer ? &renderer->error : NULL, WICK_ERROR_ARGUMENT,
                        "the %s is NULL; check that it loaded", what);
}

static wick_status refuse(wick_renderer *renderer, const wick_sheet *sheet, wick_status status) {
    wk_report report = {0};
    wick_source source = {.file = sheet->file};
    if (status == WICK_ERROR_RENDERER) {
        wk_report_error(&report, status, "upload", source,
                        "remove other sheets, or lower page_side", "SDL could not upload it: %s",
                        SDL_GetError());
    } else if (status == WICK_ERROR_LIMIT) {
        wk_report_error(&report, status, "limit", source, "check the frames' rectangles",
                        "its frames overlap so much that they take 1 GiB more than its images");
    } else {
        wk_report_error(&report, status, "memory", source, NULL,
                        "could not upload it: out of memory");
    }
    return wk_report_finish(&report, &renderer->error);
}

static wick_status add(wick_renderer *renderer, const wick_sheet *sheet) {
    wk_cut_sheets *sheets = &renderer->sheets;
    if (!wk_cut_sheets_find(sheets, sheet)) {
        wick_status status =
            wk_cut_sheets_add(sheets, &renderer->atlas, sheet, renderer->screen.linear);
        if (status == WICK_OK && (status = wk_pages_upload(renderer, sheets->first)) != WICK_OK) {
            wk_cut_sheets_remove(sheets, &renderer->atlas, sheets->first);
        }
        if (status != WICK_OK) {
            return refuse(renderer, sheet, status);
        }
    }
    wk_cut_sheets_find(sheets, sheet)->uses++;
    return WICK_OK;
}

static wick_status add_all(wick_renderer *renderer, const wick_sheet *const *sheets, int count) {
    /* A lost device's pages take no uploads. The flush reports any that cannot be restored. */
    if (SDL_AtomicGet(&renderer->lost)) {
        wick_renderer_restore(renderer, NULL);
    }
    for (int i = 0; i < count; i++) {
        wick_status status = add(renderer, sheets[i]);
        if (status != WICK_OK) {
            while (i-- > 0) {
                wick_renderer_remove_sheet(renderer, sheets[i]);
            }
            return status;
        }
    }
    return WICK_OK;
}

static wick_status remove_all(wick_renderer *renderer, const wick_sheet *const *sheets, int count) {
    for (int i = 0; i < count; i++) {
        if (!wk_cut_sheets_find(&renderer->sheets, sheets[i])) {
            return wk_error_set(&renderer->error, WICK_ERROR_NOT_FOUND,
                                "cannot remove a sheet that is not in this renderer");
        }
    }
    for (int i = 0; i < count; i++) {
        wk_cut_sheet *cut = wk_cut_sheets_find(&renderer->sheets, sheets[i]);
        if (--cut->uses == 0) {
            wk_queue_drop_sheet(&renderer->queue, sheets[i]);
            wk_pages_release(renderer, cut);
            wk_cut_sheets_remove(&renderer->sheets, &renderer->atlas, cut);
        }
    }
    return WICK_OK;
}

wick_status wick_renderer_add_sheet(wick_renderer *renderer, const wick_sheet *sheet,
                                    wick_error *error) {
    wick_status status =
        renderer && sheet ? add_all(renderer, &sheet, 1) : missing(renderer, "sheet");
    return conclude(renderer, status, error);
}

wick_status wick_renderer_remove_sheet(wick_renderer *renderer, const wick_sheet *sheet) {
    return renderer && sheet ? remove_all(renderer, &sheet, 1) : missing(renderer, "sheet");
}

wick_status wick_renderer_add_rig(wick_renderer *renderer, const wick_rig *rig, wick_error *error) {
    wick_status status = renderer && rig ? add_all(renderer, rig->sheets.items, rig->sheets.count)
                                         : missing(renderer, "rig");
    return conclude(renderer, status, error);
}

wick_status wick_renderer_remove_rig(wick_renderer *renderer, const wick_rig *rig) {
    return renderer && rig ? remove_all(renderer, rig->sheets.items, rig->sheets.count)
                           : missing(renderer, "rig");
}

wick_status wk_complete_sheets(wick_renderer *renderer) {
    wick_status outcome = WICK_OK;
    for (wk_cut_sheet *cut = renderer->sheets.first; cut; cut = cut->next) {
        wick_status status = cut->uploaded ? WICK_OK : wk_pages_upload(renderer, cut);
        if (status != WICK_OK) {
            outcome = refuse(renderer, cut->sheet, status);
            wk_queue_drop_sheet(&renderer->queue, cut->sheet);
        }
    }
    renderer->incomplete = outcome != WICK_OK;
    return outcome;
}

wick_status wick_renderer_restore(wick_renderer *renderer, wick_error *error) {
    if (!renderer) {
        return conclude(NULL, WICK_ERROR_ARGUMENT, error);
    }
    SDL_AtomicSet(&renderer->lost, 0);
    wk_drop_scratches(renderer);
    for (wk_cut_sheet *cut = renderer->sheets.first; cut; cut = cut->next) {
        wk_pages_release(renderer, cut);
    }
    return conclude(renderer, wk_complete_sheets(renderer), error);
}
