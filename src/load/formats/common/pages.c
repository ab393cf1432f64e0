#include "load/formats/common/pages.h"

#include "base/maths.h"
#include "base/text.h"
#include "load/formats/common/page_size.h"
#include "load/image/image.h"
#include "load/image/recolor.h"
#include "load/io/path.h"
#include "load/syntax/data_uri.h"

#include <string.h>

static wick_status try_path(wk_load *load, const char *path, wick_source blame, wk_file *file) {
    return path ? wk_file_try_read(load, path, blame, file) : wk_report_no_memory(&load->report);
}

enum {
    OWN_NAMES = 2
};

/* The images that a data file is named after: for hero.atlas.txt, hero.atlas.png and then hero.png.
 * NULL if there is no such one, or memory ran out. */
static const char *own_name(wk_load *load, const char *file, int index) {
    const char *name = wk_path_base(file);
    if (index > 0) {
        name = wk_path_stem(&load->arena, name);
        if (!name || !wk_path_has_extension(name, "atlas ase aseprite png json xml")) {
            return NULL;
        }
    }
    size_t length = (size_t)(wk_path_extension(name) - name);
    char *image = wk_arena_alloc(&load->arena, length + sizeof ".png", 1);
    if (image) {
        memcpy(image, name, length);
        memcpy(image + length, ".png", sizeof ".png");
    }
    return image;
}

static bool lies_beside(wk_load *load, const char *file, const char *name) {
    const char *path = wk_path_beside(&load->arena, file, name);
    return path && wk_file_exists(load, path);
}

/* Whether there is no image called `name`, but there is one that can stand in for it. */
static bool is_stale(wk_load *load, const wk_page_claim *claim, const char *name) {
    const char *file = claim->source.file;
    const char *base = wk_path_base(name);
    if (lies_beside(load, file, name)) {
        return false;
    }
    bool has_stand_in = base != name && lies_beside(load, file, base);
    for (int i = 0; !has_stand_in && claim->is_only_page && i < OWN_NAMES; i++) {
        const char *own = own_name(load, file, i);
        has_stand_in = own && !wk_equal_ignoring_case(own, base) && lies_beside(load, file, own);
    }
    return has_stand_in;
}

/* Looking for a stale name in another case takes a listing of its folder. Stale names are common,
 * and a listing for each atlas would make a folder of them cost the square of their number. So that
 * is done only by loads that share their listings. */
static wick_status try_name(wk_load *load, const wk_page_claim *claim, const char *name,
                            wk_file *file) {
    wick_source source = claim->source;
    bool is_exact =
        load->hooks.list && load->listings == &load->own_listings && is_stale(load, claim, name);
    const char *path = is_exact ? wk_path_beside(&load->arena, source.file, name)
                                : wk_file_locate(load, source.file, name, source);
    return try_path(load, path, source, file);
}

static wick_status try_own_names(wk_load *load, wick_source blame, wk_file *file) {
    wick_status status = WICK_ERROR_NOT_FOUND;
    for (int i = 0; i < OWN_NAMES && status == WICK_ERROR_NOT_FOUND; i++) {
        const char *name = own_name(load, blame.file, i);
        if (name) {
            status = try_path(load, wk_file_respell(load, blame.file, name), blame, file);
        }
    }
    return wk_load_memory_ok(load, true) ? status : WICK_ERROR_MEMORY;
}

static wick_status find_image(wk_load *load, const wk_page_claim *claim, wk_file *file) {
    wick_source source = claim->source;
    const char *name = claim->image ? claim->image : "";
    if (wk_is_data_uri(name)) {
        return wk_data_uri_read(load, name, source, file);
    }
    const char *base = wk_path_base(name);
    wick_status status = WICK_ERROR_NOT_FOUND;
    if (*base && !wk_path_is_remote(name)) {
        status = try_name(load, claim, name, file);
    }
    if (status != WICK_ERROR_NOT_FOUND) {
        return status;
    }
    if (*base && base != name) {
        status = try_name(load, claim, base, file);
    }
    if (status == WICK_ERROR_NOT_FOUND && claim->is_only_page) {
        status = try_own_names(load, source, file);
    }
    if (status == WICK_OK && *name) {
        wk_report_warning(&load->report, "image-found-elsewhere", source,
                          "export the sheet again, or correct the image's name here",
                          "there is no image '%s', so '%s' is used", name,
                          wk_path_base(file->path));
    } else if (status == WICK_ERROR_NOT_FOUND) {
        wk_report_error(&load->report, status, "missing-image", source,
                        "put the image beside this file, export both again, or say which image to "
                        "use (--image, or the load option `image`)",
                        *name ? "the image '%s' is missing" : "the file names no image%s", name);
    }
    return status;
}

