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


cdef inline void normalise(Walk* walk, RowForms* forms) noexcept nogil:
    cdef Tally tally
    tally.ties = k(0)
    if walk.from_value:
        tally.factor = k(1)
        sweep(walk, forms, &tally, add_share, SUMS | KEEPS * forms.logarithmic)
        tally.summands = over_row(walk, tally.summands)
        deliver(walk, forms, &tally, finish)
        return
    measure_top(walk, forms, &tally)
    sweep(walk, forms, &tally, add_exponential, SUMS | KEEPS)
    cdef vec total = over_row(walk, tally.mass)
    if forms.logarithmic and not walk.backward:
        tally.factor = log1p(total + (over_row(walk, tally.ties) - k(1)))
    else:
        tally.factor = k(1) / total
    tally.summands = over_row(walk, tally.summands) * (tally.factor if forms.weighs else k(1))
    deliver(walk, forms, &tally, finish)
