#include "select/fixture.h"

TestSuite(validation, .fini = finish);

Test(validation, lists_every_missing_clip_and_hidden_node) {
    start(2, DEFAULTS,
          NODES(NODE(0, 0, "idle"), NODE(1.5f, 0, "wlak"), NODE(0, 0, "run"), NODE(0, 2, "swim")));
    wick_findings *findings = wick_findings_create(NULL);
    wick_error error;
    EXPECT_STATUS(wick_selector_validate(selector, wick_animator_sheet(&hero), findings, &error),
                  WICK_ERROR_NOT_FOUND);
    cr_assert_eq(wick_findings_count(findings), 3);
    EXPECT_TEXT(error.message,
                "node 1 at (1.5, 0) plays 'wlak', which the sheet lacks; did you mean 'walk'?");
    EXPECT_TEXT(wick_findings_at(findings, 0)->rule, "unknown-clip");
    EXPECT_TEXT(wick_findings_at(findings, 1)->rule, "hidden-node");
    EXPECT_TEXT(wick_findings_at(findings, 1)->clip, "run");
    EXPECT_TEXT(wick_findings_at(findings, 2)->clip, "swim");
    wick_findings_destroy(findings);
}

Test(validation, a_hidden_node_is_only_a_warning) {
    start(1, DEFAULTS, NODES(NODE(2, 0, "idle"), NODE(2, 7, "run")));
    wick_findings *findings = wick_findings_create(NULL);
    EXPECT_OK(wick_selector_validate(selector, wick_animator_sheet(&hero), findings, NULL));
    cr_assert_eq(wick_findings_count(findings), 1);
    cr_expect_eq(wick_findings_at(findings, 0)->severity, WICK_SEVERITY_WARNING);
    cr_expect_not_null(strstr(wick_findings_at(findings, 0)->message, "node 1 at 2 never plays"));
    wick_findings_destroy(findings);
}

Test(validation, checks_any_list_of_names) {
    start_gaits(1, DEFAULTS);
    const wick_sheet *sheet = wick_animator_sheet(&hero);
    wick_findings *findings = wick_findings_create(NULL);
    EXPECT_OK(wick_selector_validate(selector, sheet, findings, NULL));
    EXPECT_OK(wick_sheet_require_clips(sheet, WICK_NAMES("idle", "run"), findings, NULL));
    EXPECT_STATUS(
        wick_sheet_require_clips(sheet, WICK_NAMES("Idle", "run", "\033[2J"), findings, NULL),
        WICK_ERROR_NOT_FOUND);
    cr_assert_eq(wick_findings_count(findings), 2);
    EXPECT_TEXT(wick_findings_at(findings, 0)->rule, "missing-required");
    EXPECT_TEXT(wick_findings_at(findings, 0)->fix, "did you mean 'idle'?");
    cr_expect_null(strchr(wick_findings_at(findings, 1)->message, '\033'));
    wick_findings_destroy(findings);
}

Test(validation, refuses_null) {
    start_gaits(1, DEFAULTS);
    const wick_sheet *sheet = wick_animator_sheet(&hero);
    EXPECT_STATUS(wick_selector_validate(selector, NULL, NULL, NULL), WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_sheet_require_clips(sheet, NULL, 1, NULL, NULL), WICK_ERROR_ARGUMENT);
    EXPECT_STATUS(wick_sheet_require_clips(sheet, WICK_NAMES("idle", NULL), NULL, NULL),
                  WICK_ERROR_ARGUMENT);
    EXPECT_OK(wick_sheet_require_clips(sheet, NULL, 0, NULL, NULL));
}
