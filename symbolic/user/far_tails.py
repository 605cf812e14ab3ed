"""Mends two faults of far tails that the search for forms cannot see, since it simulates float32.

Each is mended only in a form that shows it, because the remedies take time.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import sympy as sp

from ..derive.guards import t
from ..language import primitives as p
from ..language.spec import Formula, x
from ..verify.contract import FLOAT64, FLOORS
from ..verify.estimate import Subexpressions

_GRID = np.outer([-1, 1], np.geomspace(2.0**-4, 2.0**20, 8000)).ravel()
_NUDGE = 2.0**-36
_LARGEST_GAIN = 32  # by which a form may multiply the rounding error of an inner exponential
_TAIL = 2.0**-20  # larger results are left out, since the gain is also large near a root
_LARGEST_GROWTH = 2.0**22  # more could lift an underflowed factor above the contract's floor
_NEAR_UNDERFLOW = 2.0**-800

# Each decaying function as root**2 * rest, where the rest is bounded.
_ROOTS: dict[Any, Callable[[sp.Expr], tuple[sp.Expr, sp.Expr]]] = {
    sp.exp: lambda u: (sp.exp(u / 2), sp.S.One),
    p.sech2: lambda u: (p.sech2(u / 2), (1 + sp.tanh(u / 2) ** 2) ** -2),
    p.sigmoid: lambda u: (p.sigmoid(u / 2), 2 / (1 + sp.tanh(u / 4) ** 2)),
    p.normal_pdf: lambda u: (p.normal_pdf(u / sp.sqrt(2)), sp.sqrt(2 * sp.pi)),
}


def mended(form: sp.Expr, formula: Formula) -> sp.Expr:
    operands: dict[sp.Expr, Any] = {s: np.float64(v) for s, v in formula.typical.items()}
    operands |= {x: _GRID, t: _GRID}  # a function that is patched near 0 has its own variable
    with np.errstate(all="ignore"):
        magnified = [e for e in _inner_exponentials(form) if _is_magnified(e, form, operands)]
        form = form.replace(p.damped, lambda a, b: _in_two_steps(a, b, operands))
    return form.xreplace({call: _with_residual(call) for call in magnified})


def _on_grid(form: sp.Expr, known: dict[sp.Expr, Any]) -> np.ndarray:
    return Subexpressions(known)[form.replace(p.near_zero, p.near_zero.meaning)]


def _in_two_steps(growth: sp.Expr, decay: sp.Expr, operands: dict[sp.Expr, Any]) -> sp.Expr:
    """In x**4 * exp(-x), the exponential underflows before the product. Its square root cannot."""
    size = abs(_on_grid(decay, operands))
    is_fading = (size > 0) & (size < _NEAR_UNDERFLOW)
    roots, rest = sp.S.One, sp.S.One
    for factor in sp.Mul.make_args(decay):
        base, power = factor.args if factor.is_Pow else (factor, sp.S.One)
        if base.func in _ROOTS and power.is_Integer and power > 0:
            root, bounded = _ROOTS[base.func](base.args[0])
            roots, rest = roots * root**power, rest * bounded**power
        else:
            rest *= factor
    if roots == 1 or not (is_fading & (abs(_on_grid(growth, operands)) > _LARGEST_GROWTH)).any():
        return p.damped(growth, decay)
    return p.damped(p.damped(growth, roots), roots * rest)


def _inner_exponentials(form: sp.Expr) -> set[sp.Expr]:
    calls = (c for c in form.atoms(sp.Function) if c.func in (*_ROOTS, p.normal_cdf, p.softplus))
    return {inner for c in calls for inner in c.args[0].atoms(sp.exp, p.expm1) if inner.has(x)}


def _is_magnified(inner: sp.Expr, form: sp.Expr, operands: dict[sp.Expr, Any]) -> bool:
    """In exp(-exp(x)), one ULP of the inner result becomes up to 700 of the outer."""
    plain = _on_grid(form, operands)
    nudged = _on_grid(form, operands | {inner: _on_grid(inner, operands) * (1 + _NUDGE)})
    is_tail = (abs(plain) > FLOORS[FLOAT64]) & (abs(plain) < _TAIL)
    return bool((is_tail & (abs(nudged / plain - 1) > _LARGEST_GAIN * _NUDGE)).any())


def _with_residual(call: sp.Expr) -> sp.Expr:
    """An argument of an exponential is summed at twice the precision, so it keeps both terms."""
    (u,) = call.args
    residual = p.exp_residual(u, sp.exp(u))
    if isinstance(call, p.expm1):  # above 1, both subtractions are exact
        gap = p.held(p.held(sp.exp(u) - 1) - call)
        residual = sp.Piecewise((residual + gap, (u > 1) & (u < p.exp_residual.reach)), (0, True))
    return p.held(call + residual)
