/* Pixi's additions to TexturePacker JSON: animations, and multipacks of several files.
 *
 * Which of a multipack's other files are added depends on this one's "animations":
 * 1. There is no such key: all of them, as in Pixi.
 * 2. There are some: those that hold a frame which an animation names.
 * 3. It is empty, so the exporter knew of no clip here: those that continue a run of names. */
#include "load/formats/json_atlas/atlas_json.h"

#include "load/formats/common/clips.h"
#include "load/io/path.h"
#include "load/syntax/values.h"

typedef struct related_file {
    const char *path;
    wick_source blame;
} related_file;

typedef enum wish {
    WANT_ALL,
    WANT_FRAMES,
    WANT_STEMS
} wish;

enum {
    MISSING = 1,
    FOUND
};

/* A walk of the related files. */
typedef struct search {
    wk_json_atlas *atlas;
    wk_load *load;
    wish wish;
    wk_names wanted; /* the names of frames, or their stems, to MISSING or FOUND */
    int missing;     /* frames */
    wk_names seen;
    WK_ARRAY(related_file) queue;
} search;

static int find_frame(const wk_json_atlas *atlas, const cJSON *name) {
    return cJSON_IsString(name) ? wick_sheet_find_frame(wk_sheet_builder_peek(atlas->job->builder),
                                                        name->valuestring)
                                : -1;
}

static bool list_wanted(search *s, const cJSON *animation) {
    bool ok = true;
    for (; ok && animation; animation = animation->next) {
        for (const cJSON *name = animation->child; ok && name; name = name->next) {
            if (cJSON_IsString(name) && find_frame(s->atlas, name) < 0 &&
                !wk_names_find(&s->wanted, name->valuestring)) {
                ok = wk_names_put(&s->wanted, &s->load->arena, name->valuestring, MISSING);
                s->missing++;
            }
        }
    }
    return wk_load_memory_ok(s->load, ok);
}

static const char *stem_of(search *s, const cJSON *item) {
    const char *name = wk_json_frame_name(item);
    return wk_split_name(s->load, name ? name : "", 0, &(wk_naming){0}).stem;
}

static bool list_stems(search *s, const wk_json *json) {
    bool ok = true;
    const cJSON *frames = wk_json_get(json->root, "frames");
    for (const cJSON *item = frames ? frames->child : NULL; ok && item; item = item->next) {
        const char *stem = stem_of(s, item);
        ok = stem && wk_names_put(&s->wanted, &s->load->arena, stem, MISSING);
    }
    return wk_load_memory_ok(s->load, ok);
}

static bool mark_seen(search *s, const char *path) {
    const char *plain = wk_path_simplify(&s->load->arena, path);
    return plain && !wk_names_find(&s->seen, plain) &&
           wk_names_put(&s->seen, &s->load->arena, plain, 1);
}

static bool queue_related(search *s, const wk_json *json) {
    const cJSON *item = wk_json_first(json, wk_json_get(json->root, "meta"), "related_multi_packs");
    bool ok = true;
    for (; ok && item; item = item->next) {
        related_file file = {.blame = wk_json_source(json, item)};
        if (cJSON_IsString(item)) {
            file.path = wk_file_locate(s->load, json->path, item->valuestring, file.blame);
            ok = !mark_seen(s, file.path) || WK_PUSH(s->load->allocator, &s->queue, file);
        }
    }
    return wk_load_memory_ok(s->load, ok);
}

/* Whether the file has any of the missing frames, which it crosses off. */
static bool cross_off(search *s, const wk_json *json) {
    int before = s->missing;
    for (const cJSON *item = wk_json_first(json, json->root, "frames"); item; item = item->next) {
        const char *name = wk_json_frame_name(item);
        if (wk_names_find(&s->wanted, name) == MISSING) {
            const char *kept = wk_arena_text(&s->load->arena, name);
            if (!kept || !wk_names_put(&s->wanted, &s->load->arena, kept, FOUND)) {
                return false;
            }
            s->missing--;
        }
    }
    return s->missing < before;
}

static bool is_wanted(search *s, const wk_json *json) {
    if (s->wish != WANT_STEMS) {
        return s->wish == WANT_ALL || cross_off(s, json);
    }
    const cJSON *item = wk_json_first(json, json->root, "frames");
    while (item && !wk_names_find(&s->wanted, stem_of(s, item))) {
        item = item->next;
    }
    return item != NULL;
}