static void warn_of_scale(wk_load *load, const wk_page_claim *claim) {
    if (claim->scale > 0 && claim->scale != 1) {
        wk_report_warning(&load->report, "scaled-atlas", claim->source,
                          "export it at scale 1, or allow for that when placing its sprites",
                          "the atlas's scale is %s, which is not applied: its sprites come out at "
                          "that many times their original size",
                          wk_format_number(claim->scale, 6).text);
    }
}

/* What the pool knows an image by. NULL if its colours are being changed, or memory ran out. */
static const char *key_for_sharing(wk_load *load, const char *path) {
    const char *key = wk_has_coloring(load) ? NULL : wk_path_simplify(&load->arena, path);
    return wk_load_memory_ok(load, true) ? key : NULL;
}

wk_pooled_image *wk_find_shared_page(wk_load *load, const char *path) {
    return wk_pool_find(&load->pool, key_for_sharing(load, path));
}

void wk_offer_shared_page(wk_load *load, const char *path) {
    const char *key = key_for_sharing(load, path);
    wk_load_memory_ok(load, !key || wk_pool_name_latest(&load->pool, key));
}

/* Whether the page is just the image in a file of its own. */
static bool is_shareable(const wk_page_claim *claim) {
    return !claim->is_premultiplied && !claim->has_color_key &&
           !(claim->image && wk_is_data_uri(claim->image));
}

typedef struct page_image {
    wick_image image; /* with no pixels if it could not be read, or is `shared` */
    const char *path;
    wk_pooled_image *shared; /* another sheet's */
    bool was_enlarged;
} page_image;

/* With `may_share`, an image that another sheet has is not decoded again. */
static wick_status decode_page(wk_sheet_job *job, const wk_page_claim *claim, bool may_share,
                               page_image *page) {
    wk_load *load = job->load;
    if (job->request->image && wick_sheet_builder_page_count(job->builder) == 0) {
        page->path = job->request->image;
        wick_source blame = job->request->blame.file ? job->request->blame : claim->source;
        return wk_image_load(load, page->path, blame, &page->image);
    }
    wk_file file = {0};
    wick_status status = find_image(load, claim, &file);
    page->path = file.path;
    wk_pooled_image *found =
        status == WICK_OK && may_share ? wk_find_shared_page(load, file.path) : NULL;
    if (found && !wk_page_may_be_shrunk(claim, &found->image)) {
        page->shared = found;
    } else if (status == WICK_OK) {
        status = wk_image_decode(load, &file, &page->image);
    }
    wk_file_free(load, &file);
    return status;
}

static bool read_page(wk_sheet_job *job, const wk_page_claim *claim, bool may_share,
                      page_image *page) {
    wk_load *load = job->load;
    *page = (page_image){0};
    wick_status status = decode_page(job, claim, may_share, page);
    wick_image *image = &page->image;
    if (image->pixels && wk_page_is_shrunk(load, claim, image)) {
        page->was_enlarged = true;
        status = wk_enlarge_page(load, claim, image, page->path);
    }
    if (image->pixels || page->shared) {
        wk_check_page_size(load, claim, page->shared ? &page->shared->image : image, page->path);
        warn_of_scale(load, claim);
    }
    if (image->pixels && claim->is_premultiplied) {
        wk_unpremultiply(image);
    }
    if (claim->has_color_key) {
        wk_clear_color(image, claim->color_key);
    }
    wk_apply_coloring(load, image, NULL);
    return wk_can_go_on(status);
}

bool wk_atlas_read_page(wk_sheet_job *job, const wk_page_claim *claim, wick_image *image,
                        const char **path) {
    page_image read;
    bool ok = read_page(job, claim, false, &read);
    *image = read.image;
    *path = read.path;
    return ok;
}

bool wk_atlas_add_page(wk_sheet_job *job, const wk_page_claim *claim, wk_atlas_page *page) {
    page_image read;
    if (!read_page(job, claim, is_shareable(claim), &read)) {
        return false;
    }
    if (read.shared) {
        *page = (wk_atlas_page){wick_sheet_builder_page_count(job->builder), false,
                                read.shared->image.width, read.shared->image.height};
        return wk_sheet_builder_share_page(job->builder, read.shared, read.path) == WICK_OK;
    }
    bool ok = wk_atlas_adopt_page(job, read.image, read.path, page);
    if (ok && !page->is_missing && is_shareable(claim) && !read.was_enlarged) {
        wk_offer_shared_page(job->load, read.path);
    }
    return ok;
}

