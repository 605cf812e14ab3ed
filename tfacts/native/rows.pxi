# The passes of a row kernel: the maximum, the sum of exponentials, then the generated forms.

cdef struct RowForms:
    vec (*logit)(vec x) noexcept nogil
    vec (*value)(vec share) noexcept nogil  # of the share's logarithm, if `logarithmic`
    vec (*summand)(vec upstream, vec share) noexcept nogil
    vec (*product)(vec upstream, vec share, vec total) noexcept nogil
    bint logarithmic


cdef struct Walk:  # `steps` whole vectors `stride` apart, then `rest` elements
    const real* x
    const real* upstream
    real* out
    Py_ssize_t steps
    Py_ssize_t stride
    int rest
    Py_ssize_t ahead  # how far on the next row lies
    bint one_row  # the lanes belong to one row, not to a row each


cdef struct Tally:
    vec top
    vec ties  # how many elements equal the top
    vec recent
    vec factor
    vec total


ctypedef void (*Step)(Walk*, RowForms*, Tally*, Py_ssize_t at, int count) noexcept nogil


cdef inline vec only(vec v, int count, double padding) noexcept nogil:
    return v if count == LANES else where(first(count), v, k(padding))


cdef inline vec over_row(Walk* walk, vec v) noexcept nogil:
    return k(lane_sum(v)) if walk.one_row else v


cdef inline vec sweep(Walk* walk, RowForms* forms, Tally* tally, Step step) noexcept nogil:
    """Take every step, and return the row's sum of what they add to `tally.recent`."""
    cdef Pair total = exactly(k(0))
    cdef Py_ssize_t done = 0, stop
    tally.recent = k(0)
    while True:  # a few plain additions, then a compensated one
        stop = min(done + 8, walk.steps)
        while done < stop:
            step(walk, forms, tally, done * walk.stride, LANES)
            done += 1
        if done == walk.steps:
            break
        total = pair_add(total, exactly(tally.recent))
        tally.recent = k(0)
    if walk.rest:
        step(walk, forms, tally, done * walk.stride, walk.rest)
    return over_row(walk, tally.recent if walk.steps <= 8 else rounded(total) + tally.recent)


cdef inline void find_top(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    tally.top = larger(only(forms.logit(read(walk.x + at, count)), count, -INFINITY), tally.top)


cdef inline void add_exponential(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec logit = forms.logit(read(walk.x + at, count))
    cdef mask is_lower = differs(logit, tally.top)
    cdef vec shifted = where(is_lower, logit - tally.top, k(0))  # the top may be infinite
    cdef vec term = small_exp(exponential(shifted))
    if walk.one_row:  # only this pass has the time to wait for memory
        prefetch(walk.x + at + walk.ahead)
        prefetch(walk.out + at + walk.ahead)
        if walk.upstream:
            prefetch(walk.upstream + at)
    if forms.logarithmic and not walk.upstream:
        write(walk.out + at, shifted, count)
        # The top's 1 stays out of the sum, whose smaller terms log1p must see.
        tally.ties += only(where(is_lower, k(0), k(1)), count, 0)
        term = where(is_lower, term, k(0))
    else:
        write(walk.out + at, term, count)
    tally.recent += only(term, count, 0)


cdef inline void write_value(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec kept = read(walk.out + at, count)
    kept = kept - tally.factor if forms.logarithmic else kept * tally.factor
    write(walk.out + at, forms.value(kept), count)


cdef inline void add_summand(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec share = read(walk.out + at, count) * tally.factor
    tally.recent += only(forms.summand(read(walk.upstream + at, count), share), count, 0)


cdef inline void write_product(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec share = read(walk.out + at, count) * tally.factor
    write(walk.out + at, forms.product(read(walk.upstream + at, count), share, tally.total), count)


cdef inline void normalise(Walk* walk, RowForms* forms) noexcept nogil:
    cdef Tally tally
    tally.top = k(-INFINITY)
    tally.ties = k(0)
    sweep(walk, forms, &tally, find_top)
    if walk.one_row:
        tally.top = k(lane_max(tally.top))
    cdef vec total = sweep(walk, forms, &tally, add_exponential)
    if forms.logarithmic and not walk.upstream:
        tally.factor = log1p(total + (over_row(walk, tally.ties) - k(1)))
    else:
        tally.factor = k(1) / total
    if walk.upstream:
        tally.total = sweep(walk, forms, &tally, add_summand)
        sweep(walk, forms, &tally, write_product)
    else:
        sweep(walk, forms, &tally, write_value)


cdef inline void walk_rows(const Rows* rows, RowForms* forms, bint one_row) noexcept nogil:
    cdef Walk walk
    cdef Py_ssize_t row = 0, start
    walk.one_row = one_row
    walk.steps = rows.length // LANES if one_row else rows.length
    walk.stride = LANES if one_row else rows.count
    walk.ahead = rows.length if one_row else 0
    walk.rest = rows.length % LANES if one_row else 0
    while row < rows.count:
        start = row * rows.length if one_row else row
        walk.x = <const real*>rows.x + start
        walk.upstream = <const real*>rows.upstream + start if rows.upstream else NULL
        walk.out = <real*>rows.out + start
        normalise(&walk, forms)
        row += 1 if one_row else LANES


cdef inline void map_rows(const Rows* given, RowForms forms) noexcept nogil:
    """Interleaved rows come in whole vectors."""
    cdef Rows rows = given[0]
    if rows.interleaved:
        walk_rows(&rows, &forms, False)
    else:
        walk_rows(&rows, &forms, True)
