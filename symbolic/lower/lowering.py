"""Expands each primitive into the functions of `native/simd/vecmath.pxi`.

Related primitives are built from the same exponential, so that a kernel computes it once.
"""

from collections.abc import Callable
from typing import Any

import sympy as sp

from ..approximate.fitting import fit_near_zero
from ..language import primitives as p
from ..language.primitives import held
from ..language.spec import x
from .arithmetic import nest, nest_polynomials
from .precise import corrected_log1p_exp


def _instruction(name: str) -> Any:
    """A function that the vector library has, as a SymPy function of the same name."""
    return sp.Function(name, real=True)


where, below, differs, flip, magnitude = map(
    _instruction, ("where", "below", "differs", "flip", "magnitude")
)
exponential, decay, high = map(_instruction, ("exponential", "decay", "high"))
exp, expm1, small_exp, small_expm1 = map(_instruction, ("exp", "expm1", "small_exp", "small_expm1"))
times_small_exp, small_log1p = map(_instruction, ("times_small_exp", "small_log1p"))
normal_tail, sine, larger = map(_instruction, ("normal_tail", "sine", "larger"))
one_less_exp, erf_core, fitted = map(_instruction, ("one_less_exp", "erf_core", "fitted"))
falling, is_finite, one_plus_exp = map(_instruction, ("falling", "is_finite", "one_plus_exp"))
tail, smaller, if_single = map(_instruction, ("tail", "smaller", "if_single"))
_lone_product = _instruction("lone_product")

# Where x <= 0, these need no test for overflow.
_LEFT_OF_ZERO = {sp.exp(x): small_exp(exponential(x)), p.expm1(x): small_expm1(exponential(x))}


def lower(form: sp.Basic) -> sp.Basic:
    if not form.args or not form.free_symbols:
        return form
    if isinstance(form, sp.Piecewise) and form.args[0].cond == (x > 0):
        left = [(piece.xreplace(_LEFT_OF_ZERO), holds) for piece, holds in form.args[1:]]
        form = sp.Piecewise(form.args[0], *left)
    if form.func in _PRIMITIVES:
        return _PRIMITIVES[form.func](*form.args)
    if form.is_Add and (merged := _with_own_slope(form)) is not None:
        return merged
    if form.is_Pow and not (2 * form.exp).is_Integer:
        return lower(sp.exp(held(form.exp * sp.log(form.base))))
    if isinstance(form, sp.Expr) and form.is_polynomial() and not form.atoms(sp.Piecewise):
        return nest_polynomials(form)
    return form.func(*map(lower, form.args))


def unshared(form: sp.Expr) -> sp.Expr:
    """Marks a sigmoid or tanh_softplus that is the form's only call, for a shorter expansion."""
    calls = {call for call in form.atoms(sp.Function) if call.func not in (held, p.damped)}
    if len(calls) != 1 or (curve := calls.pop()).func not in _LONE_PRODUCTS:
        return form
    products = (term for term in form.atoms(p.damped) if term.args[1] == curve)
    marked = {term: _lone_product(*term.args) for term in products}
    return form.xreplace(marked | {curve: _lone_product(1, curve)})


def _times_sigmoid(factor: sp.Expr, u: sp.Expr) -> sp.Expr:
    e = falling(lower(u))
    return where(is_finite(e), lower(factor) / one_plus_exp(e), 0)


def _times_tanh_softplus(factor: sp.Expr, u: sp.Expr) -> sp.Expr:
    """Mish has a shorter form in float32 alone, where every input is checked against the bound."""
    careful = _damped(factor, p.tanh_softplus(u))
    if (factor, u) != (x, x):
        return careful
    e = small_exp(exponential(x))
    grown = held(held(2 * e) + e**2)
    left = where(differs(e, 0), x * grown / held(grown + 2), 0)
    return if_single(where(below(x, 12), left, x), careful)


_LONE_PRODUCTS = {p.sigmoid: _times_sigmoid, p.tanh_softplus: _times_tanh_softplus}


