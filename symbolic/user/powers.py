"""Stable forms for (1 + c*exp(k*x))**e, with c a positive parameter, and for its derivatives.

`splits` writes it through softplus(k*x + log(c)). Rounding that logarithm costs digits in two
places: in the power when e is large, and at x = 0 when a derivative's terms cancel there.
"""

from functools import cache

import numpy as np
import sympy as sp

from ..language import primitives as p
from ..language.spec import Formula, x
from ..verify.estimate import Subexpressions
from ..verify.reference import differentiate
from ..verify.results import Which
from .ranges import at_ends
from .splits import is_positive

_LARGEST_POWER = 16  # a larger one magnifies the logarithm's rounding past the usual tolerance
_PROBES = np.array([-2.3, -0.7, 0.4, 1.9])
_growth, _excess = sp.Dummy(positive=True), sp.Dummy(real=True)  # exp(k*x), and that minus 1


def with_precise_powers(form: sp.Expr, formula: Formula) -> sp.Expr:
    """However the form spells each steep power. The proof of the form confirms each match."""
    for exponent in _steep_exponents(formula):
        wanted = _probed(exponent, formula)
        same = {
            node: sp.exp(exponent)
            for node in form.atoms(sp.exp, sp.Pow)
            if (isinstance(node, sp.exp) or not node.exp.is_number)
            and node.free_symbols == exponent.free_symbols
            and np.allclose(_probed(_logarithm(node), formula), wanted, rtol=1e-9, atol=0)
        }
        form = _factored_out(form.xreplace(same), sp.exp(exponent))
    return form


def _factored_out(form: sp.Expr, power: sp.Expr) -> sp.Expr:
    """Multiplied in last, a tiny power cannot make one term underflow before the others."""
    return form.replace(
        lambda e: e.is_Add and all(power in sp.Mul.make_args(term) for term in e.args),
        lambda e: power * sp.Add(*(term / power for term in e.args)),
    )


def _logarithm(power: sp.Expr) -> sp.Expr:
    base, exponent = power.as_base_exp()
    return exponent.replace(p.near_zero, p.near_zero.meaning) * sp.log(base)


def _probed(form: sp.Expr, formula: Formula) -> np.ndarray:
    """At unrelated values of the parameters, so that no two exponents agree by chance."""
    known = {s: np.float64(0.6 + 0.17 * j) for j, s in enumerate(formula.operands[1:])}
    with np.errstate(all="ignore"):
        return Subexpressions(known | {x: _PROBES})[form]


def _parts(base: sp.Expr, formula: Formula) -> tuple[sp.Expr, sp.Expr] | None:
    """The v and c of 1 + c*exp(v)."""
    scale, growth = (base - 1).as_independent(x, as_Add=False)
    is_scaled = isinstance(growth, sp.exp) and scale.free_symbols and is_positive(scale, formula)
    return (growth.exp, scale) if is_scaled else None


@cache
def _steep_exponents(formula: Formula) -> list[sp.Expr]:
    """The logarithm of each power whose exponent is large at the defaults or at a bound."""
    corners = (dict(zip(formula.operands[1:], ends, strict=True)) for ends in at_ends(formula))
    settings = [formula.typical, *corners]
    return [
        power.exp * p.log1p_exp(*parts)
        for power in sorted(formula.with_surrogate.atoms(sp.Pow), key=sp.default_sort_key)
        if power.exp.free_symbols
        and not power.exp.has(x)
        and (parts := _parts(power.base, formula))
        and any((abs(power.exp.subs(at)) - _LARGEST_POWER).is_extended_positive for at in settings)
    ]


def around_root(piece: sp.Expr, which: Which, formula: Formula) -> tuple[sp.Expr, sp.Basic] | None:
    """A derivative whose terms cancel at 0, in powers of expm1(k*x), and where that applies."""
    sums = (_parts(node, formula) for node in piece.atoms(sp.Add))
    arguments = {parts[0] for parts in sums if parts}
    if len(arguments) != 1 or ((v := arguments.pop()) / x).has(x):
        return None
    derivative = differentiate(piece, which)
    free = (node for node in derivative.atoms(sp.Pow) if not node.exp.is_number)
    names = {node: sp.Dummy(positive=True) for node in sorted(free, key=sp.default_sort_key)}
    rational = derivative.xreplace(names).replace(
        lambda e: isinstance(e, sp.exp) and (e.exp / v).is_Integer, lambda e: _growth ** (e.exp / v)
    )
    if not rational.is_rational_function():
        return None
    factors = sp.Mul.make_args(sp.factor(rational))
    cancelling = {f for f in factors if f.is_Add and f.subs({x: 0, _growth: 1}).expand() == 0}
    if not cancelling:
        return None
    shifted = (f.subs(_growth, 1 + _excess).expand() if f in cancelling else f for f in factors)
    meanings = {name: node for node, name in names.items()}
    form = sp.Mul(*shifted).xreplace(meanings | {_growth: sp.exp(v), _excess: p.expm1(v)})
    return with_precise_powers(form, formula), (v > -1) & (v < 1)
