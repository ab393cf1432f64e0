#include "base/text.h"

#include "base/names.h"
#include "base/report.h"

#include <criterion/criterion.h>
#include <stdlib.h>

Test(text, numbers_read_as_strtod_reads_them) {
    const char *texts[] = {"0", "-1.5", "+.25", "0.81", "12e3", "1E-3", "007.", "3e", "123456.789"};
    for (int i = 0; i < WK_COUNT(texts); i++) {
        char *end;
        double expected = strtod(texts[i], &end);
        double number;
        cr_assert_eq(wk_parse_number(texts[i], &number), end);
        cr_assert_eq(number, expected, "%s", texts[i]);
    }
    double number;
    cr_assert_null(wk_parse_number("1e999", &number));
    cr_assert_null(wk_parse_number("-.", &number));
    cr_assert_null(wk_parse_number("nan", &number));
}

Test(text, control_characters_and_bad_bytes_are_escaped) {
    char out[32];
    wk_escape_controls(out, sizeof out, "\x1b[2J caf\xc3\xa9 \xff");
    cr_assert_str_eq(out, "\\x1b[2J caf\xc3\xa9 \\xff");
    wk_escape_controls(out, 5, "caf\xc3\xa9");
    cr_assert_str_eq(out, "caf");
}

Test(names, suggest_only_what_is_near) {
    wk_spelling near = {.wrong = "wlak"};
    wk_spelling far = {.wrong = "explode"};
    const char *names[] = {"idle", "walk", "talk"};
    for (int i = 0; i < WK_COUNT(names); i++) {
        wk_spelling_offer(&near, names[i]);
        wk_spelling_offer(&far, names[i]);
    }
    cr_assert_str_eq(wk_spelling_fix(&near, "add it"), "did you mean 'walk'?");
    cr_assert_str_eq(wk_spelling_fix(&far, "add it"), "add it");
}

Test(report, the_error_is_the_first_error_and_names_its_place) {
    wk_report report = {.findings = wick_findings_create(NULL), .file = "hero.json"};
    wk_report_warning(&report, "blank-frame", (wick_source){0}, NULL, "blank");
    wk_report_error(&report, WICK_ERROR_FORMAT, "unreadable-file",
                    (wick_source){.line = 3, .column = 7}, "add one", "no %s", "comma");
    wk_report_no_memory(&report);
    wick_error error;
    cr_assert_eq(wk_report_finish(&report, &error), WICK_ERROR_FORMAT);
    cr_assert_str_eq(error.message, "hero.json:3:7: no comma; add one");
    cr_assert_eq(wick_findings_count(report.findings), 3);
    cr_assert_str_eq(wick_findings_at(report.findings, 1)->fix, "add one");
    wick_findings_destroy(report.findings);
}

Test(text, a_duration_needs_its_unit_unless_it_is_zero) {
    static const char *const tenths[] = {"100ms", "0.1 S", "5t", "70560000flicks"};
    double flicks = 0;
    for (int i = 0; i < 4; i++) {
        cr_expect(wk_parse_duration(tenths[i], 50, &flicks), "%s", tenths[i]);
        cr_expect_float_eq(flicks, 70560000, 0.01, "%s", tenths[i]);
    }
    cr_expect(wk_parse_duration("0", 50, &flicks) && flicks == 0);
    static const char *const wrong[] = {"", "100", "ms", "1,5s", "3 min", "0x"};
    for (int i = 0; i < 6; i++) {
        cr_expect_not(wk_parse_duration(wrong[i], 50, &flicks), "%s", wrong[i]);
    }
}
