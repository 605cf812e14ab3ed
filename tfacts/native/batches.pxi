# Copies a batch of rows into the layout that a row kernel reads, and its results back.

cdef enum:
    RUNS_AHEAD = 3  # the processor's own prefetcher does not follow a long stride

cdef extern from * nogil:
    void __builtin_prefetch(const void* soon)


cdef inline void copy_runs(
    word* target, Py_ssize_t target_step, const word* source, Py_ssize_t source_step,
    Py_ssize_t runs, Py_ssize_t count
) noexcept nogil:
    cdef Py_ssize_t i, j
    if count == 1:
        for j in range(runs):
            target[j * target_step] = source[j * source_step]
        return
    for j in range(runs):
        if count >= WIDEST_VECTOR:
            for i in range(0, count * sizeof(word), 64):
                __builtin_prefetch(<char*>(source + (j + RUNS_AHEAD) * source_step) + i)
                __builtin_prefetch(<char*>(target + (j + RUNS_AHEAD) * target_step) + i)
            memcpy(target + j * target_step, source + j * source_step, count * sizeof(word))
        else:
            for i in range(count):
                target[j * target_step + i] = source[j * source_step + i]


cdef inline void shuffle_words(
    const RowPlan* plan, word* array, word* batch, Py_ssize_t first, Py_ssize_t rows,
    Py_ssize_t lanes, bint gather
) noexcept nogil:
    cdef Py_ssize_t length = plan.length, inner = plan.inner, done = 0, count
    cdef word* start
    while done < rows:
        start = array + (first + done) // inner * length * inner + (first + done) % inner
        count = min(rows - done, inner - (first + done) % inner)
        if gather:
            copy_runs(batch + done, lanes, start, inner, length, count)
        else:
            copy_runs(start, inner, batch + done, lanes, length, count)
        done += count


cdef inline void shuffle(
    const RowPlan* plan, char* array, char* batch, Py_ssize_t first, Py_ssize_t rows,
    Py_ssize_t lanes, bint gather
) noexcept nogil:
    """Copy rows between the array and an interleaved batch."""
    cdef int size = item_size(plan.job.dtype)
    if size == 2:
        shuffle_words(plan, <uint16_t*>array, <uint16_t*>batch, first, rows, lanes, gather)
    elif size == 4:
        shuffle_words(plan, <uint32_t*>array, <uint32_t*>batch, first, rows, lanes, gather)
    else:
        shuffle_words(plan, <uint64_t*>array, <uint64_t*>batch, first, rows, lanes, gather)


cdef const char* fetch(
    const RowPlan* plan, const char* array, Py_ssize_t first, Py_ssize_t rows, Py_ssize_t lanes,
    char* staging, char* raw
) noexcept nogil:
    """A batch of rows as the kernel reads them."""
    cdef Py_ssize_t count = lanes * plan.length
    cdef Py_ssize_t size = real_size(plan.job.dtype), filled = rows * plan.length
    cdef const char* plain
    if not array or plan.layout == ADJACENT:
        return widen(plan.job, array, first * plan.length, count, staging)
    if plan.layout == TURNED:
        plain = widen(plan.job, array, first * plan.length, filled, raw)
        if rows < lanes:
            plain = <char*>memmove(raw, plain, filled * size)
            memset(raw + filled * size, 0, (count - filled) * size)
        blocks_of(plan.job).turn(plain, staging, count // blocks_of(plan.job).lanes, False)
        return staging
    if item_size(plan.job.dtype) != 2:
        raw = staging
    if rows < lanes:
        memset(raw, 0, count * item_size(plan.job.dtype))
    shuffle(plan, <char*>array, raw, first, rows, lanes, True)
    return widen(plan.job, raw, 0, count, staging)


cdef void put_back(
    const RowPlan* plan, Py_ssize_t first, Py_ssize_t rows, Py_ssize_t lanes, char* staging,
    char* raw
) noexcept nogil:
    """The reverse of `fetch`, for the results."""
    cdef const Job* job = plan.job
    cdef Py_ssize_t size = item_size(job.dtype), count = lanes * plan.length
    cdef char* out = job.out + first * plan.length * size
    if plan.layout == COPIED:
        if size == 2:
            narrow(job, staging, raw, count)
        shuffle(plan, job.out, raw if size == 2 else staging, first, rows, lanes, False)
        return
    if plan.layout == TURNED:
        raw = out if rows == lanes and size != 2 else raw
        blocks_of(job).turn(staging, raw, count // blocks_of(job).lanes, True)
        staging = raw
    if size == 2:
        narrow(job, staging, out, rows * plan.length)
    elif staging != out:
        memcpy(out, staging, rows * plan.length * size)
