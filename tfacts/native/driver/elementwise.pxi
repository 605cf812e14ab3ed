# Cuts an elementwise job into tasks. x is seen as rows of `width` columns, and a task takes one
# block of columns through a group of rows. The cuts depend on the shape alone, so sums come out
# the same at any thread count.

cdef enum:
    BLOCK = 1024  # columns whose scratch fits the first-level cache
    BLOCK_BYTES = 8 * BLOCK + 192  # of scratch; the odd size spreads blocks over the cache
    STAGING_BLOCKS = 4  # for 16-bit inputs, widened
    TASK_ELEMENTS = 16384
    LEAST_STREAMED_BYTES = 12 << 20
    PLAIN_ADDITIONS = 32  # rows that are summed without compensation
    MOST_SUMMING_TASKS = 32

cdef extern from * nogil:
    void* __builtin_alloca(size_t size)

cdef struct Plan:
    const Job* job
    Py_ssize_t total  # elements of the result; the last row may be short
    Py_ssize_t period  # the number of elements after which every parameter repeats
    Py_ssize_t width
    Py_ssize_t block
    Py_ssize_t blocks
    Py_ssize_t rows_per_group
    Py_ssize_t groups
    Py_ssize_t stride  # between rows of x, in widths: 2 if a gate is split
    Py_ssize_t half  # the width of a split gate, if many of its rows are packed into one; or 0
    char* sums[MOST_COLUMNS]  # for each wanted gradient, [groups][width]

cdef struct Ends:  # where a span starts in the arrays that a split gate shares
    const char* x
    const char* signal
    char* out
    char* signal_out  # NULL unless the signal gets a gradient

cdef struct Scratch:
    char* free
    char* recent[MOST_COLUMNS]
    char* high[MOST_COLUMNS]
    char* low[MOST_COLUMNS]


cdef inline char* take_block(Scratch* scratch) noexcept nogil:
    scratch.free += BLOCK_BYTES
    return scratch.free - BLOCK_BYTES


cdef inline char* aligned(char* address) noexcept nogil:
    return address + (-<size_t>address & 63)


cdef char* take_zeros(Scratch* scratch, Py_ssize_t size) noexcept nogil:
    return <char*>memset(take_block(scratch), 0, size)


cdef inline const char* widen(
    const Job* job, const char* source, Py_ssize_t at, Py_ssize_t length, char* staging
) noexcept nogil:
    if not source:
        return NULL
    if item_size(job.dtype) != 2:
        return source + at * item_size(job.dtype)
    blocks_of(job).widen[job.dtype == BFLOAT16](source + 2 * at, staging, length)
    return staging


cdef inline void narrow(
    const Job* job, const void* source, char* target, Py_ssize_t length
) noexcept nogil:
    blocks_of(job).narrow[job.dtype == BFLOAT16](source, target, length)


cdef inline void run_widened(
    const Job* job, Span* span, Ends ends, Py_ssize_t at, char* staging
) noexcept nogil:
    """Runs the kernel on one span. 16-bit arrays are converted to float32 and back around it."""
    cdef bint is_narrow = item_size(job.dtype) == 2
    span.x = widen(job, ends.x, 0, span.length, staging)
    span.upstream = widen(job, job.upstream, at, span.length, staging + BLOCK_BYTES)
    span.factor = widen(job, job.factor, at, span.length, staging + 2 * BLOCK_BYTES)
    span.addend = widen(job, job.addend, at, span.length, staging + 3 * BLOCK_BYTES)
    span.out = staging if is_narrow else ends.out
    if ends.signal:
        span.operands[0] = widen(job, ends.signal, 0, span.length, staging + 2 * BLOCK_BYTES)
    if ends.signal_out:
        span.gradients[0] = staging + 2 * BLOCK_BYTES if is_narrow else ends.signal_out
    loops_of(job).spans[job.order](span)
    if is_narrow:
        narrow(job, span.out, ends.out, span.length)
    if is_narrow and ends.signal_out:
        narrow(job, span.gradients[0], ends.signal_out, span.length)


cdef void run_span(
    const Plan* plan, Span* span, Py_ssize_t row, Py_ssize_t first, char* staging
) noexcept nogil:
    cdef const Job* job = plan.job
    cdef int size = item_size(job.dtype)
    cdef bint split = plan.stride == 2
    cdef Py_ssize_t at = row * plan.width + first
    cdef Py_ssize_t signal_at = (row * plan.width * plan.stride + first) * size
    cdef Py_ssize_t x_at = signal_at + plan.width * split * size
    cdef Ends ends = Ends(job.x + x_at, NULL, job.out + at * size, NULL)
    if loops_of(job).signals:
        ends.signal = (job.x if split else job.signal) + signal_at
    if ends.signal and job.order == PARTIALS:
        ends.out = job.out + x_at
        ends.signal_out = (job.out if split else job.signal_gradient) + signal_at
    run_widened(job, span, ends, at, staging)


