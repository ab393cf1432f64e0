#include "load/loading.h"

#include "support/counting.h"

#include <stb_image_write.h>
#include <stdarg.h>
#include <stdlib.h>

static loaded latest;
static test_counter counter;

static void forget(void) {
    wick_sheet_destroy(latest.sheet);
    wick_findings_destroy(latest.findings);
    latest = (loaded){0};
}

const loaded *load(const char *path, const wick_load_options *options) {
    forget();
    cr_assert_eq(counter.live, 0, "the previous sheet leaked");
    wick_load_options chosen = options ? *options : (wick_load_options){0};
    chosen.findings = latest.findings = wick_findings_create(NULL);
    if (!chosen.allocator.resize) {
        chosen.allocator = test_counting_allocator(&counter);
    }
    latest.sheet = wick_sheet_load(path, &chosen, &latest.error);
    cr_assert_eq(latest.sheet != NULL, latest.error.code == WICK_OK, "%s", path);
    cr_assert(latest.sheet || counter.live == 0, "%s leaked", path);
    return &latest;
}

const wick_sheet *load_ok(const char *path, const wick_load_options *options) {
    cr_assert_not_null(load(path, options)->sheet, "%s", latest.error.message);
    return latest.sheet;
}

const loaded *load_fails(const char *path, const wick_load_options *options, const char *rule,
                         const char *words) {
    cr_assert_null(load(path, options)->sheet, "%s should fail with '%s'", path, words);
    cr_assert_not_null(strstr(latest.error.message, words), "'%s' lacks '%s'", latest.error.message,
                       words);
    int first = 0;
    while (wick_findings_at(latest.findings, first)->severity != WICK_SEVERITY_ERROR) {
        first++;
    }
    cr_assert_str_eq(wick_findings_at(latest.findings, first)->rule, rule, "%s", rules_raised());
    cr_assert_str_not_empty(latest.error.file);
    return &latest;
}

static void append(char *text, size_t size, const char *separator, const char *item) {
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%s%s", used ? separator : "", item);
}

const char *rules_raised(void) {
    static char text[1024];
    text[0] = '\0';
    for (int i = 0; i < wick_findings_count(latest.findings); i++) {
        append(text, sizeof text, " ", wick_findings_at(latest.findings, i)->rule);
    }
    return text;
}

const char *clips_of(const wick_sheet *sheet) {
    static char text[1024];
    text[0] = '\0';
    for (int id = 1; id <= wick_sheet_clip_count(sheet); id++) {
        const wick_clip_def *clip = wick_sheet_clip(sheet, (wick_clip_id){(uint16_t)id});
        append(text, sizeof text, " ", clip->name);
        for (int i = 0; i < clip->frame_count; i++) {
            char number[16];
            snprintf(number, sizeof number, "%d", clip->frames[i].frame);
            append(text, sizeof text, i ? "," : "=", number);
        }
    }
    return text;
}

const wick_clip_def *clip_named(const wick_sheet *sheet, const char *name) {
    const wick_clip_def *clip = wick_sheet_clip(sheet, wick_sheet_find_clip(sheet, name));
    cr_assert_not_null(clip, "no clip '%s' among %s", name, clips_of(sheet));
    return clip;
}

uint32_t pixel_of(const wick_sheet *sheet, int frame, int x, int y) {
    static uint8_t pixels[64 * 64 * 4];
    cr_assert_eq(wick_sheet_frame_pixels(sheet, frame, pixels, sizeof pixels), WICK_OK);
    const uint8_t *p = pixels + (y * wick_sheet_frame(sheet, frame)->full_width + x) * 4;
    return (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
}

const char *picture_of(const wick_sheet *sheet, int frame) {
    static char text[65 * 64];
    const wick_frame *f = wick_sheet_frame(sheet, frame);
    cr_assert_not_null(f, "no frame %d", frame);
    size_t used = 0;
    for (int y = 0; y < f->full_height; y++) {
        for (int x = 0; x < f->full_width; x++) {
            uint32_t pixel = pixel_of(sheet, frame, x, y);
            text[used++] = (char)(pixel & 0xFF ? pixel >> 24 : '.');
        }
        text[used++] = '/';
    }
    text[used ? used - 1 : 0] = '\0';
    return text;
}

void put_bytes(buffer *out, const void *data, size_t size) {
    if (out->size + size > sizeof out->data) {
        abort();
    }
    memcpy(out->data + out->size, data, size);
    out->size += size;
}

static void put_number(buffer *out, uint32_t value, int width) {
    uint8_t bytes[4] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                        (uint8_t)(value >> 24)};
    put_bytes(out, bytes, (size_t)width);
}

void put(buffer *out, const char *layout, ...) {
    va_list values;
    va_start(values, layout);
    for (; *layout; layout++) {
        if (*layout == '.') {
            put_number(out, 0, 1);
        } else if (*layout == 's') {
            const char *text = va_arg(values, const char *);
            put_number(out, (uint32_t)strlen(text), 2);
            put_bytes(out, text, strlen(text));
        } else {
            put_number(out, (uint32_t)va_arg(values, int), *layout - '0');
        }
    }
    va_end(values);
}

test_path write_image(const char *name, int width, int height, const uint8_t *pixels) {
    size_t size = (size_t)width * (size_t)height * 4;
    uint8_t *white = memset(malloc(size + 1), 0xFF, size);
    pixels = pixels ? pixels : white;
    test_path path = test_scratch(name);
    int ok = strstr(name, ".bmp")   ? stbi_write_bmp(path.text, width, height, 4, pixels)
             : strstr(name, ".tga") ? stbi_write_tga(path.text, width, height, 4, pixels)
             : strstr(name, ".jpg") ? stbi_write_jpg(path.text, width, height, 4, pixels, 100)
                                    : stbi_write_png(path.text, width, height, 4, pixels, 0);
    free(white);
    cr_assert(ok, "cannot write %s", path.text);
    return path;
}

test_path write_picture(const char *name, const char *picture) {
    uint8_t pixels[256 * 4] = {0};
    int width = (int)strcspn(picture, "/");
    int count = 0;
    for (; *picture; picture++) {
        if (*picture != '/') {
            pixels[count * 4] = (uint8_t)(*picture == '.' ? 0 : *picture);
            pixels[count++ * 4 + 3] = *picture == '.' ? 0 : 255;
        }
    }
    return write_image(name, width, count / width, pixels);
}
