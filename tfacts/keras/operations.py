"""Marks a run of Keras's ops as one of the catalog's operations, such as a norm."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow import standard_operations
from tfacts.backends.tensorflow.graph.regions.marking import Region, Unsuited
from tfacts.core.operation import Operation
from tfacts.keras import interception, probe


def mark(
    operation: Operation,
    operands: Mapping[str, Any],
    outputs: Mapping[str, tf.Tensor],
    axes: Sequence[int],
    groups: int = 0,
    offsets: Mapping[str, float] | None = None,
    builder: str = "operation",
    held: Sequence[tf.Tensor] | None = None,
) -> None:
    """Each operand is a tensor, a variable, a number or None. `offsets` are added to some first.

    `held` is what the builder's gradient reads, if that is not the operands.
    """
    interception.check_traced(next(iter(outputs.values())))
    given = {n: operands[n] for n in operation.operand_names if operands.get(n) is not None}
    numbers = {n: float(v) for n, v in given.items() if isinstance(v, (int, float, np.number))}
    tensors = {n: _backend_value(v) for n, v in given.items() if n not in numbers}
    _check_input(tensors["x"], [*tensors.values(), *outputs.values()])
    try:
        operation.numbers(given | numbers)
    except ValueError as error:
        raise Unsuited(str(error)) from None
    region = Region(list(tensors.values()), list(outputs.values()))
    fixed = {operand.name for operand in operation.operands if not operand.has_gradient}
    if fixed & {list(tensors)[place] for place in region.watched()}:
        raise Unsuited("its labels have a gradient")
    settings = {
        "name": operation.name,
        "tensors": {
            n: t.dtype.as_datatype_enum for n, t in zip(tensors, region.operands, strict=True)
        },
        "numbers": numbers,
        "offsets": offsets or {},
        "results": list(outputs),
        "axes": list(axes),
        "groups": groups,
    }
    region.mark_value(builder, settings)
    region.mark_gradient(builder, settings, held=held)


def follow(tensor: tf.Tensor, path: Sequence[tuple[str, int]]) -> tf.Tensor:
    """Walks back through ops of the given types, by the given input of each."""
    for kind, port in path:
        if tensor.op.type != kind:
            raise Unsuited(probe.DIFFERS)
        tensor = tensor.op.inputs[port]
    return tensor


def _check_input(x: tf.Tensor, beside: Sequence[tf.Tensor]) -> None:
    """Steps aside for what the kernel would refuse at run time."""
    if not x.shape.rank:
        raise Unsuited("its input is a scalar, or of unknown rank")
    if x.dtype == tf.float64 and any(t.dtype in (tf.float16, tf.bfloat16) for t in beside):
        raise Unsuited("it mixes float64 with 16 bits")


def _backend_value(operand: Any) -> tf.Tensor | tf.Variable:
    value = interception.variable_of(operand) if isinstance(operand, keras.Variable) else operand
    if not isinstance(value, (tf.Tensor, tf.Variable)):
        raise Unsuited("an operand is not a dense tensor")
    return value


def computes(
    stock: Callable[..., tf.Tensor],
    operation: Operation,
    arrays: Mapping[str, np.ndarray],
    numbers: Mapping[str, float],
    axes: Sequence[int],
    groups: int = 0,
) -> bool:
    """Whether `stock(**tensors)` has the operation's value and gradient in x, on these arrays."""

    def compare() -> bool:
        tensors = {name: tf.constant(array, tf.float32) for name, array in arrays.items()}
        with tf.GradientTape() as tape:
            tape.watch(x := tensors["x"])
            y = stock(**tensors)
        if not isinstance(y, tf.Tensor) or y.shape != x.shape:
            return False
        upstream = tf.cos(tf.reshape(tf.range(tf.size(y), dtype=tf.float32) ** 2, y.shape))
        slope = tape.gradient(y, x, tf.cast(upstream, y.dtype), tf.UnconnectedGradients.ZERO)
        operands = {**tensors, **numbers}
        value = standard_operations.value(operation, operands, axes, groups)["y"]
        vjp = standard_operations.vjp(operation, operands, {"y": upstream}, axes, groups)["x"]
        tolerance = 1e-4 if y.dtype.size > 2 else 2e-2
        return all(
            np.abs(np.float32(a) - b).max() <= tolerance * np.abs(b).max()
            for a, b in ((y, value), (slope, vjp))
        )

    try:
        return probe.apart(compare)
    except Exception:  # someone else's code may refuse the probe in any way
        return False