bool wk_atlas_adopt_page(wk_sheet_job *job, wick_image image, const char *path,
                         wk_atlas_page *page) {
    *page = (wk_atlas_page){wick_sheet_builder_page_count(job->builder), !image.pixels, image.width,
                            image.height};
    if (page->is_missing) {
        return wick_sheet_builder_add_page(job->builder, &(wick_image){1, 1, (uint8_t[4]){0}}) ==
               WICK_OK;
    }
    return wk_sheet_builder_adopt_page(job->builder, image, path) == WICK_OK;
}

void wk_atlas_clip_frame(wk_sheet_job *job, wk_atlas_page page, wick_frame *frame) {
    enum {
        MOST_OVERHANG = 2 /* a rounded place and a rounded size give a pixel each */
    };
    wk_extent area = wk_frame_area(frame);
    /* Clockwise from the left, as quarter turns are counted. */
    const int over[4] = {(int)wk_max(0, -area.left), (int)wk_max(0, -area.top),
                         (int)wk_max(0, area.right - page.width),
                         (int)wk_max(0, area.bottom - page.height)};
    int most = (int)wk_max(wk_max(over[0], over[1]), wk_max(over[2], over[3]));
    int left = over[frame->turn];
    int top = over[(frame->turn + 1) % 4];
    int width = frame->width - left - over[(frame->turn + 2) % 4];
    int height = frame->height - top - over[(frame->turn + 3) % 4];
    if (most == 0 || most > MOST_OVERHANG || width <= 0 || height <= 0) {
        return;
    }
    wick_finding finding = {.rule = "frame-outside-image",
                            .severity = WICK_SEVERITY_WARNING,
                            .source = frame->source,
                            .fix = "export the data and the image again together",
                            .has_frame = true,
                            .frame = wick_sheet_builder_frame_count(job->builder)};
    wk_report_add(&job->load->report, &finding,
                  "'%s', %dx%d at (%d, %d), reaches %d pixel%s past the edge of the %dx%d image, "
                  "and is left clear there",
                  frame->name ? frame->name : "", frame->width, frame->height, frame->x, frame->y,
                  most, most == 1 ? "" : "s", page.width, page.height);
    frame->full_width = frame->full_width ? frame->full_width : frame->trim_x + frame->width;
    frame->full_height = frame->full_height ? frame->full_height : frame->trim_y + frame->height;
    frame->x += over[0];
    frame->y += over[1];
    frame->trim_x += left;
    frame->trim_y += top;
    frame->width = width;
    frame->height = height;
}

/* Adobe's exporter does this, so it cannot be an error. */
static void warn_of_overhang(wk_sheet_job *job, const wick_frame *frame) {
    if (frame->full_width <= 0 || frame->full_height <= 0 || frame->width <= 0 ||
        frame->height <= 0 ||
        (frame->trim_x >= 0 && frame->trim_x + frame->width <= frame->full_width &&
         frame->trim_y >= 0 && frame->trim_y + frame->height <= frame->full_height)) {
        return;
    }
    wick_finding finding = {.rule = "box-outside-frame",
                            .severity = WICK_SEVERITY_WARNING,
                            .source = frame->source,
                            .fix = "if part of it goes missing, export it with a larger frame",
                            .has_frame = true,
                            .frame = wick_sheet_builder_frame_count(job->builder) - 1};
    wk_report_add(&job->load->report, &finding,
                  "the picture of '%s', %dx%d at (%d, %d), sticks out of its frame of %dx%d",
                  frame->name ? frame->name : "", frame->width, frame->height, frame->trim_x,
                  frame->trim_y, frame->full_width, frame->full_height);
}

bool wk_atlas_add_frame(wk_sheet_job *job, wk_atlas_page page, wick_frame frame) {
    frame.page = page.number;
    if (page.is_missing) {
        frame.full_width = frame.full_width ? frame.full_width : frame.width;
        frame.full_height = frame.full_height ? frame.full_height : frame.height;
        frame.x = frame.y = frame.width = frame.height = frame.trim_x = frame.trim_y = 0;
    }
    wk_atlas_clip_frame(job, page, &frame);
    wick_status status = wick_sheet_builder_add_frame(job->builder, &frame);
    if (status == WICK_OK) {
        warn_of_overhang(job, &frame);
    }
    return wk_can_go_on(status);
}