class Sides:
    """exp(-|u|), which cannot overflow, and a choice by the sign of u.

    With these, exp(u) is `pick(1, small) / pick(small, 1)`.
    """

    def __init__(self, u: sp.Expr) -> None:
        negated = u.could_extract_minus_sign()
        canonical = lower(-u if negated else u)
        self.decay = decay(canonical)
        self.small = small_exp(self.decay)
        self.argument = -high(canonical) if negated else high(canonical)
        self._is_positive = below(0, high(canonical))
        self._negated = negated

    def pick(self, if_positive: Any, otherwise: Any) -> sp.Expr:
        sides = (otherwise, if_positive) if self._negated else (if_positive, otherwise)
        return where(self._is_positive, *sides)


def _sigmoid(u: sp.Expr) -> sp.Expr:
    e = Sides(u)
    return e.pick(1, e.small) / (1 + e.small)


def _sech2(u: sp.Expr) -> sp.Expr:
    e = Sides(2 * u)
    return 4 * e.small / _square_of_one_plus(e.small)


def _square_of_one_plus(small: sp.Expr) -> sp.Expr:
    return held(1 + small * held(2 + small))


def _tanh(u: sp.Expr) -> sp.Expr:
    e = Sides(2 * u)
    rest = one_less_exp(e.decay)
    return flip(rest / held(2 - rest), e.argument)


def _softplus(u: sp.Expr) -> sp.Expr:
    e = Sides(u)
    return larger(0, e.argument) + small_log1p(e.small)


def _mish_denominator(e: Sides) -> sp.Expr:
    return held(e.pick(1, 2) + e.small * held(2 + e.pick(2, 1) * e.small))


def _tanh_softplus(u: sp.Expr) -> sp.Expr:
    # Write it as a leading term minus a small correction, whose rounding matters little.
    e = Sides(u)
    correction = held(e.pick(2 * e.small, 1 + e.small) * e.small / _mish_denominator(e))
    return held(e.pick(1, e.small) - e.pick(1, e.small) * correction)


def _tanh_softplus_slope(u: sp.Expr) -> sp.Expr:
    e = Sides(u)
    scaled = held(e.small / _mish_denominator(e))
    return 4 * scaled * e.pick(e.small, 1) * held(1 + e.small) / _mish_denominator(e)


def _with_own_slope(form: sp.Expr) -> sp.Expr | None:
    """Writes f(u) + g*f'(u), the slope of x*f(u), as one fraction, or returns None.

    One fraction cancels less, and needs only one division.
    """
    term = next((term for term in form.args if isinstance(term, p.damped)), None)
    if term is None or (function := form - term).func not in (p.sigmoid, p.tanh_softplus):
        return None
    scale, slope = function.fdiff().as_coeff_Mul()
    if slope != term.args[1]:
        return None
    growth = term.args[0] / scale
    if growth.free_symbols == {x} and growth.is_polynomial(x):
        growth = growth.expand()  # its constant joins the coefficients, which saves a rounding
    (u,), g = function.args, held(lower(growth))
    if function.func == p.tanh_softplus:
        is_like_u = any((growth - like).expand() == 0 for like in (u, x * u.diff(x)))
        return _mish_slope(lower(u), g) if is_like_u else None
    e = Sides(u)
    bracket = held(held(1 + g * e.pick(e.small, 1)) + e.small)
    fraction = e.pick(1, e.small) * bracket / _square_of_one_plus(e.small)
    return where(differs(e.small, 0), fraction, e.pick(1, e.small))


def _mish_slope(u: sp.Expr, g: sp.Expr) -> sp.Expr:
    """The slope of mish as one fraction. It is taken as 1 from u = 21, before exp(4u) overflows."""
    e = small_exp(exponential(u))
    cubic = nest([held(4 + 4 * g), held(6 + 4 * g), sp.S(4), sp.S.One], e)
    fraction = e * held(cubic) / held(2 + e * held(2 + e)) ** 2
    one_or_nan = smaller(1, high(u))
    return where(below(high(u), 21), where(differs(e, 0), fraction, 0), one_or_nan)


def _gaussian(u: sp.Expr) -> sp.Expr:
    return exponential(lower(-(u**2) / 2))


