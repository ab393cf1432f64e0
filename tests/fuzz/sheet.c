/* Loads a sheet, checks it and plays it. Formats are recognised by content, so the seeds decide
 * which parsers are reached. */
#include "fuzz/fuzz.h"

#include "flipwick/check.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Otherwise no changed PNG would get past its checksums to the decoder. */
static void mend_png_checksums(uint8_t *data, size_t size) {
    for (size_t at = 8; at + 12 <= size && memcmp(data, "\x89PNG", 4) == 0;) {
        size_t length = 0;
        for (size_t i = 0; i < 4; i++) {
            length = length << 8 | data[at + i];
        }
        if (length > size - at - 12) {
            return;
        }
        uLong sum = crc32(0, data + at + 4, (uInt)length + 4);
        for (size_t i = 0; i < 4; i++) {
            data[at + 8 + length + i] = (uint8_t)(sum >> (24 - 8 * i));
        }
        at += length + 12;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *mended = memcpy(malloc(size + 1), data, size);
    mend_png_checksums(mended, size);
    fuzz_load load;
    fuzz_load_start(&load, "sheet", mended, size);
    wick_sheet *sheet = wick_sheet_load(load.path, &load.options, &load.error);
    fuzz_load_judge(&load, sheet);
    if (sheet) {
        fuzz_use_sheet(sheet);
        wick_check_options options = {.allocator = load.options.allocator,
                                      .findings = load.options.findings};
        wick_status status = wick_check_sheet(sheet, &options, NULL);
        FUZZ_REQUIRE(status == WICK_OK || status == WICK_ERROR_INVALID);
    }
    wick_sheet_destroy(sheet);
    fuzz_load_finish(&load);
    free(mended);
    return 0;
}
