# Rows of the sparsemax kind. The cutoff needs no sort: from a guess that is too low, the one that
# suits the scores above the guess is higher, but never too high (Michelot, 1986).

cdef inline vec add_above(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec score = only(below_top(read(walk.x + at, count), tally), count, -INFINITY)
    cdef mask is_out = at_most(score, tally.cutoff)  # NaN stays in, and reaches the sums
    fetch_next_row(walk, at)
    tally.mass = where(is_out, tally.mass, tally.mass + k(1))
    tally.summands = where(is_out, tally.summands, tally.summands + score)
    return score


cdef inline vec cutoff_among(vec scores) noexcept nogil:
    """Each lane supposes that its score is the lowest one above the cutoff."""
    cdef vec total = k(-1), count = k(0), other
    cdef int lane
    for lane in range(LANES):
        other = k((<const real*>&scores)[lane])
        total = where(at_most(scores, other), total + other, total)
        count = where(at_most(scores, other), count + k(1), count)
    return k(lane_max(total / count))


cdef inline void find_cutoff(Walk* walk, RowForms* forms, Tally* tally) noexcept nogil:
    """The first guess is the cutoff of each lane's top, which is often the row's."""
    cdef vec tops = measure_top(walk, forms, tally), guess, better
    cdef bint is_long = walk.one_row and walk.steps  # so that no lane is padding
    tally.cutoff = cutoff_among(below_top(tops, tally)) if is_long else k(-1)
    while True:
        sweep(walk, forms, tally, add_above, SUMS)
        better = (over_row(walk, tally.summands) - k(1)) / over_row(walk, tally.mass)
        guess, tally.cutoff = tally.cutoff, larger(tally.cutoff, better)
        if not lane_max(where(below(guess, better), k(1), k(0))):
            return


cdef inline vec margin_at(Walk* walk, Tally* tally, Py_ssize_t at, int count) noexcept nogil:
    cdef vec x = read(walk.x + at, count)
    return x if walk.from_value else below_top(x, tally) - tally.cutoff


cdef inline vec add_margin(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec margin = only(margin_at(walk, tally, at, count), count, 0)
    tally.mass += where(below(k(0), margin), k(1), larger(k(0), margin))  # 0, or NaN
    tally.summands += forms.summand(read(walk.upstream + at, count), margin)
    return margin


cdef inline vec finish_margin(
    Walk* walk, RowForms* forms, Tally* tally, Py_ssize_t at, int count
) noexcept nogil:
    cdef vec margin = margin_at(walk, tally, at, count)
    if walk.backward:
        return forms.product(read(walk.upstream + at, count), margin, tally.summands)
    return or_nan(forms.value(margin), tally.cutoff)


cdef inline void project(Walk* walk, RowForms* forms) noexcept nogil:
    cdef Tally tally
    if not walk.from_value:
        find_cutoff(walk, forms, &tally)
    if walk.backward:
        sweep(walk, forms, &tally, add_margin, SUMS)
        tally.summands = over_row(walk, tally.summands) / over_row(walk, tally.mass)
    deliver(walk, forms, &tally, finish_margin)