def _normal_cdf(u: sp.Expr) -> sp.Expr:
    tail = normal_tail(lower(u), _gaussian(u))
    return where(below(0, lower(u)), 1 - tail, tail)


def _erf(u: sp.Expr) -> sp.Expr:
    v = held(lower(u))
    far = flip(1 - 2 * normal_tail(sp.sqrt(2) * v, _gaussian(sp.sqrt(2) * u)), v)
    return where(below(magnitude(v), 1), v + v * erf_core(v**2), far)


def _sinh(u: sp.Expr) -> sp.Expr:
    e = Sides(2 * u)
    return flip(_half_growth(u) * one_less_exp(e.decay), e.argument)


def _half_growth(u: sp.Expr) -> sp.Expr:
    """exp(|u|) / 2"""
    return exp(exponential(flip(lower(u), high(lower(u))) - sp.log(2)))


def _asinh(u: sp.Expr) -> sp.Expr:
    a = magnitude(lower(u))
    near = p.log1p(a + a**2 / (1 + p.hypot(a, 1)))
    return flip(where(below(a, 2**30), near, sp.log(a) + sp.log(2)), lower(u))


def _sinc(u: sp.Expr) -> sp.Expr:
    return where(
        below(magnitude(high(lower(u))), sp.Rational(1, 2**30)),
        1,
        sine(lower(u), 0) / held(lower(u)),
    )


def _rint(u: sp.Expr) -> sp.Expr:
    """Adding a number so large that it has no fraction rounds the fraction away.

    The operands of `if_single` are never carried as pairs, which would bring the fraction back.
    """
    size = magnitude(lower(u))
    rounded = (where(below(size, 2**n), held(size + 2**n) - 2**n, size) for n in (23, 52))
    return flip(if_single(*rounded), lower(u))


def _floor(u: sp.Expr) -> sp.Expr:
    return where(below(lower(u), _rint(u)), _rint(u) - 1, _rint(u))


def _damped(growth: sp.Expr, decaying: sp.Expr) -> sp.Expr:
    factors = sp.Mul.make_args(lower(decaying))
    vanishing = sp.Mul(
        *(f for f in factors if not f.is_number and not f.as_base_exp()[1].is_negative)
    )
    return where(differs(vanishing, 0), lower(growth) * sp.Mul(*factors), 0)


def _near_zero(u: sp.Expr, function: sp.Lambda) -> sp.Expr:
    patch, v = fit_near_zero(function), held(lower(u))
    near = patch.spell(v, lambda variable: fitted(variable, function))
    return where(below(magnitude(v), sp.Rational(patch.radius)), near, lower(function(u)))


_PRIMITIVES: dict[Any, Callable[..., sp.Expr]] = {
    sp.exp: lambda u: exp(exponential(lower(u))),
    p.expm1: lambda u: expm1(exponential(lower(u))),
    p.log1p: lambda u: (small_log1p if u.func in (p.sigmoid, p.normal_cdf) else p.log1p)(lower(u)),
    p.sigmoid: _sigmoid,
    p.sech2: _sech2,
    sp.tanh: _tanh,
    p.softplus: _softplus,
    p.log1p_exp: lambda u, scale: lower(corrected_log1p_exp(u, scale)),
    p.tanh_softplus: _tanh_softplus,
    p.tanh_softplus_slope: _tanh_softplus_slope,
    p.normal_pdf: lambda u: times_small_exp(1 / sp.sqrt(2 * sp.pi), _gaussian(u)),
    p.normal_cdf: _normal_cdf,
    sp.erf: _erf,
    sp.sin: lambda u: sine(lower(u), 0),
    sp.cos: lambda u: sine(lower(u), 1),
    p.sinc: _sinc,
    sp.sinh: _sinh,
    sp.cosh: lambda u: _half_growth(u) * held(1 + Sides(2 * u).small),
    sp.asinh: _asinh,
    p.floor: _floor,
    p.rint: _rint,
    p.damped: _damped,
    p.near_zero: _near_zero,
    _lone_product: lambda factor, curve: _LONE_PRODUCTS[curve.func](factor, *curve.args),
}
