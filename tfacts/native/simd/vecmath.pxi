# The transcendental functions that every form is lowered to. Their polynomials are generated.

cdef struct Exponential:  # exp(u) is 2**n * (1 + p)
    vec u
    vec n
    vec shifted  # n + EXPONENT_BIAS, in the lowest bits
    vec p
    bint clamped  # u was raised to where 2**n is 0, so that underflow needs no test


cdef inline vec shifter() noexcept nogil:
    """Adding this rounds a small number to an integer, and leaves that in the lowest bits."""
    return splat(<double>(3LL << (FRACTION_BITS - 1)))


cdef inline Pair ln2() noexcept nogil:
    return constant(0.6931471805599453, 2.3190468138462996e-17)


cdef inline vec deepest() noexcept nogil:
    """The u beyond which exp(-u) underflows to 0."""
    return splat(by_precision(88.03, 709.09))


cdef inline Exponential reduce(Pair u, bint clamped) noexcept nogil:
    """Splits u into n*ln(2) + r, and evaluates expm1(r). If `clamped`, `u.low` is ignored."""
    cdef Exponential e
    e.u, e.clamped = u.high, clamped
    e.shifted = fma(e.u, splat(1.4426950408889634), shifter() + splat(EXPONENT_BIAS))
    e.n = e.shifted - (shifter() + splat(EXPONENT_BIAS))
    cdef vec r = fma(e.n, -ln2().high, e.u)
    r = fma(e.n, -ln2().low, r) if clamped else r + fma(e.n, -ln2().low, u.low)
    e.p = fma(r * r, exp_core(r), r)
    return e


cdef inline Exponential exponential(vec u) noexcept nogil:
    return reduce(exactly(larger(-deepest(), u)), True)


cdef inline Exponential pair_exponential(Pair u) noexcept nogil:
    return reduce(u, False)


cdef inline Exponential falling(vec u) noexcept nogil:
    """exp(-u). Negated after the clamp, it costs no more than exp(u)."""
    return reduce(exactly(-smaller(deepest(), u)), True)


cdef inline Exponential pair_falling(Pair u) noexcept nogil:
    return pair_exponential(pair(-u.high, -u.low))


cdef inline Exponential decay(vec u) noexcept nogil:
    """exp(-|u|)"""
    return falling(magnitude(u))


cdef inline Exponential pair_decay(Pair u) noexcept nogil:
    return pair_falling(pair(magnitude(u.high), flip(u.low, u.high)))


cdef inline vec power_of(Exponential e) noexcept nogil:
    """2**n"""
    return from_bits(as_bits(e.shifted) << FRACTION_BITS)


cdef inline vec times_power(vec v, Exponential e) noexcept nogil:
    if sizeof(vec) == 64:  # AVX-512 has an instruction for it
        return scaled(v, e.n)
    return v * power_of(e)


cdef inline vec unless_underflow(Exponential e, vec result, double limit) noexcept nogil:
    if e.clamped:
        return result
    return where(not_below(e.u, splat(by_precision(-87.33, -708.39))), result, splat(limit))


cdef inline mask is_finite(Exponential e) noexcept nogil:
    """Whether 2**n is finite. It is true for NaN."""
    return not_below(splat(EXPONENT_BIAS), e.n)


# The next five do not test for overflow, so they are right only where `is_finite` is true.

cdef inline vec one_plus_exp(Exponential e) noexcept nogil:
    cdef vec power = power_of(e)
    return unless_underflow(e, fma(power, e.p, splat(1)) + power, 1)


cdef inline vec small_exp(Exponential e) noexcept nogil:
    cdef vec power = power_of(e)
    return unless_underflow(e, fma(power, e.p, power), 0)


cdef inline vec times_small_exp(vec factor, Exponential e) noexcept nogil:
    return unless_underflow(e, times_power(fma(factor, e.p, factor), e), 0)


cdef inline vec one_less_exp(Exponential e) noexcept nogil:
    cdef vec power = power_of(e)
    return unless_underflow(e, fma(-power, e.p, splat(1) - power), 1)


cdef inline vec small_expm1(Exponential e) noexcept nogil:
    return splat(0) - one_less_exp(e)  # unlike a negation, this gives +0 at 0


# `exp` and `expm1` work with 2**(n - 1), because 2**n overflows before exp(u) does.

cdef inline vec unless_overflow(Exponential e, vec result) noexcept nogil:
    return where(not_below(splat(by_precision(89.0, 710.0)), e.u), result, splat(INFINITY))


cdef inline vec exp(Exponential e) noexcept nogil:
    cdef vec exponent = larger(e.n - splat(1), splat(-EXPONENT_BIAS))
    cdef vec result = scaled(fma(e.p, splat(2), splat(2)), exponent)
    return unless_overflow(e, unless_underflow(e, result, 0))


cdef inline vec expm1(Exponential e) noexcept nogil:
    cdef vec half = scaled(splat(1), larger(e.n - splat(1), splat(-EXPONENT_BIAS)))
    return unless_overflow(e, unless_underflow(e, splat(2) * fma(half, e.p, half - splat(0.5)), -1))


