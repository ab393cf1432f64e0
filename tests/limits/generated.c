#include "limits/generated.h"

#include "flipwick/check.h"
#include "flipwick/control.h"
#include "support/counting.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *pattern_text(pattern shape, int count) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    for (int piece = 0; piece < 5 && shape.pieces[piece]; piece++) {
        for (int i = 0; i < (piece % 2 ? count : 1); i++) {
            for (const char *c = shape.pieces[piece]; *c; c++) {
                *c == '#' ? fprintf(out, "%d", i) : fputc(*c, out);
            }
        }
    }
    fclose(out);
    return text;
}

static wick_status read_file(void *user, const char *path, size_t limit,
                             const wick_allocator *allocator, void **data, size_t *size) {
    (void)user;
    (void)limit;
    char bytes[64] = {[2] = 2, [12] = 1, [14] = 1, [16] = 24, [20] = 1};
    long number = strtol(path, NULL, 10);
    *size = 21;
    if (strstr(path, ".yaml")) {
        *size = (size_t)sprintf(bytes, "flipwick: 1\nsheet: %ld.%s\n", number - 1,
                                number > 1 ? "yaml" : "tga");
    } else if (strstr(path, ".vast")) {
        memcpy(bytes, "qoif", 5);
    } else if (!strstr(path, ".tga")) {
        return WICK_ERROR_NOT_FOUND;
    }
    *data = allocator->resize(allocator->user, NULL, *size);
    return *data && memcpy(*data, bytes, *size) ? WICK_OK : WICK_ERROR_MEMORY;
}

static wick_status list_folder(void *user, const char *folder,
                               void (*visit)(void *context, const char *name, bool is_folder),
                               void *context) {
    (void)user;
    long count = strchr(folder, '.') ? 0 : strtol(folder, NULL, 10);
    for (long i = 1; i <= count; i++) {
        char name[32];
        snprintf(name, sizeof name, "f_%ld.tga", i);
        visit(context, name, false);
    }
    return count > 0 ? WICK_OK : WICK_ERROR_NOT_FOUND;
}

/* The pixels are never written or read, so the system need not find memory for them. */
static wick_status decode_vast(void *user, const void *data, size_t size, const wick_limits *limits,
                               const wick_allocator *allocator, wick_image *image) {
    (void)user;
    (void)data;
    (void)size;
    if (limits->pixel_bytes < 1024 * MIB) {
        return WICK_ERROR_LIMIT;
    }
    *image = (wick_image){16384, 16384, allocator->resize(allocator->user, NULL, 1024 * MIB)};
    return image->pixels ? WICK_OK : WICK_ERROR_MEMORY;
}

static void use(const wick_rig *rig, wick_allocator allocator) {
    if (wick_sheet_page(wick_rig_sheet(rig), 0)->width == 1) {
        wick_status status =
            wick_check_rig(rig, &(wick_check_options){.allocator = allocator}, NULL);
        cr_assert(status == WICK_OK || status == WICK_ERROR_INVALID);
    }
    wick_controller *controller = wick_controller_create(rig, NULL);
    cr_assert_eq(wick_controller_update(controller, wick_ms(250), NULL), WICK_OK);
    wick_controller_destroy(controller);
}

outcome load_text(const char *text, wick_limits limits, size_t cap) {
    test_counter counter = {.cap = cap};
    wick_load_options options = {.allocator = test_counting_allocator(&counter),
                                 .limits = limits,
                                 .files = {.read = read_file, .list = list_folder},
                                 .decoder = {.decode = decode_vast}};
    outcome result;
    wick_rig *rig = wick_rig_load_memory(text, strlen(text), "generated", &options, &result.error);
    if (rig) {
        use(rig, options.allocator);
    }
    wick_rig_destroy(rig);
    cr_assert_eq(counter.live, 0);
    result.peak_bytes = counter.peak_bytes;
    return result;
}

outcome load_pattern(pattern shape, int count, wick_limits limits, size_t cap) {
    char *text = pattern_text(shape, count);
    outcome result = load_text(text, limits, cap);
    free(text);
    return result;
}

void expect_loaded(outcome result) {
    cr_expect_eq(result.error.code, WICK_OK, "%s", result.error.message);
}

void expect_over_limit(outcome result, const char *words) {
    cr_expect(result.error.code == WICK_ERROR_LIMIT && strstr(result.error.message, words),
              "expected a limit and '%s', not '%s'", words, result.error.message);
}
