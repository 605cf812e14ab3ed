"""The primitives of `symbolic`, in standard ops on float32 and float64, safe for autodiff."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow import exports, private_tf
from tfacts.core import wide
from tfacts.core.wide import Recipe

type Tensor = Any

_LARGEST_ARGUMENT = 1e9
_LEAST_ERROR = 2.0**-970  # a smaller one may only show that TensorFlow flushed a subnormal tail


class Wide(wide.Wide):
    @staticmethod
    def shorten(value: Tensor) -> Tensor:
        if isinstance(value, float):
            return float(np.float32(value))
        # A mask is used because XLA on a GPU removes a cast down to float32 and back up.
        return tf.bitcast(tf.bitcast(value, tf.int64) & wide.HEAD_BITS, tf.float64)

    @staticmethod
    def by_larger(a: Tensor, b: Tensor, if_a: Tensor, if_b: Tensor) -> Tensor:
        a, b = (tf.convert_to_tensor(value, tf.float64) for value in (a, b))
        return tf.where(tf.abs(a) > tf.abs(b), if_a, if_b)


def like(number: float, x: Tensor) -> Tensor:
    return tf.constant(number, x.dtype)


def or_nan(result: Tensor, x: Tensor) -> Tensor:
    return tf.where(tf.equal(x, x), result, x)


def clip(u: Tensor, edge: float) -> Tensor:
    """To within `edge` of 0."""
    return tf.clip_by_value(u, -edge, edge)


def finite(x: Tensor) -> Tensor:
    return clip(x, x.dtype.max)


def damped(growth: Tensor, decay: Tensor, can_overflow: bool = False) -> Tensor:
    """The product, and 0 where the decay is 0, whatever the growth."""
    if not (can_overflow or private_tf.is_exporting()):  # ONNX has no such op
        return tf.math.multiply_no_nan(growth, decay)
    # Replace a huge or NaN growth before multiplying, so that autodiff never sees its infinity.
    is_kept = tf.not_equal(decay, 0) | (tf.abs(growth) <= _LARGEST_ARGUMENT)
    return tf.where(is_kept, growth, like(0, decay)) * decay


def with_slope_of(value: Tensor, surrogate: Tensor) -> Tensor:
    """The value, with the surrogate's gradient even where custom gradients are ignored."""
    if private_tf.is_exporting():
        return value
    zero = surrogate - tf.stop_gradient(surrogate)  # NaN where the surrogate overflows
    return tf.stop_gradient(value) + tf.where(tf.equal(zero, 0), zero, like(0, zero))


def _ordered(v: Tensor) -> Tensor:
    """Integers that sort as the floats do, since TensorFlow compares subnormal floats as zero.

    NaN is not ordered correctly. They have 64 bits, because a GPU hands int32 arithmetic to the
    host.
    """
    if v.dtype == tf.float64:
        bits = tf.bitcast(v, tf.int64)
        return tf.where(bits < 0, tf.int64.min - bits, bits)
    bits, sign = tf.cast(tf.bitcast(v, tf.uint32), tf.int64), 2**31
    return tf.where(bits >= sign, sign - bits, bits)


def below(a: Tensor, b: Tensor) -> Tensor:
    return a < b if private_tf.is_exporting() else (a <= b) & (_ordered(a) < _ordered(b))


def at_most(a: Tensor, b: Tensor) -> Tensor:
    return a <= b if private_tf.is_exporting() else (a <= b) & (_ordered(a) <= _ordered(b))


def _can_follow(recipe: Recipe) -> bool:
    """Whether to correct for an argument's rounding. That needs float64, which TFLite lacks."""
    return recipe is not None and not private_tf.is_exporting()


