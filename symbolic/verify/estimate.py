"""A fast reference: the proved stable form, through NumPy and SciPy."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import sympy as sp
from scipy import special
from sympy.logic.boolalg import BooleanAtom

from ..derive.derivatives import derive
from ..language import primitives as p
from ..language.spec import Formula, x
from .results import Which

type Estimate = Callable[[np.ndarray], np.ndarray]

_SERIES_RADIUS = sp.Rational(1, 32)
_SERIES_TERMS = 13


def _sigmoid(u: Any) -> Any:
    return 1 / (1 + np.exp(-u))


def _normal_cdf(u: Any) -> Any:
    if u.dtype == np.float64:
        return special.ndtr(u)
    # SciPy has no long double, but the scaled function is flat enough to do without.
    tail = special.erfcx(np.abs(u).astype(np.float64) * np.sqrt(0.5)) * np.exp(-u * u / 2) / 2
    return np.where(u < 0, tail, 1 - tail)


def _in_double(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda u: function(u.astype(np.float64, copy=False)).astype(u.dtype, copy=False)


def _softplus(u: Any) -> Any:
    return np.maximum(u, 0) + np.log1p(np.exp(-np.abs(u)))


def _damped(growth: Any, decay: Any) -> Any:
    product = growth * decay
    return np.where(decay == 0, 0, product) if np.isnan(product).any() else product


_FUNCTIONS: dict[Any, Callable[..., Any]] = {
    sp.exp: np.exp, sp.log: np.log, sp.tanh: np.tanh, sp.sin: np.sin, sp.cos: np.cos,
    sp.sinh: np.sinh, sp.cosh: np.cosh, sp.atan: np.arctan, sp.asinh: np.arcsinh, sp.Abs: np.abs,
    sp.erf: _in_double(special.erf), sp.erfc: _in_double(special.erfc),
    sp.Lt: np.less, sp.Le: np.less_equal, sp.Gt: np.greater, sp.Ge: np.greater_equal,
    sp.Eq: np.equal, sp.Ne: np.not_equal, sp.Not: np.logical_not, sp.ITE: np.where,
    p.expm1: np.expm1, p.log1p: np.log1p, p.sigmoid: _sigmoid, p.softplus: _softplus,
    p.normal_cdf: _normal_cdf, p.damped: _damped, p.floor: np.floor, p.rint: np.rint,
    p.sech2: lambda u: 1 / np.square(np.cosh(u)),
    p.log1p_exp: lambda u, scale: _softplus(u + np.log(scale)),
    p.sinc: lambda u: np.where(u == 0, 1, np.sin(u) / u),
    p.tanh_softplus: lambda u: np.tanh(_softplus(u)),
    p.tanh_softplus_slope: lambda u: _sigmoid(u) / np.square(np.cosh(_softplus(u))),
}  # fmt: skip
_FOLDS = {sp.Add: np.add, sp.Mul: np.multiply, sp.And: np.logical_and, sp.Or: np.logical_or}
_FOLDS |= {sp.Max: np.maximum, sp.Min: np.minimum}


@cache
def _series(function: sp.Lambda) -> sp.Lambda:
    (t,) = function.variables
    series = sp.series(p.textbook(function.expr), t, 0, _SERIES_TERMS).removeO()
    return sp.Lambda(t, sp.horner(series))


@cache
def _plainer(node: sp.Expr) -> sp.Expr:
    if isinstance(node, p.near_zero):
        u, function = node.args
        near = (u > -_SERIES_RADIUS) & (u < _SERIES_RADIUS)
        return sp.Piecewise((_series(function)(p.held(u)), near), (function(u), True))
    return node.meaning(*node.args)


@cache
def _number(node: sp.Expr, kind: type) -> Any:
    return kind(str(p.textbook(node).evalf(25)).replace("oo", "inf"))


@cache
def _is_number(node: sp.Basic) -> bool:
    """SymPy would walk the whole tree each time."""
    return isinstance(node, sp.Expr) and bool(node.is_number)


class Subexpressions(dict[sp.Basic, Any]):
    """Each subexpression on an array, worked out when it is first needed."""

    def __missing__(self, node: sp.Basic) -> Any:
        self[node] = result = self._compute(node)
        return result

    def _compute(self, node: Any) -> Any:
        if isinstance(node, BooleanAtom):
            return np.bool_(bool(node))
        if _is_number(node):
            return _number(node, self[x].dtype.type)
        if isinstance(node, sp.Piecewise):
            return self._pieces(node.args)
        if node.is_Pow:
            return self._power(self[node.base], node.exp)
        if node.func in _FOLDS:
            first, *others = (self[part] for part in node.args)
            for other in others:
                first = _FOLDS[node.func](first, other)
            return first
        if node.func in _FUNCTIONS:
            return _FUNCTIONS[node.func](*(self[part] for part in node.args))
        return self[_plainer(node)]

    def _power(self, base: Any, power: sp.Expr) -> Any:
        if not power.is_Integer:
            return np.sqrt(base) if power is sp.S.Half else base ** self[power]
        result = base
        for _ in range(abs(power.p) - 1):
            result = result * base
        return result if power.p > 0 else 1 / result

    def _pieces(self, pairs: Any) -> Any:
        if not pairs:
            return np.nan
        piece, holds = pairs[0][0], self[pairs[0][1]]
        if holds.all():
            return self[piece]
        rest = self._pieces(pairs[1:])
        return np.where(holds, self[piece], rest) if holds.any() else rest


def estimate(formula: Formula, which: Which, others: tuple[float, ...] = ()) -> Estimate:
    """A function of a finite array, in its own precision. `others` are the operands after x."""
    forms = derive(formula)
    form = forms.orders[which] if isinstance(which, int) else forms.partials[which]

    def evaluate(points: np.ndarray) -> np.ndarray:
        if not points.size:
            return points
        operands = (points, *map(points.dtype.type, others))
        with np.errstate(all="ignore"):
            result = Subexpressions(zip(formula.operands, operands, strict=True))[form]
        return result if np.ndim(result) else np.full_like(points, result)

    return evaluate
