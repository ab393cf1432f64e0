#include "support/program.h"

#include "support/files.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_ARGUMENTS = 64,
    SECONDS_ALLOWED = 120,
    CANNOT_START = 127
};

/* Keeps captured text reachable, so that tests need not free it. */
static struct captured {
    struct captured *next;
    char *text;
} * captures;

static const char *capture(const char *path) {
    struct captured *entry = malloc(sizeof *entry);
    if (!entry) {
        abort();
    }
    *entry = (struct captured){captures, test_read(path, NULL)};
    captures = entry;
    remove(path);
    return entry->text;
}

static void redirect(int descriptor, const char *path, int flags) {
    int opened = open(path, flags, 0600);
    if (opened < 0 || dup2(opened, descriptor) < 0) {
        _exit(CANNOT_START);
    }
    close(opened);
}

static void become_program(const test_run_options *options, char **words) {
    if (chdir(test_scratch(".").text) != 0) {
        _exit(CANNOT_START);
    }
    redirect(STDIN_FILENO, ".stdin", O_RDONLY);
    redirect(STDOUT_FILENO, options->output_path ? options->output_path : ".stdout", O_WRONLY);
    redirect(STDERR_FILENO, ".stderr", O_WRONLY);
    if (options->largest_file > 0) {
        rlim_t bytes = (rlim_t)options->largest_file;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
    }
    /* A sanitizer's report must not pass for exit code 1. */
    setenv("ASAN_OPTIONS", "abort_on_error=1", 0);
    setenv("UBSAN_OPTIONS", "halt_on_error=1:abort_on_error=1", 1);
    alarm(SECONDS_ALLOWED);
    execv(words[0], words);
    _exit(CANNOT_START);
}

test_run test_run_program(const test_run_options *options, const char *const *arguments) {
    char *words[MOST_ARGUMENTS + 2] = {options->program ? (char *)options->program
                                                        : TEST_BINARY_DIR "/bin/flipwick"};
    for (int i = 0; arguments[i]; i++) {
        cr_assert_lt(i, MOST_ARGUMENTS);
        words[i + 1] = (char *)arguments[i];
    }
    test_path in = test_write_text(".stdin", options->input ? options->input : "");
    test_path out = test_write_text(".stdout", "");
    test_path err = test_write_text(".stderr", "");
    pid_t child = fork();
    cr_assert_geq(child, 0);
    if (child == 0) {
        become_program(options, words);
    }
    int status = 0;
    cr_assert_eq(waitpid(child, &status, 0), child);
    remove(in.text);
    test_run run = {WEXITSTATUS(status), capture(out.text), capture(err.text)};
    cr_assert(WIFEXITED(status), "flipwick died of signal %d:\n%s", WTERMSIG(status), run.err);
    cr_assert_neq(run.code, CANNOT_START, "cannot run %s", words[0]);
    return run;
}

bool test_exists(const char *relative) {
    char path[2048];
    snprintf(path, sizeof path, "%s/%s", test_scratch(".").text, relative);
    return access(path, F_OK) == 0;
}

void test_assert_exit(test_run run, int code, int line) {
    cr_assert_eq(run.code, code, "line %d: exit code %d, not %d:\n%s%s", line, run.code, code,
                 run.out, run.err);
}

void test_assert_contains(const char *text, const char *part, int line) {
    cr_assert_not_null(strstr(text, part), "line %d: no \"%s\" in:\n%s", line, part, text);
}
