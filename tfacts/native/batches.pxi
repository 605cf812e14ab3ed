# Copies a batch of rows into the layout that a row kernel reads, and its results back.

cdef enum:
    RUNS_AHEAD = 6  # the processor's own prefetcher does not follow a long stride

cdef extern from * nogil:
    void __builtin_prefetch(const void* soon)


cdef inline void copy_runs(
    const RowPlan* plan, word* array, word* batch, Py_ssize_t count, Py_ssize_t padded, bint back
) noexcept nogil:
    """`count` rows that lie side by side in both."""
    cdef Py_ssize_t length = plan.length, inner = plan.inner, i, j, soon
    if count == 1:
        for j in range(length):
            move(array + j * inner, batch + j * padded, sizeof(word), back)
    elif count < WIDEST_VECTOR:
        for j in range(length):
            for i in range(count):
                move(array + j * inner + i, batch + j * padded + i, sizeof(word), back)
    else:
        for j in range(length):
            soon = j + RUNS_AHEAD
            soon = soon * inner if soon < length else (soon - length) * inner + count
            for i in range(ceil_div(count * sizeof(word), 64)):
                __builtin_prefetch(<char*>(array + soon) + 64 * i)
            move(array + j * inner, batch + j * padded, count * sizeof(word), back)


cdef inline void shuffle_words(
    const RowPlan* plan, word* array, word* batch, Py_ssize_t first, Py_ssize_t rows,
    Py_ssize_t padded, bint back
) noexcept nogil:
    cdef Py_ssize_t length = plan.length, inner = plan.inner, done = 0, count
    cdef word* start
    while done < rows:
        start = array + (first + done) // inner * length * inner + (first + done) % inner
        count = min(rows - done, inner - (first + done) % inner)
        copy_runs(plan, start, batch + done, count, padded, back)
        done += count


cdef inline void shuffle(
    const RowPlan* plan, char* array, char* batch, Py_ssize_t first, Py_ssize_t rows,
    Py_ssize_t padded, bint back
) noexcept nogil:
    """Copy rows between the array and an interleaved batch."""
    cdef int size = item_size(plan.job.dtype)
    if size == 2:
        shuffle_words(plan, <uint16_t*>array, <uint16_t*>batch, first, rows, padded, back)
    elif size == 4:
        shuffle_words(plan, <uint32_t*>array, <uint32_t*>batch, first, rows, padded, back)
    else:
        shuffle_words(plan, <uint64_t*>array, <uint64_t*>batch, first, rows, padded, back)


cdef const char* fetch(
    const RowPlan* plan, const char* array, Py_ssize_t first, Py_ssize_t rows, Py_ssize_t padded,
    char* staging, char* raw
) noexcept nogil:
    """A batch of rows as the kernel reads them."""
    cdef Py_ssize_t count = padded * plan.length
    cdef Py_ssize_t size = real_size(plan.job.dtype), filled = rows * plan.length
    cdef const char* plain
    if not array or plan.layout == ADJACENT:
        return widen(plan.job, array, first * plan.length, count, staging)
    if plan.layout == TURNED:
        plain = widen(plan.job, array, first * plan.length, filled, raw)
        if rows < padded:
            plain = <char*>memmove(raw, plain, filled * size)
            memset(raw + filled * size, 0, (count - filled) * size)
        blocks_of(plan.job).turn(plain, staging, count // blocks_of(plan.job).lanes, False)
        return staging
    if item_size(plan.job.dtype) != 2:
        raw = staging
    if rows < padded:
        memset(raw, 0, count * item_size(plan.job.dtype))
    shuffle(plan, <char*>array, raw, first, rows, padded, False)
    return widen(plan.job, raw, 0, count, staging)


cdef void put_back(
    const RowPlan* plan, Py_ssize_t first, Py_ssize_t rows, Py_ssize_t padded, char* staging,
    char* raw
) noexcept nogil:
    """The reverse of `fetch`, for the results."""
    cdef const Job* job = plan.job
    cdef Py_ssize_t size = item_size(job.dtype), count = padded * plan.length
    cdef char* out = job.out + first * plan.length * size
    if plan.layout == COPIED:
        if size == 2:
            narrow(job, staging, raw, count)
        shuffle(plan, job.out, raw if size == 2 else staging, first, rows, padded, True)
        return
    if plan.layout == TURNED:
        raw = out if rows == padded and size != 2 else raw
        blocks_of(job).turn(staging, raw, count // blocks_of(job).lanes, True)
        staging = raw
    if size == 2:
        narrow(job, staging, out, rows * plan.length)
    elif staging != out:
        memcpy(out, staging, rows * plan.length * size)