cdef inline bint streams(const Job* job) noexcept nogil:
    cdef Py_ssize_t written = work_of(job)
    if is_split(job, job.signal != NULL) and job.order != PARTIALS:
        written //= 2
    return (
        written >= LEAST_STREAMED_BYTES
        and item_size(job.dtype) != 2
        and job.out not in (job.x, job.upstream, job.factor, job.addend)
    )


cdef inline Py_ssize_t lookahead(const Plan* plan) noexcept nogil:
    """How many elements ahead to prefetch: whole rows, unless a row is very long."""
    cdef Py_ssize_t row = plan.width * plan.stride
    return BLOCK if min(plan.block, plan.width) > 4 * BLOCK else ceil_div(BLOCK, row) * row


cdef inline int staging_blocks(const Plan* plan) noexcept nogil:
    return STAGING_BLOCKS + 2 * (plan.half > 0)


cdef inline int scratch_blocks(const Plan* plan) noexcept nogil:
    cdef const Job* job = plan.job
    cdef int count = staging_blocks(plan), j
    for j in range(job.column_count):
        count += (job.columns[j].data != NULL) + 3 * (job.columns[j].gradient != NULL)
    return count


cdef void attach_columns(
    const Plan* plan, Span* span, Scratch* scratch, Py_ssize_t first, Py_ssize_t length
) noexcept nogil:
    """Give the span each column's values in this block, and zeros to sum its gradient in."""
    cdef const Job* job = plan.job
    cdef const Column* column
    cdef const char* values[MOST_COLUMNS]
    cdef int size = real_size(job.dtype), parameters = loops_of(job).parameters, j
    span.moves[0] = -1  # a gate's signal
    for j in range(job.column_count):
        column = &job.columns[j]
        if j < parameters and size_of(column.shape) == 1:
            values[j] = take_block(scratch)
            fill(<char*>values[j], column.data, 64 // size, size)
        elif column.data:
            values[j] = spread(job, column, plan.period, first, length, take_block(scratch))
        if column.gradient:
            scratch.recent[j] = take_zeros(scratch, length * size)
            scratch.high[j] = take_zeros(scratch, length * size)
            scratch.low[j] = take_zeros(scratch, length * size)
        if j < parameters:
            span.operands[j], span.gradients[j] = values[j], scratch.recent[j]
            span.moves[j] = 0 if size_of(column.shape) == 1 else -1
    span.shift = values[parameters] if job.affine else NULL
    span.scale = values[parameters + 1] if job.affine == 2 else NULL
    span.sums = scratch.recent[job.column_count - 1] if job.summed else NULL


cdef void run_group(void* given, Py_ssize_t task) noexcept nogil:
    cdef const Plan* plan = <Plan*>given
    cdef const Job* job = plan.job
    # Take only the scratch that this job needs, since a thread's whole stack may be 128 KiB.
    cdef char* staging = aligned(<char*>__builtin_alloca(scratch_blocks(plan) * BLOCK_BYTES + 64))
    cdef Scratch scratch
    cdef Span span
    cdef int size = real_size(job.dtype), j
    cdef Py_ssize_t group = task // plan.blocks, first = task % plan.blocks * plan.block
    cdef Py_ssize_t length = min(plan.block, plan.width - first), row
    cdef Py_ssize_t start = group * plan.rows_per_group
    cdef Py_ssize_t stop = min(start + plan.rows_per_group, ceil_div(plan.total, plan.width))
    scratch.free = staging + staging_blocks(plan) * BLOCK_BYTES
    span.streams = streams(job)
    span.ahead = 0 if item_size(job.dtype) == 2 else lookahead(plan)
    attach_columns(plan, &span, &scratch, first, length)
    for row in range(start, stop):
        span.length = min(length, plan.total - row * plan.width - first)
        if plan.half:
            run_packed(plan, &span, row, staging)
        else:
            run_span(plan, &span, row, first, staging)
        if row + 1 == stop or (row + 1 - start) % PLAIN_ADDITIONS == 0:
            for j in range(job.column_count):
                if plan.sums[j]:
                    blocks_of(job).absorb(
                        scratch.high[j], scratch.low[j], scratch.recent[j], length
                    )
    for j in range(job.column_count):
        if plan.sums[j]:
            blocks_of(job).add(
                scratch.high[j], scratch.low[j],
                plan.sums[j] + (group * plan.width + first) * size, length
            )


cdef void cut(const Job* job, Plan* plan) noexcept nogil:
    """Chooses the rows, blocks and groups of a job."""
    cdef bint summing = False
    cdef Py_ssize_t unit, rows, groups
    cdef int j
    for j in range(job.column_count):
        plan.sums[j] = job.columns[j].gradient
        summing = summing or job.columns[j].gradient != NULL
    plan.job = job
    plan.stride = 1 + is_split(job, job.signal != NULL)
    plan.total = size_of(job.shape) // plan.stride
    plan.period = plan.width = period_of(job)
    plan.block, plan.half = BLOCK, 0
    cdef bint staged = job.affine or item_size(job.dtype) == 2
    if plan.period == 1 and not (summing or staged):
        plan.block = TASK_ELEMENTS  # no scratch is needed
    if plan.stride == 2:
        plan.width = extent(job.shape, job.axis, job.shape.rank) // 2
        if plan.width < min(NARROWEST_HALF, plan.total):
            plan.half, plan.block = plan.width, BLOCK
            plan.width = BLOCK // plan.half * plan.half
    elif plan.period < plan.block:  # many periods to a row, in whole vectors if they fit
        unit = plan.period
        while unit % 16 and 2 * unit <= plan.block:
            unit *= 2
        plan.width = min(plan.block // unit * unit, plan.total)
    plan.blocks = ceil_div(plan.width, plan.block)
    rows = ceil_div(plan.total, plan.width)
    plan.rows_per_group = ceil_div(TASK_ELEMENTS, min(plan.width, plan.block))
    if summing or plan.period > 1:  # tasks cost more to start, so make them longer
        groups = ceil_div(MOST_SUMMING_TASKS, plan.blocks)
        plan.rows_per_group = max(plan.rows_per_group, PLAIN_ADDITIONS, ceil_div(rows, groups))
    plan.groups = ceil_div(rows, plan.rows_per_group)


cdef void sum_groups(const Plan* plan, char* sums) noexcept nogil:
    """Leave the sum over the groups in the first one's place."""
    cdef char memory[BLOCK_BYTES]
    cdef char* low = aligned(memory)
    cdef int size = real_size(plan.job.dtype)
    cdef Py_ssize_t block, group, length
    cdef char* high
    for block in range(plan.blocks):
        high = sums + block * BLOCK * size
        length = min(BLOCK, plan.width - block * BLOCK)
        memset(low, 0, length * size)
        for group in range(1, plan.groups):
            blocks_of(plan.job).absorb(high, low, high + group * plan.width * size, length)
        blocks_of(plan.job).add(high, low, high, length)


cdef void sum_periods(const Plan* plan, char* sums) noexcept nogil:
    """Leave the sum over a row's periods in the first one's place, by halving."""
    cdef Py_ssize_t left = plan.width // plan.period, half
    cdef Py_ssize_t size = plan.period * real_size(plan.job.dtype)
    while left > 1:
        half = left // 2
        left -= half
        blocks_of(plan.job).add(sums, sums + left * size, sums, half * plan.period)


cdef bint write_gradient(const Plan* plan, const Column* column, char* sums) noexcept nogil:
    if plan.groups > 1:
        sum_groups(plan, sums)
    sum_periods(plan, sums)
    if size_of(column.shape) != plan.period:
        return sum_into_gradient(plan.job, column, plan.period, sums)
    memcpy(column.gradient, sums, plan.period * real_size(plan.job.dtype))
    return True


cdef bint run_elementwise(const Job* job) noexcept nogil:
    cdef Plan plan
    cdef int size = real_size(job.dtype), j
    cdef bint done = True
    cdef const Column* column
    cut(job, &plan)
    for j in range(job.column_count):
        column = &job.columns[j]
        if column.gradient and (plan.groups > 1 or size_of(column.shape) != plan.width):
            plan.sums[j] = <char*>malloc(plan.groups * plan.width * size)
            done = done and plan.sums[j] != NULL
    if done:
        run_tasks(run_group, &plan, plan.blocks * plan.groups, work_of(job), job.linger)
    for j in range(job.column_count):
        column = &job.columns[j]
        if plan.sums[j] != column.gradient:
            done = done and write_gradient(&plan, column, plan.sums[j])
            free(plan.sums[j])
    return done
