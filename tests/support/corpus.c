#include "support/corpus.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

const char *member_text(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(member(object, key));
    return text ? text : "";
}

test_path in_corpus(const char *name) {
    char relative[512];
    snprintf(relative, sizeof relative, "corpus/%s", name);
    return test_reference(relative);
}

void check_corpus(const char *format, corpus_choice choice, void (*check)(const cJSON *entry)) {
    char *json = test_read(in_corpus("expected.json").text, NULL);
    cJSON *entries = cJSON_Parse(json);
    int count = 0;
    const cJSON *entry;
    cJSON_ArrayForEach(entry, entries) {
        if (strcmp(member_text(entry, "format"), format) == 0 &&
            (choice == CORPUS_ALL || !member(entry, "expect_error"))) {
            check(entry);
            count++;
        }
    }
    cr_expect_gt(count, 0);
    cJSON_Delete(entries);
    free(json);
}
