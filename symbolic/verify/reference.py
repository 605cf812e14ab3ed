"""The exact value of a textbook expression, by interval arithmetic.

The precision rises until the interval is narrow, so no cancellation can go unseen. Where none is
enough, the result is `UNDECIDED`, which is not the same as undefined.

An interval has two ends, where Arb would keep a midpoint and a radius. So exp(sinh(1e5)) is still
known to be large and positive, and its reciprocal to be tiny.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, reduce
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp
from mpmath import libmp
from mpmath.libmp import libmpi
from sympy.core.relational import Relational

from ..derive.derivatives import each_piece, in_pieces
from ..derive.rules import rewrite
from ..language.primitives import floor, rint, textbook
from ..language.spec import ORDERS, Formula, x
from .results import Which

type Interval = tuple[Any, Any]  # of mpmath's raw floats
type Values = Mapping[sp.Symbol, sp.Expr]

_PRECISIONS = (128, 384, 1280, 2560, 5120, 10240)
_RESPELT_FROM = 1280  # the precision from which a second spelling is tried too
_GOOD_BITS = 72
_NEGLIGIBLE_BITS = 1080  # past float64's last subnormal
_HUGE = libmp.from_man_exp(1, 4000)  # larger arguments would give exp an exponent too long to hold

UNDECIDED = mp.make_mpf(libmp.fnan)  # a NaN that is told from the others by `is`


def spelt_out(form: sp.Expr) -> sp.Expr:
    return in_pieces(textbook(form))


def source(formula: Formula, which: Which) -> sp.Expr:
    """What a form must be the derivative of."""
    is_true = which == 0 or formula.surrogate is None
    return formula.definition if is_true else formula.surrogate


def differentiate(piece: sp.Expr, which: Which) -> sp.Expr:
    for symbol in [x] * which if isinstance(which, int) else [which]:
        piece = piece.diff(symbol)
    return piece


def quantities(formula: Formula) -> tuple[Which, ...]:
    return (*ORDERS, *formula.operands[1:])


@cache
def derivative(formula: Formula, which: Which) -> sp.Expr:
    """Of the definition. At a kink it is that of the piece that holds there."""
    return each_piece(spelt_out(source(formula, which)), lambda p: differentiate(p, which))


def fix(form: sp.Expr, values: Values) -> sp.Expr:
    """The form at these parameters, or its limit where they make it 0/0."""

    def fixed(piece: sp.Expr) -> sp.Expr:
        for symbol, value in values.items():
            direct = piece.xreplace({symbol: value})
            piece = sp.limit(piece, symbol, value) if direct.has(sp.nan, sp.zoo) else direct
        return piece

    return each_piece(form, fixed).xreplace(values)


def _exp(v: Any, precision: int, rounding: str) -> Any:
    if libmp.mpf_gt(libmp.mpf_abs(v), _HUGE):
        is_inner = (rounding == "f") != bool(v[0])
        if not is_inner:
            return libmp.fzero if v[0] else libmp.finf
        v = libmp.mpf_neg(_HUGE) if v[0] else _HUGE
    size = v[2] + v[3]
    if size < 10:
        return libmp.mpf_exp(v, precision, rounding)
    # mpmath would multiply e by itself, which is slow for a large whole number.
    wide = precision + size + 40
    twos, rest = divmod(libmp.to_fixed(v, wide), libmp.libelefun.ln2_fixed(wide))
    small = libmp.from_man_exp(rest, -wide, precision + 30)
    return libmp.mpf_shift(libmp.mpf_exp(small, precision, rounding), int(twos))


def _monotonic(function: Callable[..., Any]) -> Callable[[Interval, int], Interval]:
    def enclose(u: Interval, precision: int) -> Interval:
        first = function(u[0], precision + 8, "f")
        second = first if u[0] == u[1] and first[1] else function(u[1], precision + 8, "c")
        ends = (first, second) if libmp.mpf_le(first, second) else (second, first)
        slack = tuple(libmp.from_man_exp((1 << precision) + s, -precision) for s in (-1, 1))
        return libmpi.mpi_mul(ends, slack, precision + 8)

    return enclose


def _erf(v: Any, precision: int, rounding: str) -> Any:
    if libmp.mpf_gt(libmp.mpf_abs(v), libmp.from_int(math.isqrt(precision) + 1)):
        return libmp.fnone if v[0] else libmp.fone  # to within the slack of `_monotonic`
    return libmp.mpf_erf(v, precision, rounding)


def _tanh(v: Any, precision: int, rounding: str) -> Any:
    if libmp.mpf_gt(libmp.mpf_abs(v), libmp.from_int(precision)):
        return libmp.fnone if v[0] else libmp.fone
    return libmp.mpf_tanh(v, precision, rounding)


def _stepwise(function: Callable[[Any], Any]) -> Callable[[Interval, int], Interval]:
    def enclose(u: Interval, precision: int) -> Interval:
        low, high = function(u[0]), function(u[1])
        if low == high or precision < _PRECISIONS[-2]:
            return low, high
        # Like 3 * (1/3), it lies on a jump, and those are at multiples of a half.
        if libmp.mpf_lt(libmp.mpf_sub(u[1], u[0]), libmp.from_man_exp(1, -_NEGLIGIBLE_BITS)):
            low = high = function(libmp.mpf_shift(libmp.mpf_nint(libmp.mpf_shift(u[0], 1)), -1))
        return low, high

    return enclose


def _not_negative(u: Interval) -> Interval:
    if libmp.mpf_sign(u[1]) < 0:
        raise _Undefined
    return u


_FUNCTIONS = {
    sp.exp: _monotonic(_exp),
    sp.erf: _monotonic(_erf),
    sp.tanh: _monotonic(_tanh),
    sp.atan: _monotonic(libmp.mpf_atan),
    sp.asinh: _monotonic(libmp.mpf_asinh),
    sp.log: lambda u, precision: libmpi.mpi_log(_not_negative(u), precision),
    sp.sin: libmpi.mpi_sin,
    sp.cos: libmpi.mpi_cos,
    sp.Abs: libmpi.mpi_abs,
    floor: _stepwise(libmp.mpf_floor),
    rint: _stepwise(libmp.mpf_nint),
}
_RELATIONS = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1), "==": (0,), "!=": (-1, 1)}


class _Undecided(ArithmeticError):
    """More precision may help."""


class _Undefined(ArithmeticError):
    """The value is not a real number."""


class _Point(dict[sp.Basic, Any]):
    """The enclosure of each subexpression at one x, worked out when it is first needed."""

    def __init__(self, value: Any, precision: int) -> None:
        super().__init__({x: (value, value)})
        self.precision = precision

    def __missing__(self, node: sp.Basic) -> Any:
        self[node] = result = _step(node)(self)
        return result


@cache
def _step(node: sp.Basic) -> Callable[[_Point], Any]:
    parts = node.args
    if isinstance(node, sp.Piecewise):
        return lambda at: at[next((piece for piece, holds in parts if at[holds]), sp.nan)]
    if isinstance(node, Relational):
        gap, signs = node.lhs - node.rhs, _RELATIONS[node.rel_op]
        return lambda at: _sign(at[gap], at.precision) in signs
    if isinstance(node, sp.logic.boolalg.Boolean) and not node.is_Symbol:
        return lambda at: bool(node.func(*(at[part] for part in parts)))
    if node.is_number:
        constant = cache(lambda precision: _constant(node, precision))
        return lambda at: constant(at.precision)
    if node.is_Add or node.is_Mul:
        combine = libmpi.mpi_add if node.is_Add else libmpi.mpi_mul
        return lambda at: reduce(lambda a, b: combine(a, b, at.precision), [at[p] for p in parts])
    if node.is_Pow and node.exp.is_Integer:
        power = int(node.exp)
        return lambda at: libmpi.mpi_pow_int(at[parts[0]], power, at.precision)
    if node.is_Pow and node.exp.is_Rational and node.exp.q == 2:
        return lambda at: libmpi.mpi_pow_int(
            libmpi.mpi_sqrt(_not_negative(at[parts[0]]), at.precision), node.exp.p, at.precision
        )
    if node.is_Pow:
        return _step(sp.exp(sp.Mul(node.exp, sp.log(node.base), evaluate=False), evaluate=False))
    if node.func in _FUNCTIONS:
        function = _FUNCTIONS[node.func]
        return lambda at: function(at[parts[0]], at.precision)
    other = node.rewrite(sp.erf if node.func == sp.erfc else sp.exp, deep=False)
    if other == node:
        raise NotImplementedError(f"the reference cannot evaluate {node.func.__name__}")
    return lambda at: at[other]


def _constant(number: sp.Expr, precision: int) -> Interval:
    if number.is_Rational:
        low, high = (libmp.from_rational(number.p, number.q, precision, way) for way in "fc")
        return low, high
    value = number.evalf(precision // 3 + 10)
    if not value.is_extended_real:
        raise _Undefined
    raw = value._to_mpmath(precision + 20)._mpf_
    return _monotonic(lambda *_: raw)((raw, raw), precision)


def _sign(gap: Interval, precision: int) -> int:
    low, high = map(libmp.mpf_sign, gap)
    if low != high and precision < _PRECISIONS[-2]:
        raise _Undecided
    return low if low == high else 0


def _middle(interval: Interval, negligible: int) -> Any:
    """None if the interval is too wide."""
    low, high = interval
    if low == high:
        return low
    width = libmp.mpf_sub(high, low, 10)
    if not width[1]:  # it is infinite or NaN
        beyond = libmp.from_man_exp(1, 1100)
        if libmp.mpf_gt(low, beyond) or libmp.mpf_lt(high, libmp.mpf_neg(beyond)):
            return libmp.fninf if low[0] else libmp.finf
        return None
    if low[1] and width[2] + width[3] < low[2] + low[3] - _GOOD_BITS:
        return low
    if width[2] + width[3] < -negligible:
        return low if low[0] == high[0] else libmp.fzero
    is_overflow = low[0] == high[0] and min(low[2] + low[3], high[2] + high[3]) > 4400
    return low if is_overflow else None


@cache
def _respelt(form: sp.Expr) -> sp.Expr:
    """Without cancellation that no precision resolves, as in 1 - tanh(exp(1e9))**2.

    Each rule is proved alone, so this does not rest on the forms that are being judged.
    """
    return textbook(each_piece(form, rewrite))


def _enclosed(forms: Sequence[sp.Expr], value: Any, negligible: int) -> list[Any]:
    """NaN for a form that is not real there, and None for one that stays too wide."""
    found: list[Any] = [None] * len(forms)
    for precision in _PRECISIONS:
        at = _Point(value, precision)
        for index, form in enumerate(forms):
            for spell in (sp.S, _respelt)[: 1 + (precision >= _RESPELT_FROM)]:
                try:
                    if found[index] is None:
                        found[index] = _middle(at[spell(form)], negligible)
                except _Undefined:
                    found[index] = libmp.fnan
                except _Undecided, libmp.ComplexResult, ZeroDivisionError:
                    continue
        if None not in found:
            break
    return found


def evaluate(forms: Sequence[sp.Expr], point: Any, negligible: int = _NEGLIGIBLE_BITS) -> list[Any]:
    """Each form at x, to 72 bits or within 2**-negligible.

    At a hole that is its limit. It is NaN where the form is undefined, or else `UNDECIDED`.
    """
    value = point._mpf_ if hasattr(point, "_mpf_") else libmp.from_float(float(point))
    if value in (libmp.finf, libmp.fninf):
        near, far = (evaluate(forms, mp.ldexp(mp.sign(point), n)) for n in (1150, 2300))
        return [_limit(a, b) for a, b in zip(near, far, strict=True)]
    if value == libmp.fnan:
        return [mp.nan] * len(forms)
    return [
        _beside(form, value, negligible) if raw in (None, libmp.fnan) else mp.make_mpf(raw)
        for form, raw in zip(forms, _enclosed(forms, value, negligible), strict=True)
    ]


def _beside(form: sp.Expr, value: Any, negligible: int) -> Any:
    """What the two sides of a point say about a form that has no value there."""
    sides = (libmp.mpf_add(value, libmp.from_man_exp(side, -1100)) for side in (-1, 1))
    ends = [_enclosed([form], side, negligible)[0] for side in sides]
    if ends == [None, None]:
        return UNDECIDED
    known = [mp.make_mpf(end) for end in ends if end not in (None, libmp.fnan)]
    is_hole = known and _agree(known[0], known[-1]) and abs(known[0]) < 2**1000
    return known[0] if is_hole else mp.nan


def _agree(a: Any, b: Any) -> bool:
    return bool(a == b or abs(a - b) <= max(mp.ldexp(abs(b), -64), mp.ldexp(1, -_NEGLIGIBLE_BITS)))


def _limit(near: Any, far: Any) -> Any:
    if far / 1.5 > near > 100 or far / 1.5 < near < -100:
        return mp.inf * mp.sign(far)
    return far if _agree(near, far) else mp.nan


def tabulate(
    forms: Sequence[sp.Expr], points: Iterable[float], negligible: int = _NEGLIGIBLE_BITS
) -> tuple[np.ndarray, np.ndarray]:
    """For each form a row of nearest float64s, and a row of what rounding left out.

    Where the reference cannot decide, both are NaN.
    """
    exact = [evaluate(forms, point, negligible) for point in points]
    high = [[float(value) for value in row] for row in exact]
    low = [
        [
            float(v - h) if math.isfinite(h) or v is UNDECIDED else 0.0
            for v, h in zip(*rows, strict=True)
        ]
        for rows in zip(exact, high, strict=True)
    ]
    return np.array(high).T, np.array(low).T
