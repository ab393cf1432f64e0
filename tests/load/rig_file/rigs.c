#include "load/rig_file/rigs.h"

#include "flipwick/control.h"
#include "support/counting.h"

#include <stdlib.h>

static wick_rig *latest;
static wick_findings *findings;
static char *fixture;
static test_counter counter;

void write_art(void) {
    const char *const grids[] = {"fox.png", "tail.png", "furs/arctic.png", "furs/red.png"};
    for (int i = 0; i < WK_COUNT(grids); i++) {
        write_image(grids[i], 16, 12, NULL);
    }
    write_picture("scraps.png", "abcd/efgh");
    test_write_text("atlas.json",
                    "{\"meta\": {\"image\": \"scraps.png\"}, \"frames\": {"
                    "\"nap_10.png\": {\"frame\": {\"x\":0,\"y\":0,\"w\":1,\"h\":2}},"
                    "\"nap_9.png\": {\"frame\": {\"x\":1,\"y\":0,\"w\":1,\"h\":2}},"
                    "\"nap_8.png\": {\"frame\": {\"x\":2,\"y\":0,\"w\":1,\"h\":2}}}}");
}

static void attempt(const char *path, wick_error *error) {
    wick_rig_destroy(latest);
    wick_findings_destroy(findings);
    cr_assert_eq(counter.live, 0, "the previous rig leaked");
    findings = wick_findings_create(NULL);
    wick_load_options options = {.allocator = test_counting_allocator(&counter),
                                 .findings = findings};
    latest = wick_rig_load(path, &options, error);
}

const wick_rig *load_rig_file(const char *path) {
    wick_error error;
    attempt(path, &error);
    cr_assert_not_null(latest, "%s", error.message);
    cr_assert_eq(wick_findings_count(findings), 0, "%s", wick_findings_at(findings, 0)->message);
    return latest;
}

const wick_rig *load_rig(const char *text) {
    write_art();
    return load_rig_file(test_write_text("fox.rig.yaml", text).text);
}

const char *every_key(void) {
    fixture = fixture ? fixture : test_read(TEST_RIG_FIXTURE, NULL);
    return fixture;
}

enum {
    MOST_MARKS = 16
};

/* Copies `marked` without its marks, and notes where they were. */
static int unmark(const char *marked, char *text, wick_source *marks) {
    wick_source at = {NULL, 1, 1};
    int count = 0;
    for (; *marked; marked++) {
        if (*marked == '^') {
            marks[count++] = at;
            continue;
        }
        *text++ = *marked;
        at.line += *marked == '\n';
        at.column = *marked == '\n' ? 1 : at.column + ((*marked & 0xC0) != 0x80);
    }
    *text = '\0';
    return count;
}

void expect_mistakes(const char *rules, const char *marked, const char *words, int line) {
    char text[4096];
    wick_source marks[MOST_MARKS];
    int count = unmark(marked, text, marks);
    wick_error error;
    write_art();
    attempt(test_write_text("fox.rig.yaml", text).text, &error);
    char raised[512] = "";
    char all[4096] = "";
    int placed = 0;
    for (int i = 0; i < wick_findings_count(findings); i++) {
        const wick_finding *found = wick_findings_at(findings, i);
        snprintf(raised + strlen(raised), sizeof raised - strlen(raised), "%s%s", i ? " " : "",
                 found->rule);
        snprintf(all + strlen(all), sizeof all - strlen(all), "\n%d:%d: %s [%s]",
                 found->source.line, found->source.column, found->message, found->rule);
        for (int k = 0; k < count; k++) {
            if (marks[k].line == found->source.line && marks[k].column == found->source.column) {
                marks[k].line = 0;
                placed++;
            }
        }
    }
    cr_expect(!latest && placed == count && wick_findings_count(findings) == count &&
                  strcmp(raised, rules) == 0 && strstr(error.message, words),
              "the case on line %d gave:%s", line, all);
}

const wick_clip_def *resolved_clip(const wick_rig *rig, const char *name) {
    const wk_clip *clip = wk_sheet_clip(rig->sheet, wick_sheet_find_clip(rig->sheet, name).value);
    cr_assert_not_null(clip, "no clip '%s' among %s", name, clips_of(rig->sheet));
    return clip->resolved;
}

const wk_state *state_named(const wick_rig *rig, const char *name) {
    wick_state_id id = wick_rig_find_state(rig, NULL, name);
    cr_assert_neq(id.value, 0, "no state '%s'", name);
    return &rig->states[id.value - 1];
}

bool load_and_run(const void *data, size_t size, const char *path, const wick_load_options *options,
                  wick_error *error) {
    wick_rig *rig = wick_rig_load_memory(data, size, path, options, error);
    if (rig) {
        size_t bytes = wick_controller_size(rig);
        void *memory = malloc(bytes);
        EXPECT_OK(
            wick_controller_update(wick_controller_init(memory, bytes, rig, NULL), MS(900), NULL));
        free(memory);
    }
    wick_rig_destroy(rig);
    return rig != NULL;
}
