# vec.h as Cython sees it. Declared as scalars, vectors take ordinary infix arithmetic.

cdef extern from "simd/vec.h" nogil:
    ctypedef float real
    ctypedef float vec
    ctypedef long whole
    ctypedef long bits
    ctypedef long mask
    ctypedef short halves

    enum:
        LANES
        FRACTION_BITS
        EXPONENT_BIAS
        DOUBLE "TFACTS_DOUBLE"
        TABLES

    double by_precision "BY_PRECISION"(double narrow, double wide)
    vec splat(double value)  # the same number in every lane
    bits as_bits(vec v)
    vec from_bits(bits b)
    vec to_real(bits b)
    vec load(const real* source)
    vec load_some(const real* source, int count)
    void store(real* target, vec v)
    void store_some(real* target, vec v, int count)
    void stream(real* aligned, vec v)  # past the caches
    void prefetch(const void* soon)
    void transpose(const real* source, Py_ssize_t source_step, real* target, Py_ssize_t target_step)

    vec fma "fused"(vec a, vec b, vec c)
    vec sqrt "root"(vec v)
    vec smaller(vec a, vec b)
    vec larger(vec a, vec b)
    vec scaled(vec v, vec exponent)
    vec look_up "LOOK_UP"(vec index, ...)
    real lane_sum(vec v)
    real lane_max(vec v)

    mask below(vec a, vec b)
    mask at_most(vec a, vec b)
    mask not_below(vec a, vec b)
    mask equal(vec a, vec b)
    mask differs(vec a, vec b)
    mask first(int count)
    unsigned lane_bits(mask m)
    vec where(mask m, vec yes, vec no)

    vec from_bytes(const unsigned char* source)
    halves load_halves(const void* source, int count)
    void store_halves(void* target, halves h, int count)
    bits widened(halves h)
    halves upper_halves(bits b)
    vec from_float16(halves h)
    halves to_float16(vec v)

from libc.math cimport INFINITY, NAN


cdef inline vec read(const real* source, Py_ssize_t count) noexcept nogil:
    """Up to a vector of elements, padded with zeros."""
    return load(source) if count >= LANES else load_some(source, count)


cdef inline void write(real* target, vec v, Py_ssize_t count) noexcept nogil:
    if count >= LANES:
        store(target, v)
    else:
        store_some(target, v, count)


cdef inline void send(real* target, vec v, Py_ssize_t count, bint streams) noexcept nogil:
    """Store, past the cache if `streams`. That needs a whole and aligned vector."""
    if streams:
        stream(target, v)
    else:
        write(target, v, count)


cdef inline vec flip(vec v, vec sign) noexcept nogil:
    """v, negated where `sign` is negative."""
    return from_bits(as_bits(v) ^ (as_bits(sign) & as_bits(splat(-0.0))))


cdef inline vec magnitude(vec v) noexcept nogil:
    return from_bits(as_bits(v) & ~as_bits(splat(-0.0)))


cdef inline vec or_nan(vec result, vec x) noexcept nogil:
    return where(equal(x, x), result, x)


cdef inline vec finite(vec v) noexcept nogil:
    cdef vec largest = splat(by_precision(3.4028234663852886e38, 1.7976931348623157e308))
    return larger(-largest, smaller(largest, v))
