#include "load/formats/json_atlas/atlas_json.h"

#include "base/text.h"
#include "load/formats/aseprite/export/json.h"
#include "load/formats/common/clips.h"
#include "load/formats/common/pages.h"
#include "load/formats/json_atlas/polygons.h"
#include "load/io/path.h"
#include "load/syntax/values.h"

#include <string.h>

const char *wk_json_frame_name(const cJSON *item) {
    const char *name = item->string ? item->string : wk_json_text(item, "filename");
    return name ? name : wk_json_text(item, "name");
}

/* Whether a turned frame's `across` and `down` are too large for its untrimmed picture. */
static bool is_too_large(const cJSON *item, const char *across, const char *down) {
    const cJSON *area = wk_json_get(item, "frame");
    const cJSON *full = wk_json_get(item, "sourceSize");
    /* What is no number gives NaN, and so false. */
    return cJSON_IsTrue(wk_json_get(item, "rotated")) &&
           (cJSON_GetNumberValue(wk_json_get(area, across)) >
                cJSON_GetNumberValue(wk_json_get(full, "w")) ||
            cJSON_GetNumberValue(wk_json_get(area, down)) >
                cJSON_GetNumberValue(wk_json_get(full, "h")));
}

/* TexturePacker gives a turned frame's upright size, but some tools give its size on the page. */
static bool has_page_sizes(const cJSON *item) {
    bool is_shown = false;
    for (; item; item = item->next) {
        if (is_too_large(item, "h", "w")) {
            return false;
        }
        is_shown |= is_too_large(item, "w", "h");
    }
    return is_shown;
}

static bool read_area(const wk_json_atlas *atlas, const wk_json *json, const cJSON *item,
                      wick_frame *frame) {
    const cJSON *area = wk_json_get(item, "frame");
    if (!cJSON_IsObject(area)) {
        WK_BAD_VALUE(json->load, frame->source, "frame '%s' has no 'frame' rectangle",
                     frame->name ? frame->name : "");
        return false;
    }
    bool rotated = false;
    bool ok = wk_json_whole(json, area, "x", &frame->x) &&
              wk_json_whole(json, area, "y", &frame->y) &&
              wk_json_whole(json, area, "w", &frame->width) &&
              wk_json_whole(json, area, "h", &frame->height) &&
              wk_json_optional_flag(json, item, "rotated", &rotated);
    frame->turn = rotated ? WICK_TURN_90 : WICK_TURN_NONE;
    if (rotated && atlas->has_page_sizes) {
        int height = frame->width;
        frame->width = frame->height;
        frame->height = height;
    }
    return ok;
}

static bool read_trim(const wk_json_atlas *atlas, const wk_json *json, const cJSON *item,
                      wick_frame *frame) {
    const cJSON *trimmed = wk_json_get(item, "spriteSourceSize");
    const cJSON *full = wk_json_get(item, "sourceSize");
    int width = frame->width;
    int height = frame->height;
    bool ok = wk_json_optional_whole(json, trimmed, "x", &frame->trim_x) &&
              wk_json_optional_whole(json, trimmed, "y", &frame->trim_y) &&
              wk_json_optional_whole(json, trimmed, "w", &width) &&
              wk_json_optional_whole(json, trimmed, "h", &height) &&
              wk_json_optional_whole(json, full, "w", &frame->full_width) &&
              wk_json_optional_whole(json, full, "h", &frame->full_height);
    /* Aseprite counts its inner padding into the rectangle. */
    int padding = frame->width - width;
    if (ok && atlas->is_aseprite && width >= 0 && height >= 0 && padding > 0 && padding % 2 == 0 &&
        frame->height - height == padding) {
        frame->x += padding / 2;
        frame->y += padding / 2;
        frame->width = width;
        frame->height = height;
    }
    /* Engines ignore an untrimmed frame's offset, so some tools repeat its place on the page. */
    if (cJSON_IsFalse(wk_json_get(item, "trimmed")) && frame->full_width <= frame->width &&
        frame->full_height <= frame->height) {
        frame->trim_x = frame->trim_y = 0;
    }
    if (atlas->is_aseprite && wk_ase_is_whole_cell(item)) {
        frame->trim_x = frame->trim_y = 0;
        frame->name = wk_ase_is_later_cell(item) ? NULL : frame->name;
    }
    return ok;
}

