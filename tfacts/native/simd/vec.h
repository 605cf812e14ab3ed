/* The parts that Cython cannot express: the vector type, masks and a few instructions.
   The build picks the precision with TFACTS_DOUBLE and the instruction set with its flags. */
#pragma once
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* GCC interleaves the work on neighbouring vectors only if asked. Its global pass would hoist
   a long formula's constants, and leave no registers for that. */
#ifndef __clang__
#pragma GCC optimize("schedule-insns", "sched-pressure", "no-gcse", "fp-contract=off")
#endif

#define INLINE static inline __attribute__((always_inline))

#if TFACTS_DOUBLE
typedef double real;
typedef int64_t whole;
#define FRACTION_BITS 52
#define EXPONENT_BIAS 1023
#define BY_PRECISION(single, double) double
#else
typedef float real;
typedef int32_t whole;
#define FRACTION_BITS 23
#define EXPONENT_BIAS 127
#define BY_PRECISION(single, double) single
#endif

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#define X86(name) BY_PRECISION(_mm512_##name##_ps, _mm512_##name##_pd)
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#define X86(name) BY_PRECISION(_mm256_##name##_ps, _mm256_##name##_pd)
#else
#define VECTOR_BYTES 16
#define NEON(name) BY_PRECISION(name##q_f32, name##q_f64)
#endif

#define LANES ((int)(VECTOR_BYTES / sizeof(real)))
typedef real vec __attribute__((vector_size(VECTOR_BYTES)));
typedef whole bits __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t halves __attribute__((vector_size(VECTOR_BYTES / 2)));
typedef uint32_t words __attribute__((vector_size(VECTOR_BYTES)));

INLINE vec splat(double value) { return (real)value - (vec){0}; }
INLINE bits as_bits(vec v) { return (bits)v; }
INLINE vec from_bits(bits b) { return (vec)b; }
INLINE vec to_real(bits b) { return __builtin_convertvector(b, vec); }
INLINE void prefetch(const void *soon) { __builtin_prefetch(soon); }
INLINE vec load(const real *from) { vec v; memcpy(&v, from, sizeof v); return v; }
INLINE void store(real *to, vec v) { memcpy(to, &v, sizeof v); }

#ifdef X86
#include <immintrin.h>
INLINE vec fused(vec a, vec b, vec c) { return X86(fmadd)(a, b, c); }
INLINE vec root(vec v) { return X86(sqrt)(v); }
INLINE void stream(real *aligned, vec v) { X86(stream)(aligned, v); }
/* These two give b if either is NaN. */
INLINE vec smaller(vec a, vec b) { return X86(min)(a, b); }
INLINE vec larger(vec a, vec b) { return X86(max)(a, b); }
#else
#include <arm_neon.h>
INLINE vec fused(vec a, vec b, vec c) { return NEON(vfma)(c, a, b); }
INLINE vec root(vec v) { return NEON(vsqrt)(v); }
INLINE void stream(real *aligned, vec v) { store(aligned, v); }
#endif

