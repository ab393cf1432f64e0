/* Loads a rig file, checks it and plays its clips. */
#include "fuzz/fuzz.h"

#include "flipwick/check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_load load;
    fuzz_load_start(&load, "fuzz.rig.yaml", data, size);
    wick_rig *rig = wick_rig_load(load.path, &load.options, &load.error);
    fuzz_load_judge(&load, rig);
    if (rig) {
        fuzz_use_sheet(wick_rig_sheet(rig));
        wick_check_options options = {.allocator = load.options.allocator,
                                      .findings = load.options.findings};
        wick_status status = wick_check_rig(rig, &options, NULL);
        FUZZ_REQUIRE(status == WICK_OK || status == WICK_ERROR_INVALID);
    }
    wick_rig_destroy(rig);
    fuzz_load_finish(&load);
    return 0;
}
