/* Timing. Even CPU time drifts on a shared machine, so only neighbouring rounds are compared. */
#define _POSIX_C_SOURCE 200809L

#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    ROUNDS = 21
};

void *bench_alloc(size_t count, size_t size) {
    size_t bytes = (count * size / 64 + 1) * 64;
    void *block = aligned_alloc(64, bytes);
    if (!block) {
        fputs("flipwick-bench: out of memory\n", stderr);
        exit(1);
    }
    return memset(block, 0, bytes);
}

static double cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_round(const bench_workload *workload, void *job, bench_side side) {
    double start = cpu_nanoseconds();
    double items = workload->run(job, side);
    return (cpu_nanoseconds() - start) / items;
}

static int compare(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}

bench_result bench_measure(const bench_workload *workload, bool quick) {
    bench_result result = {.workload = workload};
    void *job = workload->create(workload->variant, quick);
    if (!job) {
        return result;
    }
    /* A round each to warm caches and grow buffers. */
    workload->run(job, BENCH_FLIPWICK);
    workload->run(job, BENCH_BASELINE);
    result.ran = true;
    result.agreed = workload->agree(job);
    int rounds = quick ? 1 : ROUNDS;
    double times[2][ROUNDS];
    double ratios[ROUNDS];
    for (int i = 0; i < rounds; i++) {
        for (int turn = 0; turn < 2; turn++) {
            bench_side side = (i + turn) % 2 ? BENCH_BASELINE : BENCH_FLIPWICK;
            times[side][i] = time_round(workload, job, side);
        }
        ratios[i] = times[BENCH_BASELINE][i] / times[BENCH_FLIPWICK][i];
    }
    result.agreed = result.agreed && workload->agree(job);
    result.ratio = median(ratios, rounds);
    result.nanoseconds[BENCH_FLIPWICK] = median(times[BENCH_FLIPWICK], rounds);
    result.nanoseconds[BENCH_BASELINE] = median(times[BENCH_BASELINE], rounds);
    workload->destroy(job);
    return result;
}
