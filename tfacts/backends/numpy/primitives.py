"""Everything that a generated form can call as `xp`, on float64 arrays.

`symbolic/language/` defines what each one means. Infinities and NaN are expected here, so callers
turn NumPy's floating-point warnings off.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from tfacts.backends.numpy.statistics import *  # noqa: F403
from tfacts.core import wide
from tfacts.core.forms import Array

where, equal, not_equal = np.where, np.equal, np.not_equal
below, at_most = np.less, np.less_equal
sqrt, pow, log, log1p = np.sqrt, np.pow, np.log, np.log1p
atan, asinh, sinh, cosh, tanh = np.atan, np.asinh, np.sinh, np.cosh, np.tanh
floor, rint = np.floor, np.rint
erf, _erfc = (np.vectorize(f, otypes=[np.float64]) for f in (math.erf, math.erfc))


class Wide(wide.Wide):
    @staticmethod
    def shorten(value: Array) -> Array:
        return (np.asarray(value, np.float64).view(np.int64) & wide.HEAD_BITS).view(np.float64)

    @staticmethod
    def by_larger(a: Array, b: Array, if_a: Array, if_b: Array) -> Array:
        return np.where(np.abs(a) > np.abs(b), if_a, if_b)


def like(number: float, x: Array) -> Array:
    return np.float64(number)


def or_nan(result: Array, x: Array) -> Array:
    return np.where(np.isnan(x), x, result)


def clip(u: Array, edge: float) -> Array:
    return np.clip(u, -edge, edge)


def finite(x: Array) -> Array:
    return clip(x, float(np.finfo(np.float64).max))


def damped(growth: Array, decay: Array, can_overflow: bool = False) -> Array:
    """The product, and 0 where the decay is 0, whatever the growth."""
    return np.where(decay == 0, 0.0, growth * decay)


def with_slope_of(value: Array, surrogate: Array) -> Array:
    """NumPy has no autodiff, so only the value matters."""
    return value


def _rounding_error(u: Array, recipe: wide.Recipe) -> Array:
    """The exact argument less its rounded value `u`, or 0 where `u` is too large to correct."""
    function, *operands = recipe
    exact = function(*map(Wide.of, operands))
    error = (exact.head - u) + exact.tail
    return np.where(np.abs(error) < 0.125, error, 0.0)


def _steep(function: Callable[[Array], Array], rate: Callable[[Array], Any]) -> Callable[..., Any]:
    """Corrects a function for its argument's rounding. `rate` is about its slope over its value."""

    def corrected(u: Array, recipe: wide.Recipe = None, in_float32_too: bool = False) -> Array:
        if recipe is None:
            return function(u)
        return function(u) * (1 + rate(u) * _rounding_error(u, recipe))

    return corrected


def _sigmoid(u: Array) -> Array:
    small = np.exp(-np.abs(u))
    return np.where(u > 0, 1.0, small) / (1 + small)


exp = _steep(np.exp, lambda u: 1.0)
expm1 = _steep(np.expm1, _sigmoid)
sigmoid = _steep(_sigmoid, lambda u: _sigmoid(-u))
softplus = _steep(lambda u: np.logaddexp(0, u), lambda u: _sigmoid(-u))
erfc = _steep(_erfc, lambda u: -2 * np.clip(u, 0, 30))


def exp_residual(u: Array, computed: Array, recipe: wide.Recipe = None) -> Array:
    """exp(u) - computed, to a few hundredths of the result's last place. It is 0 past |u| = 64."""
    twos, error = np.round(u / math.log(2)), _rounding_error(u, recipe) if recipe else 0.0
    exact, power = Wide.of(u, error).exp_over_power_of_two(twos), np.exp2(twos)
    return np.where(np.abs(u) < 64, (exact.head * power - computed) + exact.tail * power, 0.0)


def _sin_and_cos(u: Array, recipe: wide.Recipe) -> tuple[Array, Array]:
    """An infinite angle counts as 0, so that both stay within [-1, 1]."""
    u = np.where(np.isinf(u), 0.0, u)
    sine, cosine = np.sin(u), np.cos(u)
    if recipe is None:
        return sine, cosine
    error = _rounding_error(u, recipe)
    across, along = np.sin(error), np.cos(error)
    return sine * along + cosine * across, cosine * along - sine * across


def sin(u: Array, recipe: wide.Recipe = None) -> Array:
    return _sin_and_cos(u, recipe)[0]


def cos(u: Array, recipe: wide.Recipe = None) -> Array:
    return _sin_and_cos(u, recipe)[1]


def sinc(u: Array, recipe: wide.Recipe = None) -> Array:
    # Below 1, the rounding of u hardly changes the quotient, so it is not corrected.
    return np.where(u == 0, 1.0, np.where(np.abs(u) < 1, np.sin(u), sin(u, recipe)) / u)


def hypot(u: Array, offset: Any) -> Array:
    """sqrt(u**2 + offset), without overflow."""
    return np.where(np.abs(u) > 1e100, np.abs(u), np.sqrt(u * u + offset))


def gelu(x: Array) -> Array:
    factor = -Wide.of(*wide.ROOT_HALF)
    return damped(0.5 * x, erfc(-math.sqrt(0.5) * x, (lambda v: factor * v, x)))


def polynomial(v: Array, single: tuple[float, ...], double: tuple[float, ...]) -> Array:
    return np.polynomial.polynomial.polyval(v, double)
