"""Mends faults of far tails that the search for forms cannot see in its sample of float32.

Each is mended only in a form that shows it, because the remedies take time.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp

from ..derive.derivatives import each_piece
from ..derive.guards import t
from ..language import primitives as p
from ..language.spec import Formula, x
from ..lower.precise import softplus_in_two_terms
from ..verify.contract import FLOAT64, FLOORS
from ..verify.estimate import Subexpressions
from .ranges import at_ends

_GRID = np.outer([-1, 1], np.geomspace(2.0**-4, 2.0**20, 8000)).ravel()
_OVERFLOWING = np.array([-1e200, 1e200])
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
    defaults = tuple(parameter.typical for parameter in formula.parameters)
    operands, with_bounds = (_grid(formula, [defaults, *more]) for more in ([], at_ends(formula)))
    with np.errstate(all="ignore"):
        places = {x, *(patch.args[0] for patch in form.atoms(p.near_zero))}
        magnified = [
            call
            for call in _inner_calls(form)
            if any(_is_magnified(call.xreplace({t: u}), form, operands) for u in places)
        ]
        form = form.replace(p.damped, _in_order)
        form = _without_early_underflows(form, with_bounds)
        form = form.xreplace(dict(_early_overflows(form, operands)))
        form = each_piece(form, lambda piece: _scaled_first(piece, form, formula))
    return form.xreplace({call: _more_precisely(call) for call in magnified})


def _grid(formula: Formula, settings: list[tuple[float, ...]]) -> dict[sp.Expr, Any]:
    columns = np.repeat(np.array(settings, float), _GRID.size, axis=0).T
    found: dict[sp.Expr, Any] = dict(zip(formula.operands[1:], columns, strict=True))
    points = np.tile(_GRID, len(settings))
    return found | {x: points, t: points}  # a function that is patched near 0 has its own variable


def _on_grid(form: sp.Expr, known: dict[sp.Expr, Any]) -> np.ndarray:
    return Subexpressions(known)[form.replace(p.near_zero, p.near_zero.meaning)]


def _in_order(growth: sp.Expr, decay: sp.Expr) -> sp.Expr:
    """A product with parameters, so that it overflows no sooner than it must."""
    number, bare = growth.as_coeff_Mul()
    if decay.has(x, t):
        return p.damped(growth, decay)
    if sp.fraction(growth)[1].has(x):  # kernels would multiply before they divide
        return p.damped(p.held(growth), decay)
    return p.damped(bare, number * decay) if abs(number) > 1 else p.damped(growth, decay)


def _without_early_underflows(node: sp.Basic, operands: dict[sp.Expr, Any]) -> sp.Basic:
    """Terms that share a decay are mended as one, or the smaller would still underflow."""
    if not node.has(p.damped):
        return node
    if node.is_Add and all(term.is_Mul or isinstance(term, p.damped) for term in node.args):
        products = [term.replace(p.damped, p.damped.meaning) for term in node.args]
        shared = set.intersection(*(set(sp.Mul.make_args(product)) for product in products))
        decay = sp.Mul(*(factor for factor in shared if isinstance(factor, p.normal_pdf)))
        growth = sp.Add(*(product / decay for product in products))
        if decay != 1 and (better := _in_two_steps(growth, decay, operands)).args[1] != decay:
            return better
    node = node.func(*(_without_early_underflows(part, operands) for part in node.args))
    return (
        _in_two_steps(node.args[0], node.args[1], operands) if isinstance(node, p.damped) else node
    )


def _in_two_steps(growth: sp.Expr, decay: sp.Expr, operands: dict[sp.Expr, Any]) -> sp.Expr:
    """In x**4 * exp(-x), the exponential underflows before the product, but not its root."""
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


def _early_overflows(
    form: sp.Expr, operands: dict[sp.Expr, Any]
) -> Iterator[tuple[sp.Expr, sp.Expr]]:
    """In exp(x) / 10, the exponential overflows before the product. Its square root does not."""
    for product in form.atoms(sp.Mul, p.damped):
        varying = [factor for factor in product.args if factor.has(x)]
        if len(varying) != 1 or not isinstance(growth := varying[0], sp.exp):
            continue
        scale, root = sp.Mul(*product.args) / growth, sp.exp(growth.exp / 2)
        is_felt = np.isinf(_on_grid(growth, operands)) & np.isinf(_on_grid(form, operands))
        if (is_felt & (abs(_on_grid(scale, operands)) < 1)).any():
            yield product, p.damped(root, p.damped(root, scale))


def _scaled_first(piece: sp.Expr, form: sp.Expr, formula: Formula) -> sp.Expr:
    """A term a * x**2 as (a * x) * x, since for a small a the square overflows before the term."""
    far: dict[sp.Expr, Any] = {s: np.float64(v) for s, v in formula.typical.items()}
    far |= {x: _OVERFLOWING}
    better = {}
    for term in sp.Add.make_args(piece):
        scale, power = term.replace(p.damped, p.damped.meaning).as_independent(x, as_Add=False)
        if scale.free_symbols and power.is_Pow and power.base == x and power.exp in range(2, 65):
            is_felt = np.isinf(_on_grid(form, far)).any()
            if is_felt and abs(_on_grid(scale, far)) < 1:
                better[term] = p.damped(x, p.damped(power / x, scale))
    return sp.Add(*(better.get(term, term) for term in sp.Add.make_args(piece)))


def _inner_calls(form: sp.Expr) -> set[sp.Expr]:
    """Kernels already keep the digits of softplus(x), whose argument is exact."""
    calls = (c for c in form.atoms(sp.Function) if c.func in (*_ROOTS, p.normal_cdf, p.softplus))
    inner = {e for c in calls for e in c.args[0].atoms(sp.exp, p.expm1, p.softplus) if e.has(x, t)}
    return inner - {p.softplus(sign * v) for v in (x, t) for sign in (1, -1)}


def _is_magnified(inner: sp.Expr, form: sp.Expr, operands: dict[sp.Expr, Any]) -> bool:
    """In exp(-exp(x)), one ULP of the inner result becomes up to 700 of the outer."""
    plain = _on_grid(form, operands)
    nudged = _on_grid(form, operands | {inner: _on_grid(inner, operands) * (1 + _NUDGE)})
    is_tail = (abs(plain) > FLOORS[FLOAT64]) & (abs(plain) < _TAIL)
    return bool((is_tail & (abs(nudged / plain - 1) > _LARGEST_GAIN * _NUDGE)).any())


def _more_precisely(call: sp.Expr) -> sp.Expr:
    """As two terms. An exponential's argument is summed at twice the precision, and keeps both."""
    (u,) = call.args
    if isinstance(call, p.softplus):
        return softplus_in_two_terms(u)
    residual = p.exp_residual(u, sp.exp(u))
    if isinstance(call, p.expm1):  # above 1, both subtractions are exact
        gap = p.held(p.held(sp.exp(u) - 1) - call)
        residual = sp.Piecewise((residual + gap, (u > 1) & (u < p.exp_residual.reach)), (0, True))
    return p.held(call + residual)