static void read_pivot(const wk_json *json, const cJSON *item, wick_frame *frame) {
    const cJSON *pivot = wk_json_get(item, "pivot");
    pivot = pivot ? pivot : wk_json_get(item, "anchor");
    double x = 0;
    double y = 0;
    int unused = 0;
    if (pivot && wk_json_whole(json, pivot, "x", &unused) &&
        wk_json_whole(json, pivot, "y", &unused) && wk_json_number(json, pivot, "x", &x) &&
        wk_json_number(json, pivot, "y", &y)) {
        frame->pivot = (wick_pivot){WICK_PIVOT_FRACTION, (float)x, (float)y};
    }
}

/* -1 if it has none. */
static wick_time read_duration(const wk_json *json, const cJSON *item) {
    const cJSON *given = wk_json_get(item, "duration");
    double milliseconds = 0;
    if (!given || !wk_json_number(json, item, "duration", &milliseconds)) {
        return -1;
    }
    wick_time duration = wick_ms(milliseconds);
    if (duration < 0) {
        WK_BAD_VALUE(json->load, wk_json_source(json, given),
                     "'duration' is %s, which is no length of time",
                     wk_format_number(milliseconds, 9).text);
    }
    return duration;
}

/* A frame that cannot be read stays as a blank, since tags count positions. */
static bool add_frame(wk_json_atlas *atlas, const wk_json *json, const cJSON *item,
                      wk_atlas_page page, wk_polygon_page *polygons) {
    wick_frame blank = {.name = wk_json_frame_name(item), .source = wk_json_source(json, item)};
    wick_frame frame = blank;
    if (!read_area(atlas, json, item, &frame) || !read_trim(atlas, json, item, &frame)) {
        frame = blank;
    }
    read_pivot(json, item, &frame);
    wick_time duration = read_duration(json, item);
    frame.duration = duration > 0 ? duration : 0;
    wk_load *load = json->load;
    return wk_load_memory_ok(load, WK_PUSH(load->allocator, &atlas->is_instant, duration == 0)) &&
           (polygons->packed.pixels ? wk_polygon_page_add(polygons, item, frame)
                                    : wk_atlas_add_frame(atlas->job, page, frame));
}

/* It is only warned of, so one that is no number is passed over as 0. */
static double read_scale(const cJSON *about) {
    const cJSON *given = wk_json_get(about, "scale");
    double scale = cJSON_IsNumber(given) ? given->valuedouble : 0;
    if (cJSON_IsString(given) && !wk_has_decimal_comma(given->valuestring)) {
        wk_parse_number(given->valuestring, &scale);
    }
    return scale;
}

/* `about` describes the image, and `owner` has the frames. */
static bool add_page(wk_json_atlas *atlas, const wk_json *json, const cJSON *about,
                     const cJSON *owner, bool is_only_page) {
    const cJSON *image = wk_json_get(about, "image");
    wk_page_claim claim = {.image = wk_json_text(about, "image"),
                           .is_only_page = is_only_page,
                           .scale = read_scale(about),
                           .source = wk_json_source(json, image ? image : about)};
    const cJSON *size = wk_json_get(about, "size");
    wk_json_optional_whole(json, size, "w", &claim.width);
    wk_json_optional_whole(json, size, "h", &claim.height);
    const cJSON *item = wk_json_first(json, owner, "frames");
    wk_atlas_page page = {0};
    wk_polygon_page polygons = {0};
    bool ok;
    if (wk_has_polygons(item)) {
        wick_image pixels;
        const char *path;
        ok = wk_atlas_read_page(atlas->job, &claim, &pixels, &path) &&
             (pixels.pixels ? wk_polygon_page_start(&polygons, atlas->job, pixels, path)
                            : wk_atlas_adopt_page(atlas->job, pixels, path, &page));
    } else {
        ok = wk_atlas_add_page(atlas->job, &claim, &page);
    }
    atlas->has_page_sizes = has_page_sizes(item);
    for (; ok && item; item = item->next) {
        ok = add_frame(atlas, json, item, page, &polygons);
    }
    wk_polygon_page_end(&polygons);
    return ok;
}

