/* The reference corpus's list of what its files hold. Without the corpus, the test is skipped. */
#ifndef TEST_SUPPORT_CORPUS_H
#define TEST_SUPPORT_CORPUS_H

#include "support/files.h"

#include <cJSON.h>

const cJSON *member(const cJSON *object, const char *key);
const char *member_text(const cJSON *object, const char *key); /* "" if there is none */

/* The path of one of its files. */
test_path in_corpus(const char *name);

typedef enum corpus_choice {
    CORPUS_ALL,
    CORPUS_SOUND /* leaves out the entries that expect an error */
} corpus_choice;

/* Calls `check` on the entries of a format, and fails the test if there is none. */
void check_corpus(const char *format, corpus_choice choice, void (*check)(const cJSON *entry));

#endif
