# Runs a gate whose input is split into narrow halves. Calling the kernel for each row would cost
# more than its arithmetic, so the halves of many rows are copied together and run in one call.

cdef enum:
    NARROWEST_HALF = 64  # a wider half is read in place


cdef inline void move(void* row, void* packed, size_t piece, bint back) noexcept nogil:
    memcpy(row if back else packed, packed if back else row, piece)


cdef inline void move_halves(
    char* row, char* packed, Py_ssize_t half, Py_ssize_t total, size_t piece, bint back
) noexcept nogil:
    """Copy in pieces of a fixed size, which memcpy inlines. The last two may overlap."""
    cdef Py_ssize_t at, last = half - piece
    cdef char* stop = packed + total
    while packed < stop:
        at = 0
        while at < last:
            move(row + at, packed + at, piece, back)
            move(row + half + at, packed + BLOCK_BYTES + at, piece, back)
            at += piece
        move(row + last, packed + last, piece, back)
        move(row + half + last, packed + BLOCK_BYTES + last, piece, back)
        row += 2 * half
        packed += half


cdef inline void pack(
    char* rows, char* packed, Py_ssize_t half, Py_ssize_t total, bint back
) noexcept nogil:
    """Copy rows into a block of signals and a block of gates, each of `total` bytes, or back."""
    if half >= 32:
        move_halves(rows, packed, half, total, 32, back)
    elif half >= 16:
        move_halves(rows, packed, half, total, 16, back)
    elif half >= 8:
        move_halves(rows, packed, half, total, 8, back)
    elif half >= 4:
        move_halves(rows, packed, half, total, 4, back)
    else:
        move_halves(rows, packed, half, total, 2, back)


cdef void run_packed(const Plan* plan, Span* span, Py_ssize_t row, char* staging) noexcept nogil:
    cdef const Job* job = plan.job
    cdef Py_ssize_t size = item_size(job.dtype), at = row * plan.width
    cdef char* signal = staging + STAGING_BLOCKS * BLOCK_BYTES
    cdef char* x = signal + BLOCK_BYTES
    pack(<char*>job.x + 2 * at * size, signal, plan.half * size, span.length * size, False)
    if job.order != PARTIALS:
        run_widened(job, span, Ends(x, signal, job.out + at * size, NULL), at, staging)
        return
    span.streams = False
    run_widened(job, span, Ends(x, signal, x, signal), at, staging)
    pack(job.out + 2 * at * size, signal, plan.half * size, span.length * size, True)
