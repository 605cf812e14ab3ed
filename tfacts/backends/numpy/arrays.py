"""Runs an activation on NumPy arrays.

A regular array (C-contiguous, aligned, and of a float dtype) goes straight to the kernel. Any other
is checked and copied first.
"""

from typing import Any

import ml_dtypes
import numpy as np

from tfacts.backends.numpy import fallback
from tfacts.backends.numpy.fallback import working_dtype
from tfacts.core import binaries, noise
from tfacts.core.entry import Entry, check_axes, check_axis, check_broadcast, check_halves
from tfacts.core.forms import HIGHEST_ORDER, Forms, Gate
from tfacts.generated.operations import random_leaky_relu

_FLOATS = tuple(map(np.dtype, (np.float32, np.float64, np.float16, ml_dtypes.bfloat16)))


def _native(forms: type[Forms], *arguments: Any) -> Any:
    """The kernel's result, or None if there is no kernel or an argument is not regular."""
    kernel = binaries.loaded.get(forms.key)
    return kernel and binaries.core.apply(kernel, *arguments)


def _is_plain_axis(axis: Any) -> bool:
    return type(axis) is int and abs(axis) <= 64


def elementwise(
    entry: Entry,
    array: Any,
    values: tuple[Any, ...],
    choice: Any,
    order: int,
    upstream: Any,
    out: Any,
) -> Any:
    forms, parameters = entry.select(values, choice)
    result = _native(forms, array, parameters, order, upstream, out)
    if result is not None:
        return result
    x = floats("array", array)
    names = (parameter.name for parameter in entry.parameters)
    parameters = tuple(
        _fitted(name, v, working_dtype(x), x.shape)
        for name, v in zip(names, parameters, strict=False)
    )
    return _run(forms, x, parameters, order, upstream, out, x.shape)


def random(
    entry: Entry,
    array: Any,
    bounds: tuple[Any, ...],
    training: Any,
    seed: Any,
    order: int,
    upstream: Any,
    out: Any,
) -> Any:
    """A randomised activation. A value and its derivative match if they have the same seed."""
    if not training:
        return elementwise(entry, array, bounds, None, order, upstream, out)
    entry.select(bounds, None)
    assert entry.randomised
    x = floats("array", array)
    lower, upper = map(float, bounds)
    is_plain = isinstance(seed, (int, np.integer)) and 0 <= seed < 2**63
    pair = (seed, 0) if is_plain else np.random.default_rng(seed).integers(2**63, size=2)
    slopes = noise.slopes(random_leaky_relu, x.shape, working_dtype(x), pair, lower, upper)
    return _run(entry.randomised, x, (slopes,), order, upstream, out, x.shape)


