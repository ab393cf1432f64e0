#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

bool wk_equal_ignoring_case(const char *a, const char *b) {
    for (; wk_lower(*a) == wk_lower(*b); a++, b++) {
        if (!*a) {
            return true;
        }
    }
    return false;
}

int wk_utf8_decode(const char *text, uint32_t *character) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *character = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF7) {
        return 0;
    }
    int length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < smallest[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *character = value;
    return length;
}

size_t wk_utf8_encode(uint32_t code, char *out) {
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (out) {
        for (size_t i = length - 1; i > 0; i--, code >>= 6) {
            out[i] = (char)(0x80 | (code & 0x3F));
        }
        out[0] = (char)(length == 1 ? code : (0xF00U >> length | code));
    }
    return length;
}

void wk_escape_controls(char *out, size_t size, const char *text) {
    size_t used = 0;
    while (*text) {
        uint32_t c;
        size_t length = (size_t)wk_utf8_decode(text, &c);
        bool escaped = length == 0 || c < 0x20 || (c >= 0x7F && c < 0xA0);
        if (used + (escaped ? 4 : length) >= size) {
            break;
        }
        if (escaped) {
            snprintf(out + used, 5, "\\x%02x", (unsigned char)*text++);
            used += 4;
        } else {
            memcpy(out + used, text, length);
            used += length;
            text += length;
        }
    }
    out[used] = '\0';
}

/* A decimal being read: digits x 10^exponent. */
typedef struct decimal {
    uint64_t digits;
    int exponent;
    bool any;
} decimal;

enum {
    FAR_EXPONENT = 9999
};

static const char *read_digits(const char *text, decimal *number, bool fraction) {
    for (; wk_is_digit(*text); text++) {
        bool room = number->digits < UINT64_MAX / 10 - 9;
        number->digits = room ? number->digits * 10 + (uint64_t)(*text - '0') : number->digits;
        if (number->exponent > -FAR_EXPONENT && number->exponent < FAR_EXPONENT) {
            number->exponent += (int)!room - (int)fraction;
        }
        number->any = true;
    }
    return text;
}

static const char *read_exponent(const char *text, decimal *number) {
    if (wk_lower(*text) != 'e') {
        return text;
    }
    const char *digit = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!wk_is_digit(*digit)) {
        return text;
    }
    int exponent = 0;
    for (; wk_is_digit(*digit); digit++) {
        exponent = exponent < FAR_EXPONENT ? exponent * 10 + (*digit - '0') : exponent;
    }
    number->exponent += text[1] == '-' ? -exponent : exponent;
    return digit;
}

/* strtod would follow the locale. One division by an exact power of ten rounds correctly for up to
 * 15 digits, and gives the same bits everywhere for more. */
const char *wk_parse_number(const char *text, double *number) {
    decimal read = {0};
    const char *end = read_digits(text + (*text == '-' || *text == '+'), &read, false);
    if (*end == '.') {
        end = read_digits(end + 1, &read, true);
    }
    if (!read.any) {
        return NULL;
    }
    end = read_exponent(end, &read);
    double power = 1;
    int size = read.exponent < 0 ? -read.exponent : read.exponent;
    for (int i = 0; read.digits && i < size && isfinite(power); i++) {
        power *= 10;
    }
    double value = read.exponent < 0 ? (double)read.digits / power : (double)read.digits * power;
    if (!isfinite(value)) {
        return NULL;
    }
    *number = *text == '-' ? -value : value;
    return end;
}

bool wk_parse_duration(const char *text, double tick_rate, double *flicks) {
    const struct {
        const char *name;
        double flicks;
    } units[] = {{"ms", (double)WICK_MILLISECOND},
                 {"s", (double)WICK_SECOND},
                 {"t", (double)WICK_SECOND / tick_rate},
                 {"flicks", 1}};
    double number = 0;
    const char *unit = wk_parse_number(text, &number);
    if (!unit) {
        return false;
    }
    unit += strspn(unit, " ");
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        if (wk_equal_ignoring_case(unit, units[i].name)) {
            *flicks = number * units[i].flicks;
            return true;
        }
    }
    *flicks = 0;
    return !*unit && number == 0;
}

bool wk_has_decimal_comma(const char *text) {
    double number = 0;
    const char *end = wk_parse_number(text, &number);
    return end && end[0] == ',' && wk_is_digit(end[1]);
}

wk_number_text wk_format_number(double number, int digits) {
    wk_number_text out;
    snprintf(out.text, sizeof out.text, "%.*g", digits < 17 ? digits : 17, number + 0.0);
    char *comma = strchr(out.text, ',');
    if (comma) {
        *comma = '.';
    }
    return out;
}
