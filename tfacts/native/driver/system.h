/* The processor's features, its floating-point mode, and atomics, which Cython cannot express. */
#pragma once

#define atomic_read(at) __atomic_load_n(at, __ATOMIC_SEQ_CST)
#define atomic_write(at, value) __atomic_store_n(at, value, __ATOMIC_RELEASE)
#define atomic_add(at, value) __atomic_fetch_add(at, value, __ATOMIC_SEQ_CST)
#define atomic_swap_if(at, old, new) __sync_bool_compare_and_swap(at, old, new)

#ifdef __x86_64__
#include <xmmintrin.h>
#define HAS_AVX2 (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
#define HAS_AVX512 (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") \
                    && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
#define HAS_NEON 0
#define relax() _mm_pause()
#define finish_streaming() _mm_sfence()
#define float_mode() _mm_getcsr()
#define set_float_mode(mode) _mm_setcsr(mode)
/* Round to nearest, and flush subnormal results, which are slow, but not subnormal inputs. */
#define KERNEL_FLOAT_MODE 0x9FBF
#else
#define HAS_AVX2 0
#define HAS_AVX512 0
#define HAS_NEON 1
#define relax() __asm__ volatile("yield")
#define finish_streaming()
#define float_mode() ({ unsigned long mode; __asm__ volatile("mrs %0, fpcr" : "=r"(mode)); mode; })
#define set_float_mode(mode) __asm__ volatile("msr fpcr, %0" : : "r"((unsigned long)(mode)))
/* Arm can only flush inputs and results together. */
#define KERNEL_FLOAT_MODE 0
#endif
