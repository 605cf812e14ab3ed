"""Spells softplus as a sum that holds more digits than the dtype.

An exponential's argument is summed at twice the precision, and keeps every term.
"""

import sympy as sp

from ..language import primitives as p

# The range of softplus's argument in which `log1p_exp` is corrected. Below it the result is too
# small to need that, and an export, which has no residuals, would lose digits by it.
_CORRECTED = (-4, 1000)


def softplus_in_two_terms(u: sp.Expr) -> sp.Expr:
    """max(u, 0) + softplus(-|u|), with u left in the arithmetic."""
    is_positive = p.held(sp.Piecewise((1, u > 0), (0, True)))
    sign = p.held(sp.Piecewise((-1, u > 0), (1, True)))
    # The guard stops XLA from fusing a product into this sum in only some of its copies.
    rest = p.damped(p.held(1), p.softplus(sign * p.held(u)))
    return p.held(p.damped(u, is_positive) + rest)


def corrected_log1p_exp(v: sp.Expr, scale: sp.Expr) -> sp.Expr:
    """An estimate s, plus one step of Newton's method: exp(-s) - 1 + scale * exp(v - s)."""
    u = v + p.held(sp.log(scale))
    estimate = softplus_in_two_terms(u)
    first, second = sp.exp(-estimate), sp.exp(p.held(v - estimate))
    residuals = p.exp_residual(first.exp, first) + scale * p.exp_residual(second.exp, second)
    step = p.held(p.held(first - 1) + scale * second) + p.held(residuals)
    is_corrected = sp.Piecewise((1, (u > _CORRECTED[0]) & (u < _CORRECTED[1])), (0, True))
    return p.held(estimate + p.damped(step, p.held(is_corrected)))