/* A file that is not there is an error only if an animation may need it. */
static wick_status read_related(search *s, related_file related, wk_file *file) {
    if (s->wish == WANT_FRAMES) {
        return wk_file_read(s->load, related.path, related.blame, file);
    }
    wick_status status = wk_file_try_read(s->load, related.path, related.blame, file);
    if (status == WICK_ERROR_NOT_FOUND) {
        wk_report_warning(&s->load->report, "missing-image", related.blame,
                          "put it beside this file, or export the sheet again",
                          "the related pack '%s' is missing, so its frames are left out",
                          related.path);
    }
    return status;
}

/* Only its frames are taken, as in Pixi. Its own animations are those of another sheet. */
static bool add_if_wanted(search *s, const wk_json *json) {
    wk_load *load = s->load;
    bool is_added = is_wanted(s, json);
    const cJSON *animations = wk_json_get(json->root, "animations");
    if ((!is_added || (animations && animations->child)) &&
        !wk_load_memory_ok(load, WK_PUSH(load->allocator, &load->partly_used_files, json->path))) {
        return false;
    }
    return !is_added || wk_json_atlas_add(s->atlas, json);
}

static bool visit(search *s, related_file related) {
    wk_file file;
    wick_status status = read_related(s, related, &file);
    status = status == WICK_OK ? wk_file_refuse_stub(s->load, &file) : status;
    status = status == WICK_OK ? wk_file_decode_text(s->load, &file) : status;
    bool ok = wk_can_go_on(status);
    if (status == WICK_OK) {
        wk_json json;
        ok = wk_json_parse(s->load, &file, &json) && add_if_wanted(s, &json) &&
             queue_related(s, &json);
        wk_json_free(&json);
    }
    wk_file_free(s->load, &file);
    return ok;
}

static bool wants_more(const search *s) {
    return s->wish != WANT_FRAMES || s->missing > 0;
}

static bool add_related(wk_json_atlas *atlas, const wk_json *json, const cJSON *animations) {
    if (!wk_json_get(wk_json_get(json->root, "meta"), "related_multi_packs")) {
        return true;
    }
    search s = {.atlas = atlas, .load = json->load, .wish = WANT_ALL};
    mark_seen(&s, json->path);
    bool ok = true;
    if (animations) {
        s.wish = animations->child ? WANT_FRAMES : WANT_STEMS;
        ok = animations->child ? list_wanted(&s, animations->child) : list_stems(&s, json);
    }
    ok = ok && (!wants_more(&s) || queue_related(&s, json));
    for (int i = 0; ok && wants_more(&s) && i < s.queue.count; i++) {
        ok = visit(&s, s.queue.items[i]);
    }
    wk_free(s.load->allocator, s.queue.items);
    return ok;
}

static bool add_animation(wk_json_atlas *atlas, const wk_json *json, const cJSON *animation) {
    wk_load *load = json->load;
    wick_clip_def clip = {.name = animation->string, .source = wk_json_source(json, animation)};
    if (!cJSON_IsArray(animation)) {
        WK_BAD_VALUE(load, clip.source, "animation '%s' should be a list of frames", clip.name);
        return true;
    }
    wick_clip_frame *frames =
        wk_alloc_zeroed(load->allocator, (size_t)cJSON_GetArraySize(animation), sizeof *frames);
    if (!frames) {
        return wk_load_memory_ok(load, false);
    }
    for (const cJSON *name = animation->child; name; name = name->next) {
        int frame = find_frame(atlas, name);
        if (frame < 0) {
            wk_report_error(&load->report, WICK_ERROR_INVALID, "bad-frame-range",
                            wk_json_source(json, name), "export the sheet again with that sprite",
                            "animation '%s' shows '%s', which is not one of the frames", clip.name,
                            cJSON_IsString(name) ? name->valuestring : "something");
        }
        frames[clip.frame_count++] = (wick_clip_frame){
            .frame = frame, .has_duration = frame >= 0 && atlas->is_instant.items[frame]};
    }
    clip.frames = frames;
    wick_status status = wick_sheet_builder_add_clip(atlas->job->builder, &clip);
    wk_free(load->allocator, frames);
    return wk_can_go_on(status);
}

bool wk_json_atlas_add_animations(wk_json_atlas *atlas, const wk_json *json) {
    const cJSON *animations = wk_json_get(json->root, "animations");
    animations = cJSON_IsObject(animations) ? animations : NULL;
    bool ok = add_related(atlas, json, animations);
    const cJSON *animation = animations ? animations->child : NULL;
    for (; ok && animation; animation = animation->next) {
        ok = add_animation(atlas, json, animation);
    }
    return ok;
}
