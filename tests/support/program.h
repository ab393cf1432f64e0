/* Runs the built flipwick program, in the test's scratch folder (support/files.h). */
#ifndef TEST_SUPPORT_PROGRAM_H
#define TEST_SUPPORT_PROGRAM_H

#include <criterion/criterion.h>
#include <stdbool.h>
#include <string.h>

/* Its text lives until the test ends. */
typedef struct test_run {
    int code; /* the exit code; a crash fails the test */
    const char *out, *err;
} test_run;

typedef struct test_run_options {
    const char *input;       /* standard input; NULL is empty */
    const char *output_path; /* where standard output goes, in place of being captured */
    long largest_file;       /* a limit in bytes, to stand for a full disk; 0 is none */
    const char *program;     /* the path of another program to run instead */
} test_run_options;

/* `arguments` ends with NULL. */
test_run test_run_program(const test_run_options *options, const char *const *arguments);

/* test_run run = FLIPWICK("info", path, "--json"); */
#define FLIPWICK(...) FLIPWICK_INPUT(NULL, __VA_ARGS__)
#define FLIPWICK_INPUT(text, ...)                                                                  \
    test_run_program(&(test_run_options){.input = (text)}, (const char *[]){__VA_ARGS__, NULL})

/* The same for another program. */
#define RUN(path, ...)                                                                             \
    test_run_program(&(test_run_options){.program = (path)}, (const char *[]){__VA_ARGS__, NULL})

/* Whether there is a file or folder at that place in the scratch folder. */
bool test_exists(const char *relative);

void test_assert_exit(test_run run, int code, int line);
void test_assert_contains(const char *text, const char *part, int line);

#define ASSERT_EXIT(run, code) test_assert_exit(run, code, __LINE__)
#define ASSERT_CONTAINS(text, part) test_assert_contains(text, part, __LINE__)

#endif
