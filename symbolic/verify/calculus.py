"""Where a function of x has kinks, where it turns, and what it tends to."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import mpmath as mp
import numpy as np
import sympy as sp
from sympy.core.relational import Relational

from ..language.spec import x
from .algebra import in_exponentials
from .reference import evaluate

_FAR = np.geomspace(12, 1e4, 30)
_GRID = np.concatenate([-_FAR[::-1], np.arange(-12, 12, 0.125) + 0.06, _FAR])


_Positive = sp.Function("positive", positive=True)


@dataclass(frozen=True)
class Landmark:
    x: sp.Expr
    value: sp.Expr

    def __str__(self) -> str:
        return f"{float(self.value):.9g} at x = {float(self.x):.9g}"


def zeros(form: sp.Expr) -> tuple[list[sp.Expr], bool]:
    """Where a form without kinks changes sign, and whether that list is proved complete."""
    exact = _solve(form)
    return (_search(form), False) if exact is None else (exact, True)


def _solve(form: sp.Expr) -> list[sp.Expr] | None:
    if not form.has(x) or form.is_positive or form.is_negative:
        return []
    if sp.count_ops(form) > 80 or form.has(sp.sin, sp.cos):
        return None
    power, found = sp.Dummy(positive=True), []
    plain = sp.expand(in_exponentials(form), deep=True, mul=False, multinomial=False)
    # Factoring would take exp(8943 * x) for a polynomial of that degree.
    steep = (c for c in plain.atoms(sp.exp) if c.has(x) and c.exp / x not in range(-8, 9))
    plain = plain.xreplace({call: _Positive(call.exp) for call in steep})
    for factor in sp.Mul.make_args(sp.factor(sp.together(plain).as_numer_denom()[0])):
        base = factor.base if factor.is_Pow and factor.exp.is_Rational else factor
        if not base.has(x) or base.is_positive or base.is_negative:
            continue
        if (roots := _polynomial_roots(base, x)) is not None:
            found += roots
        elif (roots := _polynomial_roots(base.subs(sp.exp(x), power), power)) is not None:
            found += [sp.log(root) for root in roots if root > 0]
        else:
            return None
    return found


def _polynomial_roots(form: sp.Expr, symbol: sp.Symbol) -> list[sp.Expr] | None:
    polynomial = form.as_poly(symbol) if form.free_symbols == {symbol} else None
    if polynomial is not None and polynomial.degree() == 1:
        return [-polynomial.TC() / polynomial.LC()]
    if polynomial is None or not (polynomial.domain.is_ZZ or polynomial.domain.is_QQ):
        return None
    return polynomial.real_roots()


def _search(form: sp.Expr) -> list[sp.Expr]:
    def sign(point: float) -> mp.mpf:
        return mp.sign(evaluate([form], point, 100)[0])

    signed = [(point, s) for point in map(float, _GRID) if (s := sign(point)) in (-1, 1)]
    found = []
    for (low, before), (high, after) in pairwise(signed):
        if before != after:
            for _ in range(60):
                middle = (low + high) / 2
                low, high = (middle, high) if sign(middle) == before else (low, middle)
            found.append(sp.Float(low))
    return found


@cache
def kinks(form: sp.Expr) -> tuple[list[sp.Expr], bool]:
    """Where a condition changes, and whether that list is proved complete."""
    found = [zeros(relation.lhs - relation.rhs) for relation in form.atoms(Relational)]
    return sorted({p for points, _ in found for p in points}), all(exact for _, exact in found)


def piece_at(form: sp.Expr, point: sp.Expr) -> sp.Expr:
    if not isinstance(form, sp.Piecewise):
        return form
    return next((piece for piece, holds in form.args if holds.subs(x, point)), sp.nan)


def stretches(form: sp.Expr, low: sp.Expr, high: sp.Expr) -> list[tuple[sp.Expr, sp.Expr, sp.Expr]]:
    """Each open interval between kinks, with its piece."""
    edges = [low, *(kink for kink in kinks(form)[0] if low < kink < high), high]
    inside = [-sp.S(10**9) if low == -sp.oo else low, *edges[1:-1], sp.Min(high, 10**9)]
    middles = [(a + b) / 2 for a, b in pairwise(inside)]
    return [(a, b, piece_at(form, m)) for (a, b), m in zip(pairwise(edges), middles, strict=True)]


@cache
def approach(piece: sp.Expr, point: sp.Expr, side: str) -> sp.Expr:
    """The limit from the left ("-") or the right ("+"). A Float was not proved."""
    if point.is_finite and (direct := piece.subs(x, point)).is_finite:
        return direct
    try:
        limit = sp.limit(piece, x, point, side)
    except NotImplementedError, sp.PoleError, ValueError:
        limit = sp.nan
    if limit.is_number and limit.is_extended_real and not limit.has(sp.Limit, sp.AccumBounds):
        return limit
    estimate = evaluate([piece], float(point))[0]
    return sp.Float(mp.sign(estimate) * mp.mpf(10) ** 999 if mp.isinf(estimate) else estimate)


@cache
def profile(form: sp.Expr, low: sp.Expr, high: sp.Expr) -> tuple[list[Landmark], bool]:
    """Landmarks from left to right between which the form is monotonic, and if that is proved."""
    marks: list[Landmark] = []
    is_proved = kinks(form)[1]
    for start, end, piece in stretches(form, low, high):
        if marks:
            marks.append(Landmark(start, approach(piece_at(form, start), start, "+")))
        turns, is_complete = zeros(piece.diff(x))
        poles, has_all_poles = singularities(piece)
        is_proved &= is_complete and has_all_poles
        marks.append(Landmark(start, approach(piece, start, "+")))
        for point in sorted(p for p in {*turns, *poles} if start < p < end):
            marks += [Landmark(point, approach(piece, point, side)) for side in "-+"]
        marks.append(Landmark(end, approach(piece, end, "-")))
    is_proved &= not any(mark.value.has(sp.Float, sp.nan) for mark in marks)
    return [mark for mark in marks if mark.value is not sp.nan], is_proved


@cache
def singularities(piece: sp.Expr) -> tuple[list[sp.Expr], bool]:
    """Where a divisor, or the argument of a root or a logarithm, is zero."""
    risks = {p.base for p in piece.atoms(sp.Pow) if not (p.exp.is_Integer and p.exp > 0)}
    found = [zeros(risk) for risk in risks | {call.args[0] for call in piece.atoms(sp.log)}]
    return sorted({p for points, _ in found for p in points}), all(exact for _, exact in found)
