"""The row primitives of `symbolic`, in float64. A statistic keeps reduced axes, with size 1."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from tfacts.core.forms import Array

type Axes = int | Sequence[int]


def length(x: Array, axis: Axes) -> Array:
    return np.float64(math.prod(x.shape[j] for j in normalize_axis_tuple(axis, x.ndim)))


def position(x: Array, axis: Axes) -> Array:
    """Each element's index along its row."""
    axes = normalize_axis_tuple(axis, x.ndim)
    sizes = [size if j in axes else 1 for j, size in enumerate(x.shape)]
    return np.arange(length(x, axis)).reshape(sizes)


def total(u: Array, axis: Axes) -> Array:
    # NumPy adds in pairs, which keeps the error small, only along contiguous memory.
    axes = normalize_axis_tuple(axis, u.ndim)
    last = tuple(range(-len(axes), 0))
    return np.expand_dims(np.moveaxis(u, axes, last).copy().sum(last), axes)


def maximum(u: Array, axis: Axes) -> Array:
    return np.max(u, normalize_axis_tuple(axis, u.ndim), keepdims=True, initial=-math.inf)


def finite_maximum(u: Array, axis: Axes) -> Array:
    """The maximum, or NaN if that is infinite."""
    top = maximum(u, axis)
    return np.where(np.isinf(top), math.nan, top)


def centre(u: Array, axis: Axes) -> Array:
    """The mean, corrected once for its own rounding."""
    rough = total(u, axis) / length(u, axis)
    return rough + total(u - rough, axis) / length(u, axis)


def cutoff(u: Array, axis: Axes) -> Array:
    """Sparsemax's threshold: the largest (sum of the top k scores - 1) / k, over all k."""
    (along,) = normalize_axis_tuple(axis, u.ndim)
    top_first = -np.sort(-u, along)
    return maximum((np.cumsum(top_first, along) - 1) / (position(u, along) + 1), along)


def gap(u: Array, top: Array) -> Array:
    """u minus the row's maximum. It is 0 where the two are equal, even if both are infinite."""
    return np.where(u == top, 0.0, u - top)


def exp_of_gap(u: Array, top: Array) -> Array:
    """exp(u - top), corrected for the subtraction's rounding, which can cost 512 ULP."""
    shifted = gap(u, top)
    moved = shifted - u
    error = (u - (shifted - moved)) - (top + moved)
    return np.exp(shifted) * (1 + np.where(np.abs(error) < 0.125, error, 0.0))


def is_positive(u: Array) -> Array:
    """1 above 0, else 0, and NaN for NaN."""
    return np.heaviside(u, 0.0)
