/* How loaders, builders and checks raise findings. */
#ifndef WK_BASE_REPORT_H
#define WK_BASE_REPORT_H

#include "flipwick/base.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define WK_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define WK_PRINTF(format_at)
#endif

/* The findings of one load or build. Start it zeroed; the pointers are optional and borrowed. */
typedef struct wk_report {
    wick_findings *findings;
    const char *file; /* for findings whose source names none */
    const char *clip; /* being worked on, for findings that name no clip or frame */
    int errors;
    wick_error first;
} wk_report;

/* Raises `finding` with a formatted cause, to which its fix is joined. An error's code defaults to
 * WICK_ERROR_INVALID. Returns that code, or WICK_OK for a warning. */
wick_status wk_report_add(wk_report *report, const wick_finding *finding, const char *format, ...)
    WK_PRINTF(3);

/* The usual cases of wk_report_add. `fix` may be NULL. */
wick_status wk_report_error(wk_report *report, wick_status code, const char *rule,
                            wick_source source, const char *fix, const char *format, ...)
    WK_PRINTF(6);
void wk_report_warning(wk_report *report, const char *rule, wick_source source, const char *fix,
                       const char *format, ...) WK_PRINTF(5);

/* Reports that memory ran out, and returns WICK_ERROR_MEMORY. */
wick_status wk_report_no_memory(wk_report *report);

/* Hands the first error, or success, to the caller's optional `error`, and returns its code. */
wick_status wk_report_finish(const wk_report *report, wick_error *error);

/* For calls with no findings: fills an optional `error`, and returns `code`. */
wick_status wk_error_set(wick_error *error, wick_status code, const char *format, ...) WK_PRINTF(3);
void wk_error_clear(wick_error *error);

/* The limits with every zero replaced by its default. `limits` may be NULL. */
wick_limits wk_limits_or_default(const wick_limits *limits);

#endif
