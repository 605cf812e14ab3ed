# Cuts a row job into tasks. x is seen as slabs of [length][inner]. Long adjacent rows are read
# where they lie; others are put side by side, so that each lane of a vector takes a row.

cdef enum:
    LEAST_ADJACENT_BYTES = 192  # of a row
    LARGEST_TURNED_SLAB = 2048
    WIDEST_VECTOR = 16
    BATCH_ELEMENTS = 4096
    WIDE_BATCH_ROWS = 496
    WIDE_BATCH_ELEMENTS = 1 << 18  # at most
    CROWDING_STRIDE = 1024  # bytes; a multiple of it puts a row into few sets of the cache
    MOST_IN_A_SET = 8  # lines of a row that do no harm there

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
    bint uncopied  # whole vectors of rows are read where they lie, and only the rest is copied
    Py_ssize_t unit  # a batch is padded to a multiple of this many rows
    Py_ssize_t batch  # rows to a call of the kernel
    Py_ssize_t rows_per_task
    int64_t failed


cdef Py_ssize_t run_uncopied(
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
        if plan.uncopied:
            rows = min(rows, plan.inner - first % plan.inner)
            if rows >= WIDEST_VECTOR:
                first += run_uncopied(plan, first, rows - rows % WIDEST_VECTOR)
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
    """A unit of 1 sums in another order, so the number of slabs has no say in that choice."""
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


cdef void choose_batch(RowPlan* plan) noexcept nogil:
    cdef int size = item_size(plan.job.dtype)
    cdef bint is_wide = plan.layout == COPIED and plan.inner >= WIDEST_VECTOR
    cdef bint is_long = plan.length > MOST_IN_A_SET
    cdef bint crowds = is_wide and is_long and plan.inner * size % CROWDING_STRIDE == 0
    cdef Py_ssize_t units = ceil_div(BATCH_ELEMENTS, plan.length * plan.unit)
    if crowds:  # long runs copy quickly, and an odd number of vectors crowds nothing
        units = max(units, min(WIDE_BATCH_ROWS, WIDE_BATCH_ELEMENTS // plan.length) // plan.unit)
        units |= 1
    plan.batch = units * plan.unit
    plan.uncopied = is_wide and size != 2 and not crowds


cdef bint run_rows(const Job* job) noexcept nogil:
    cdef RowPlan plan
    plan.job = job
    plan.failed = 0
    plan.length = job.shape.dims[job.axis]
    plan.inner = extent(job.shape, job.axis + 1, job.shape.rank)
    plan.count = size_of(job.shape) // plan.length
    choose_layout(&plan)
    choose_batch(&plan)
    plan.rows_per_task = plan.batch * ceil_div(TASK_ELEMENTS, plan.batch * plan.length)
    if plan.layout == COPIED and WIDEST_VECTOR <= plan.inner and plan.count >= 8 * plan.inner:
        plan.rows_per_task = ceil_div(plan.rows_per_task, plan.inner) * plan.inner  # whole slabs
    run_tasks(
        run_row_task, &plan, ceil_div(plan.count, plan.rows_per_task), work_of(job), job.linger
    )
    return not plan.failed