def _rounding_error(u: Tensor, recipe: Recipe) -> Tensor:
    """The exact argument minus its rounded value `u`, or 0 where that cannot be found."""
    function, *operands = recipe
    exact = function(*(Wide.of(tf.cast(tf.stop_gradient(v), tf.float64)) for v in operands))
    # The clip stops XLA from fusing u's last product into the subtraction, and hiding its error.
    rounded = clip(tf.stop_gradient(u), _LARGEST_ARGUMENT)
    error = (exact.head - tf.cast(rounded, tf.float64)) + exact.tail
    is_sound = (tf.abs(error) < 0.125) & (tf.abs(error) > _LEAST_ERROR)
    return tf.cast(tf.where(is_sound, error, like(0, error)), u.dtype)


def _steep(
    function: Callable[[Tensor], Tensor], rate: Callable[[Tensor], Any]
) -> Callable[..., Tensor]:
    """Corrects a function for its argument's rounding, which can cost 700 ULP in float64's tails.

    `rate` is roughly the slope over the value. The correction is multiplied in, not added, because
    in the far tail the term to add would be subnormal and flushed to 0.
    """

    def corrected(u: Tensor, recipe: Recipe = None, in_float32_too: bool = False) -> Tensor:
        if not _can_follow(recipe) or not (in_float32_too or u.dtype == tf.float64):
            return function(u)
        near = clip(u, _LARGEST_ARGUMENT)
        return function(u) * (1 + rate(near) * _rounding_error(u, recipe))

    return corrected


exp = _steep(tf.exp, lambda u: 1.0)
expm1 = _steep(tf.math.expm1, tf.sigmoid)


def exp_residual(u: Tensor, computed: Tensor, recipe: Recipe = None) -> Tensor:
    """exp(u) - computed, to a few hundredths of the result's last place. It is 0 past |u| = 64."""
    if private_tf.is_exporting():  # TFLite has no float64
        return tf.zeros_like(u)
    is_near = tf.abs(u) < 64
    near, computed = (tf.cast(tf.stop_gradient(v), tf.float64) for v in (clip(u, 64), computed))
    error = tf.cast(_rounding_error(u, recipe), tf.float64) if recipe else 0.0
    twos = tf.round(near / math.log(2))
    exact = Wide.of(near, error).exp_over_power_of_two(twos)
    power = tf.bitcast((tf.cast(twos, tf.int64) + 1023) * 2**52, tf.float64)
    residual = tf.cast((exact.head * power - computed) + exact.tail * power, u.dtype)
    return tf.where(is_near, residual, like(0, u))


def _from_the_left(u: Tensor) -> Tensor:
    """The sigmoid. Autodiff takes y * (1 - y) for the slope, which is right only for a small y."""
    is_right = u > 0
    y = tf.sigmoid(tf.where(is_right, -u, u))
    return tf.where(is_right, 1 - y, y)


_scaled_sigmoid = _steep(_from_the_left, lambda u: tf.sigmoid(-u))


def sigmoid(u: Tensor, recipe: Recipe = None, in_float32_too: bool = False) -> Tensor:
    """An argument that was rounded magnifies the slope's error, so it gets the corrected form."""
    if exports.is_for_litert():  # its op gives NaN near the largest float
        u = clip(u, _LARGEST_ARGUMENT)
    return _scaled_sigmoid(u, recipe, in_float32_too) if _can_follow(recipe) else tf.sigmoid(u)


def _softplus(u: Tensor) -> Tensor:
    """For u > 1 in float64 or LiteRT, this is u + softplus(-u).

    TensorFlow's op is 2 ULP off there, and a Gaussian of the result turns that into 3000. LiteRT's
    op overflows.
    """
    if u.dtype != tf.float64 and not exports.is_for_litert():
        return tf.math.softplus(u)
    is_large = u > 1
    return tf.where(is_large, u, like(0, u)) + tf.math.softplus(tf.where(is_large, -u, u))


softplus = _steep(_softplus, lambda u: tf.sigmoid(-u))


def erf(u: Tensor) -> Tensor:
    return tf.math.erf(clip(u, 30))  # in float64 it is NaN for a huge argument


