/* Real files, against what an independent decoder found in them. */
#include "load/loading.h"

#include "sheet/sheet.h"
#include "support/corpus.h"

#include <stdlib.h>
#include <zlib.h>

static int item(const cJSON *object, const char *key, int index) {
    return cJSON_GetArrayItem(member(object, key), index)->valueint;
}

/* Upright, untrimmed and with the colour of transparent pixels zeroed, for free(). */
static uint8_t *plain_pixels(const wick_sheet *sheet, int index, size_t *size) {
    const wick_frame *frame = wick_sheet_frame(sheet, index);
    *size = (size_t)frame->full_width * (size_t)frame->full_height * 4;
    uint8_t *pixels = malloc(*size + 1);
    cr_assert_eq(wick_sheet_frame_pixels(sheet, index, pixels, *size), WICK_OK);
    for (size_t i = 0; i < *size; i += 4) {
        if (pixels[i + 3] == 0) {
            memset(pixels + i, 0, 3);
        }
    }
    return pixels;
}

static void check_pixels(const cJSON *entry, const wick_sheet *sheet, int first, int count) {
    uLong crc = 0;
    for (int i = first; i < first + count; i++) {
        size_t size;
        uint8_t *pixels = plain_pixels(sheet, i, &size);
        crc = crc32(crc, pixels, (uInt)size);
        free(pixels);
    }
    const cJSON *expected = member(entry, "pixels_crc32");
    cr_expect(!expected || crc == (uLong)expected->valuedouble, "%s: pixels",
              member_text(entry, "file"));
}

/* For the files whose reference picture was made with an older rule for saturation. */
static void check_mismatches(const cJSON *entry, const wick_sheet *sheet) {
    const cJSON *expected = member(entry, "reference_mismatch_px");
    if (!expected || expected->valueint == 0) {
        return;
    }
    wick_sheet *reference = wick_sheet_load(
        in_corpus(member_text(member(entry, "reference_png"), "0")).text, NULL, NULL);
    size_t size;
    uint8_t *ours = plain_pixels(sheet, 0, &size);
    uint8_t *theirs = plain_pixels(reference, 0, &size);
    int mismatches = 0;
    for (size_t i = 0; i < size; i += 4) {
        mismatches += memcmp(ours + i, theirs + i, 4) != 0;
    }
    cr_expect_eq(mismatches, expected->valueint, "%s: %d differ", member_text(entry, "file"),
                 mismatches);
    free(ours);
    free(theirs);
    wick_sheet_destroy(reference);
}

static void check_clip(const char *file, const cJSON *expected, const wick_sheet *sheet) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const wick_clip_def *clip = clip_named(sheet, expected->string);
    cr_expect_not(clip->implied);
    cr_expect_eq(clip->frame_count, member(expected, "frames")->valueint, "%s: %s", file,
                 clip->name);
    if (!member(expected, "direction")) {
        return;
    }
    wick_time length = 0;
    for (int i = 0; i < clip->frame_count; i++) {
        length += wick_sheet_frame(sheet, clip->frames[i].frame)->duration;
    }
    cr_expect_eq(length, wick_ms(member(expected, "duration_ms")->valuedouble), "%s: %s", file,
                 clip->name);
    cr_expect_str_eq(directions[clip->direction], member_text(expected, "direction"));
    cr_expect_eq(clip->repeat, member(expected, "repeat")->valueint);
    if (strstr(file, "run-n-gun")) {
        const char *shown = wick_sheet_frame(sheet, clip->frames[0].frame)->name;
        cr_expect_eq(strncmp(shown, clip->name, strlen(clip->name)), 0, "%s shows %s", clip->name,
                     shown);
    } else {
        cr_expect_eq(clip->frames[0].frame, member(expected, "from")->valueint, "%s", file);
    }
}

