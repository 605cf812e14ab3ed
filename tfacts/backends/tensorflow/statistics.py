"""The row primitives of `symbolic`, in standard ops. A statistic keeps reduced axes, as size 1."""

import math
from collections.abc import Sequence

import tensorflow as tf

from tfacts.backends.tensorflow.standard import Tensor, like

type Axes = int | Sequence[int]


def length(x: Tensor, axis: Axes) -> Tensor:
    sizes = tf.gather(tf.shape(x, tf.int64), tf.constant(axis, tf.int32) % tf.rank(x))
    return tf.cast(tf.reduce_prod(sizes), x.dtype)


def position(x: Tensor, axis: Sequence[int]) -> Tensor:
    """Each element's index along its row. The axes count from the front."""
    sizes = [tf.shape(x)[j] if j in axis else 1 for j in range(x.shape.rank)]
    return tf.cast(tf.reshape(tf.range(tf.reduce_prod(sizes)), sizes), x.dtype)


def total(u: Tensor, axis: Axes) -> Tensor:
    return tf.reduce_sum(u, axis, keepdims=True)


def maximum(u: Tensor, axis: Axes) -> Tensor:
    return tf.reduce_max(u, axis, keepdims=True)


def finite_maximum(u: Tensor, axis: Axes) -> Tensor:
    """NaN in place of an infinite one."""
    top = maximum(u, axis)
    return tf.where(tf.abs(top) < math.inf, top, like(math.nan, top))


def centre(u: Tensor, axis: Axes) -> Tensor:
    """The mean, corrected once for its own rounding. No result depends on its exact value."""
    rough = tf.reduce_mean(u, axis, keepdims=True)
    return tf.stop_gradient(rough + tf.reduce_mean(u - rough, axis, keepdims=True))


def cutoff(u: Tensor, axis: Axes) -> Tensor:
    """Sparsemax's threshold: the largest (sum of the top k scores - 1) / k, over all k."""
    (axis,) = [axis] if isinstance(axis, int) else axis
    top_first = tf.sort(tf.maximum(u, -2), axis, direction="DESCENDING")  # the top is 0
    candidates = (tf.cumsum(top_first, axis) - 1) / tf.cumsum(tf.ones_like(top_first), axis)
    # Under XLA a sort and a maximum lose NaN, but a sum keeps it.
    whole = total(u, axis)
    return tf.where(tf.equal(whole, whole), maximum(candidates, axis), whole)


def gap(u: Tensor, top: Tensor) -> Tensor:
    """u minus the row's maximum. It is 0 where the two are equal, even if both are infinite."""
    return tf.where(tf.equal(u, top) & (tf.abs(top) >= math.inf), like(0, u), u - top)


def exp_of_gap(u: Tensor, top: Tensor) -> Tensor:
    shifted = gap(u, top)
    if u.dtype != tf.float64:
        return tf.exp(shifted)
    # In float64 the difference can reach 700, where its rounding costs 512 ULP. Correct for that.
    moved = shifted - u
    error = (u - (shifted - moved)) - (top + moved)
    return tf.exp(shifted) * (
        1 + tf.stop_gradient(tf.where(tf.abs(error) < 0.125, error, like(0, u)))
    )


def is_positive(u: Tensor) -> Tensor:
    """1 above 0, else 0, and NaN for NaN."""
    return tf.where(u > 0, like(1, u), tf.where(u <= 0, like(0, u), u))
