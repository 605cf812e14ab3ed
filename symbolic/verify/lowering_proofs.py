"""Proves the rules by which `emit/lowering.py` respells a proved form in the vector library.

Each instruction is given its exact meaning, and the respelt form must equal the original on both
sides of 0. A branch that only replaces a result that has rounded to its limit is left to the
measurement of compiled code.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import sympy as sp

from ..language import primitives as p
from ..language.spec import real, x
from ..lower import lowering
from .algebra import is_zero
from .results import Result, Status, Verdict, decide

_rate = real("rate")

# Each form, by name. Those of several terms are respelt whole, as one fraction.
RULES: dict[str, sp.Expr] = {
    "sigmoid": p.sigmoid(x),
    "sech2": p.sech2(x),
    "tanh": sp.tanh(x),
    "softplus": p.softplus(x),
    "tanh of softplus": p.tanh_softplus(x),
    "the slope of tanh of softplus": p.tanh_softplus_slope(x),
    "a lone product with sigmoid": p.damped(x, p.sigmoid(x)),
    "a lone product with tanh of softplus": p.damped(x, p.tanh_softplus(x)),
    "the slope of SiLU": p.sigmoid(x) + p.damped(_rate * x / 4, p.sech2(x / 2)),
    "the slope of mish": p.tanh_softplus(x) + p.damped(x, p.tanh_softplus_slope(x)),
}

# An exponential stands for its value. A condition is 1 or 0.
_MEANINGS: dict[Any, Callable[..., sp.Expr]] = {
    lowering.exponential: sp.exp,
    lowering.falling: lambda u: sp.exp(-u),
    lowering.decay: lambda u: sp.exp(-abs(u)),
    lowering.high: lambda u: u,
    lowering.small_exp: lambda e: e,
    lowering.one_plus_exp: lambda e: 1 + e,
    lowering.one_less_exp: lambda e: 1 - e,
    lowering.small_log1p: lambda u: sp.log(1 + u),
    lowering.larger: sp.Max,
    lowering.flip: lambda v, sign: v * sp.sign(sign),
    lowering.where: lambda holds, yes, no: {1: yes, 0: no}[holds],
    # Only the sign decides between formulas. Other tests are for overflow and underflow.
    lowering.below: lambda a, b: sp.S(int(bool(b > 0)) if a == 0 else 1),
    lowering.differs: lambda a, b: sp.S.One,
    lowering.is_finite: lambda e: sp.S.One,
    p.held: lambda u: u,
}


def _check(form: sp.Expr, lowered: sp.Expr) -> Verdict:
    size = sp.Dummy(positive=True)
    for precision in (0, 1):
        meanings = _MEANINGS | {lowering.if_single: lambda *both, j=precision: both[j]}
        for side, point in (("above", size), ("below", -size)):
            meant = sp.bottom_up(
                lowered.xreplace({x: point}),
                lambda e, m=meanings: m[e.func](*e.args) if e.func in m else e,
            )
            if not is_zero(meant - form.xreplace({x: point})):
                return Status.FAILED, f"it is not shown {side} 0"
    return Status.PROVED, ""


def check_lowerings(lowered: Mapping[str, sp.Expr] | None = None) -> list[Result]:
    """`lowered` replaces what the lowering gives for some of the rules."""
    results = []
    for name, form in RULES.items():
        plain = lowering.unshared(form) if "lone" in name else form
        spelt = (lowered or {}).get(name, lowering.lower(plain))
        claim = f"the kernel's spelling of {name}"
        results.append(decide("rules", "identity", claim, partial(_check, form, spelt)))
    return results
