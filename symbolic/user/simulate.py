"""Estimates in NumPy what a float32 kernel would make of a form, to compare forms uncompiled."""

from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

import numpy as np
import sympy as sp
from scipy import special
from sympy.core.relational import Relational

from ..approximate.fitting import fit_near_zero
from ..emit import UnsupportedForm
from ..language import primitives as p
from ..language.spec import x
from ..lower.arithmetic import product, split_constant, terms

_FLOAT32 = np.finfo(np.float32)

# Kernels compute the arguments of these at twice the precision.
_STEEP: dict[Any, Callable[..., Any]] = {
    sp.exp: np.exp, sp.tanh: np.tanh, sp.sinh: np.sinh, sp.cosh: np.cosh, sp.erf: special.erf,
    p.expm1: np.expm1, p.sigmoid: special.expit, p.normal_cdf: special.ndtr,
    sp.sin: lambda u: np.sin(_bounded(u)),
    sp.cos: lambda u: np.cos(_bounded(u)),
    p.sinc: lambda u: np.where(u == 0, 1, np.sin(_bounded(u)) / u),
    p.softplus: lambda u: np.logaddexp(0, u),
    p.sech2: lambda u: np.cosh(u) ** -2,
    p.normal_pdf: lambda u: np.exp(-u * u / 2) / np.sqrt(2 * np.pi),
    p.tanh_softplus: lambda u: np.tanh(np.logaddexp(0, u)),
    p.tanh_softplus_slope: lambda u: special.expit(u) * np.cosh(np.logaddexp(0, u)) ** -2,
}  # fmt: skip
_GENTLE: dict[Any, Callable[..., Any]] = {
    sp.log: np.log, sp.atan: np.arctan, sp.asinh: np.arcsinh, p.log1p: np.log1p,
    p.exp_residual: lambda u, computed: 0.0,
    p.floor: np.floor, p.rint: np.rint,
    p.hypot: lambda u, offset: np.sqrt(u * u + offset),
    p.finite: lambda u: np.clip(u, _FLOAT32.min, _FLOAT32.max),
}  # fmt: skip
_TESTS: dict[Any, Callable[..., Any]] = {
    sp.Lt: np.less, sp.Le: np.less_equal, sp.Gt: np.greater, sp.Ge: np.greater_equal,
    sp.Eq: np.equal, sp.Ne: np.not_equal,
}  # fmt: skip


def _bounded(u: Any) -> Any:
    return np.where(np.isinf(u), 0, u)


def _rounded(exact: Any, wide: bool) -> Any:
    """A wide number has more digits than float32, but no more range."""
    single = np.float64(np.float32(exact))
    kept = np.where(np.isinf(single), single, exact) if wide else single
    return np.where(np.abs(kept) < _FLOAT32.tiny, 0.0 * single, kept)


class Simulator:
    def __init__(self, operands: Mapping[sp.Symbol, np.ndarray]) -> None:
        self._operands = operands
        self._known: dict[tuple[sp.Basic, bool], Any] = {}

    def result(self, form: sp.Expr, wide: bool = False) -> np.ndarray:
        with np.errstate(all="ignore"):
            found = _rounded(self._value(form, wide), False)
        return np.broadcast_to(found, self._operands[x].shape)

    def holds(self, condition: sp.Basic) -> np.ndarray:
        return self.result(sp.Piecewise((1, condition), (0, True))) == 1

    def _value(self, form: sp.Basic, wide: bool) -> Any:
        if form in self._operands:
            return self._operands[form]
        if (form, wide) not in self._known:
            self._known[form, wide] = self._compute(form, wide)
        return self._known[form, wide]

    def _compute(self, form: sp.Basic, wide: bool) -> Any:
        if isinstance(form, sp.logic.boolalg.Boolean):
            return self._condition(form)
        if form.is_number:
            return _rounded(np.float64(split_constant(form)[0]), wide)
        if form.is_Add:
            values = (self._value(term, wide) for term in terms(form))
            return reduce(lambda a, b: _rounded(a + b, wide), values)
        if form.is_Mul or (form.is_Pow and form.exp.is_negative and form.exp.is_Rational):
            return self._product(form, wide)
        if form.is_Pow and (2 * form.exp).is_Integer:
            base = self._value(form.base, wide and form.exp.is_Integer)
            return _rounded(base ** float(form.exp), wide and form.exp.is_Integer)
        if form.is_Pow:
            logarithm = _rounded(np.log(self._value(form.base, False)), False)
            return _rounded(np.exp(self._value(form.exp, True) * logarithm), False)
        if isinstance(form, sp.Piecewise):
            conditions = [self._value(pair.cond, False) for pair in form.args]
            return np.select(conditions, [self._value(pair.expr, wide) for pair in form.args])
        return self._function(form, wide)

    def _condition(self, form: sp.Basic) -> Any:
        if isinstance(form, sp.ITE):
            return self._condition(form.to_nnf())
        parts = [self._value(part, False) for part in form.args]
        if isinstance(form, Relational):
            return _TESTS[form.func](*parts)
        if isinstance(form, (sp.And, sp.Or)):
            return reduce(np.logical_and if isinstance(form, sp.And) else np.logical_or, parts)
        return ~parts[0] if parts else np.bool_(form)

    def _product(self, form: sp.Expr, wide: bool) -> Any:
        parts = product(form)
        result = self._value(parts.constant, wide)
        for factor in parts.above:
            result = _rounded(result * self._value(factor, wide), wide)
        for divisor in parts.below:
            result = _rounded(result / self._value(divisor, wide), wide)
        return result

    def _function(self, form: sp.Basic, wide: bool) -> Any:
        function, arguments = form.func, form.args
        if function == p.held:
            return self._value(arguments[0], wide)
        if function == p.damped:
            growth, decay = (self._value(argument, wide) for argument in arguments)
            return np.where(decay == 0, 0, _rounded(growth * decay, wide))
        if function == p.near_zero:
            patch, u = fit_near_zero(arguments[1]), self._value(arguments[0], False)
            polynomial = np.polyval(patch.polynomial.single[::-1], u * u if patch.even else u)
            near = u**patch.power * (1 / polynomial if patch.divides else polynomial)
            far = self._value(arguments[1](arguments[0]), wide)
            return np.where(np.abs(u) < patch.radius, _rounded(near, False), far)
        if function == p.log1p_exp:
            u, scale = (self._value(argument, True) for argument in arguments)
            return _rounded(np.logaddexp(0, u + np.log(scale)), wide)
        if function in _STEEP:
            return _rounded(_STEEP[function](self._value(arguments[0], True)), False)
        if function in _GENTLE:
            return _rounded(_GENTLE[function](*(self._value(a, False) for a in arguments)), False)
        raise UnsupportedForm(f"there is no vector kernel for {function.__name__}")
