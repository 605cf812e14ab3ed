# Moves values between an array of any dtype and the floats that a kernel computes in.

ctypedef fused working:
    float
    double

ctypedef fused stored:
    float
    double
    uint8_t
    int32_t
    int64_t


cdef inline int source_size(Source source) noexcept nogil:
    if source in (OF_FLOAT64, OF_INT64):
        return 8
    return 4 if source in (OF_FLOAT32, OF_INT32) else 1 if source == OF_BOOL else 2


cdef inline bint is_working(const Call* call, const Array* array) noexcept nogil:
    """Whether a kernel can use the array's memory as it is."""
    return array.source == (OF_FLOAT64 if call.size == 8 else OF_FLOAT32)


cdef inline void cast_run(const stored* source, working* target, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(count):
        target[i] = <working>source[i]


cdef void load_as(
    const Array* array, Py_ssize_t index, Py_ssize_t count, working* target
) noexcept nogil:
    cdef Py_ssize_t i
    cdef working number = <working>array.number
    if array.source == OF_FLOAT32:
        cast_run(<const float*>array.data + index, target, count)
    elif array.source == OF_FLOAT64:
        cast_run(<const double*>array.data + index, target, count)
    elif array.source == OF_BOOL:
        cast_run(<const uint8_t*>array.data + index, target, count)
    elif array.source == OF_INT32:
        cast_run(<const int32_t*>array.data + index, target, count)
    elif array.source == OF_INT64:
        cast_run(<const int64_t*>array.data + index, target, count)
    elif array.source == OF_POSITION:
        for i in range(count):
            target[i] = <working>(index + i)
    else:
        for i in range(count):
            target[i] = number


cdef void load_run(
    const Call* call, const Array* array, Py_ssize_t index, Py_ssize_t count, char* target
) noexcept nogil:
    """`count` adjacent values of the array, from its own flat `index`."""
    if is_working(call, array):
        memcpy(target, array.data + index * call.size, count * call.size)
    elif array.source in (OF_FLOAT16, OF_BFLOAT16):
        call.blocks.widen[array.source == OF_BFLOAT16](array.data + 2 * index, target, count)
    elif array.source == OF_BOOL:
        call.blocks.widen_bool(array.data + index, target, count)
    elif array.source == OF_SEED:
        load_noise(call, array, index, count, target)
    elif call.size == 8:
        load_as(array, index, count, <double*>target)
    else:
        load_as(array, index, count, <float*>target)


cdef void store_run(
    const Call* call, const Array* array, Py_ssize_t index, Py_ssize_t count, const char* source
) noexcept nogil:
    if is_working(call, array):
        memcpy(array.data + index * call.size, source, count * call.size)
    elif array.source in (OF_FLOAT16, OF_BFLOAT16):
        call.blocks.narrow[array.source == OF_BFLOAT16](source, array.data + 2 * index, count)
    elif array.source == OF_FLOAT32:
        cast_run(<const double*>source, <float*>array.data + index, count)
    elif array.source == OF_FLOAT64:
        cast_run(<const float*>source, <double*>array.data + index, count)


cdef void repeat_first(const Call* call, char* values, Py_ssize_t count) noexcept nogil:
    fill(values + call.size, values, count - 1, call.size)


cdef Py_ssize_t repeating_span(Shape small, Shape large, Py_ssize_t* period) noexcept nogil:
    """The number of elements for which `period` adjacent ones repeat, as a mask's row does."""
    cdef Py_ssize_t span = 1
    cdef int axis
    period[0] = 1
    for axis in reversed(range(large.rank)):
        if dim_beside(small, large, axis) != 1:
            if span != period[0]:
                break
            period[0] *= large.dims[axis]
        span *= large.dims[axis]
    return span


cdef void load_broadcast(
    const Call* call, const Array* array, Py_ssize_t first, Py_ssize_t count, char* target
) noexcept nogil:
    """The array's value at each of `count` elements of x, from x's flat index `first`."""
    cdef Py_ssize_t done = 0, left = 0, length, span, period
    cdef Run run
    if size_of(array.shape) == size_of(call.shape):
        load_run(call, array, first, count, target)
        return
    span = repeating_span(array.shape, call.shape, &period)
    while done < count:
        if left:  # the same run again, found without the divisions of `run_at`
            run = Run(run.index + run.length - period, period, True)
        else:
            run = run_at(array.shape, call.shape, first + done)
            left = span - (first + done) % span if run.moves else run.length
        length = min(run.length, count - done)
        load_run(call, array, run.index, length if run.moves else 1, target + done * call.size)
        if not run.moves:
            repeat_first(call, target + done * call.size, length)
        done, left = done + length, left - length


cdef const char* view_run(
    const Call* call, const Array* array, Py_ssize_t first, Py_ssize_t count, char* spare
) noexcept nogil:
    """As `load_broadcast` into `spare`, but with no copy where none is needed."""
    if is_working(call, array) and size_of(array.shape) == size_of(call.shape):
        return array.data + first * call.size
    load_broadcast(call, array, first, count, spare)
    return spare
