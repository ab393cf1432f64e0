/* Plays the scripted run and compares its checksum with the golden one. With --trace it prints all
 * that it hashes, a line to a tick, so that diff can show where two builds part. */
#include "base/hash.h"
#include "portable/checksum.h"
#include "portable/golden.h"

#include <inttypes.h>
#include <stdio.h>

static bool play(golden_run *run, wick_error *error) {
    wick_sheet *sheet = golden_sheet(error);
    wick_rig *rig = sheet ? golden_rig(sheet, false, error) : NULL;
    wick_rig *reloaded = rig ? golden_rig(sheet, true, error) : NULL;
    bool built = reloaded != NULL;
    if (built) {
        run_weights(run);
        run_animators(run, sheet);
        run_controllers(run, rig, reloaded);
    }
    wick_rig_destroy(reloaded);
    wick_rig_destroy(rig);
    wick_sheet_destroy(sheet);
    return built;
}

int main(int argc, char **argv) {
    golden_run run = {.hash = WK_HASH_START, .trace = argc > 1 && strcmp(argv[1], "--trace") == 0};
    wick_error error;
    if (!play(&run, &error)) {
        puts(error.message);
        return 1;
    }
    printf("\nchecksum 0x%016" PRIX64 "\n", run.hash);
    if (run.omissions > 0 || run.event_kinds != 2u * WICK_EVENT_EXIT - 1) {
        puts("The run no longer reaches every feature.");
        return 1;
    }
    if (run.hash != GOLDEN_CHECKSUM) {
        puts("That is not the golden checksum. If behaviour was changed on purpose, put it in "
             "tests/portable/checksum.h. If not, compare the output of --trace from two builds.");
        return 1;
    }
    return 0;
}
