"""Finds an input that no case of a formula covers, where the cases end without "otherwise"."""

from collections.abc import Iterator
from itertools import cycle, pairwise

import numpy as np
import sympy as sp
from sympy.core.relational import Relational

from ..language.spec import x
from ..language.statistics import RowStatistic
from ..verify.estimate import Subexpressions

type Setting = dict[sp.Symbol, sp.Expr]

_SIGNS = ((1,), (-1,), (1, -1), (-1, 1), (0,))
_GRID = (0, 1, -1, 10, -10, 1000, -1000)


def uncovered(conditions: list[sp.Basic]) -> Setting | None:
    """It tries a few settings of the parameters, and x at and between the linear thresholds."""
    covered = sp.Or(*conditions)
    others = sorted(covered.free_symbols - {x}, key=str)
    for signs in _SIGNS if others else _SIGNS[:1]:
        values = {
            symbol: sign * sp.Rational(2 * index + 3, 4)
            for index, (symbol, sign) in enumerate(zip(others, cycle(signs)))
        }
        for point in _points(covered, values):
            setting = {x: point} | values
            truths = {r: _holds(r, setting) for r in covered.atoms(Relational)}
            if None not in truths.values() and covered.xreplace(truths) is sp.false:
                return setting
    return None


def _is_rational(form: sp.Basic) -> bool:
    """Whether its exact value is a fraction that is quick to find."""
    is_step = form.is_Add or form.is_Mul or isinstance(form, sp.Abs)
    if is_step or (form.is_Pow and form.exp.is_Integer):
        return all(map(_is_rational, form.args))
    return bool(form.is_Rational or form.is_Symbol)


def _value(form: sp.Expr, setting: Setting) -> sp.Rational | None:
    """Exact where that is quick, and otherwise rounded: x^x at 1e9 would take hours."""
    if _is_rational(form):
        exact = form.xreplace(setting)
        return exact if exact.is_Rational else None
    if form.has(sp.nan, sp.zoo, RowStatistic):
        return None
    arrays = {symbol: np.array([float(v)]) for symbol, v in ({x: 0} | setting).items()}
    with np.errstate(all="ignore"):
        rounded = np.ravel(Subexpressions(arrays)[form])[0]
    return sp.Rational(float(rounded)) if np.isfinite(rounded) else None


def _holds(relation: Relational, setting: Setting) -> sp.Basic | None:
    """None where a side is undefined."""
    sides = [_value(side, setting) for side in relation.args]
    return None if any(side is None for side in sides) else relation.func(*sides)


def _points(condition: sp.Basic, values: Setting) -> Iterator[sp.Expr]:
    marks = set(map(sp.S, _GRID))
    for relation in condition.atoms(Relational):
        for sign in (1, -1):
            gap = (relation.lhs - relation.rhs).replace(sp.Abs, lambda u, sign=sign: sign * u)
            if gap.is_polynomial(x) and not (slope := gap.diff(x)).has(x):
                root = _value(-gap.xreplace({x: sp.S.Zero}) / slope, values)
                marks |= set() if root is None else {root}
    ordered = sorted(marks, key=float)
    yield from sorted(ordered, key=lambda mark: abs(float(mark)))
    yield from ((a + b) / 2 for a, b in pairwise(ordered))
