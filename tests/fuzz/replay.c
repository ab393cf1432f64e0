/* Stands in for libFuzzer with any compiler. It runs each FILE as it is, and then COUNT seeded
 * mutations of it. If one is fatal, it is left in PROGRAM.fault.
 *
 *     fuzz_rig COUNT FILE... */
#include "fuzz/fuzz.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST = 1 << 20,
    LONGEST_PIECE = 32
};

typedef struct input {
    uint8_t data[LARGEST + 4 * LONGEST_PIECE];
    size_t size;
} input;

static void splice(input *in, size_t at, size_t removed, const void *piece, size_t size) {
    uint8_t copy[LONGEST_PIECE];
    memcpy(copy, piece, size);
    memmove(in->data + at + size, in->data + at + removed, in->size - at - removed);
    memcpy(in->data + at, copy, size);
    in->size += size - removed;
}

/* Changing a number keeps a text file's syntax, and so reaches further than any other mutation. */
static void change_number(test_random *random, input *in, size_t at) {
    static const char *const numbers[] = {"0",     "1",          "2",    "-1",    "7",    "0.001",
                                          "65535", "2147483647", "1e38", "1e-38", "1e999"};
    while (at < in->size && (in->data[at] < '0' || in->data[at] > '9')) {
        at++;
    }
    const char *number = numbers[test_below(random, sizeof numbers / sizeof *numbers)];
    splice(in, at, at < in->size, number, strlen(number));
}

static size_t piece_at(test_random *random, const input *in, size_t at) {
    size_t length = 1 + (size_t)test_below(random, LONGEST_PIECE);
    return length < in->size - at ? length : in->size - at;
}

static void mutate(test_random *random, input *in) {
    size_t at = (size_t)test_below(random, (int)in->size);
    size_t from = (size_t)test_below(random, (int)in->size);
    switch (test_below(random, 6)) {
    case 0:
        in->data[at] = (uint8_t)test_next(random);
        break;
    case 1:
        in->data[at] ^= (uint8_t)(1 << test_below(random, 8));
        break;
    case 2:
        splice(in, at, piece_at(random, in, at), "", 0);
        break;
    case 3:
        splice(in, at, 0, in->data + from, piece_at(random, in, from));
        break;
    default:
        change_number(random, in, at);
    }
}

/* Written beforehand, since a sanitizer ends the process without warning. */
static void try_input(const input *in, FILE *fault) {
    FUZZ_REQUIRE(freopen(NULL, "wb", fault) && fwrite(in->data, 1, in->size, fault) == in->size);
    FUZZ_REQUIRE(fflush(fault) == 0);
    uint8_t *exact = memcpy(malloc(in->size + !in->size), in->data, in->size);
    LLVMFuzzerTestOneInput(exact, in->size);
    free(exact);
}

static void replay(const char *path, long count, FILE *fault) {
    static input seed;
    static input changed;
    FILE *file = fopen(path, "rb");
    FUZZ_REQUIRE(file);
    seed.size = fread(seed.data, 1, LARGEST, file);
    fclose(file);
    try_input(&seed, fault);
    test_random random = {seed.size};
    for (long i = 0; i < count; i++) {
        memcpy(changed.data, seed.data, changed.size = seed.size);
        for (int changes = 1 + test_below(&random, 2); changes > 0 && changed.size > 0; changes--) {
            mutate(&random, &changed);
        }
        try_input(&changed, fault);
    }
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fprintf(stderr, "usage: %s COUNT FILE...\n", argv[0]);
        return 2;
    }
    char fault_path[1024];
    snprintf(fault_path, sizeof fault_path, "%s.fault", argv[0]);
    FILE *fault = fopen(fault_path, "wb");
    FUZZ_REQUIRE(fault);
    for (int i = 2; i < argc; i++) {
        replay(argv[i], strtol(argv[1], NULL, 10), fault);
    }
    fclose(fault);
    return remove(fault_path);
}
