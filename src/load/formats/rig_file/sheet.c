/* The rig's own sheet: what `sheet` names, then `channels`, `clips` and `pivot`. */
#include "load/formats/rig_file/clip.h"

#include "load/image/image.h"
#include "load/io/path.h"
#include "sheet/originals.h"

#include <string.h>

/* A paper doll need not say `sheet` twice: without frames of its own, a rig takes a part's. */
static const wk_yaml *find_base(const wk_rig_reader *r) {
    const wk_yaml *node = wk_yaml_get(r->root, "sheet");
    const wk_yaml *clips = wk_yaml_get(r->root, "clips");
    for (int i = 0; !node && wk_yaml_is(clips, WK_YAML_MAP) && i < clips->count; i++) {
        if (wk_yaml_get(clips->items[i], "sheet")) {
            return NULL;
        }
    }
    const wk_yaml *parts = wk_yaml_get(r->root, "parts");
    for (int i = 0; !node && i < wk_yaml_many_count(parts); i++) {
        const wk_yaml *part = wk_yaml_many_at(parts, i);
        node = wk_yaml_get(part, "attach") ? NULL : wk_yaml_get(part, "sheet");
        node = wk_names_no_sheet(node) ? NULL : node;
    }
    return node;
}

/* What the caller asked of the rig file is meant for the sheet behind it. */
static void pass_on_options(const wk_rig_reader *r, wk_sheet_request *request) {
    if (r->request->layer_count > 0) {
        request->layers = r->request->layers;
        request->layer_count = r->request->layer_count;
    }
    if (r->request->image && wk_path_has_extension(request->path, WK_IMAGE_EXTENSIONS)) {
        request->path = r->request->image;
    } else if (r->request->image) {
        request->image = r->request->image;
    }
}

static void read_base(wk_rig_reader *r, const wk_yaml *node) {
    wk_sheet_request request;
    if (wk_read_sheet_request(r, node, &request) && wk_locate_sheet(r, node, &request)) {
        pass_on_options(r, &request);
        int errors = r->load->report.errors;
        r->base = wk_open_sheet(r, &request);
        r->base_is_doubtful = r->load->report.errors > errors;
    }
    if (!wk_merge_frames(r, r->base)) {
        r->base_is_doubtful = true;
        bool has_no_clips = request.path && wk_path_has_extension(request.path, "png jpg bmp tga");
        r->doubts |= has_no_clips ? WK_DOUBT_MARKS : WK_DOUBT_CLIPS;
    }
}

static bool mentions(const wk_yaml *node, const char *text) {
    bool found = wk_yaml_says(node, text);
    for (int i = 0; !found && i < node->count; i++) {
        found = mentions(node->items[i], text);
    }
    return found;
}

/* A clip of every frame is only clutter once the rig has cut its own from them. */
static bool is_clutter(const wk_rig_reader *r, const wick_clip_def *clip) {
    const wk_yaml *clips = wk_yaml_get(r->root, "clips");
    if (!clip->implied || strcmp(clip->name, WK_DEFAULT_CLIP) != 0 ||
        !wk_yaml_is(clips, WK_YAML_MAP) || wk_yaml_get(clips, WK_DEFAULT_CLIP) ||
        mentions(r->root, WK_DEFAULT_CLIP)) {
        return false;
    }
    bool cuts = false;
    for (int i = 0; i < clips->count; i++) {
        cuts |= wk_picks_frames(clips->items[i]) && !wk_yaml_get(clips->items[i], "sheet");
    }
    return cuts;
}

static void read_channel(wk_rig_reader *r, const wk_yaml *key, const wk_yaml *value) {
    const wick_sheet *sheet = wk_sheet_builder_peek(r->sheet);
    double rest = 0;
    wk_yaml_number(&r->yaml, value, "a channel's rest value", -WK_LARGEST_NUMBER, WK_LARGEST_NUMBER,
                   &rest);
    int existing = wick_sheet_find_channel(sheet, key->text);
    if (existing >= WICK_BUILTIN_CHANNELS) {
        wk_sheet_builder_set_rest(r->sheet, existing, (float)rest);
    } else if (existing >= 0 || wk_yaml_says(key, "picture")) {
        WK_YAML_ERROR(&r->yaml, key, "remove it, or give yours another name",
                      "'%s' is a built-in channel", key->text);
    } else if (sheet->channel_count == WICK_MAX_CHANNELS) {
        if (!(r->doubts & WK_DOUBT_CHANNELS)) {
            wk_report_error(r->yaml.report, WICK_ERROR_LIMIT, "invalid-rig", key->source, NULL,
                            "channel '%s' is over the limit of %d channels", key->text,
                            WICK_MAX_CHANNELS);
        }
        r->doubts |= WK_DOUBT_CHANNELS;
    } else if (wk_yaml_text(&r->yaml, key, "a channel's name")) {
        wick_sheet_builder_add_channel(r->sheet, key->text, (float)rest);
    }
}

static void read_channels(wk_rig_reader *r) {
    const wk_yaml *map = wk_yaml_get(r->root, "channels");
    if (map && !wk_yaml_map(&r->yaml, map, "'channels'")) {
        r->doubts |= WK_DOUBT_CHANNELS;
        return;
    }
    for (int i = 0; map && i < map->count; i++) {
        read_channel(r, map->keys[i], map->items[i]);
    }
}

void wk_read_sheet(wk_rig_reader *r, wick_sheet_builder *builder) {
    r->sheet = builder;
    int errors = r->load->report.errors;
    const wk_yaml *base = find_base(r);
    if (base) {
        read_base(r, base);
    }
    const wick_sheet *from = r->base ? r->base->sheet : NULL;
    wk_sheet_builder_set_base_layout(builder, from && !r->base_is_doubtful ? wk_layout_of(from)
                                                                           : (wk_sheet_layout){0});
    for (int i = 0; from && i < from->clips.count; i++) {
        const wick_clip_def *clip = from->clips.items[i].authored;
        if (!is_clutter(r, clip) && wk_first_frame(r, r->base) == 0) {
            /* Any mistakes in it have been reported, and are mended in its resolved form. */
            wick_sheet_builder_add_clip(builder,
                                        r->base_is_doubtful ? from->clips.items[i].resolved : clip);
        }
    }
    read_channels(r);
    wk_read_clips(r);
    int frames = wick_sheet_builder_frame_count(builder);
    if (r->pivot.kind) {
        wk_sheet_builder_set_file_pivot(builder, r->pivot);
    } else if (from && from->pivot.kind && from->frames.count == frames) {
        /* All of its frames are those of another rig file, whose pivot still holds. */
        wk_sheet_builder_set_file_pivot(builder, from->pivot);
    }
    if (frames == 0 && r->load->report.errors == errors) {
        WK_YAML_ERROR(&r->yaml, r->root, "add 'sheet' and a file, or give a clip its own",
                      "the rig has no frames");
        r->doubts |= WK_DOUBT_CLIPS;
    }
}
