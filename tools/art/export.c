/* Writing sheets to files. */
#include "palette.h"
#include "sheet.h"

#include <cJSON.h>
#include <stb_image_write.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <direct.h>
#define make_folder(path) _mkdir(path)
#else
#include <sys/stat.h>
#define make_folder(path) mkdir(path, 0777)
#endif

enum {
    PATH_SIZE = 4096,
    SPACING = 1,
};

static bool report(bool written, const char *path) {
    if (!written) {
        fprintf(stderr, "flipwick-art: cannot write %s: %s\n", path, strerror(errno));
    }
    return written;
}

/* A folder that cannot be made shows up as a file that cannot be written. */
static bool prepare_path(char path[PATH_SIZE], const char *root, const char *folder,
                         const char *name, const char *extension) {
    int size = snprintf(path, PATH_SIZE, "%s/%s/%s.%s", root, folder, name, extension);
    if (size < 0 || size >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        make_folder(path);
        *slash = '/';
    }
    return true;
}

bool write_png(const image *picture, const char *root, const char *folder, const char *name) {
    size_t count = (size_t)picture->width * (size_t)picture->height;
    uint8_t *rgba = allocate(count, 4);
    for (size_t i = 0; i < count * 4; i++) {
        rgba[i] = (uint8_t)(palette_rgba(picture->pixels[i / 4]) >> (24 - 8 * (i % 4)));
    }
    /* Flat colours pack smaller unfiltered. */
    stbi_write_force_png_filter = 0;
    char path[PATH_SIZE];
    bool written = prepare_path(path, root, folder, name, "png") &&
                   stbi_write_png(path, picture->width, picture->height, 4, rgba, 0);
    free(rgba);
    return report(written, path);
}

static rect cell(const sheet *art, int index) {
    const sheet_layout *grid = &art->layout;
    return (rect){index % grid->columns * (grid->width + SPACING),
                  index / grid->columns * (grid->height + SPACING), grid->width, grid->height};
}

static void add_pair(cJSON *object, const char *keys, int first, int second) {
    cJSON_AddNumberToObject(object, (char[]){keys[0], 0}, first);
    cJSON_AddNumberToObject(object, (char[]){keys[1], 0}, second);
}

static void add_rect(cJSON *parent, const char *key, rect area) {
    cJSON *object = cJSON_AddObjectToObject(parent, key);
    add_pair(object, "xy", area.x, area.y);
    add_pair(object, "wh", area.w, area.h);
}

static cJSON *frame_json(const sheet *art, int index, const char *name) {
    rect place = cell(art, index);
    rect trim = image_bounds(&art->frames[index]);
    char frame_name[64];
    snprintf(frame_name, sizeof frame_name, "%s %d", name, index);
    cJSON *frame = cJSON_CreateObject();
    cJSON_AddStringToObject(frame, "filename", frame_name);
    add_rect(frame, "frame", (rect){place.x + trim.x, place.y + trim.y, trim.w, trim.h});
    cJSON_AddBoolToObject(frame, "rotated", false);
    cJSON_AddBoolToObject(frame, "trimmed", trim.w < place.w || trim.h < place.h);
    add_rect(frame, "spriteSourceSize", trim);
    add_pair(cJSON_AddObjectToObject(frame, "sourceSize"), "wh", place.w, place.h);
    cJSON_AddNumberToObject(frame, "duration", art->durations[index]);
    return frame;
}

static cJSON *tag_json(const sheet_clip *clip) {
    cJSON *tag = cJSON_CreateObject();
    cJSON_AddStringToObject(tag, "name", clip->name);
    cJSON_AddNumberToObject(tag, "from", clip->first);
    cJSON_AddNumberToObject(tag, "to", clip->last);
    cJSON_AddStringToObject(tag, "direction", "forward");
    if (clip->playback == ONCE) {
        cJSON_AddStringToObject(tag, "repeat", "1");
    }
    return tag;
}

static cJSON *slice_json(const sheet_layout *layout) {
    cJSON *slice = cJSON_CreateObject();
    cJSON *key = cJSON_CreateObject();
    cJSON_AddNumberToObject(key, "frame", 0);
    add_rect(key, "bounds", layout->box);
    add_pair(cJSON_AddObjectToObject(key, "pivot"), "xy", layout->pivot_x - layout->box.x,
             layout->pivot_y - layout->box.y);
    cJSON_AddStringToObject(slice, "name", layout->slice);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(slice, "keys"), key);
    return slice;
}

/* One item to a line keeps the files short and their diffs readable. */
static void print_item(FILE *file, cJSON *item, bool last) {
    char *text = cJSON_PrintUnformatted(item);
    fprintf(file, "  %s%s\n", text, last ? "" : ",");
    cJSON_free(text);
    cJSON_Delete(item);
}

static void *allocate_for_json(size_t size) {
    return allocate(1, size);
}

static bool write_json(const sheet *art, const image *page, const char *path, const char *name) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    cJSON_InitHooks(&(cJSON_Hooks){allocate_for_json, free});
    fputs("{\"frames\": [\n", file);
    for (int i = 0; i < art->frame_count; i++) {
        print_item(file, frame_json(art, i, name), i == art->frame_count - 1);
    }
    fprintf(
        file,
        " ],\n \"meta\": {\"app\": \"flipwick-art\", \"image\": \"%s.png\", \"format\": "
        "\"RGBA8888\", \"size\": {\"w\": %d, \"h\": %d}, \"scale\": \"1\",\n \"frameTags\": [\n",
        name, page->width, page->height);
    for (int i = 0; i < art->clip_count; i++) {
        print_item(file, tag_json(&art->clips[i]), i == art->clip_count - 1);
    }
    fputs(" ],\n \"slices\": [\n", file);
    if (art->layout.slice) {
        print_item(file, slice_json(&art->layout), true);
    }
    fputs(" ]}}\n", file);
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

bool sheet_finish(sheet *art, const char *root, const char *folder, const char *name) {
    rect widest = cell(art, art->layout.columns - 1);
    rect lowest = cell(art, art->frame_count - 1);
    image page = image_make(widest.x + widest.w, lowest.y + lowest.h);
    for (int i = 0; i < art->frame_count; i++) {
        image_paste(&page, cell(art, i).x, cell(art, i).y, &art->frames[i]);
    }
    char path[PATH_SIZE];
    bool written =
        write_png(&page, root, folder, name) &&
        report(prepare_path(path, root, folder, name, "json") && write_json(art, &page, path, name),
               path);
    for (int i = 0; i < art->frame_count; i++) {
        free(art->frames[i].pixels);
    }
    free(page.pixels);
    free(art);
    return written;
}
