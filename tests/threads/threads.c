/* Threads that share a rig, and load files, all at once. Each must get what one thread alone gets,
 * and under ThreadSanitizer there must be no race. Criterion does not start there, so this is a
 * plain program. With an argument it races on purpose, to prove that a race would be caught. */
#include "flipwick/check.h"
#include "flipwick/select.h"
#include "fuzz/fuzz.h"
#include "fuzz/inputs.h"

#include <pthread.h>
#include <stdlib.h>

#define ASSET(name) TEST_SOURCE_DIR "/assets/" name
#define SEED(name) TEST_SOURCE_DIR "/tests/fuzz/seeds/" name

enum {
    THREADS = 4,
    ROUNDS = 300
};

typedef struct job {
    const wick_rig *rig;
    wick_controller *watched; /* by every thread */
    bool races;
    pthread_barrier_t *start; /* or NULL */
    uint64_t result;
} job;

static uint64_t run_controller(const job *j) {
    wick_controller *own = wick_controller_create(j->rig, NULL);
    wick_event storage[16];
    wick_events events = {.items = storage, .capacity = 16};
    test_random random = {1};
    uint64_t sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
        fuzz_input(&random, own);
        wick_controller_update(own, wick_ticks(1, 60), &events);
        fuzz_queries(&random, own);
        fuzz_queries(&random, j->watched);
        sum = sum * 31 + wick_controller_checksum(own) + (uint64_t)events.count;
    }
    FUZZ_REQUIRE(wick_controller_migrate(own, j->watched) == WICK_OK);
    wick_controller_destroy(own);
    return sum;
}

static uint64_t run_selector(const wick_sheet *sheet) {
    wick_animator animator = wick_animator_make(sheet);
    wick_selector *selector = wick_selector_create_1d(NULL, NULL);
    for (uint16_t id = 1; id <= 3; id++) {
        wick_node node = {.x = id, .clip = wick_sheet_clip(sheet, (wick_clip_id){id})->name};
        FUZZ_REQUIRE(wick_selector_add_node(selector, &animator, &node, NULL) == WICK_OK);
    }
    for (int round = 0; round < ROUNDS; round++) {
        wick_selector_set_1d(selector, &animator, (float)round / 90);
        wick_animator_update(&animator, wick_ticks(1, 60), NULL);
        wick_selector_evaluate(selector, &animator);
    }
    wick_selector_destroy(selector);
    return wick_animator_checksum(&animator);
}

/* Matching a skin and checking must leave the rig as it is. */
static uint64_t read_rig(const wick_rig *rig) {
    wick_skin *skin = wick_skin_create(rig, NULL, &(wick_skin_def){.name = "own"}, NULL);
    FUZZ_REQUIRE(skin);
    wick_skin_destroy(skin);
    fuzz_use_sheet(wick_rig_sheet(rig));
    return wick_check_rig(rig, NULL, NULL);
}

/* The files in seeds/atlas name images that are not there, so they take the paths of errors. */
static uint64_t load_files(void) {
    static const char *const paths[] = {
        ASSET("hero/hero.rig.yaml"), SEED("aseprite/layers.aseprite"), SEED("image/film.gif"),
        SEED("image/plain.jpg"),     SEED("image/runs.tga"),           SEED("atlas/sparrow.xml"),
        SEED("atlas/libgdx.atlas"),  SEED("atlas/hash.json")};
    uint64_t sum = 0;
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        wick_error error;
        wick_sheet *sheet = wick_sheet_load(paths[i], NULL, &error);
        FUZZ_REQUIRE(sheet || i > 1);
        sum = sum * 31 + (uint64_t)wick_sheet_frame_count(sheet) + error.code;
        wick_sheet_destroy(sheet);
    }
    return sum;
}

static void *work(void *argument) {
    job *j = argument;
    if (j->start) {
        pthread_barrier_wait(j->start);
    }
    if (j->races) {
        wick_controller_set_speed(j->watched, 2);
    }
    j->result = run_controller(j);
    j->result += run_selector(wick_rig_sheet(j->rig));
    j->result += load_files();
    j->result += read_rig(j->rig);
    return NULL;
}

static void share(const char *path, bool races) {
    wick_rig *rig = wick_rig_load(path, NULL, NULL);
    FUZZ_REQUIRE(rig);
    wick_controller *watched = wick_controller_create(rig, NULL);
    wick_controller_update(watched, wick_ms(130), NULL);
    pthread_barrier_t start;
    FUZZ_REQUIRE(pthread_barrier_init(&start, NULL, THREADS) == 0);
    pthread_t threads[THREADS];
    job jobs[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (job){.rig = rig, .watched = watched, .races = races, .start = &start};
        FUZZ_REQUIRE(pthread_create(&threads[i], NULL, work, &jobs[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        FUZZ_REQUIRE(pthread_join(threads[i], NULL) == 0);
    }
    /* Last, so that it cannot fill a cache before the threads get to it. */
    job alone = {.rig = rig, .watched = watched};
    work(&alone);
    for (int i = 0; i < THREADS; i++) {
        FUZZ_REQUIRE(jobs[i].result == alone.result);
    }
    pthread_barrier_destroy(&start);
    wick_controller_destroy(watched);
    wick_rig_destroy(rig);
}

int main(int argc, char **argv) {
    (void)argv;
    share(ASSET("hero/hero.rig.yaml"), argc > 1);
    share(ASSET("enemies/enemy.rig.yaml"), false);
    return EXIT_SUCCESS;
}