def gate(
    entry: Entry, array: Any, gate: Any, axis: int, choice: Any, order: int, upstream: Any, out: Any
) -> Any:
    """A gated unit. Order 1 gives the gradient in the whole input, or a pair if `gate` is given."""
    forms, _ = entry.select((), choice)
    if _is_plain_axis(axis) and (gate is None or out is None):
        x, signal = (array, None) if gate is None else (gate, array)
        result = _native(forms, x, (), order, upstream, out, axis, signal)
        if result is not None:
            return result
    x = floats("array", array)
    if gate is None:
        axis = check_axis(axis, x.ndim)
        check_halves(x.shape[axis], axis)
        shape = (*x.shape[:axis], x.shape[axis] // 2, *x.shape[axis + 1 :])
        return _run(forms, x, (), order, upstream, out, shape, axis)
    other = floats("gate", gate)
    if (other.dtype, other.shape) != (x.dtype, x.shape):
        raise ValueError(
            f"the gate ({other.dtype}, {other.shape}) must have the dtype and shape "
            f"of its signal ({x.dtype}, {x.shape})"
        )
    if order == 1 and out is not None:
        raise ValueError("`out` cannot hold the two gradients of a signal and its gate")
    return _run(forms, other, (), order, upstream, out, x.shape, -1, x)


def row(entry: Entry, array: Any, axis: Any, mask: Any, order: int, upstream: Any, out: Any) -> Any:
    forms = entry.variants[None].general
    if _is_plain_axis(axis) and mask is None:
        result = _native(forms, array, (), order, upstream, out, axis)
        if result is not None:
            return result
    x = floats("array", array)
    axes = check_axes(axis, x.ndim)
    check_order(order, 1)
    _check_out(out, x.dtype, x.shape)
    if order and upstream is None:
        raise ValueError(
            f"order 1 of {entry.name} is a vector-Jacobian product, and needs `upstream`"
        )
    weights: Any = None if upstream is None else _upstream(upstream, x.dtype, x.shape)
    if mask is not None:
        mask = _fitted("mask", mask, np.dtype(np.float32), x.shape) > 0.5
        x = np.where(mask, x, x.dtype.type(-np.inf))
        weights = np.where(mask, weights, x.dtype.type(0)) if order else weights
    result = _over_axes(forms, x, axes, order, weights if order else None)
    if mask is not None:
        result = np.where(mask, result, x.dtype.type(0 if order else entry.masks_to))
    return _deliver(result if order or weights is None else result * weights, out)


def _over_axes(forms: type[Forms], x: np.ndarray, axes: list[int], order: int, weights: Any) -> Any:
    """Several axes are moved to the end and merged, so that they make one row."""
    if len(axes) == 1:
        return _run(forms, x, (), order, weights, None, x.shape, axes[0])
    last = range(-len(axes), 0)
    moved = np.moveaxis(x, axes, last)
    shape = (*moved.shape[: x.ndim - len(axes)], int(np.prod([x.shape[one] for one in axes])))
    weights = None if weights is None else np.moveaxis(weights, axes, last).reshape(shape)
    rows = _run(forms, regular(moved.reshape(shape)), (), order, weights, None, shape)
    return np.moveaxis(rows.reshape(moved.shape), last, axes)


def _run(
    forms: type[Forms], x: np.ndarray, parameters: tuple[Any, ...], order: int, upstream: Any,
    out: Any, shape: tuple[int, ...], axis: int = -1, signal: np.ndarray | None = None,
) -> Any:  # fmt: skip
    """Runs the kernel, or else the NumPy fallback. `shape` is the shape of the function's value."""
    order = check_order(order, HIGHEST_ORDER)
    _check_out(out, x.dtype, x.shape if order == 1 else shape)
    if upstream is not None or (order == 1 and issubclass(forms, Gate)):
        upstream = _upstream(1 if upstream is None else upstream, x.dtype, shape)
    x = regular(x)
    for target in (out, None):
        result = _native(forms, x, parameters, order, upstream, target, axis, signal)
        if result is not None:
            return result if target is out else _deliver(result, out)
    return _deliver(fallback.activation(forms, x, parameters, order, upstream, axis, signal), out)


def regular(array: Any, dtype: np.dtype | None = None) -> np.ndarray:
    return np.require(array, dtype, ["C_CONTIGUOUS", "ALIGNED", "ENSUREARRAY"])


def floats(name: str, value: Any) -> np.ndarray:
    array = np.asarray(value)
    if array.dtype.kind in "iu" and not hasattr(value, "dtype"):  # Python's own integers
        array = array.astype(np.float64)
    dtype = array.dtype if array.dtype.isnative else array.dtype.newbyteorder()
    if dtype not in _FLOATS:
        raise TypeError(
            f"`{name}` must be float16, bfloat16, float32 or float64, not {array.dtype}"
        )
    return regular(array, dtype)


def _fitted(name: str, value: Any, dtype: np.dtype, shape: tuple[int, ...]) -> np.ndarray:
    """The value as a regular array of this dtype, once it is known to broadcast to `shape`."""
    array = np.asarray(value)
    if not np.can_cast(array.dtype, np.float64, "same_kind"):
        raise TypeError(f"`{name}` must hold real numbers, not {array.dtype}")
    check_broadcast(name, array.shape, shape)
    return regular(array, dtype)


def _upstream(value: Any, dtype: np.dtype, shape: tuple[int, ...]) -> np.ndarray:
    return regular(np.broadcast_to(_fitted("upstream", value, dtype, shape), shape))


def check_order(order: Any, highest: int) -> int:
    if (
        isinstance(order, bool)
        or not isinstance(order, (int, np.integer))
        or not 0 <= order <= highest
    ):
        raise ValueError(f"`order` must be an integer from 0 to {highest}, not {order!r}")
    return int(order)


def _check_out(out: Any, dtype: np.dtype, shape: tuple[int, ...]) -> None:
    if out is None:
        return
    if not isinstance(out, np.ndarray) or out.dtype != dtype:
        given = getattr(out, "dtype", type(out).__name__)
        raise TypeError(f"`out` must be a NumPy array of {dtype}, not {given}")
    if out.shape != shape:
        raise ValueError(f"`out` has shape {out.shape}, but the result has shape {shape}")
    if not out.flags.writeable:
        raise ValueError("`out` is read-only")


def _deliver(result: Any, out: Any) -> Any:
    if out is None:
        return result
    np.copyto(out, result)
    return out
