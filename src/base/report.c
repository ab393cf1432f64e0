#include "base/report.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    CAUSE_SIZE = 640,
    MESSAGE_SIZE = 1000
};

const char *wick_status_text(wick_status status) {
    static const char *const texts[] = {
        "ok",          "bad argument", "out of memory", "not found", "unreadable",     "bad format",
        "unsupported", "over a limit", "invalid",       "full",      "renderer failed"};
    return (size_t)status < sizeof texts / sizeof texts[0] ? texts[status] : "unknown status";
}

static void describe(wick_error *error, wick_status code, wick_source source, const char *text) {
    char place[32] = "";
    if (source.line > 0 && source.column > 0) {
        snprintf(place, sizeof place, "%d:%d:", source.line, source.column);
    } else if (source.line > 0) {
        snprintf(place, sizeof place, "%d:", source.line);
    }
    *error = (wick_error){.code = code, .line = source.line, .column = source.column};
    snprintf(error->file, sizeof error->file, "%s", source.file ? source.file : "");
    char whole[sizeof error->file + sizeof place + MESSAGE_SIZE + 2];
    snprintf(whole, sizeof whole, "%s%s%s%s%s", error->file, *error->file ? ":" : "", place,
             *error->file || *place ? " " : "", text);
    wk_escape_controls(error->message, sizeof error->message, whole);
}

static void count_error(wk_report *report, wick_status code, wick_source source, const char *text) {
    if (report->errors++ == 0) {
        describe(&report->first, code, source, text);
    }
}

static wick_status raise_finding(wk_report *report, wick_finding finding, const char *cause) {
    char message[MESSAGE_SIZE];
    bool has_fix = finding.fix && *finding.fix;
    snprintf(message, sizeof message, "%s%s%.340s", cause, has_fix ? "; " : "",
             has_fix ? finding.fix : "");
    finding.message = message;
    finding.source.file = finding.source.file ? finding.source.file : report->file;
    finding.clip = finding.clip || finding.has_frame ? finding.clip : report->clip;
    bool is_error = finding.severity == WICK_SEVERITY_ERROR;
    if (is_error) {
        finding.code = finding.code ? finding.code : WICK_ERROR_INVALID;
        count_error(report, finding.code, finding.source, message);
    }
    if (report->findings && wick_findings_add(report->findings, &finding) != WICK_OK) {
        count_error(report, WICK_ERROR_MEMORY, finding.source, "out of memory");
    }
    return is_error ? finding.code : WICK_OK;
}

#define FORMAT_CAUSE(cause, format)                                                                \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(cause, sizeof(cause), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

wick_status wk_report_add(wk_report *report, const wick_finding *finding, const char *format, ...) {
    char cause[CAUSE_SIZE];
    FORMAT_CAUSE(cause, format);
    return raise_finding(report, *finding, cause);
}

wick_status wk_report_error(wk_report *report, wick_status code, const char *rule,
                            wick_source source, const char *fix, const char *format, ...) {
    char cause[CAUSE_SIZE];
    FORMAT_CAUSE(cause, format);
    return raise_finding(
        report, (wick_finding){.rule = rule, .code = code, .source = source, .fix = fix}, cause);
}

void wk_report_warning(wk_report *report, const char *rule, wick_source source, const char *fix,
                       const char *format, ...) {
    char cause[CAUSE_SIZE];
    FORMAT_CAUSE(cause, format);
    wick_finding finding = {
        .rule = rule, .severity = WICK_SEVERITY_WARNING, .source = source, .fix = fix};
    raise_finding(report, finding, cause);
}

wick_status wk_report_no_memory(wk_report *report) {
    if (report->first.code != WICK_ERROR_MEMORY) {
        wk_report_error(report, WICK_ERROR_MEMORY, "unreadable-file", (wick_source){0}, NULL,
                        "out of memory");
    }
    report->errors++;
    return WICK_ERROR_MEMORY;
}

wick_status wk_report_finish(const wk_report *report, wick_error *error) {
    if (error) {
        *error = report->first;
    }
    return report->first.code;
}

wick_status wk_error_set(wick_error *error, wick_status code, const char *format, ...) {
    if (error) {
        char cause[CAUSE_SIZE];
        FORMAT_CAUSE(cause, format);
        describe(error, code, (wick_source){0}, cause);
    }
    return code;
}

void wk_error_clear(wick_error *error) {
    if (error) {
        error->code = WICK_OK;
        error->line = error->column = 0;
        error->file[0] = error->message[0] = '\0';
    }
}

wick_limits wk_limits_or_default(const wick_limits *limits) {
    wick_limits given = limits ? *limits : (wick_limits){0};
    return (wick_limits){
        .file_bytes = given.file_bytes ? given.file_bytes : (size_t)256 << 20,
        .pixel_bytes = given.pixel_bytes ? given.pixel_bytes : (size_t)1 << 30,
        .image_side = given.image_side > 0 ? given.image_side : 16384,
        .nesting = given.nesting > 0 ? given.nesting : 32,
        .files = given.files > 0 ? given.files : 20000,
        .clip_entries = given.clip_entries > 0 ? given.clip_entries : 1 << 22,
    };
}
