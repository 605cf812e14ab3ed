"""Finds an input that no case of a formula covers, where the cases end without "otherwise"."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, pairwise

import sympy as sp
from sympy.core.relational import Relational

from ..language.spec import x

_SIGNS = ((1,), (-1,), (1, -1), (-1, 1), (0,))
_GRID = (0, 1, -1, 10, -10, 1000, -1000)


def uncovered(conditions: list[sp.Basic]) -> dict[sp.Symbol, sp.Expr] | None:
    """It tries a few settings of the parameters, and x at and between the linear thresholds."""
    covered = sp.Or(*conditions)
    others = sorted(covered.free_symbols - {x}, key=str)
    for signs in _SIGNS if others else _SIGNS[:1]:
        values = {
            symbol: sign * sp.Rational(2 * index + 3, 4)
            for index, (symbol, sign) in enumerate(zip(others, cycle(signs)))
        }
        with suppress(TypeError):  # a condition is undefined at this setting
            fixed = covered.xreplace(values)
            for point in _points(fixed):
                with suppress(TypeError):
                    if fixed.xreplace({x: point}) is sp.false:
                        return {x: point} | values
    return None


def _points(condition: sp.Basic) -> Iterator[sp.Expr]:
    marks = set(map(sp.S, _GRID))
    for relation in condition.atoms(Relational):
        for sign in (1, -1):
            gap = (relation.lhs - relation.rhs).replace(sp.Abs, lambda u, sign=sign: sign * u)
            if gap.is_polynomial(x) and (slope := gap.diff(x)).is_number and slope != 0:
                marks.add(-gap.xreplace({x: sp.S.Zero}) / slope)
    ordered = sorted(marks, key=float)
    yield from sorted(ordered, key=lambda mark: abs(float(mark)))
    yield from ((a + b) / 2 for a, b in pairwise(ordered))
