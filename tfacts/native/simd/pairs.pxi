# Arithmetic at twice the precision, on pairs of floats. `high` is the result of plain arithmetic,
# so a pair overflows no sooner than a float. `low` is its rounding error, or NaN if it is infinite.

cdef struct Pair:
    vec high
    vec low


cdef inline Pair pair(vec high, vec low) noexcept nogil:
    cdef Pair result
    result.high = high
    result.low = low
    return result


cdef inline Pair exactly(vec v) noexcept nogil:
    return pair(v, splat(-0.0))  # the compiler drops the addition of -0


cdef inline Pair constant(double high, double low) noexcept nogil:
    return pair(splat(high), splat(high - <double><real>high + low))


cdef inline vec rounded(Pair a) noexcept nogil:
    cdef vec total = a.high + a.low
    return where(equal(total, total), total, a.high)


cdef inline Pair pair_where(mask m, Pair yes, Pair no) noexcept nogil:
    return pair(where(m, yes.high, no.high), where(m, yes.low, no.low))


cdef inline Pair pair_flip(Pair a, vec sign) noexcept nogil:
    return pair(flip(a.high, sign), flip(a.low, sign))


cdef inline Pair pair_scale(Pair a, vec power_of_two) noexcept nogil:
    return pair(a.high * power_of_two, a.low * power_of_two)


cdef inline Pair pair_add(Pair a, Pair b) noexcept nogil:
    cdef vec high = a.high + b.high
    cdef vec b_part = high - a.high
    return pair(high, (a.high - (high - b_part)) + (b.high - b_part) + (a.low + b.low))


cdef inline Pair ordered_sum(vec coarse, vec fine) noexcept nogil:
    """Exact if `coarse` is the larger, or a multiple of the last place of `fine`."""
    return pair(coarse + fine, (coarse - (coarse + fine)) + fine)


cdef inline Pair two_product(vec a, vec b) noexcept nogil:
    return pair(a * b, fma(a, b, -(a * b)))


cdef inline Pair pair_times(Pair a, vec b) noexcept nogil:
    cdef Pair product = two_product(a.high, b)
    return pair(product.high, fma(a.low, b, product.low))


cdef inline Pair pair_multiply(Pair a, Pair b) noexcept nogil:
    cdef Pair product = pair_times(a, b.high)
    return pair(product.high, fma(a.high, b.low, product.low))


cdef inline Pair pair_divide(Pair a, Pair b) noexcept nogil:
    cdef vec high = a.high / b.high
    return pair(high, fma(-high, b.low, fma(-high, b.high, a.high) + a.low) / b.high)
