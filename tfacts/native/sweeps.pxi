# One pass along a row, with its sums and stores. Every row kernel is a few of these.

cdef struct RowForms:
    vec (*logit)(vec x) noexcept nogil
    vec (*value)(vec share) noexcept nogil  # of the share's logarithm, if `logarithmic`
    vec (*summand)(vec upstream, vec share) noexcept nogil
    vec (*product)(vec upstream, vec share, vec total) noexcept nogil
    bint logarithmic
    bint sparse  # a share is a score less the cutoff, and `total` a mean over those above it
    bint weighs  # the summand is proportional to the share, not free of it


cdef struct Walk:  # `steps` whole vectors `stride` apart, then `rest` elements
    const real* x
    const real* upstream
    real* kept  # between the passes; it may be `out`
    real* out
    const real* soon  # where results will be written, unless they pass the cache
    bint streams
    Py_ssize_t length
    Py_ssize_t steps
    Py_ssize_t stride
    int rest
    Py_ssize_t ahead  # how far on the next row lies
    Py_ssize_t near  # the same, unless so many long rows would not fit in the cache
    bint backward
    bint from_value  # x holds the shares, or their logarithms
    bint one_row  # the lanes belong to one row, not to a row each


cdef struct Sum:  # four terms at a time go into `recent`, and four of those into `settled`
    vec recent
    Pair settled


cdef struct Tally:
    vec top
    vec ties  # how many elements equal the top
    vec mass  # these two are sums: of the latest steps, and after a sweep of the row
    vec summands
    vec factor
    vec cutoff


cdef enum:  # what a sweep does besides its steps
    SUMS = 1
    KEEPS = 2
    DELIVERS = 4


# A step returns what its sweep stores, if anything.
ctypedef vec (*Step)(Walk*, RowForms*, Tally*, Py_ssize_t at, int count) noexcept nogil


cdef inline vec only(vec v, int count, double padding) noexcept nogil:
    return v if count == LANES else where(first(count), v, k(padding))


cdef inline vec over_row(Walk* walk, vec v) noexcept nogil:
    return k(lane_sum(v)) if walk.one_row else v


cdef inline Walk later(const Walk* first, Py_ssize_t rows, Py_ssize_t elements) noexcept nogil:
    """Rows are kept in whole vectors: a load waits for a masked store that it overlaps."""
    cdef Walk walk = first[0]
    cdef Py_ssize_t at = rows * first.length + elements
    walk.x, walk.upstream = first.x + at, first.upstream + at
    walk.out, walk.soon = first.out + at, first.soon + at
    walk.kept += rows * (first.steps + 1) * LANES + elements
    return walk


cdef inline Sum empty_sum() noexcept nogil:
    cdef Sum result
    result.recent = result.settled.high = result.settled.low = k(0)
    return result


cdef inline void drain(vec* latest, Sum* into, bint settles) noexcept nogil:
    into.recent += latest[0]
    latest[0] = k(-0.0)
    if settles:
        into.settled = pair_add(into.settled, exactly(into.recent))
        into.recent = k(0)


cdef inline vec total_of(Sum terms) noexcept nogil:
    return rounded(terms.settled) + terms.recent


cdef inline void sweep(
    Walk* walk, RowForms* forms, Tally* tally, Step step, int duties
) noexcept nogil:
    cdef Sum mass = empty_sum(), summands = empty_sum()
    cdef Py_ssize_t at = 0, stride = walk.stride, left = walk.steps
    cdef bint sums = duties & SUMS, stores = duties & (KEEPS | DELIVERS)
    cdef bint settles, streams = duties & DELIVERS and walk.streams
    cdef real* target = walk.out if duties & DELIVERS else walk.kept
    cdef vec a, b, c, d
    if sums:
        tally.mass = tally.summands = k(0)
    while left >= 4:  # four steps hide each other's latency
        a = step(walk, forms, tally, at, LANES)
        b = step(walk, forms, tally, at + stride, LANES)
        c = step(walk, forms, tally, at + 2 * stride, LANES)
        d = step(walk, forms, tally, at + 3 * stride, LANES)
        if stores:
            send(target + at, a, LANES, streams)
            send(target + at + stride, b, LANES, streams)
            send(target + at + 2 * stride, c, LANES, streams)
            send(target + at + 3 * stride, d, LANES, streams)
        settles = left % 16 < 4
        if sums:
            drain(&tally.mass, &mass, settles)
            drain(&tally.summands, &summands, settles)
        at += 4 * stride
        left -= 4
    while left:
        a = step(walk, forms, tally, at, LANES)
        if stores:
            send(target + at, a, LANES, streams)
        at += stride
        left -= 1
    if walk.rest:
        a = step(walk, forms, tally, at, walk.rest)
        if stores:
            store_some(target + at, a, walk.rest)
    if sums and walk.steps >= 4:
        tally.mass += total_of(mass)
        tally.summands += total_of(summands)


cdef inline void deliver(Walk* walk, RowForms* forms, Tally* tally, Step step) noexcept nogil:
    """The last pass sums nothing, so it may start anywhere. Streamed stores must be aligned."""
    cdef Py_ssize_t head = (-<size_t>walk.out % sizeof(vec)) // sizeof(real) if walk.streams else 0
    cdef Walk aligned = later(walk, 0, head)
    if head:
        store_some(walk.out, step(walk, forms, tally, 0, head), head)
        aligned.steps, aligned.rest = (walk.length - head) // LANES, (walk.length - head) % LANES
    sweep(&aligned, forms, tally, step, DELIVERS)


cdef inline vec find_top(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    tally.top = larger(only(forms.logit(read(walk.x + at, count)), count, -INFINITY), tally.top)
    return tally.top


cdef inline vec measure_top(Walk* walk, RowForms* forms, Tally* tally) noexcept nogil:
    """It returns each lane's."""
    tally.top = k(-INFINITY)
    sweep(walk, forms, tally, find_top, 0)
    cdef vec tops = tally.top
    if walk.one_row:
        tally.top = k(lane_max(tops))
    return tops


cdef inline void fetch_next_row(Walk* walk, Py_ssize_t at) noexcept nogil:
    """For the slowest pass, which has the time to wait for memory."""
    prefetch(walk.x + at + walk.ahead)
    prefetch(walk.soon + at)
    if walk.backward:
        prefetch(walk.upstream + at + walk.near)


cdef inline vec below_top(vec logit, Tally* tally) noexcept nogil:
    return where(differs(logit, tally.top), logit - tally.top, k(0))  # the top may be infinite
