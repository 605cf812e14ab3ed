"""Runs an operation's kernel on NumPy arrays."""

import math
import numbers
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import ArrayLike

from tfacts.backends.numpy import arrays, fallback
from tfacts.core import binaries, noise
from tfacts.core.entry import Entry, check_axes
from tfacts.core.forms import Elementwise, Forms, Gate
from tfacts.core.operation import Operation, is_number
from tfacts.generated import entries

type Results = np.ndarray | tuple[np.ndarray, ...]
type Axes = int | Sequence[int] | None

_READABLE = frozenset(
    map(np.dtype, (bool, np.int32, np.int64, np.float16, ml_dtypes.bfloat16, np.float32, float))
)


def run(
    operation: Operation,
    given: Sequence[ArrayLike],
    axis: Axes,
    groups: int | None,
    residual: ArrayLike | None,
    activation: str | None,
    order: int,
    upstream: Any,
) -> Results:
    """The outputs or, at order 1, the gradients. `given` holds x and then the other operands."""
    x = arrays.floats("array", given[0])
    operands: dict[str, Any] = {"x": x}
    for operand, value in zip(operation.operands[1:], given[1:], strict=True):
        name = operand.name
        if operand.is_noise and isinstance(value, numbers.Integral):
            value = noise.seed_of(int(value))
        operands[name] = float(value) if isinstance(value, numbers.Real) else _array(name, value, x)
    axes = list(range(x.ndim))[operation.axes] if axis is None else check_axes(axis, x.ndim)
    if operation.grouped and (type(groups) is not int or not 0 < groups < 2**62):
        raise ValueError(f"`groups` must be a positive integer, not {groups!r}")
    added = None if residual is None else _like("residual", residual, x)
    upstreams = _upstreams(operation, upstream, x) if arrays.check_order(order, 1) else None
    if upstreams is None and upstream is not None:
        raise ValueError(f"`upstream` belongs to order 1 of {operation.name}")
    if upstreams is not None and added is not None:
        operands["x"], added = x + added, None
    kernel = binaries.loaded.get(operation.key)
    evaluate = partial(run_kernel, kernel) if kernel else run_fallback
    results = evaluate(operation, operands, upstreams, axes, groups or 0, added, activation)
    return results[0] if len(results) == 1 else tuple(results)


def _array(name: str, value: Any, x: np.ndarray) -> np.ndarray:
    array = np.asarray(value)
    if not np.can_cast(array.dtype, np.float64, "same_kind"):
        raise TypeError(f"`{name}` must hold real numbers, not {array.dtype}")
    is_readable = array.dtype in _READABLE and (x.itemsize < 8 or array.itemsize != 2)
    return arrays.regular(array, array.dtype if is_readable else fallback.working_dtype(x))


def _like(name: str, value: Any, x: np.ndarray) -> np.ndarray:
    array = arrays.floats(name, value)
    if (array.dtype, array.shape) != (x.dtype, x.shape):
        raise ValueError(f"`{name}` must be {x.dtype} of shape {x.shape}, like the input")
    return array


def _upstreams(operation: Operation, upstream: Any, x: np.ndarray) -> dict[str, np.ndarray]:
    if upstream is None:
        raise ValueError(
            f"order 1 of {operation.name} is a vector-Jacobian product, and needs `upstream`"
        )
    listed = upstream if isinstance(upstream, tuple) else (upstream,)
    if len(listed) > len(operation.outputs):
        raise ValueError(f"`upstream` has more arrays than {operation.name} has outputs")
    pairs = zip(operation.outputs, listed, strict=False)
    return {name: _array("upstream", value, x) for name, value in pairs if value is not None}


def _activation(name: str) -> type[Forms]:
    """The forms of this elementwise function at its defaults."""
    entry = getattr(entries, name, None) if isinstance(name, str) else None
    if isinstance(entry, Entry) and not entry.randomised:
        variant = next(iter(entry.variants.values()))
        forms = variant.at_defaults if entry.parameters else variant.general
        if forms and issubclass(forms, Elementwise) and not issubclass(forms, Gate):
            return forms
    raise ValueError(f"`activation` must name an elementwise function with defaults, not {name!r}")


def run_kernel(
    kernel: Any,
    operation: Operation,
    operands: Mapping[str, Any],
    upstreams: Mapping[str, Any] | None,
    axes: list[int],
    groups: int = 0,
    residual: np.ndarray | None = None,
    activation: str | None = None,
) -> list[np.ndarray]:
    """Every output or, given upstream gradients, every gradient. The arrays must be regular."""
    given = {name: value for name, value in operands.items() if not is_number(value)}
    names, outputs = operation.operand_names, list(operation.outputs)
    learned = [o.name for o in operation.operands if o.has_gradient and o.name in given]
    results: list[np.ndarray] = binaries.core.run_operation(
        kernel,
        upstreams is not None,
        [*given.values(), *(upstreams or {}).values(), *[residual] * (residual is not None)],
        operation.bits(given, names),
        operation.bits(upstreams or (), outputs),
        operation.bits(outputs, outputs) if upstreams is None else operation.bits(learned, names),
        tuple(operation.numbers(operands)),
        tuple(axes),
        groups,
        residual is not None,
        None if activation is None else binaries.loaded[_activation(activation).key],
    )
    return results


def run_fallback(
    operation: Operation,
    operands: Mapping[str, Any],
    upstreams: Mapping[str, np.ndarray] | None,
    axes: list[int],
    groups: int = 0,
    residual: np.ndarray | None = None,
    activation: str | None = None,
) -> list[np.ndarray]:
    """The same results as `run_kernel`, in plain NumPy."""
    x = operands["x"] if residual is None else operands["x"] + residual
    given, classes = {**operands, "x": x}, math.prod(x.shape[axis] for axis in axes)
    for operand in operation.operands:
        value = np.asarray(given.get(name := operand.name))
        if operand.is_label and not np.isin(value, np.arange(classes)).all():
            raise ValueError(f"a `{name}` is outside the valid range of [0, {classes})")
        if operand.is_noise and value.dtype.kind == "i":
            given[name] = noise.uniform(value, x)
    rows = fallback.Rows(operation, given, axes, groups)
    after = None if activation is None else _activation(activation)
    if upstreams is None:
        outputs = rows.value()
        if after:
            outputs["y"] = fallback.activation(after, outputs["y"], (), 0, None)
        return rows.rounded(outputs) + [x] * (residual is not None)
    weights = dict(upstreams)
    if after and "y" in weights:
        weights["y"] = fallback.activation(after, rows.value()["y"], (), 1, weights["y"])
    return rows.rounded(rows.vjp(weights))
