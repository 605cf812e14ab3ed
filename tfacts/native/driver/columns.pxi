# Spreads a parameter over the columns that it applies to, and sums their gradients back into it.
# A column is a position within x's trailing axes, counted flat.

cdef struct Run:  # adjacent columns whose index into the parameter stays, or goes up by one
    Py_ssize_t index
    Py_ssize_t length
    bint moves

ctypedef fused word:
    uint16_t
    uint32_t
    uint64_t


cdef Py_ssize_t period_of(const Job* job) noexcept nogil:
    """After how many elements of x every parameter repeats."""
    cdef int axis, j
    for axis in range(job.shape.rank):
        for j in range(job.column_count):
            if dim_beside(job.columns[j].shape, job.shape, axis) != 1:
                return extent(job.shape, axis, job.shape.rank)
    return 1


cdef Run run_at(Shape parameter, Shape x, Py_ssize_t column) noexcept nogil:
    cdef Run run = Run(0, 1, False)
    cdef Py_ssize_t stride = 1, size = 1, before = 0, position
    cdef bint merging = True, varies
    cdef int axis
    for axis in range(x.rank - 1, -1, -1):
        if x.dims[axis] == 1:
            continue
        varies = dim_beside(parameter, x, axis) != 1
        position = column % x.dims[axis]
        column //= x.dims[axis]
        if size == 1:
            run.moves = varies
        merging = merging and varies == run.moves
        if merging:
            before += position * size
            size *= x.dims[axis]
        if varies:
            run.index += position * stride
            stride *= x.dims[axis]
    run.length = size - before
    return run


cdef inline void fill_words(word* target, word value, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(count):
        target[i] = value


cdef void fill(char* target, const char* value, Py_ssize_t count, int size) noexcept nogil:
    if size == 8:
        fill_words(<uint64_t*>target, (<uint64_t*>value)[0], count)
    else:
        fill_words(<uint32_t*>target, (<uint32_t*>value)[0], count)


cdef const char* spread(
    const Job* job, const Column* column, Py_ssize_t period, Py_ssize_t first, Py_ssize_t length,
    char* scratch,
) noexcept nogil:
    """The parameter's value at each of `length` columns from `first`."""
    cdef int size = real_size(job.dtype)
    cdef Py_ssize_t done = 0, count
    cdef Run run
    while done < min(length, period):
        run = run_at(column.shape, job.shape, first + done)
        count = min(run.length, length - done)
        if run.moves and count == length:
            return column.data + run.index * size
        if run.moves:
            memcpy(scratch + done * size, column.data + run.index * size, count * size)
        else:
            fill(scratch + done * size, column.data + run.index * size, count, size)
        done += count
    count = period
    while count < length:  # whole periods, doubled each time
        memcpy(scratch + count * size, scratch, min(count, length - count) * size)
        count *= 2
    return scratch


cdef inline void add_exactly(double* total, double term) noexcept nogil:
    """Adds to `total[0]`, and keeps the rounding error in `total[1]`."""
    cdef double high = total[0] + term
    cdef double term_part = high - total[0]
    total[1] += (total[0] - (high - term_part)) + (term - term_part)
    total[0] = high


cdef double sum_of(const float* terms, Py_ssize_t count) noexcept nogil:
    cdef double[4] totals = [0, 0, 0, 0]
    cdef Py_ssize_t i, lane
    for i in range(0, count - 3, 4):
        for lane in range(4):
            totals[lane] += terms[i + lane]
    for i in range(count - count % 4, count):
        totals[0] += terms[i]
    return (totals[0] + totals[1]) + (totals[2] + totals[3])


cdef bint sum_into_gradient(
    const Job* job, const Column* column, Py_ssize_t period, const char* sums
) noexcept nogil:
    """Write the parameter's gradient from its sum at each column of a period."""
    cdef Py_ssize_t count = size_of(column.shape), done = 0, i
    cdef double* totals = <double*>calloc(count, 2 * sizeof(double))
    cdef bint wide = job.dtype == FLOAT64
    cdef double total
    cdef Run run
    if not totals:
        return False
    while done < period:
        run = run_at(column.shape, job.shape, done)
        run.length = min(run.length, period - done)
        if wide or run.moves:
            for i in range(run.length):
                total = (<double*>sums)[done + i] if wide else (<float*>sums)[done + i]
                add_exactly(totals + 2 * (run.index + i * run.moves), total)
        else:  # float64 holds such a sum well enough
            add_exactly(totals + 2 * run.index, sum_of(<const float*>sums + done, run.length))
        done += run.length
    for i in range(count):
        total = totals[2 * i] + (totals[2 * i + 1] if totals[2 * i + 1] == totals[2 * i + 1] else 0)
        if wide:
            (<double*>column.gradient)[i] = total
        else:
            (<float*>column.gradient)[i] = total
    free(totals)
    return True
