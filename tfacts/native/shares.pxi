# Rows of the softmax kind: the maximum, the sum of exponentials, then the generated forms.

cdef inline vec add_exponential(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec logit = forms.logit(read(walk.x + at, count))
    cdef mask is_lower = differs(logit, tally.top)
    cdef vec shifted = below_top(logit, tally)
    cdef vec term = small_exp(exponential(shifted))
    fetch_next_row(walk, at)
    if walk.backward:
        tally.summands += only(forms.summand(read(walk.upstream + at, count), term), count, 0)
    elif forms.logarithmic:  # the top's 1 stays out of the sum, whose smaller terms log1p must see
        tally.ties += only(where(is_lower, k(0), k(1)), count, 0)
        tally.mass += only(where(is_lower, term, k(0)), count, 0)
        return shifted
    tally.mass += only(term, count, 0)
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


cdef inline void set_lane(vec* statistic, int row, vec value) noexcept nogil:
    """And the later lanes, so that none holds rubbish."""
    statistic[0] = where(first(row), statistic[0], value)


cdef inline vec lane(const Walk* walk, vec statistic, int row) noexcept nogil:
    return k((<const real*>&statistic)[row]) if walk.one_row else statistic


cdef inline void normalise(const Walk* start, RowForms* forms, int count) noexcept nogil:
    """Each pass takes `count` adjacent rows before the next, so that their waits overlap."""
    cdef Tally tally, rows  # the latter has a lane for each row
    cdef Walk walk
    cdef int row
    rows.top = rows.mass = rows.ties = rows.summands = k(0)
    for row in range(0 if start.from_value else count):
        walk = later(start, row, 0)
        measure_top(&walk, forms, &tally)
        set_lane(&rows.top, row, tally.top)
    for row in range(count):
        walk = later(start, row, 0)
        tally.top, tally.ties = lane(start, rows.top, row), k(0)
        if start.from_value:
            sweep(&walk, forms, &tally, add_share, SUMS | KEEPS * forms.logarithmic)
        else:
            sweep(&walk, forms, &tally, add_exponential, SUMS | KEEPS)
            set_lane(&rows.mass, row, over_row(&walk, tally.mass))
        set_lane(&rows.ties, row, over_row(&walk, tally.ties))
        set_lane(&rows.summands, row, over_row(&walk, tally.summands))
    if forms.logarithmic and not start.backward:
        rows.factor = log1p(rows.mass + (rows.ties - k(1)))
    else:
        rows.factor = k(1) if start.from_value else k(1) / rows.mass
    rows.summands *= rows.factor if forms.weighs else k(1)
    for row in range(count):
        walk = later(start, row, 0)
        tally.factor = lane(start, rows.factor, row)
        tally.summands = lane(start, rows.summands, row)
        deliver(&walk, forms, &tally, finish)
