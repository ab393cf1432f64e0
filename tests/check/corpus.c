/* Real files: the sound ones have no errors, and the broken ones are reported for their fault. */
#include "check/checking.h"

#include <stdlib.h>

static int count_errors(const cJSON *findings, const char *file, const char *rule) {
    int count = 0;
    const cJSON *finding;
    cJSON_ArrayForEach(finding, findings) {
        count += strcmp(text_at(finding, "severity"), "error") == 0 &&
                 strstr(text_at(finding, "file"), file) &&
                 (!rule || strcmp(text_at(finding, "rule"), rule) == 0);
    }
    return count;
}

Test(corpus, only_broken_sheets_have_errors) {
    SKIP_WITHOUT_EXPAT();
    SKIP_WITHOUT_GIFLIB();
    char *text = test_read(test_reference("corpus/expected.json").text, NULL);
    cJSON *expected = cJSON_Parse(text);
    free(text);
    const cJSON *findings = cJSON_GetObjectItem(
        json_of(FLIPWICK("check", "--format", "json", test_reference("corpus").text)), "findings");
    int broken = 0;
    const cJSON *entry;
    cJSON_ArrayForEach(entry, expected) {
        const char *file = text_at(entry, "file");
        if (strcmp(text_at(entry, "format"), "unity-animator") == 0) {
            continue; /* for import: it is no sheet */
        }
        if (cJSON_HasObjectItem(entry, "expect_error") ||
            strcmp(text_at(entry, "image_fallback"), "caller") == 0) {
            cr_expect_gt(count_errors(findings, file, "missing-image"), 0, "%s", file);
            broken++;
        } else {
            cr_expect_eq(count_errors(findings, file, NULL), 0, "%s", file);
        }
    }
    cr_assert_gt(broken, 0);
    cJSON_Delete(expected);
}

Test(corpus, an_aseprite_file_equals_its_export) {
    EXPECT_CHANGES("", test_reference("corpus/aseprite-json/peachy/countAndColours.aseprite").text,
                   test_reference("corpus/aseprite-json/peachy/countAndColours.json").text);
}
