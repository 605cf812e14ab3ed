# The passes of a row kernel: the maximum, the sum of exponentials, then the generated forms.

cdef enum:
    NEAREST_PREFETCH = 512
    FARTHEST_PREFETCH = 4096
    VECTORS_ASIDE = 256  # a row's terms stay in the first-level cache, if they fit in these


cdef struct RowForms:
    vec (*logit)(vec x) noexcept nogil
    vec (*value)(vec share) noexcept nogil  # of the share's logarithm, if `logarithmic`
    vec (*summand)(vec upstream, vec share) noexcept nogil
    vec (*product)(vec upstream, vec share, vec total) noexcept nogil
    bint logarithmic
    bint weighs  # the summand is proportional to the share, not free of it


cdef struct Walk:  # `steps` whole vectors `stride` apart, then `rest` elements
    const real* x
    const real* upstream
    real* kept  # between the passes; it may be `out`
    real* out
    const real* soon  # where results will be written, unless they pass the cache
    bint streams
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
    vec exponentials  # these two are sums: of the latest steps, and after a sweep of the row
    vec summands
    vec factor


# A step returns what its sweep stores, if anything.
ctypedef vec (*Step)(Walk*, RowForms*, Tally*, Py_ssize_t at, int count) noexcept nogil


cdef inline vec only(vec v, int count, double padding) noexcept nogil:
    return v if count == LANES else where(first(count), v, k(padding))


cdef inline vec over_row(Walk* walk, vec v) noexcept nogil:
    return k(lane_sum(v)) if walk.one_row else v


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


cdef inline void send(real* target, vec v, bint streams) noexcept nogil:
    if streams:
        stream(target, v)
    else:
        store(target, v)


cdef inline void sweep(Walk* walk, RowForms* forms, Tally* tally, Step step) noexcept nogil:
    cdef Sum exponentials = empty_sum(), summands = empty_sum()
    cdef Py_ssize_t at = 0, stride = walk.stride, left = walk.steps
    cdef bint sums = step == add_exponential or step == add_share
    cdef bint stores = step != find_top and (step != add_share or forms.logarithmic)
    cdef bint settles, streams = step == finish and walk.streams
    cdef real* target = walk.out if step == finish else walk.kept
    cdef vec a, b, c, d
    while left >= 4:  # four steps hide each other's latency
        a = step(walk, forms, tally, at, LANES)
        b = step(walk, forms, tally, at + stride, LANES)
        c = step(walk, forms, tally, at + 2 * stride, LANES)
        d = step(walk, forms, tally, at + 3 * stride, LANES)
        if stores:
            send(target + at, a, streams)
            send(target + at + stride, b, streams)
            send(target + at + 2 * stride, c, streams)
            send(target + at + 3 * stride, d, streams)
        settles = left % 16 < 4
        if sums:
            drain(&tally.exponentials, &exponentials, settles)
            drain(&tally.summands, &summands, settles)
        at += 4 * stride
        left -= 4
    while left:
        a = step(walk, forms, tally, at, LANES)
        if stores:
            send(target + at, a, streams)
        at += stride
        left -= 1
    if walk.rest:
        a = step(walk, forms, tally, at, walk.rest)
        if stores:
            store_some(target + at, a, walk.rest)
    if sums and walk.steps >= 4:
        tally.exponentials += total_of(exponentials)
        tally.summands += total_of(summands)


