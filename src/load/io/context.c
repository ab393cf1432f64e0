#include "load/io/context.h"

#include "base/invariant.h"
#include "load/io/path.h"
#include "load/io/system.h"

#include <string.h>

void wk_listings_free(wk_listings *listings) {
    wk_free(&listings->arena.allocator, listings->folders.items);
    wk_arena_free(&listings->arena);
}

static wick_files hooks_or_default(wick_files given) {
    if (!given.read && !given.list) {
        return wk_file_system();
    }
    given.read = given.read ? given.read : wk_file_system().read;
    return given;
}

void wk_load_start(wk_load *load, const wick_load_options *options, const char *path) {
    *load = (wk_load){.allocator = &load->options.allocator};
    if (options) {
        load->options = *options;
    }
    load->options.allocator = wk_allocator_or_default(&load->options.allocator);
    load->options.limits = wk_limits_or_default(&load->options.limits);
    load->report.findings = load->options.findings;
    load->report.file = path;
    load->arena.allocator = load->options.allocator;
    wk_pool_open(&load->pool, &load->arena, &load->pixel_bytes, load->options.limits.pixel_bytes);
    load->pool.keeps_hidden_colors = load->options.keep_hidden_colors;
    load->hooks = hooks_or_default(load->options.files);
    load->lists_file_system = load->hooks.list == wk_file_system().list;
    load->own_listings.arena.allocator = load->options.allocator;
    load->listings = &load->own_listings;
}

wick_status wk_load_finish(wk_load *load, wick_error *error) {
    wk_load_memory_ok(load, true);
    wk_free(load->allocator, load->files.items);
    wk_free(load->allocator, load->partly_used_files.items);
    wk_listings_free(&load->own_listings);
    wk_pool_close(&load->pool);
    wk_arena_free(&load->arena);
    return wk_report_finish(&load->report, error);
}

wick_build_options wk_load_build_options(const wk_load *load, const char *file) {
    return (wick_build_options){.allocator = load->options.allocator,
                                .findings = load->options.findings,
                                .limits = load->options.limits,
                                .file = file};
}

bool wk_load_enter(wk_load *load, wk_open_file *open, const char *path, wick_source blame) {
    const char *plain = wk_path_simplify(&load->arena, path);
    if (!wk_load_memory_ok(load, plain)) {
        return false;
    }
    for (const wk_open_file *outer = load->open; outer; outer = outer->outer) {
        if (strcmp(outer->path, plain) == 0) {
            wk_report_error(&load->report, WICK_ERROR_INVALID, "unreadable-file", blame,
                            "name the file that holds the pictures instead",
                            "'%s' needs itself, directly or through the files that it names", path);
            return false;
        }
    }
    *open = (wk_open_file){plain, load->open, load->open ? load->open->depth + 1 : 1};
    if (open->depth > load->options.limits.nesting) {
        WK_OVER_LIMIT(load, blame, "nesting", "'%s' lies more than %d files deep", path,
                      load->options.limits.nesting);
        return false;
    }
    load->open = open;
    return true;
}

void wk_load_leave(wk_load *load) {
    WK_ASSERT(load->open);
    load->open = load->open->outer;
}

wick_status wk_load_spend_pixels(wk_load *load, int64_t width, int64_t height, wick_source source) {
    const wick_limits *limits = &load->options.limits;
    WK_ASSERT(load->pixel_bytes <= limits->pixel_bytes);
    if (width > limits->image_side || height > limits->image_side) {
        return WK_OVER_LIMIT(load, source, "image_side",
                             "a picture of %lldx%lld pixels is over the limit of %d on a side",
                             (long long)width, (long long)height, limits->image_side);
    }
    if ((uint64_t)(width * height) > (limits->pixel_bytes - load->pixel_bytes) / 4) {
        return WK_OVER_LIMIT(load, source, "pixel_bytes",
                             "a picture of %lldx%lld pixels takes this load over its limit of %llu "
                             "bytes of decoded pixels",
                             (long long)width, (long long)height,
                             (unsigned long long)limits->pixel_bytes);
    }
    load->pixel_bytes += (size_t)(width * height) * 4;
    return WICK_OK;
}

wick_status wk_load_new_image(wk_load *load, int64_t width, int64_t height, wick_source source,
                              wick_image *image) {
    *image = (wick_image){0};
    wick_status status = wk_load_spend_pixels(load, width, height, source);
    if (status != WICK_OK) {
        return status;
    }
    uint8_t *pixels = wk_alloc_zeroed(load->allocator, (size_t)(width * height), 4);
    if (!pixels) {
        return wk_report_no_memory(&load->report);
    }
    *image = (wick_image){(int)width, (int)height, pixels};
    return WICK_OK;
}

bool wk_load_memory_ok(wk_load *load, bool succeeded) {
    if (succeeded && !load->arena.failed) {
        return true;
    }
    wk_report_no_memory(&load->report);
    return false;
}
