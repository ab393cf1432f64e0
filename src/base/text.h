/* Text that does not depend on the locale. */
#ifndef WK_BASE_TEXT_H
#define WK_BASE_TEXT_H

#include "flipwick/base.h"

#include <string.h>

static inline char wk_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool wk_is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Either kind separates the names in a path. */
static inline bool wk_is_slash(char c) {
    return c == '/' || c == '\\';
}

static inline bool wk_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool wk_equal_ignoring_case(const char *a, const char *b);

/* Reads the character at `text`, which ends with a NUL. Returns its length in bytes, or 0 if it is
 * not valid UTF-8. */
int wk_utf8_decode(const char *text, uint32_t *character);

/* Writes a character, unless `out` is NULL, and returns its length in bytes. */
size_t wk_utf8_encode(uint32_t code, char *out);

/* Copies `text`, writing control characters and bytes that are not UTF-8 as \xNN, and cutting it
 * between characters if `size` is too small. */
void wk_escape_controls(char *out, size_t size, const char *text);

/* Reads a decimal such as -1.5e3, whose point is always '.'. Returns where it ends, or NULL if
 * there is none or it is not finite. */
const char *wk_parse_number(const char *text, double *number);

/* Reads a number and its unit, which is ms, s, t (ticks) or flicks in any case; 0 needs none. The
 * result is not rounded, and may be negative or huge. False if the text is anything else. */
bool wk_parse_duration(const char *text, double tick_rate, double *flicks);

/* Whether the text starts like 1,5. */
bool wk_has_decimal_comma(const char *text);

/* A number as text with a '.', to `digits` significant digits. */
typedef struct wk_number_text {
    char text[32];
} wk_number_text;

wk_number_text wk_format_number(double number, int digits);

#endif