bool wk_json_atlas_add(wk_json_atlas *atlas, const wk_json *json) {
    const cJSON *root = json->root;
    if (wk_json_get(root, "frames")) {
        return add_page(atlas, json, wk_json_get(root, "meta"), root, true);
    }
    const cJSON *first = wk_json_first(json, root, "textures");
    if (!first) {
        WK_BAD_VALUE(json->load, wk_json_source(json, root), "'frames' is missing");
    }
    bool ok = true;
    for (const cJSON *texture = first; ok && texture; texture = texture->next) {
        ok = add_page(atlas, json, texture, texture, !first->next);
    }
    return ok;
}

static bool is_from_aseprite(const cJSON *root) {
    const cJSON *meta = wk_json_get(root, "meta");
    const char *app = wk_json_text(meta, "app");
    if (wk_json_get(meta, "frameTags") || wk_json_get(meta, "slices")) {
        return true;
    }
    if (app) {
        return strstr(app, "seprite") || strstr(app, "ibresprite") || strstr(app, "ibreSprite");
    }
    const cJSON *frames = wk_json_get(root, "frames");
    return frames && wk_json_get(frames->child, "duration");
}

static bool read_json(wk_sheet_job *job) {
    wk_json json;
    bool ok = wk_json_parse(job->load, job->file, &json);
    wk_json_atlas atlas = {.job = job, .is_aseprite = is_from_aseprite(json.root)};
    if (atlas.is_aseprite) {
        wk_sheet_builder_set_format(job->builder, "aseprite-json");
    }
    ok = ok && wk_json_atlas_add(&atlas, &json) &&
         (!atlas.is_aseprite || wk_json_atlas_add_aseprite(&atlas, &json)) &&
         wk_json_atlas_add_animations(&atlas, &json);
    if (ok && wk_sheet_builder_clip_count(job->builder) == 0) {
        const char *app = wk_json_text(wk_json_get(json.root, "meta"), "app");
        wk_naming naming = {.four_digits = app && strstr(app, "Adobe"),
                            .is_instant = atlas.is_instant.items};
        wk_json_atlas_warn_of_other_pages(&atlas, &json, &naming);
        ok = wk_add_clips_from_names(job, &naming);
    }
    wk_free(job->load->allocator, atlas.is_instant.items);
    wk_json_free(&json);
    return ok;
}

/* Games keep other JSON with a "frames" key, so a whole file needs a second sign. */
static bool recognise_json(const wk_file *file) {
    const char *text = file->text;
    bool may_be_json = wk_json_starts(text) || wk_path_has_extension(file->path, "json");
    if (!may_be_json || !wk_json_has_member(text, "\"frames\"", "[{")) {
        return false;
    }
    const char *last_brace = strrchr(text, '}');
    bool is_cut = wk_json_starts(text) &&
                  (!last_brace || last_brace[1 + strspn(last_brace + 1, " \t\n")] != '\0');
    return is_cut || wk_json_has_member(text, "\"frame\"", "{") ||
           (wk_json_has_member(text, "\"meta\"", "{") &&
            wk_json_has_member(text, "\"image\"", "\""));
}

const wk_format wk_json_format = {.name = "texturepacker-json",
                                  .kind = WK_FORMAT_SHEET,
                                  .is_text = true,
                                  .recognise = recognise_json,
                                  .read = read_json};
