"""Brings whatever a user passes to an activation to the dense float tensors that ops take."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import keras
import numpy as np
import tensorflow as tf

from tfacts import private_tf
from tfacts.entry import Entry, check_axes, check_axis, check_broadcast, check_halves
from tfacts.ops import Op, configured, working_dtype
from tfacts.standard import Tensor

F = TypeVar("F", bound=Callable[..., Any])

_FLOATS = frozenset({tf.float32, tf.float64, tf.float16, tf.bfloat16})


def public(entry: Entry) -> Callable[[F], F]:
    """Registers a function under the name that saved models know it by."""

    def register(function: F) -> F:
        entry.function = function
        function.__module__ = "tfacts.activations"
        keras.saving.register_keras_serializable("tfacts")(function)
        return private_tf.skip_autograph(function)

    return register


@keras.saving.register_keras_serializable("tfacts")
class Apply(keras.Operation):
    """A function's call on a symbolic tensor, as a node of a functional model."""

    def __init__(self, function: Any, name: str | None = None) -> None:
        self.function = keras.activations.get(function)
        super().__init__(name=name)

    @private_tf.skip_autograph
    def call(self, x: Any, **arguments: Any) -> Any:
        return self.function(x, **arguments)

    def get_config(self) -> dict[str, Any]:
        return {"function": keras.activations.serialize(self.function), "name": self.name}


def _is_symbolic(*values: Any) -> bool:
    return any(isinstance(value, keras.KerasTensor) for value in values)


def _node(
    entry: Entry, x: Any, values: tuple[Any, ...] = (), choice: Any = None, **others: Any
) -> Any:
    others |= {parameter.name: v for parameter, v in zip(entry.parameters, values, strict=True)}
    others |= {entry.option: choice} if entry.option else {}
    return Apply(entry.function)(
        x, **{name: v for name, v in others.items() if v is not None or name == "axis"}
    )


def _tensor(value: Any) -> Tensor:
    if isinstance(value, tf.Tensor):
        return value
    if isinstance(value, tf.SparseTensor):
        return tf.sparse.to_dense(value)
    if isinstance(value, (tf.Variable, tf.IndexedSlices)):
        return tf.convert_to_tensor(value)
    try:
        return tf.convert_to_tensor(keras.ops.convert_to_tensor(value))
    except (TypeError, ValueError) as error:
        raise TypeError(
            f"expected a tensor of real numbers, not {type(value).__name__}: {error}"
        ) from error


def _floats(entry: Entry, x: Any) -> Tensor:
    x = _tensor(x)
    if x.dtype in _FLOATS:
        return x
    if x.dtype.is_integer or x.dtype.is_bool:
        return tf.cast(x, keras.config.floatx())
    raise TypeError(f"{entry.name} takes real numbers, not {x.dtype.name}")


@lru_cache(maxsize=1024)
def _eager_constant(value: float, dtype: tf.DType) -> Tensor:
    with tf.device("CPU:0"):
        return tf.constant(value, dtype)


def _parameter(name: str, value: Any, x: Tensor) -> Tensor:
    dtype = working_dtype(x)
    if type(value) is float:
        return (
            _eager_constant(value, dtype) if tf.executing_eagerly() else tf.constant(value, dtype)
        )
    tensor = _tensor(value)
    if tensor.dtype is not dtype:
        if not (tensor.dtype.is_floating or tensor.dtype.is_integer):
            raise TypeError(f"`{name}` must be real, not {tensor.dtype.name}")
        tensor = tf.cast(tensor, dtype)
    _check_fits(name, tensor, x)
    return tensor


def _check_fits(name: str, tensor: Tensor, x: Tensor) -> None:
    if tensor.shape.rank is not None and x.shape.rank is not None:
        check_broadcast(name, tensor.shape.as_list(), x.shape.as_list())


def _apply(entry: Entry, op: type[Op], x: Tensor, values: tuple[Any, ...]) -> Tensor:
    if op.is_identity:
        return x
    if not values:
        y = configured(op)(x)
    elif op.stock and all(type(value) is float for value in values) and private_tf.is_exporting():
        y = op.stock(x, *(None if value == np.inf else value for value in values))
    else:
        learns = not all(isinstance(value, (float, np.ndarray)) for value in values)
        tensors = [_parameter(p.name, v, x) for p, v in zip(entry.parameters, values, strict=True)]
        y = configured(op, 1, len(values), learns)(x, *tensors)
    if entry.keeps_logits:
        private_tf.attach_logits(y, x)
    return y


def elementwise(entry: Entry, x: Any, values: tuple[Any, ...], choice: Any) -> Any:
    op, parameters = entry.select(values, choice)
    if type(x) is private_tf.EagerTensor and x.dtype in _FLOATS and not parameters:
        return _apply(entry, op, x, ())
    if _is_symbolic(x, *values):
        return _node(entry, x, values, choice)
    if op.is_identity:
        return x
    if isinstance(x, tf.RaggedTensor):
        return x.with_flat_values(elementwise(entry, x.flat_values, values, choice))
    if isinstance(x, tf.SparseTensor) and op.keeps_zero and not any(np.ndim(v) for v in parameters):
        return x.with_values(elementwise(entry, x.values, values, choice))
    x = _tensor(x)
    if entry.keeps_integers and not parameters and x.dtype.is_integer:
        return op.stock(x)
    return _apply(entry, op, _floats(entry, x), parameters)


