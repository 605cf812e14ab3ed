/* The 64-bit lanes that Philox needs. Only the low half of each lane is read as a word. */
#pragma once
#include "vec.h"

#define LONGS (VECTOR_BYTES / 8)
typedef uint64_t longs __attribute__((vector_size(VECTOR_BYTES)));

INLINE longs each_long(uint64_t value) { return value + (longs){0}; }
INLINE bits long_bits(longs v) { return (bits)v; }

/* The whole product of the low halves, and the even or odd lanes of a and b, interleaved. */
#ifdef __AVX512F__
#define OF_LONGS(name, a, b) (longs)_mm512_##name((__m512i)a, (__m512i)b)
#else
#define OF_LONGS(name, a, b) (longs)_mm256_##name((__m256i)a, (__m256i)b)
#endif
#ifdef X86
INLINE longs wide_product(longs a, longs b) { return OF_LONGS(mul_epu32, a, b); }
INLINE longs evens(longs a, longs b) { return OF_LONGS(unpacklo_epi64, a, b); }
INLINE longs odds(longs a, longs b) { return OF_LONGS(unpackhi_epi64, a, b); }
#else
INLINE longs wide_product(longs a, longs b) {
    return (longs)vmull_u32(vmovn_u64((uint64x2_t)a), vmovn_u64((uint64x2_t)b));
}
INLINE longs evens(longs a, longs b) { return (longs){a[0], b[0]}; }
INLINE longs odds(longs a, longs b) { return (longs){a[1], b[1]}; }
#endif

/* The lanes, numbered so that the even ones come first. */
INLINE longs evens_first(void) {
    longs order;
    for (int i = 0; i < LONGS; i++) order[i] = i / 2 + i % 2 * LONGS / 2;
    return order;
}