cdef inline vec find_top(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    tally.top = larger(only(forms.logit(read(walk.x + at, count)), count, -INFINITY), tally.top)
    return tally.top


cdef inline vec add_exponential(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec logit = forms.logit(read(walk.x + at, count))
    cdef mask is_lower = differs(logit, tally.top)
    cdef vec shifted = where(is_lower, logit - tally.top, k(0))  # the top may be infinite
    cdef vec term = small_exp(exponential(shifted))
    prefetch(walk.x + at + walk.ahead)  # only this pass has the time to wait for memory
    prefetch(walk.soon + at)
    if walk.backward:
        prefetch(walk.upstream + at + walk.near)
        tally.summands += only(forms.summand(read(walk.upstream + at, count), term), count, 0)
    elif forms.logarithmic:  # the top's 1 stays out of the sum, whose smaller terms log1p must see
        tally.ties += only(where(is_lower, k(0), k(1)), count, 0)
        tally.exponentials += only(where(is_lower, term, k(0)), count, 0)
        return shifted
    tally.exponentials += only(term, count, 0)
    return term


cdef inline vec add_share(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec share = read(walk.x + at, count)
    if forms.logarithmic:
        share = small_exp(exponential(share))
    prefetch(walk.soon + at)
    tally.summands += only(forms.summand(read(walk.upstream + at, count), share), count, 0)
    return share


cdef inline vec finish(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef const real* source = walk.x if walk.from_value and not forms.logarithmic else walk.kept
    cdef vec kept = read(source + at, count)
    if walk.backward:
        return forms.product(read(walk.upstream + at, count), kept * tally.factor, tally.summands)
    return forms.value(kept - tally.factor if forms.logarithmic else kept * tally.factor)


cdef inline void deliver(Walk* walk, RowForms* forms, Tally* tally) noexcept nogil:
    """The last pass sums nothing, so it may start anywhere. A long row's stores are aligned."""
    cdef Py_ssize_t length = walk.steps * LANES + walk.rest
    cdef Py_ssize_t head = (-<size_t>walk.out % sizeof(vec)) // sizeof(real)
    cdef Walk aligned = walk[0]
    if walk.one_row and length > SHORTEST_ALIGNED and head:
        store_some(walk.out, finish(walk, forms, tally, 0, head), head)
        aligned.x, aligned.upstream = walk.x + head, walk.upstream + head
        aligned.kept, aligned.out = walk.kept + head, walk.out + head
        aligned.steps, aligned.rest = (length - head) // LANES, (length - head) % LANES
    sweep(&aligned, forms, tally, finish)


cdef inline void normalise(Walk* walk, RowForms* forms) noexcept nogil:
    cdef Tally tally
    tally.top = k(-INFINITY)
    tally.ties = tally.exponentials = tally.summands = k(0)
    if walk.from_value:
        tally.factor = k(1)
        sweep(walk, forms, &tally, add_share)
        tally.summands = over_row(walk, tally.summands)
        deliver(walk, forms, &tally)
        return
    sweep(walk, forms, &tally, find_top)
    if walk.one_row:
        tally.top = k(lane_max(tally.top))
    sweep(walk, forms, &tally, add_exponential)
    cdef vec total = over_row(walk, tally.exponentials)
    if forms.logarithmic and not walk.backward:
        tally.factor = log1p(total + (over_row(walk, tally.ties) - k(1)))
    else:
        tally.factor = k(1) / total
    tally.summands = over_row(walk, tally.summands) * (tally.factor if forms.weighs else k(1))
    deliver(walk, forms, &tally)


cdef inline void walk_rows(
    const Rows* given, RowForms* forms, bint one_row, bint backward
) noexcept nogil:
    cdef Rows rows = given[0]
    cdef Walk walk
    cdef Py_ssize_t row = 0, start
    cdef vec aside[VECTORS_ASIDE]
    cdef bint keeps_aside = one_row and SHORTEST_ALIGNED < rows.length <= VECTORS_ASIDE * LANES
    walk.streams = keeps_aside and rows.streams
    walk.one_row, walk.backward = one_row, backward
    walk.from_value = backward and rows.from_value
    walk.steps = rows.length // LANES if one_row else rows.length
    walk.stride = LANES if one_row else rows.stride
    walk.ahead = max(rows.length, NEAREST_PREFETCH) if one_row else LANES
    walk.near = walk.ahead if walk.ahead <= FARTHEST_PREFETCH else NEAREST_PREFETCH
    walk.rest = rows.length % LANES if one_row else 0
    while row < rows.count:
        start = row * rows.length if one_row else row
        walk.x = <const real*>rows.x + start
        walk.upstream = <const real*>rows.upstream + start if backward else NULL
        walk.out = <real*>rows.out + start
        walk.kept = <real*>aside if keeps_aside else walk.out
        walk.soon = walk.kept if walk.streams else walk.out + walk.near
        if walk.streams:  # the line that two rows share cannot pass the cache
            prefetch(walk.out + 2 * rows.length)
        normalise(&walk, forms)
        row += 1 if one_row else LANES


cdef inline void map_rows(const Rows* rows, RowForms forms) noexcept nogil:
    """Each case gets a copy of the passes, with no test left inside them."""
    if rows.stride == 1 and rows.upstream:
        walk_rows(rows, &forms, True, True)
    elif rows.stride == 1:
        walk_rows(rows, &forms, True, False)
    elif rows.upstream:
        walk_rows(rows, &forms, False, True)
    else:
        walk_rows(rows, &forms, False, False)