cdef inline vec exp_residual(Pair u, vec computed) noexcept nogil:
    """exp(u) - computed, to a few hundredths of the result's last place. It is 0 past |u| = 64."""
    cdef Exponential e = pair_exponential(u)
    cdef vec rest = fma(e.n, -ln2().low, u.low)
    cdef Pair r = pair_add(exactly(fma(e.n, -ln2().high, u.high)), exactly(rest))
    cdef Pair square = two_product(r.high, r.high)
    cdef Pair total = pair_add(ordered_sum(splat(1), r.high), pair_scale(square, splat(0.5)))
    rest = fma(r.high * square.high, exp_residual_core(r.high), fma(r.low, e.p, r.low) + total.low)
    rest = fma(power_of(e), rest, fma(power_of(e), total.high, -computed))
    return where(below(magnitude(u.high), splat(64)), rest, splat(0))


cdef inline vec small_log1p(vec f) noexcept nogil:
    """For -1/2 <= f <= 1. With s = f / (2 + f), it is 2 atanh(s), and 2 s is f - s f."""
    cdef vec s = f / (splat(2) + f)
    return fma(s, fma(s * s, log_core(s * s), -f), f)


cdef inline vec log(vec v) noexcept nogil:
    cdef mask tiny = below(v, splat(1e-30))  # scaled up, in case it is subnormal
    cdef bits raw = as_bits(where(tiny, v * splat(2.0**64), v))
    cdef bits exponent = (raw - as_bits(splat(0.7071067811865476))) >> FRACTION_BITS
    cdef vec n = to_real(exponent) - where(tiny, splat(64), splat(0))
    cdef vec result = small_log1p(from_bits(raw - (exponent << FRACTION_BITS)) - splat(1))
    result = fma(n, ln2().high, fma(n, ln2().low, result))
    result = where(below(v, splat(INFINITY)), result, v)
    cdef vec outside_domain = where(equal(v, splat(0)), splat(-INFINITY), splat(NAN))
    return where(below(splat(0), v), result, outside_domain)


cdef inline vec log1p(vec v) noexcept nogil:
    cdef Pair total = pair_add(exactly(splat(1)), exactly(v))
    return rounded(pair(log(total.high), total.low / total.high))


cdef inline vec normal_tail(vec u, Exponential gaussian) noexcept nogil:
    """The normal distribution's mass beyond |u|, given exp(-u**2 / 2)."""
    cdef vec a = magnitude(u)
    cdef vec s = a / (a + splat(4))
    cdef vec excess = s * mills_core(s - splat(0.5))
    cdef vec numerator = fma(excess + splat(0.5), gaussian.p, excess) + splat(0.5)
    return unless_underflow(gaussian, times_power(numerator / (a + splat(1)), gaussian), 0)


cdef inline vec power_of_two(vec v, vec c0, vec c1, vec c2) noexcept nogil:
    """2**(c0 + c1 v + c2 v**2), for a small last term. Only the exponent's fraction is rounded."""
    cdef vec n = (fma(c1, v, c0) + shifter()) - shifter()
    cdef vec r = fma(c2, v * v, fma(c1, v, c0 - n))
    return scaled(fma(exp2_core(r), r, splat(1)), n)


# These choose between two ways to compute a value. The compiler drops the unused one.

cdef inline vec if_tables(vec tabled, vec otherwise) noexcept nogil:
    return tabled if TABLES else otherwise


cdef inline vec if_single(vec single, vec otherwise) noexcept nogil:
    return otherwise if DOUBLE else single


cdef inline Pair sine(Pair u, whole quarter_turns) noexcept nogil:
    """sin(u + quarter_turns * pi/2), and 0 where u is too large to say."""
    cdef Pair quarter = constant(1.5707963267948966, 6.123233995736766e-17)
    cdef vec shifted = fma(u.high, splat(0.6366197723675814), shifter())
    cdef vec n = shifted - shifter()
    cdef Pair r = ordered_sum(fma(n, -quarter.high, u.high), fma(n, -quarter.low, u.low))
    cdef Pair square = two_product(r.high, r.high)
    cdef bits quadrant = (as_bits(shifted) + quarter_turns) << (8 * sizeof(real) - 2)
    # The quadrant now lies in the top two bits, and the lower of them is the one set in 2.0.
    cdef mask is_cosine = differs(from_bits(quadrant & as_bits(splat(2))), splat(0))
    cdef vec odd = fma(r.high * square.high, sin_core(square.high), r.low)
    cdef vec even_low = fma(square.low, splat(-0.5), -r.high * r.low)
    cdef vec even = fma(square.high, cos_core(square.high), even_low)
    cdef Pair result = ordered_sum(where(is_cosine, splat(1), r.high), where(is_cosine, even, odd))
    return pair_where(
        below(square.high, splat(1)), pair_flip(result, from_bits(quadrant)), exactly(splat(0))
    )


cdef inline vec atan(vec u) noexcept nogil:
    cdef vec a = magnitude(u)
    cdef mask steep = below(splat(1), a)
    cdef vec r = where(steep, splat(1) / a, a)
    cdef vec angle = fma(r * r * r, atan_core(r * r), r)
    return flip(where(steep, splat(1.5707963267948966) - angle, angle), u)


cdef inline vec hypot(vec u, vec offset) noexcept nogil:
    """sqrt(u**2 + offset)"""
    cdef vec result = sqrt(fma(u, u, offset))
    return where(equal(result, splat(INFINITY)), magnitude(u), result)
