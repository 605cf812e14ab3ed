"""Evaluates a formula over rows with mpmath: exactly, and as the size of its terms."""

import math
from collections.abc import Callable, Mapping
from functools import cache, reduce
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp

from ..language.primitives import Primitive, sech2
from ..language.spec import x
from ..language.statistics import (
    RowMap,
    anchor,
    cutoff,
    deviation,
    is_positive,
    length,
    maximum,
    position,
    probability,
    total,
)

_LOGIC = {
    sp.Gt: np.greater, sp.Ge: np.greater_equal, sp.Lt: np.less, sp.Le: np.less_equal,
    sp.Eq: np.equal, sp.Ne: np.not_equal, sp.And: np.logical_and, sp.Or: np.logical_or,
}  # fmt: skip
to_exact = np.frompyfunc(mp.mpf, 1, 1)


@cache
def _function(function: sp.FunctionClass) -> Callable[..., np.ndarray]:
    return np.frompyfunc(sp.lambdify(x, function(x), "mpmath"), 1, 1)


def _cutoff(row: np.ndarray) -> Any:
    ordered = sorted(row, reverse=True)
    return max((running - 1) / count for count, running in enumerate(np.cumsum(ordered), 1))


class RowReference:
    """The arrays hold mpmath's numbers, and broadcast to x's shape. Rows lie along one axis."""

    def __init__(self, arrays: Mapping[sp.Symbol, np.ndarray], axis: int) -> None:
        self._shape, self._axis = arrays[x].shape, axis
        count = self._shape[axis]
        self._known: dict[sp.Basic, Any] = {
            **arrays,
            length: mp.mpf(count),
            position: to_exact(np.indices(self._shape)[axis].astype(float)),
        }

    def value(self, form: sp.Basic) -> np.ndarray:
        if form not in self._known:
            self._known[form] = self._evaluate(form)
        return np.broadcast_to(self._known[form], self._shape)

    def _evaluate(self, form: Any) -> Any:
        if form is sp.true:
            return True
        if form.is_number:
            return mp.mpf(form.evalf(mp.mp.dps))
        if isinstance(form, is_positive):  # its meaning would move conditions out of a statistic
            return to_exact((self.value(form.args[0]) > 0).astype(float))
        if isinstance(form, (Primitive, RowMap)):
            return self.value(form.meaning(*form.args))
        if isinstance(form, anchor):
            return self.value(maximum(*form.args))
        if isinstance(form, sp.Piecewise):
            return self._select(form, self.value)
        if form.is_Mul and (divisor := sp.denom(form)) != 1:  # so that u / u is exactly 1
            return self.value(sp.numer(form)) / self.value(divisor)
        parts = [self.value(part) for part in form.args]
        if form.is_Add or form.is_Mul or form.is_Pow:
            return reduce({sp.Add: np.add, sp.Mul: np.multiply, sp.Pow: np.power}[form.func], parts)
        if form.func in _LOGIC:
            return reduce(_LOGIC[form.func], parts)
        if form.func in (total, maximum, cutoff):
            return self._over_rows(
                {total: mp.fsum, maximum: max, cutoff: _cutoff}[form.func], *parts
            )
        return _function(form.func)(*parts)

    def _select(self, form: sp.Piecewise, evaluate: Callable[..., np.ndarray]) -> np.ndarray:
        holds = [self.value(pair.cond).astype(bool) for pair in form.args]
        return np.select(holds, [evaluate(pair.expr) for pair in form.args])

    def _over_rows(self, reduction: Callable[..., Any], values: np.ndarray) -> np.ndarray:
        return np.apply_along_axis(lambda row: np.array([reduction(row)]), self._axis, values)

    def size(self, form: Any) -> np.ndarray:
        """The form with every term taken as positive, which is what rounding errors scale with.

        A deviation from the mean counts as the row's largest. A probability counts for more the
        further its score is below the row's maximum, since that distance is rounded. So is the
        sum that a recurrent cell takes the tanh of, and the slope passes that error on.
        """
        if form.is_Add or form.is_Mul:
            sizes = [self.size(part) for part in form.args]
            return sum(sizes[1:], sizes[0]) if form.is_Add else math.prod(sizes[1:], start=sizes[0])
        if isinstance(form, sp.Piecewise):
            return self._select(form, self.size)
        size = np.abs(self.value(form)).astype(float)
        if isinstance(form, total):
            size = self.size(form.args[0]).sum(self._axis, keepdims=True)
        elif isinstance(form, deviation):
            size = size.max(self._axis, keepdims=True)
        elif isinstance(form, sp.exp) and form.has(anchor):
            size *= 1 + np.abs(self.value(form.exp)).astype(float) / 16
        elif isinstance(form, probability):
            size *= 1 + self.value(maximum(*form.args) - form.args[0]).astype(float) / 16
        elif form.func in (sp.tanh, sech2) and form.args[0].is_Add:
            slope = self.value(sech2(*form.args) if form.func == sp.tanh else 2 * form)
            size += slope.astype(float) * self.size(form.args[0])
        return np.broadcast_to(size, self._shape)
