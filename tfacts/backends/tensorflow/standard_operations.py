"""Runs an operation in standard ops, which work on any device and can be differentiated again."""

from collections.abc import Mapping, Sequence

import tensorflow as tf

from tfacts.backends.tensorflow import primitives
from tfacts.backends.tensorflow.standard import Tensor
from tfacts.core.operation import Operation, is_number
from tfacts.generated.operation_forms import FORMS


def value(
    operation: Operation,
    operands: Mapping[str, Tensor | float],
    axes: Sequence[int],
    groups: int = 0,
) -> dict[str, Tensor]:
    """Each output, by name. The shapes and dtypes are those of `operation_nodes.value_node`."""
    rows = _Rows(operation, operands, axes, groups)
    outputs = FORMS[operation.key].value(primitives, rows.axes, *rows.operands.values())
    return {
        name: rows.like_x(output) if role == "element" else rows.one_for_each(output)
        for (name, role), output in zip(operation.outputs.items(), outputs, strict=True)
    }


def vjp(
    operation: Operation,
    operands: Mapping[str, Tensor | float],
    upstreams: Mapping[str, Tensor],
    axes: Sequence[int],
    groups: int = 0,
) -> dict[str, Tensor]:
    """The gradient of each differentiable operand that is a tensor of floats, by name."""
    rows = _Rows(operation, operands, axes, groups)
    weights = [rows.spread(upstreams.get(n, 0.0), role) for n, role in operation.outputs.items()]
    terms = FORMS[operation.key].vjp(primitives, rows.axes, *rows.operands.values(), *weights)
    names = (operand.name for operand in operation.operands if operand.has_gradient)
    gradients = {}
    for name, term in zip(names, terms, strict=True):
        given: Tensor = operands.get(name, 0.0)
        if not is_number(given) and given.dtype.is_floating:
            summed = _sum_to(term, rows.operands[name])
            gradients[name] = tf.cast(tf.reshape(summed, tf.shape(given)), given.dtype)
    return gradients


def with_noise(
    operation: Operation, operands: Mapping[str, Tensor | float]
) -> dict[str, Tensor | float]:
    """The operands, with the numbers that each seed draws in its place."""
    found = dict(operands)
    for name in (operand.name for operand in operation.operands if operand.is_noise):
        seed: Tensor = found.get(name, 0.0)
        if not is_number(seed) and tf.as_dtype(seed.dtype).is_integer:
            if tuple(seed.shape) != (2,):
                raise ValueError("a seed must be a pair of integers")
            found[name] = _uniform(tf.convert_to_tensor(operands["x"]), seed)
    return found


def _uniform(x: Tensor, seed: Tensor) -> Tensor:
    drawn = tf.random.stateless_uniform(tf.shape(x), seed, dtype=x.dtype)
    if x.dtype.size > 2:
        return drawn
    # Keras compares in 16 bits. The largest float32 that rounds to the draw compares alike.
    step = 2**13 if x.dtype == tf.float16 else 2**16
    bits = tf.bitcast(tf.cast(drawn, tf.float32), tf.int32)
    return tf.bitcast(bits + step // 2 - bits // step % 2, tf.float32)


def _sum_to(terms: Tensor, operand: Tensor) -> Tensor:
    """Sums to the operand's shape, in float64: float32 would lose digits in a large batch."""
    if terms.shape.is_fully_defined() and terms.shape == operand.shape:
        return terms
    axes = tf.raw_ops.BroadcastGradientArgs(s0=tf.shape(terms), s1=tf.shape(operand)).r1
    return tf.reduce_sum(tf.cast(terms, tf.float64), axes)


class _Rows:
    """The operands in the working dtype, shaped so that they broadcast against each other."""

    def __init__(
        self,
        operation: Operation,
        operands: Mapping[str, Tensor | float],
        axes: Sequence[int],
        groups: int,
    ) -> None:
        self._x = tf.convert_to_tensor(operands["x"])
        self._groups, rank = groups, self._x.shape.rank
        self._dtype = tf.float64 if self._x.dtype == tf.float64 else tf.float32
        self.axes = sorted(axis % rank for axis in axes) + [rank] * bool(groups)
        self._shape = self._grouped(tf.unstack(tf.shape(self._x), rank))
        self._row_shape = [1 if j in self.axes else n for j, n in enumerate(self._shape)]
        self.operands, operands = {}, with_noise(operation, operands)
        for operand, number in zip(operation.operands, operation.numbers(operands), strict=True):
            given = operands.get(operand.name, number)
            self.operands[operand.name] = self.spread(given, operand.role)

    def _grouped(self, sizes: list[Tensor]) -> list[Tensor]:
        return [*sizes[:-1], self._groups, sizes[-1] // self._groups] if self._groups else sizes

    def spread(self, given: Tensor | float, role: str) -> Tensor:
        tensor = (
            tf.constant(given, self._dtype) if is_number(given) else tf.cast(given, self._dtype)
        )
        is_single = tensor.shape.num_elements() == 1
        if role == "element":
            return tf.reshape(tf.broadcast_to(tensor, tf.shape(self._x)), self._shape)
        if is_single:
            return tf.reshape(tensor, [])
        if role == "channel":
            return tf.reshape(tensor, self._grouped(tf.unstack(tf.shape(tensor))))
        return tf.reshape(tensor, self._row_shape)

    def like_x(self, elements: Tensor) -> Tensor:
        return tf.cast(tf.reshape(elements, tf.shape(self._x)), self._x.dtype)

    def one_for_each(self, statistic: Tensor) -> Tensor:
        kept = [size for j, size in enumerate(self._shape) if j not in self.axes]
        return tf.reshape(tf.broadcast_to(statistic, self._row_shape), kept)
