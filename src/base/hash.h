/* FNV-1a over values, not memory, so that padding and byte order never matter. */
#ifndef WK_BASE_HASH_H
#define WK_BASE_HASH_H

#include <stdint.h>
#include <string.h>

#define WK_HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t wk_hash_byte(uint64_t hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001B3);
}

static inline uint64_t wk_hash_int(uint64_t hash, int64_t value) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash = wk_hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
    }
    return hash;
}

static inline uint64_t wk_hash_float(uint64_t hash, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return wk_hash_int(hash, bits);
}

static inline uint64_t wk_hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = wk_hash_byte(hash, (uint8_t)*text);
    }
    return hash;
}

#endif
