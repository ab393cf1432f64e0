#include "rig/word.h"

#include <string.h>

/* Lies just before the text. */
typedef struct word_header {
    wick_source source;
    const char *written; /* NULL if it is the text itself */
} word_header;

static const word_header *header_of(const char *word) {
    return (const word_header *)(const void *)word - 1;
}

const char *wk_word(wk_arena *arena, const char *text, wick_source source, const char *written) {
    if (!text) {
        return NULL;
    }
    size_t size = strlen(text) + 1;
    word_header *header = wk_arena_alloc(arena, 1, sizeof *header + size);
    if (!header) {
        return NULL;
    }
    header->source = source;
    header->written = written && strcmp(written, text) != 0 ? wk_arena_text(arena, written) : NULL;
    return memcpy(header + 1, text, size);
}

wick_source wk_word_source(const char *word) {
    return word ? header_of(word)->source : (wick_source){0};
}

const char *wk_word_written(const char *word) {
    return header_of(word)->written;
}

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/* Quoting and folding only add characters and change spaces, so the text is a subsequence of what
 * was written. */
wick_source wk_word_source_at(const char *word, size_t offset) {
    const word_header *header = header_of(word);
    wick_source place = header->source;
    if (place.column <= 0) {
        return place;
    }
    size_t at = 0;
    const char *c = header->written ? header->written : word;
    if (header->written && *c && strchr("\"'>|", *c)) {
        c++;
        place.column++;
    }
    for (; *c; c++) {
        while (at < offset && is_space(word[at])) {
            at++;
        }
        if (*c == word[at] && at++ >= offset) {
            return place;
        }
        if (*c == '\n') {
            place.line++;
            place.column = 1;
        } else if (((unsigned char)c[1] & 0xC0) != 0x80) {
            place.column++;
        }
    }
    return word[at] ? header->source : place;
}
