#include "check/checking.h"

#include <stdlib.h>

enum {
    TEXT_SIZE = 8192
};

#define APPEND(text, ...) snprintf((text) + strlen(text), TEXT_SIZE - strlen(text), __VA_ARGS__)

void write_rig_in(const char *folder, const char *cells, const char *rest) {
    char path[256];
    char text[TEXT_SIZE] = "flipwick: 1\nsheet: {file: hero.png, cell: [4, 4]}\n";
    snprintf(path, sizeof path, "%s/hero.png", folder);
    write_picture(path, cells);
    snprintf(path, sizeof path, "%s/hero.rig.yaml", folder);
    APPEND(text, "%s\n", rest);
    test_write_text(path, text);
}

void write_rig(const char *rest) {
    write_rig_in(".", FOUR_CELLS, rest);
}

void write_atlas(const char *path, const char *meta, const area *frames) {
    char text[TEXT_SIZE] = "{\"frames\": [";
    for (const area *f = frames; f->name; f++) {
        APPEND(
            text,
            "%s\n{\"filename\": \"%s\", \"frame\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}}",
            f == frames ? "" : ",", f->name, f->x, f->y, f->width, f->height);
    }
    APPEND(text, "],\n\"meta\": {%s}}\n", meta);
    test_write_text(path, text);
}

const cJSON *json_of(test_run run) {
    static cJSON *latest;
    cJSON_Delete(latest);
    latest = cJSON_Parse(run.out);
    cr_assert_not_null(latest, "not JSON: %s%s", run.out, run.err);
    return latest;
}

const char *text_at(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "(none)";
}

int number_at(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItem(object, key);
    return cJSON_IsNumber(item) ? item->valueint : -1;
}

const cJSON *expect_rules(test_run run, const char *rules, int line) {
    char raised[TEXT_SIZE] = "";
    bool has_error = false;
    const cJSON *findings = cJSON_GetObjectItem(json_of(run), "findings");
    const cJSON *finding;
    cJSON_ArrayForEach(finding, findings) {
        APPEND(raised, "%s%s", *raised ? " " : "", text_at(finding, "rule"));
        has_error |= strcmp(text_at(finding, "severity"), "error") == 0;
    }
    cr_expect_str_eq(raised, rules, "line %d: wanted '%s' of %s", line, rules, run.out);
    test_assert_exit(run, has_error, line);
    return cJSON_GetArrayItem(findings, 0);
}

void expect_changes(test_run run, const char *changes, int line) {
    char noted[TEXT_SIZE] = "";
    const cJSON *list = cJSON_GetObjectItem(json_of(run), "changes");
    const cJSON *change;
    cJSON_ArrayForEach(change, list) {
        APPEND(noted, "%s%s|%s", *noted ? "\n" : "", text_at(change, "kind"),
               text_at(change, "message"));
    }
    cr_expect_str_eq(noted, changes, "line %d: wanted\n%s\nbut got\n%s\n%s", line, changes, noted,
                     run.err);
    test_assert_exit(run, *noted != '\0', line);
}