def erfc(u: Tensor, recipe: Recipe = None, in_float32_too: bool = False) -> Tensor:
    """The op rounds the square of its argument, so it is given one whose square is exact."""
    if private_tf.is_exporting() or not (in_float32_too or u.dtype == tf.float64):
        return tf.math.erfc(u)
    near, grid = clip(u, 30), 2.0**21 if u.dtype == tf.float64 else 2.0**7
    rest = tf.where(near > 6, near - tf.round(near * grid) / grid, like(0, u))
    rest = tf.stop_gradient(rest)
    short, step = near - rest, rest + _rounding_error(u, recipe) if recipe else rest
    # Step from the shortened argument to the real one, by three Taylor terms of log(erfc).
    at = tf.stop_gradient(tf.minimum(short, 26.5 if u.dtype == tf.float64 else 9.0))
    first = -2 / math.sqrt(math.pi) * tf.exp(-at * at) / tf.math.erfc(at)
    second = -first * (2 * at + first)
    third = -2 * (first + second * (at + first))
    return tf.math.erfc(short) * tf.exp(step * (first + step * (second / 2 + step * third / 6)))


def tanh(u: Tensor) -> Tensor:
    return clip(tf.tanh(u), 1)  # its rational approximation can overshoot


def floor(u: Tensor) -> Tensor:
    return _flat(tf.floor(u), u)


def rint(u: Tensor) -> Tensor:
    return _flat(tf.round(u), u)


def _flat(step: Tensor, u: Tensor) -> Tensor:
    """Autodiff gives these ops no gradient at all, where it should give 0."""
    return step if private_tf.is_exporting() else tf.where(tf.equal(u, u), step, u)


def _bounded(u: Tensor) -> Tensor:
    """The argument of a sine, or 0 if it is too large. LiteRT's sine leaves [-1, 1] early."""
    limit = 2.0**22 if exports.is_for_litert() else math.inf
    return tf.where(tf.abs(u) < limit, u, like(0, u))


def sin(u: Tensor, recipe: Recipe = None) -> Tensor:
    u = _bounded(u)
    if not _can_follow(recipe):
        return tf.sin(u)
    error = _rounding_error(u, recipe)
    return tf.sin(u) * tf.cos(error) + tf.cos(u) * tf.sin(error)


def cos(u: Tensor, recipe: Recipe = None) -> Tensor:
    u = _bounded(u)
    if not _can_follow(recipe):
        return tf.cos(u)
    error = _rounding_error(u, recipe)
    return tf.cos(u) * tf.cos(error) - tf.sin(u) * tf.sin(error)


def sinc(u: Tensor, recipe: Recipe = None) -> Tensor:
    """Its Taylor series serves near 0, where autodiff of the quotient would cancel."""
    is_near = tf.abs(u) < 1
    taylor = tuple((-1) ** n / math.factorial(2 * n + 1) for n in range(9))
    near = polynomial(tf.square(tf.where(is_near, u, like(0, u))), taylor[:6], taylor)
    return tf.where(is_near, near, sin(u, recipe) / tf.where(is_near, like(1, u), u))


def hypot(u: Tensor, offset: Any) -> Tensor:
    is_huge = tf.abs(u) > 1e18
    return tf.where(
        is_huge, tf.abs(u), tf.sqrt(tf.square(tf.where(is_huge, like(1, u), u)) + offset)
    )


def gelu(x: Tensor) -> Tensor:
    """x * normal_cdf(x). TFLite has no erfc, and converts only the pattern of `tf.nn.gelu`."""
    x = tf.where(x < -40, like(-40, x), x)
    if x.dtype != tf.float64 or private_tf.is_exporting():
        return tf.nn.gelu(x)
    root_half = Wide.of(*wide.ROOT_HALF)
    return 0.5 * x * erfc(-math.sqrt(0.5) * x, (lambda v: -root_half * v, x))


def polynomial(v: Tensor, single: tuple[float, ...], double: tuple[float, ...]) -> Tensor:
    *others, result = double if v.dtype == tf.float64 else single
    for coefficient in reversed(others):
        result = result * v + coefficient
    return result
