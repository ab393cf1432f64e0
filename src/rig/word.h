/* Words: texts that remember where they were written, so that a finding can point at the very name
 * that is wrong while the public definitions keep to plain strings. */
#ifndef WK_RIG_WORD_H
#define WK_RIG_WORD_H

#include "base/memory.h"

/* A copy of `text` that is a word. NULL stays NULL. `source.file` is borrowed. `written` is
 * optional: how it was spelt from `source` on, with its quotes and line breaks. */
const char *wk_word(wk_arena *arena, const char *text, wick_source source, const char *written);

/* These take only what wk_word returned. */
wick_source wk_word_source(const char *word);
const char *wk_word_written(const char *word);

/* Where the byte at `offset` of a word was written. */
wick_source wk_word_source_at(const char *word, size_t offset);

#endif
