# Cuts a row job into tasks. x is seen as [outer][length][inner]. Long adjacent rows are read where
# they lie; others are copied side by side, so that each lane of a vector takes a row.

cdef enum:
    SHORTEST_ADJACENT_ROW = 7
    WIDEST_VECTOR = 16
    BATCH_ELEMENTS = 4096

cdef struct RowPlan:
    const Job* job
    Py_ssize_t count  # of rows
    Py_ssize_t length
    Py_ssize_t inner
    bint interleaved
    Py_ssize_t unit  # a batch is padded to a multiple of this many rows
    Py_ssize_t batch  # rows to a call of the kernel
    Py_ssize_t rows_per_task
    int64_t failed


cdef inline void shuffle_words(
    const RowPlan* plan, word* array, word* batch, Py_ssize_t first, Py_ssize_t rows,
    Py_ssize_t lanes, bint gather
) noexcept nogil:
    cdef Py_ssize_t length = plan.length, inner = plan.inner, done = 0, count, step, i, j
    cdef word* start
    while done < rows:
        if inner == 1:
            start, count, step = array + first * length, rows, length
        else:
            start = array + (first + done) // inner * length * inner + (first + done) % inner
            count, step = min(rows - done, inner - (first + done) % inner), 1
        for j in range(length):
            if step == 1 and count >= WIDEST_VECTOR:
                if gather:
                    memcpy(batch + j * lanes + done, start + j * inner, count * sizeof(word))
                else:
                    memcpy(start + j * inner, batch + j * lanes + done, count * sizeof(word))
                continue
            for i in range(count):
                if gather:
                    batch[j * lanes + done + i] = start[j * inner + i * step]
                else:
                    start[j * inner + i * step] = batch[j * lanes + done + i]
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
    if not array or not plan.interleaved:
        return widen(plan.job, array, first * plan.length, count, staging)
    if item_size(plan.job.dtype) != 2:
        raw = staging
    if rows < lanes:
        memset(raw, 0, count * item_size(plan.job.dtype))
    shuffle(plan, <char*>array, raw, first, rows, lanes, True)
    return widen(plan.job, raw, 0, count, staging)


cdef Py_ssize_t run_in_place(
    const RowPlan* plan, Py_ssize_t first, Py_ssize_t count
) noexcept nogil:
    """For rows that already lie side by side."""
    cdef const Job* job = plan.job
    cdef Py_ssize_t at = first // plan.inner * plan.length * plan.inner + first % plan.inner
    at *= item_size(job.dtype)
    cdef Rows rows = Rows(
        job.x + at, NULL, job.out + at, count, plan.length, plan.inner, job.from_value, False
    )
    if job.upstream:
        rows.upstream = job.upstream + at
    loops_of(job).rows(&rows)
    return count


cdef void run_row_task(void* given, Py_ssize_t task) noexcept nogil:
    cdef RowPlan* plan = <RowPlan*>given
    cdef const Job* job = plan.job
    cdef int size = item_size(job.dtype)
    cdef Py_ssize_t first = task * plan.rows_per_task
    cdef Py_ssize_t stop = min(first + plan.rows_per_task, plan.count)
    cdef Py_ssize_t slot = ceil_div(plan.batch * plan.length * real_size(job.dtype), 64) * 64 + 192
    cdef Py_ssize_t rows
    cdef bint staged = plan.interleaved or size == 2
    cdef char* memory = <char*>malloc(3 * slot + 64) if staged else NULL
    cdef char* staging = aligned(memory)
    cdef char* raw = staging + 2 * slot
    cdef char* out
    cdef Rows batch
    if staged and not memory:
        atomic_write(&plan.failed, 1)
        return
    batch.length = plan.length
    batch.from_value, batch.streams = job.from_value, streams(job) and not staged
    while first < stop:
        rows = min(plan.batch, stop - first)
        if plan.inner >= WIDEST_VECTOR and size != 2:
            rows = min(rows, plan.inner - first % plan.inner)
            if rows >= WIDEST_VECTOR:
                first += run_in_place(plan, first, rows - rows % WIDEST_VECTOR)
                continue
        batch.count = ceil_div(rows, plan.unit) * plan.unit
        batch.stride = batch.count if plan.interleaved else 1
        out = job.out + first * plan.length * size
        batch.x = fetch(plan, job.x, first, rows, batch.count, staging, raw)
        batch.upstream = fetch(plan, job.upstream, first, rows, batch.count, staging + slot, raw)
        batch.out = staging if staged else out
        loops_of(job).rows(&batch)
        if size == 2:
            blocks_of(job).narrow[job.dtype == BFLOAT16](
                staging, raw if plan.interleaved else out, batch.count * plan.length
            )
        if plan.interleaved:
            shuffle(plan, job.out, raw if size == 2 else staging, first, rows, batch.count, False)
        first += rows
    free(memory)


cdef bint run_rows(const Job* job) noexcept nogil:
    cdef RowPlan plan
    plan.job = job
    plan.failed = 0
    plan.length = job.shape.dims[job.axis]
    plan.inner = extent(job.shape, job.axis + 1, job.shape.rank)
    plan.count = size_of(job.shape) // plan.length
    plan.interleaved = plan.inner > 1 or plan.length < SHORTEST_ADJACENT_ROW
    # Where a few long rows would leave most lanes empty, each is copied out alone.
    cdef bint few = plan.inner < WIDEST_VECTOR and plan.length >= BATCH_ELEMENTS
    plan.unit = WIDEST_VECTOR if plan.interleaved and not few else 1
    plan.batch = ceil_div(BATCH_ELEMENTS, plan.length * plan.unit) * plan.unit
    plan.rows_per_task = plan.batch * ceil_div(TASK_ELEMENTS, plan.batch * plan.length)
    if WIDEST_VECTOR <= plan.inner and plan.count >= 8 * plan.inner:
        plan.rows_per_task = ceil_div(plan.rows_per_task, plan.inner) * plan.inner  # whole slabs
    run_tasks(
        run_row_task, &plan, ceil_div(plan.count, plan.rows_per_task), work_of(job), job.linger
    )
    return not plan.failed