def random(entry: Entry, x: Any, bounds: tuple[Any, ...], training: Any, seed: Any) -> Any:
    entry.select(bounds, None)
    if _is_symbolic(x):
        return _node(entry, x, bounds, training=training, seed=seed)
    if isinstance(x, tf.RaggedTensor):
        return x.with_flat_values(random(entry, x.flat_values, bounds, training, seed))
    x = _floats(entry, x)

    def in_training() -> Tensor:
        assert entry.randomised
        lower, upper = map(float, bounds)
        slopes = keras.random.uniform(
            tf.shape(x), lower, upper, working_dtype(x).name, _repeatable(seed, x)
        )
        return configured(entry.randomised, 1, 1)(x, slopes)

    if tf.is_symbolic_tensor(training):
        return tf.cond(training, in_training, lambda: elementwise(entry, x, bounds, None))
    return in_training() if training else elementwise(entry, x, bounds, None)


def _repeatable(seed: Any, x: Tensor) -> Any:
    """`recompute_grad` runs the call twice, so there the input, not a counter, varies the noise."""
    if not private_tf.is_recomputed() or isinstance(seed, int):
        return seed
    bits = tf.bitcast(tf.cast(x, tf.float32), tf.int32)
    base = (
        0
        if seed is None
        else tf.cast(
            seed.state.value[0] if isinstance(seed, keras.random.SeedGenerator) else seed[0],
            tf.int32,
        )
    )
    return tf.stack([base, tf.reduce_sum(bits)])


def gate(entry: Entry, x: Any, gate: Any, axis: int, choice: Any) -> Any:
    op, _ = entry.select((), choice)
    if _is_symbolic(x, gate):
        return _node(entry, x, (), choice, gate=gate, axis=axis)
    if isinstance(x, tf.RaggedTensor):
        return _ragged_gate(entry, x, gate, axis, choice)
    x = _floats(entry, x)
    if gate is None:
        axis = check_axis(axis, x.shape.rank)
        check_halves(x.shape[axis] if x.shape.rank else None, axis)
        return configured(op, axis=axis)(x)
    if isinstance(gate, int):
        raise TypeError(f"`gate` must be a tensor. To split the input, pass axis={gate} by name")
    gate = _floats(entry, gate)
    if gate.dtype != x.dtype or not gate.shape.is_compatible_with(x.shape):
        raise ValueError(
            f"the gate ({gate.dtype.name}, {gate.shape}) must have the dtype and shape "
            f"of its signal ({x.dtype.name}, {x.shape})"
        )
    return configured(op, 2)(gate, x)


def _ragged_gate(entry: Entry, x: tf.RaggedTensor, other: Any, axis: int, choice: Any) -> Any:
    if other is not None:
        return tf.ragged.map_flat_values(lambda a, b: gate(entry, a, b, -1, choice), x, other)
    inner = check_axis(axis, x.shape.rank) - x.ragged_rank
    if inner < 1:
        raise ValueError(
            f"{entry.name} cannot split axis {axis}, which is ragged or outside a ragged one"
        )
    return x.with_flat_values(gate(entry, x.flat_values, None, inner, choice))


def row(entry: Entry, x: Any, axis: Any, mask: Any) -> Any:
    if _is_symbolic(x, mask):
        return _node(entry, x, axis=axis, mask=mask)
    if isinstance(x, tf.RaggedTensor):
        return _ragged_row(entry, x, axis, mask)
    x = _floats(entry, x)
    op = entry.variants[None].general
    if mask is None:
        y = _over_axes(op, x, axis)
        if entry.keeps_logits:
            private_tf.attach_logits(y, x)
        return y
    mask = _tensor(mask)
    _check_fits("mask", mask, x)
    if not mask.dtype.is_bool:
        mask = tf.cast(mask, tf.float32) > 0.5
    # Runtimes that read an export need not know what to do with a row of infinities.
    absent = x.dtype.min if private_tf.is_exporting() else -np.inf
    y = _over_axes(op, tf.where(mask, x, tf.constant(absent, x.dtype)), axis)
    return tf.where(mask, y, tf.constant(entry.masks_to, x.dtype))


def _over_axes(op: type[Op], x: Tensor, axis: Any) -> Tensor:
    rank = x.shape.rank
    axes = check_axes(axis, rank)
    if len(axes) == 1:
        return configured(op, axis=axes[0] - (rank or 0))(x)
    if axis is None:
        return _shaped_like(configured(op)(tf.reshape(x, [-1])), x)
    if rank is None:
        raise ValueError("several axes need an input whose rank is known")
    order = [*(one for one in range(rank) if one not in axes), *axes]
    moved = x if order == sorted(order) else tf.transpose(x, order)
    shape = tf.shape(moved)
    rows = tf.reshape(
        moved, [tf.reduce_prod(shape[: -len(axes)]), tf.reduce_prod(shape[-len(axes) :])]
    )
    y = _shaped_like(configured(op)(rows), moved)
    return y if moved is x else tf.transpose(y, np.argsort(order))


def _shaped_like(flat: Tensor, model: Tensor) -> Tensor:
    shaped = tf.reshape(flat, tf.shape(model))
    shaped.set_shape(model.shape)
    return shaped


def _ragged_row(entry: Entry, x: tf.RaggedTensor, axis: Any, mask: Any) -> Any:
    """Padding takes a score whose share is 0."""
    present = tf.ones_like(x, tf.bool).to_tensor()
    dense = _floats(entry, x.to_tensor())
    probe = entry.variants[None].general.order0(tf.constant([0.0, 1.0]), 0)  # type: ignore[attr-defined]
    absent = tf.cast(tf.sign(probe[0] - probe[1]) * np.inf, dense.dtype)
    mask = mask.to_tensor() if isinstance(mask, tf.RaggedTensor) else mask
    y = row(entry, tf.where(present, dense, absent), axis, mask)
    return x.with_flat_values(_shaped_like(tf.boolean_mask(y, present), x.flat_values))
