"""Rewrites a form so that its steep S-curve is looked up in tables, and writes those tables."""

from contextlib import suppress

import numpy as np
import sympy as sp

from ..approximate.fitting import NoFit
from ..approximate.tails import PIECES, Table, fit_beside, fit_tail, only_root
from ..language import primitives as p
from ..language.primitives import held
from ..language.spec import real, x
from ..lower.lowering import below, larger, magnitude, smaller, tail, where

_t = real("t")


def with_tables(form: sp.Expr, beside_value: bool) -> sp.Expr:
    """The form with tables for each curve whose every use they can replace.

    `beside_value` says that the kernel computes the value too. A slope is then the value's tail
    times a polynomial, which is cheaper than a tail of its own.
    """
    for curve in sorted(form.atoms(p.normal_cdf, p.sigmoid), key=sp.default_sort_key):
        with suppress(NoFit):
            tabled = form.xreplace(
                _spellings(form, curve, beside_value) if _is_steep(curve) else {}
            )
            if not tabled.has(curve, curve.fdiff().as_coeff_Mul()[1]):
                form = tabled
    return form


def _is_odd(u: sp.Expr) -> bool:
    is_polynomial = u.free_symbols == {x} and u.is_polynomial(x) and not u.atoms(sp.Function)
    return bool(is_polynomial) and not any(sp.Poly(u, x).all_coeffs()[::-1][::2])


def _is_steep(curve: sp.Expr) -> bool:
    """Whether the curve falls faster than a plain sigmoid, which costs less without tables."""
    (u,) = curve.args
    return (
        _is_odd(u)
        and all(coefficient > 0 for coefficient in sp.Poly(u, x).coeffs())
        and (curve.func == p.normal_cdf or sp.degree(u, x) > 1)
    )


def _spellings(form: sp.Expr, curve: sp.Expr, beside_value: bool) -> dict[sp.Expr, sp.Expr]:
    """The tabled replacement for each use of the curve.

    Both the curve and the slope of x times it satisfy f(x) = 1 - f(-x). So each needs only its left
    tail.
    """
    falling = sp.Lambda(_t, curve.subs(x, -_t))
    t, small = _tail(falling)
    spelt = {curve: _mirrored(small), p.damped(x, curve): held(larger(0, x) - t * small)}
    for term in form.atoms(p.damped):
        growth, decay = term.args
        if decay == curve.fdiff().as_coeff_Mul()[1] and _is_odd(growth):
            left = (curve + term).subs(x, -_t)
            root = sp.Rational(only_root(sp.Lambda(_t, left)))
            rootless = left / (1 - _t / root)
            if beside_value:
                ratio = sp.Lambda(_t, rootless / falling.expr)
                fit_beside(ratio, fit_tail(falling))
                at, rest = t, small * tail(t, falling, ratio)
            else:
                at, rest = _tail(sp.Lambda(_t, rootless))
            spelt[curve + term] = _mirrored(held(held(1 - at / root) * rest))
    return spelt


def _tail(falling: sp.Lambda) -> tuple[sp.Expr, sp.Expr]:
    """|x|, capped where the tail vanishes, and the tail there."""
    t = smaller(sp.Rational(fit_tail(falling).reach), magnitude(x))
    return t, tail(t, falling)


def _mirrored(left: sp.Expr) -> sp.Expr:
    return where(below(0, x), 1 - left, left)


def tabled_function(name: str, falling: sp.Lambda, beside: sp.Lambda | None = None) -> str:
    """Cython that looks up the tail or, if it is given, the function `beside` it."""
    pieces = fit_tail(falling)
    *others, highest = map(_look_up, fit_beside(beside, pieces) if beside else pieces.exponent[2:])
    lines = [
        f"cdef inline vec {name}(vec t) noexcept nogil:",
        f'"""{sp.N((beside or falling).expr, 6)}, on [0, {pieces.reach}]"""',
        f"cdef vec piece = fma(t, splat({(PIECES - 1) / pieces.reach!r}), shifter())",
        f"cdef vec v = t - {_look_up(pieces.centres)}",
        f"cdef vec p = {highest}",
        *(f"p = fma(p, v, {coefficient})" for coefficient in reversed(others)),
    ]
    if not beside:
        lines += [f"cdef vec c{j} = {_look_up(pieces.exponent[j])}" for j in (0, 1)]
    return "\n    ".join([*lines, "return p" if beside else "return power_of_two(v, c0, c1, p)"])


def _look_up(table: Table) -> str:
    return f"look_up(piece, {', '.join(str(np.float32(entry)) for entry in table)})"
