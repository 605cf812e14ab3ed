"""Fits the polynomials that kernels evaluate, by interpolation at Chebyshev nodes."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import mpmath as mp
import sympy as sp

from ..language.primitives import textbook

Function = Callable[[Any], Any]
_NODES = 40
_MOST_TERMS = 32
LEAST_FRACTION = -0.625  # the lowest r for which `power_of_two` in vecmath.pxi needs 2**r


@dataclass(frozen=True)
class Polynomial:
    """Coefficients from the constant term up, for each precision."""

    single: tuple[float, ...]
    double: tuple[float, ...]


@dataclass(frozen=True)
class Patch:
    """What replaces a function for |u| < radius: u**power times a polynomial.

    If `divides`, the polynomial divides instead. If `even`, its variable is u**2.
    """

    radius: float
    power: int
    even: bool
    divides: bool
    polynomial: Polynomial

    def spell(self, u: sp.Expr, polynomial: Callable[[sp.Expr], sp.Expr]) -> sp.Expr:
        """The patch as an expression in u, given a function that evaluates the polynomial."""
        return u**self.power * polynomial(u**2 if self.even else u) ** (-1 if self.divides else 1)


class NoFit(ValueError):
    pass


def fit(
    function: Function, low: float, high: float | tuple[float, float], tolerance: float
) -> Polynomial:
    """The shortest polynomials whose error is below `tolerance` unit roundoffs.

    The interval's upper end may differ between the precisions.
    """
    ends = high if isinstance(high, tuple) else (high, high)
    return Polynomial(
        _fit(function, low, ends[0], tolerance * 2.0**-24),
        _fit(function, low, ends[1], tolerance * 2.0**-53),
    )


def _fit(function: Function, low: float, high: float, error: float) -> tuple[float, ...]:
    with mp.workdps(80):
        middle, half = (mp.mpf(high) + low) / 2, (mp.mpf(high) - low) / 2
        angles = [mp.pi * (node + mp.mpf(0.5)) / _NODES for node in range(_NODES)]
        values = [function(middle + half * mp.cos(angle)) for angle in angles]
        series = [
            mp.fdot(values, [mp.cos(degree * angle) for angle in angles]) * 2 / _NODES
            for degree in range(_NODES)
        ]
        series[0] /= 2
        return _monomials(_truncate(series, error), middle, half)


def _truncate(series: list[Any], error: float) -> list[Any]:
    """The shortest start of a Chebyshev series whose dropped terms sum to less than `error`."""
    for terms in range(1, _MOST_TERMS + 1):
        if mp.fsum(series[terms:], absolute=True) < error:
            return series[:terms]
    raise NoFit(f"no polynomial of up to {_MOST_TERMS} terms is close enough")


def _monomials(series: list[Any], middle: Any, half: Any) -> tuple[float, ...]:
    """Converts a Chebyshev series on `middle` ± `half` to ordinary coefficients."""
    result = [mp.mpf(0)] * len(series)
    previous, current = [-middle / half, 1 / half], [mp.mpf(1)]  # T(-1) is T(1)
    for weight in series:
        for degree, coefficient in enumerate(current[: len(result)]):
            result[degree] += weight * coefficient
        following = [
            2 * (raised - middle * same) / half - older
            for raised, same, older in zip([0, *current], [*current, 0], [*previous, 0, 0])  # noqa: B905
        ]
        previous, current = current, following
    return tuple(map(float, result))


def in_mpmath(function: sp.Lambda) -> Function:
    return sp.lambdify(function.variables, textbook(function.expr), "mpmath")


@cache
def fit_near_zero(function: sp.Lambda) -> Patch:
    """Fits a function around 0. Its root there is factored out, to keep relative error small."""
    evaluate = in_mpmath(function)
    with mp.workdps(400):
        tiny, probe = mp.mpf(2) ** -40, mp.mpf(3) / 8
        power = int(mp.nint(mp.log(abs(evaluate(2 * tiny) / evaluate(tiny)), 2)))
        even = bool(mp.almosteq(evaluate(-probe), (-1) ** power * evaluate(probe), 1e-60))

    def reduced(variable: Any) -> Any:
        u = mp.sqrt(variable) if even else variable
        return evaluate(u) / u**power

    for radius in (1.5, 1.0, 0.5, 0.25, 0.125):
        low, high = (0.0, radius**2) if even else (-radius, radius)
        patches = []
        for divides in (False, True):  # near a pole, the reciprocal is easier to fit
            target = (lambda v: 1 / reduced(v)) if divides else reduced
            with mp.workdps(400), suppress(NoFit, TypeError):  # a singularity is too close
                polynomial = fit(target, low, high, float(abs(target(tiny))) / 8)
                patches.append(Patch(radius, power, even, divides, polynomial))
        if patches:
            return min(patches, key=lambda patch: len(patch.polynomial.double))
    raise NoFit(f"{function.expr} is not smooth near 0")


def _mills(centred: Any) -> Any:
    s = centred + 0.5
    a = 4 * s / (1 - s)
    return ((a + 1) * mp.erfc(a / mp.sqrt(2)) * mp.exp(a * a / 2) - 1) / (2 * s)


def _of_root(function: Function) -> Function:
    return lambda square: function(mp.sqrt(square))


# name: what it approximates, the function, its interval, and the tolerance in unit roundoffs
CORES: dict[str, tuple[str, Function, float, float | tuple[float, float], float]] = {
    "exp_core": (
        "(exp(r) - 1 - r) / r**2",
        lambda r: (mp.expm1(r) - r) / r**2, -0.3467, 0.3467, 1.25,
    ),
    "exp_residual_core": (
        "(exp(r) - 1 - r - r**2 / 2) / r**3",
        lambda r: (mp.expm1(r) - r - r**2 / 2) / r**3, -0.3467, 0.3467, 0.25,
    ),
    "exp2_core": (
        "(2**r - 1) / r",
        lambda r: mp.expm1(r * mp.log(2)) / r, LEAST_FRACTION, 0.5001, 0.5,
    ),
    "log_core": (
        "(2 atanh(s) - 2 s) / s**3, in s**2",
        _of_root(lambda s: 2 * (mp.atanh(s) - s) / s**3), 0, 0.1112, 2,
    ),
    "mills_core": (
        "((a + 1) Q(a) exp(a**2 / 2) - 1/2) / s, in s - 1/2, with s = a / (a + 4)",
        _mills, -0.5, (0.268, 0.4062), 0.5,
    ),
    "sin_core": (
        "(sin(r) - r) / r**3, in r**2",
        _of_root(lambda r: (mp.sin(r) - r) / r**3), 0, 0.64, 0.25,
    ),
    "cos_core": (
        "(cos(r) - 1) / r**2, in r**2",
        _of_root(lambda r: (mp.cos(r) - 1) / r**2), 0, 0.64, 0.25,
    ),
    "atan_core": (
        "(atan(r) - r) / r**3, in r**2",
        _of_root(lambda r: (mp.atan(r) - r) / r**3), 0, 1, 0.5,
    ),
    "erf_core": (
        "erf(r) / r - 1, in r**2",
        _of_root(lambda r: mp.erf(r) / r - 1), 0, 1, 0.25,
    ),
}  # fmt: skip