#ifdef __AVX512F__
typedef BY_PRECISION(__mmask16, __mmask8) mask;
#define COMPARE BY_PRECISION(_mm512_cmp_ps_mask, _mm512_cmp_pd_mask)
INLINE mask below(vec a, vec b) { return COMPARE(a, b, _CMP_LT_OQ); }
INLINE mask at_most(vec a, vec b) { return COMPARE(a, b, _CMP_LE_OQ); }
INLINE mask not_below(vec a, vec b) { return COMPARE(a, b, _CMP_NLT_UQ); }
INLINE mask equal(vec a, vec b) { return COMPARE(a, b, _CMP_EQ_OQ); }
INLINE mask differs(vec a, vec b) { return COMPARE(a, b, _CMP_NEQ_UQ); }
INLINE mask first(int count) { return (mask)((1u << count) - 1); }
INLINE unsigned lane_bits(mask m) { return m; }
INLINE vec where(mask m, vec yes, vec no) { return X86(mask_mov)(no, m, yes); }
INLINE vec scaled(vec v, vec exponent) { return X86(scalef)(v, exponent); }
INLINE vec load_some(const real *from, int count) { return X86(maskz_loadu)(first(count), from); }
INLINE void store_some(real *to, vec v, int count) { X86(mask_storeu)(to, first(count), v); }
INLINE real lane_sum(vec v) { return X86(reduce_add)(v); }
INLINE real lane_max(vec v) { return X86(reduce_max)(v); }
#else
typedef bits mask;
INLINE mask below(vec a, vec b) { return (mask)(a < b); }
INLINE mask at_most(vec a, vec b) { return (mask)(a <= b); }
INLINE mask not_below(vec a, vec b) { return ~below(a, b); }
INLINE mask equal(vec a, vec b) { return (mask)(a == b); }
INLINE mask differs(vec a, vec b) { return (mask)(a != b); }
INLINE mask first(int count) {
    static const real indices[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return below(load(indices), splat(count));
}
INLINE unsigned lane_bits(mask m) {
    unsigned found = 0;
    for (int i = 0; i < LANES; i++) found |= m[i] & 1 << i;
    return found;
}
/* Adding 1.5 * 2^FRACTION_BITS leaves a whole number in the low bits. */
INLINE vec scaled(vec v, vec exponent) {
    return v * (vec)((bits)(exponent + splat((3LL << (FRACTION_BITS - 1)) + EXPONENT_BIAS))
                     << FRACTION_BITS);
}
#ifdef X86
INLINE vec where(mask m, vec yes, vec no) { return X86(blendv)(no, yes, (vec)m); }
INLINE vec load_some(const real *from, int count) {
    return X86(maskload)(from, (__m256i)first(count));
}
INLINE void store_some(real *to, vec v, int count) { X86(maskstore)(to, (__m256i)first(count), v); }
#else
INLINE vec where(mask m, vec yes, vec no) { return (vec)((m & (bits)yes) | (~m & (bits)no)); }
INLINE vec smaller(vec a, vec b) { return where(below(a, b), a, b); }
INLINE vec larger(vec a, vec b) { return where(below(b, a), a, b); }
INLINE vec load_some(const real *from, int count) {
    vec v = {0};
    memcpy(&v, from, count * sizeof(real));
    return v;
}
INLINE void store_some(real *to, vec v, int count) { memcpy(to, &v, count * sizeof(real)); }
#endif
/* Each lane gets the one `distance` away. GCC makes this one shuffle. */
INLINE vec exchanged(vec v, int distance) {
    vec other;
    _Pragma("GCC unroll 8") for (int i = 0; i < LANES; i++) other[i] = v[i ^ distance];
    return other;
}
#define EACH_HALF _Pragma("GCC unroll 3") for (int half = LANES / 2; half; half /= 2)
INLINE real lane_sum(vec v) {
    EACH_HALF v += exchanged(v, half);
    return v[0];
}
INLINE real lane_max(vec v) {
    EACH_HALF v = larger(exchanged(v, half), v);
    return v[0];
}
#endif

/* The lower or the upper halves of a and b, interleaved. */
INLINE vec zip(vec a, vec b, int upper) {
#if defined(__AVX512F__)
    static const whole order[] = {0, LANES, 1, LANES + 1, 2, LANES + 2, 3, LANES + 3,
                                  4, LANES + 4, 5, LANES + 5, 6, LANES + 6, 7, LANES + 7};
    bits index = (bits)load((const real *)order) + upper * LANES / 2;
    return X86(permutex2var)(a, (__m512i)index, b);
#elif defined(X86)
    vec low = X86(unpacklo)(a, b), high = X86(unpackhi)(a, b);
    return upper ? X86(permute2f128)(low, high, 0x31) : X86(permute2f128)(low, high, 0x20);
#else
    return upper ? NEON(vzip2)(a, b) : NEON(vzip1)(a, b);
#endif
}

/* Transposes LANES vectors. They stay in registers only if the loops are unrolled. */
#define EACH_LANE _Pragma("GCC unroll 16") for (int i = 0; i < LANES; i++)
INLINE void transpose(const real *from, ptrdiff_t from_step, real *to, ptrdiff_t to_step) {
    vec now[LANES], next[LANES];
    EACH_LANE now[i] = load(from + i * from_step);
    _Pragma("GCC unroll 4") for (int round = 0; round < __builtin_ctz(LANES); round++) {
        EACH_LANE next[i] = zip(now[i / 2], now[(i + LANES) / 2], i % 2);
        EACH_LANE now[i] = next[i];
    }
    EACH_LANE store(to + i * to_step, now[i]);
}

/* Looks up a table of 32 entries by the index's lowest bits. That is quick only if the table fits
   two registers, as with AVX-512 in float32. */
#define TABLES (LANES == 16)
#define LOOK_UP(index, ...) \
    ({ static const real table[32] __attribute__((aligned(64))) = {__VA_ARGS__}; \
       entries(table, (bits)(index)); })
INLINE vec entries(const real *table, bits index) {
#ifdef __AVX512F__
    if (TABLES) return X86(permutex2var)(load(table), (__m512i)index, load(table + LANES));
#endif
    vec v;
    for (int i = 0; i < LANES; i++) v[i] = table[index[i] & 31];
    return v;
}

/* A whole vector of bytes, as numbers. */
INLINE vec from_bytes(const uint8_t *from) {
#if defined(__AVX512F__) && !TFACTS_DOUBLE
    return to_real((bits)_mm512_cvtepu8_epi32(_mm_loadu_si128((const __m128i *)from)));
#elif defined(X86) && !TFACTS_DOUBLE
    return to_real((bits)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)from)));
#else
    vec v;
    for (int i = 0; i < LANES; i++) v[i] = from[i];
    return v;
#endif
}

/* 16-bit types, in the float32 build alone. */
INLINE halves load_halves(const void *from, int count) {
    halves h = {0};
    memcpy(&h, from, 2 * count);
    return h;
}
INLINE void store_halves(void *to, halves h, int count) { memcpy(to, &h, 2 * count); }
INLINE bits widened(halves h) { return (bits)(__builtin_convertvector(h, words) << 16); }
INLINE halves upper_halves(bits b) { return __builtin_convertvector((words)b >> 16, halves); }
#if defined(__AVX512F__)
INLINE vec from_float16(halves h) { return (vec)_mm512_cvtph_ps((__m256i)h); }
INLINE halves to_float16(vec v) { return (halves)_mm512_cvtps_ph((__m512)v, 0); }
#elif defined(X86)
INLINE vec from_float16(halves h) { return (vec)_mm256_cvtph_ps((__m128i)h); }
INLINE halves to_float16(vec v) { return (halves)_mm256_cvtps_ph((__m256)v, 0); }
#else
INLINE vec from_float16(halves h) { return (vec)vcvt_f32_f16((float16x4_t)h); }
INLINE halves to_float16(vec v) { return (halves)vcvt_f16_f32((float32x4_t)v); }
#endif
