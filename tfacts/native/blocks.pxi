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


cdef inline void from_brain(const void* source, void* target, Py_ssize_t at, int n) noexcept nogil:
    write(<real*>target + at, from_bits(widened(load_halves(<const short*>source + at, n))), n)


cdef inline void to_half(const void* source, void* target, Py_ssize_t at, int n) noexcept nogil:
    store_halves(<short*>target + at, to_float16(read(<const real*>source + at, n)), n)


cdef inline void to_brain(const void* source, void* target, Py_ssize_t at, int n) noexcept nogil:
    cdef vec v = read(<const real*>source + at, n)
    cdef bits raw = as_bits(where(equal(v, v), v, k(NAN)))  # a NaN's payload could carry over
    store_halves(<short*>target + at, upper_halves(raw + 0x7FFF + ((raw >> 16) & 1)), n)


cdef void widen_float16(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    convert(source, target, length, from_half, source)


cdef void widen_bfloat16(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    convert(source, target, length, from_brain, source)


cdef void narrow_float16(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    convert(source, target, length, to_half, target)


cdef void narrow_bfloat16(const void* source, void* target, Py_ssize_t length) noexcept nogil:
    convert(source, target, length, to_brain, target)


cdef void absorb(void* high, void* low, void* recent, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t at = 0, count
    cdef Pair total
    while at < length:
        count = length - at
        total = pair(read(<real*>high + at, count), read(<real*>low + at, count))
        total = pair_add(total, exactly(read(<real*>recent + at, count)))
        write(<real*>high + at, total.high, count)
        write(<real*>low + at, where(equal(total.low, total.low), total.low, k(0)), count)
        write(<real*>recent + at, k(0), count)
        at += LANES


cdef void add(const void* a, const void* b, void* out, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t at = 0, count
    while at < length:
        count = length - at
        write(<real*>out + at, read(<real*>a + at, count) + read(<real*>b + at, count), count)
        at += LANES


cdef inline void pool_window(const real* corner, real* out, Windows w) noexcept nogil:
    cdef Py_ssize_t at = 0, i, j, count
    cdef vec top
    while at < w.channels:
        top, count = finite(k(-INFINITY)), w.channels - at
        for i in range(w.rows):
            for j in range(w.columns):
                top = larger(read(corner + (i * w.width + j) * w.channels + at, count), top)
        write(out + at, top, count)
        at += LANES


cdef void pool(const void* values, void* out, Py_ssize_t bands, const Windows* w) noexcept nogil:
    """The largest value in each window and channel. Like TensorFlow's, it passes over NaN."""
    cdef Py_ssize_t across = w.width // w.columns, band, window
    cdef const real* corner
    cdef real* target = <real*>out
    for band in range(bands):
        for window in range(across):
            corner = <const real*>values
            corner += (band * w.rows * w.width + window * w.columns) * w.channels
            if w.rows == w.columns == 2:  # the usual size gets unrolled
                pool_window(corner, target, Windows(2, 2, w.width, w.channels))
            else:
                pool_window(corner, target, w[0])
            target += w.channels


cdef Blocks block_functions
block_functions.widen[:] = [widen_float16, widen_bfloat16]
block_functions.narrow[:] = [narrow_float16, narrow_bfloat16]
block_functions.absorb = absorb
block_functions.add = add
block_functions.pool = pool
blocks = <size_t>&block_functions
