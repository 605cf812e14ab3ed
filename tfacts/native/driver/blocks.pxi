# Conversions and sums that the drivers apply to blocks of elements around a kernel.

ctypedef void (*Conversion)(
    const void* source, void* target, Py_ssize_t at, int count
) noexcept nogil


cdef inline void convert(
    const void* source, void* target, Py_ssize_t length, Conversion conversion, const void* narrow
) noexcept nogil:
    cdef Py_ssize_t at = 0
    while at + LANES <= length:
        prefetch(<const short*>narrow + at + length)  # the next block, while this one is computed
        conversion(source, target, at, LANES)
        at += LANES
    if at < length:
        conversion(source, target, at, length - at)


cdef inline void from_half(const void* source, void* target, Py_ssize_t at, int n) noexcept nogil:
    write(<real*>target + at, from_float16(load_halves(<const short*>source + at, n)), n)


cdef inline void from_bfloat16(
    const void* source, void* target, Py_ssize_t at, int n
) noexcept nogil:
    write(<real*>target + at, from_bits(widened(load_halves(<const short*>source + at, n))), n)


cdef inline void to_half(const void* source, void* target, Py_ssize_t at, int n) noexcept nogil:
    store_halves(<short*>target + at, to_float16(read(<const real*>source + at, n)), n)


cdef inline void to_bfloat16(
    const void* source, void* target, Py_ssize_t at, int n
) noexcept nogil:
    cdef vec v = read(<const real*>source + at, n)
    cdef bits raw = as_bits(where(equal(v, v), v, splat(NAN)))  # rounding could carry a NaN to 0
    store_halves(<short*>target + at, upper_halves(raw + 0x7FFF + ((raw >> 16) & 1)), n)


cdef void widen_float16(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    convert(source, target, length, from_half, source)


cdef void widen_bfloat16(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    convert(source, target, length, from_bfloat16, source)


cdef void narrow_float16(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    convert(source, target, length, to_half, target)


cdef void narrow_bfloat16(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    convert(source, target, length, to_bfloat16, target)


cdef void widen_bool(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t at = 0
    while at + LANES <= length:
        store(<real*>target + at, from_bytes(<const unsigned char*>source + at))
        at += LANES
    while at < length:
        (<real*>target)[at] = (<const unsigned char*>source)[at]
        at += 1


cdef void infinite_to_nan(void* values, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t at = 0
    cdef vec v
    while at < length:
        v = read(<real*>values + at, length - at)
        v = where(below(magnitude(v), splat(INFINITY)), v, splat(NAN))
        write(<real*>values + at, v, length - at)
        at += LANES


cdef void absorb(void* high, void* low, void* recent, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t at = 0, count
    cdef Pair total
    while at < length:
        count = length - at
        total = pair(read(<real*>high + at, count), read(<real*>low + at, count))
        total = pair_add(total, exactly(read(<real*>recent + at, count)))
        write(<real*>high + at, total.high, count)
        write(<real*>low + at, where(equal(total.low, total.low), total.low, splat(0)), count)
        write(<real*>recent + at, splat(0), count)
        at += LANES


cdef void add(const void* a, const void* b, void* out, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t at = 0, count
    while at < length:
        count = length - at
        write(<real*>out + at, read(<real*>a + at, count) + read(<real*>b + at, count), count)
        at += LANES


cdef void interleave(const void* source, void* target, Py_ssize_t length, bint back) noexcept nogil:
    cdef Py_ssize_t at = 0, line
    cdef Py_ssize_t cache_lines = LANES * sizeof(vec) // 64
    cdef const real* plain = <const real*>source
    if back:
        plain = <const real*>target
    while at < length:
        at = min(at, length - LANES)  # the last square may overlap the one before
        if back:
            transpose(<const real*>source + at * LANES, LANES, <real*>target + at, length)
        else:
            transpose(<const real*>source + at, length, <real*>target + at * LANES, LANES)
        for line in range(cache_lines):  # prefetch as much of the next block
            prefetch(<const char*>(plain + (length + at) * LANES) + 64 * line)
        at += LANES


cdef Blocks block_functions
block_functions.lanes = LANES
block_functions.interleave = interleave
block_functions.widen[:] = [widen_float16, widen_bfloat16]
block_functions.narrow[:] = [narrow_float16, narrow_bfloat16]
block_functions.widen_bool = widen_bool
block_functions.draw_uniform = draw_uniform
block_functions.infinite_to_nan = infinite_to_nan
block_functions.absorb = absorb
block_functions.add = add
blocks = <size_t>&block_functions