static void check_clips(const cJSON *entry, const wick_sheet *sheet) {
    const char *file = member_text(entry, "file");
    int authored = cJSON_GetArraySize(member(entry, "clips"));
    cr_expect(authored == 0 || wick_sheet_clip_count(sheet) == authored, "%s: clips", file);
    const cJSON *expected;
    cJSON_ArrayForEach(expected, member(entry, "clips")) {
        check_clip(file, expected, sheet);
    }
    cJSON_ArrayForEach(expected, member(entry, "name_groups")) {
        const char *name = *expected->string ? expected->string : "default";
        cr_expect_eq(clip_named(sheet, name)->frame_count, expected->valueint, "%s: %s", file,
                     name);
    }
    cJSON_ArrayForEach(expected, member(entry, "slices")) {
        int found = 0;
        for (int i = 0; i < sheet->frame_boxes.count; i++) {
            found += strcmp(sheet->frame_boxes.items[i].name, expected->valuestring) == 0;
        }
        cr_expect_gt(found, 0, "%s: slice %s", file, expected->valuestring);
    }
    for (int i = 0; i < cJSON_GetArraySize(member(entry, "delays_ms")); i++) {
        int delay = item(entry, "delays_ms", i);
        cr_expect_eq(wick_sheet_frame(sheet, i)->duration, wick_ms(delay <= 10 ? 100 : delay));
    }
}

static void check_sequence(const cJSON *entry) {
    test_path folder = in_corpus(member_text(entry, "file"));
    char *name = strrchr(folder.text, '/');
    *name++ = '\0';
    *strrchr(name, '.') = '\0';
    const wick_sheet *sheet = load_ok(folder.text, NULL);
    int first = wick_sheet_find_frame(sheet, name);
    const wick_clip_def *clip = NULL;
    for (uint16_t id = 1; !clip || clip->frames[0].frame != first; id++) {
        clip = wick_sheet_clip(sheet, (wick_clip_id){id});
        cr_assert_not_null(clip, "no clip starts with %s", name);
    }
    cr_expect_str_eq(sheet->format, "png-sequence");
    cr_expect_eq(clip->frame_count, member(entry, "frames")->valueint);
    cr_expect_eq(clip->frames[clip->frame_count - 1].frame, first + clip->frame_count - 1);
    check_pixels(entry, sheet, first, clip->frame_count);
}

static void check_entry(const cJSON *entry) {
    const char *file = member_text(entry, "file");
    const char *fallback = member_text(entry, "image_fallback");
    wick_load_options options = {0};
    test_path image;
    if (strstr(member_text(entry, "notes"), "from the picture")) {
        options.grid = (wick_grid){item(entry, "size", 0), item(entry, "size", 1), 0, 0};
    }
    if (member(entry, "expect_error")) {
        load_fails(in_corpus(file).text, NULL, "missing-image",
                   strrchr(member_text(entry, "expect_error"), ' ') + 1);
        return;
    }
    if (strcmp(fallback, "caller") == 0) {
        load_fails(in_corpus(file).text, NULL, "missing-image", "is missing");
        image = in_corpus(member(entry, "images")->child->valuestring);
        options.image = image.text;
    }
    const wick_sheet *sheet = load_ok(in_corpus(file).text, &options);
    cr_expect_eq(strstr(rules_raised(), "image-found-elsewhere") != NULL,
                 *fallback && !options.image, "%s: %s", file, rules_raised());
    cr_expect_str_eq(sheet->format, member_text(entry, "format"));
    cr_assert_eq(wick_sheet_frame_count(sheet), member(entry, "frames")->valueint, "%s", file);
    const wick_frame *first = wick_sheet_frame(sheet, 0);
    cr_expect(first->full_width == item(entry, "size", 0) &&
                  first->full_height == item(entry, "size", 1),
              "%s: size", file);
    if (member(entry, "first_frame")) {
        cr_expect_str_eq(first->name, member_text(member(entry, "first_frame"), "name"));
    }
    check_clips(entry, sheet);
    check_pixels(entry, sheet, 0, wick_sheet_frame_count(sheet));
    check_mismatches(entry, sheet);
}

Test(corpus, grids) {
    check_corpus("grid", CORPUS_ALL, check_entry);
}

Test(corpus, aseprite_json) {
    check_corpus("aseprite-json", CORPUS_ALL, check_entry);
}

Test(corpus, texturepacker_json) {
    check_corpus("texturepacker-json", CORPUS_ALL, check_entry);
}

Test(corpus, aseprite) {
    check_corpus("aseprite", CORPUS_ALL, check_entry);
}

Test(corpus, sparrow) {
    SKIP_WITHOUT_EXPAT();
    check_corpus("sparrow-xml", CORPUS_ALL, check_entry);
}

Test(corpus, libgdx) {
    check_corpus("libgdx-atlas", CORPUS_ALL, check_entry);
}

Test(corpus, gifs) {
    SKIP_WITHOUT_GIFLIB();
    check_corpus("gif", CORPUS_ALL, check_entry);
}

Test(corpus, sequences) {
    check_corpus("png-sequence", CORPUS_ALL, check_sequence);
}
