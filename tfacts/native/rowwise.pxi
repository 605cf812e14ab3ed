# Cuts a row job into tasks. x is seen as slabs of [length][inner]. Long adjacent rows are read
# where they lie; others are put side by side, so that each lane of a vector takes a row.

cdef enum:
    LEAST_ADJACENT_BYTES = 192  # of a row
    LARGEST_TURNED_SLAB = 2048
    WIDEST_VECTOR = 16
    BATCH_ELEMENTS = 4096

cdef enum Layout:  # how a batch of rows reaches the kernel
    ADJACENT  # as they lie
    TURNED  # each lane takes a run of whole slabs, by a transposition in registers
    COPIED  # side by side, a piece at a time

cdef struct RowPlan:
    const Job* job
    Py_ssize_t count  # of rows
    Py_ssize_t length
    Py_ssize_t inner
    Layout layout
    Py_ssize_t unit  # a batch is padded to a multiple of this many rows
    Py_ssize_t batch  # rows to a call of the kernel
    Py_ssize_t rows_per_task
    int64_t failed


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
    cdef bint staged = plan.layout != ADJACENT or size == 2
    cdef char* memory = <char*>malloc(3 * slot + 64) if staged else NULL
    cdef char* staging = aligned(memory)
    cdef char* raw = staging + 2 * slot
    cdef Rows batch
    if staged and not memory:
        atomic_write(&plan.failed, 1)
        return
    batch.length = plan.length
    batch.from_value, batch.streams = job.from_value, streams(job) and not staged
    while first < stop:
        rows = min(plan.batch, stop - first)
        if plan.layout == COPIED and plan.inner >= WIDEST_VECTOR and size != 2:
            rows = min(rows, plan.inner - first % plan.inner)
            if rows >= WIDEST_VECTOR:
                first += run_in_place(plan, first, rows - rows % WIDEST_VECTOR)
                continue
        batch.count = ceil_div(rows, plan.unit) * plan.unit
        batch.stride = batch.count if plan.layout == COPIED else 1
        batch.stride *= plan.inner * blocks_of(job).lanes if plan.layout == TURNED else 1
        batch.x = fetch(plan, job.x, first, rows, batch.count, staging, raw)
        batch.upstream = fetch(plan, job.upstream, first, rows, batch.count, staging + slot, raw)
        batch.out = staging if staged else job.out + first * plan.length * size
        loops_of(job).rows(&batch)
        if staged:
            put_back(plan, first, rows, batch.count, staging, raw)
        first += rows
    free(memory)


cdef void choose_layout(RowPlan* plan) noexcept nogil:
    """Only ADJACENT sums in another order, so only the row itself may decide for that one."""
    cdef Py_ssize_t inner = plan.inner, slab = plan.length * inner
    cdef int lanes = blocks_of(plan.job).lanes
    cdef bint is_ragged = inner % WIDEST_VECTOR and inner < 4 * WIDEST_VECTOR
    cdef bint fills_lanes = 2 * plan.count >= lanes * inner
    if inner == 1 and slab * real_size(plan.job.dtype) >= LEAST_ADJACENT_BYTES:
        plan.layout, plan.unit = ADJACENT, 1
    elif is_ragged and fills_lanes and slab <= LARGEST_TURNED_SLAB:
        plan.layout, plan.unit = TURNED, lanes * inner * ceil_div(lanes, slab)
    elif inner < WIDEST_VECTOR // 2 and plan.length >= BATCH_ELEMENTS:
        plan.layout, plan.unit = COPIED, 1  # a few long rows would leave most lanes empty
    else:
        plan.layout, plan.unit = COPIED, WIDEST_VECTOR


cdef bint run_rows(const Job* job) noexcept nogil:
    cdef RowPlan plan
    plan.job = job
    plan.failed = 0
    plan.length = job.shape.dims[job.axis]
    plan.inner = extent(job.shape, job.axis + 1, job.shape.rank)
    plan.count = size_of(job.shape) // plan.length
    choose_layout(&plan)
    plan.batch = ceil_div(BATCH_ELEMENTS, plan.length * plan.unit) * plan.unit
    plan.rows_per_task = plan.batch * ceil_div(TASK_ELEMENTS, plan.batch * plan.length)
    if plan.layout == COPIED and WIDEST_VECTOR <= plan.inner and plan.count >= 8 * plan.inner:
        plan.rows_per_task = ceil_div(plan.rows_per_task, plan.inner) * plan.inner  # whole slabs
    run_tasks(
        run_row_task, &plan, ceil_div(plan.count, plan.rows_per_task), work_of(job), job.linger
    )
    return not plan.failed
