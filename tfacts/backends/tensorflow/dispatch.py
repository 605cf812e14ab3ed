"""Routes a call of an activation to its op, for each kind of function and each kind of tensor."""

import math
import warnings
from collections.abc import Callable
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow import eager, exports, operands, private_tf, recomputation
from tfacts.backends.tensorflow.graph.folds.noise import SLOPES
from tfacts.backends.tensorflow.ops import configured, op_of, working_dtype
from tfacts.backends.tensorflow.standard import Tensor
from tfacts.core import binaries, noise
from tfacts.core.entry import Entry, check_axes, check_axis, check_halves
from tfacts.core.forms import Forms
from tfacts.generated.operations import random_leaky_relu


def public[F: Callable[..., Any]](entry: Entry, latex: str) -> Callable[[F], F]:
    """Registers a function under the name that saved models know it by."""

    def register(function: F) -> F:
        entry.function = function
        function.__module__ = "tfacts.activations"
        keras.saving.register_keras_serializable("tfacts")(function)
        function._repr_latex_ = lambda: latex  # type: ignore[attr-defined]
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

    def compute_output_spec(self, x: Any, **arguments: Any) -> Any:
        spec = super().compute_output_spec(x, **arguments)
        return keras.KerasTensor(spec.shape, spec.dtype, spec.sparse, getattr(x, "ragged", False))

    def get_config(self) -> dict[str, Any]:
        return {"function": keras.activations.serialize(self.function), "name": self.name}


def _is_symbolic(*values: Any) -> bool:
    return keras.KerasTensor in map(type, values)


def _node(
    entry: Entry, x: Any, values: tuple[Any, ...] = (), choice: Any = None, **others: Any
) -> Any:
    """Records a call on a symbolic Keras tensor, to be run when the model is."""
    others |= {parameter.name: v for parameter, v in zip(entry.parameters, values, strict=True)}
    others |= {entry.option: choice} if entry.option else {}
    return Apply(entry.function)(
        x, **{name: v for name, v in others.items() if v is not None or name == "axis"}
    )


def differs_from_keras(entry: Entry, values: tuple[Any, ...]) -> bool:
    """Given a `max_value`, Keras's relu also clips at 0, against its own documented formula."""
    if entry.name != "relu" or not values or any(type(value) is not float for value in values):
        return False
    _, max_value, threshold = values
    return bool(threshold < 0 and max_value < math.inf)


def _has_stock(entry: Entry, forms: type[Forms], values: tuple[Any, ...]) -> bool:
    """Whether Keras's own function computes the same. Most accept only numbers as parameters."""
    is_plain = all(type(value) is float for value in values)
    return (
        op_of(forms).stock is not None
        and (is_plain or not hasattr(keras.activations, entry.name))
        and not differs_from_keras(entry, values)
    )


def _stock(forms: type[Forms], x: Tensor, values: tuple[Any, ...]) -> Tensor:
    """Calls Keras's own function."""

    def as_keras_takes(value: Any) -> Any:
        if type(value) is float:
            return None if value == math.inf else value
        return tf.cast(operands.parameter("parameter", value, x), x.dtype)

    return op_of(forms).stock(x, *map(as_keras_takes, values))


def _apply(entry: Entry, forms: type[Forms], x: Tensor, values: tuple[Any, ...]) -> Tensor:
    if not values:
        y = configured(forms)(x)
    elif exports.can_hold(op_of(forms).keras_functions) and _has_stock(entry, forms, values):
        with exports.scope():
            y = _stock(forms, x, values)
    else:
        learns, tensors = False, []
        for parameter, value in zip(entry.parameters, values, strict=True):
            learns = learns or not isinstance(value, (float, np.ndarray))
            if type(value) is float and math.isinf(value) and private_tf.is_debugging():
                value = _infinity(value, working_dtype(x))
            tensors.append(operands.parameter(parameter.name, value, x))
        y = configured(forms, 1, len(values), learns)(x, *tensors)
    return _with_logits(entry, y, x)


def _with_logits(entry: Entry, y: Any, x: Any) -> Any:
    """Attaches the input to the result, so that a cross-entropy can work from the logits."""
    if entry.keeps_logits:
        private_tf.attach_logits(y, x)
    return y


def elementwise(entry: Entry, x: Any, values: tuple[Any, ...], choice: Any) -> Any:
    if eager.is_ready(x) and (y := eager.elementwise(entry, x, values, choice)) is not None:
        return _with_logits(entry, y, x) if entry.keeps_logits else y
    forms, parameters = entry.select(values, choice)
    if forms.is_identity:
        return x
    if _is_symbolic(x, *values):
        return _node(entry, x, values, choice)
    if isinstance(x, tf.RaggedTensor):
        y = x.with_flat_values(elementwise(entry, x.flat_values, values, choice))
        return _with_logits(entry, y, x)
    are_numbers = all(type(value) is float for value in parameters)
    if isinstance(x, tf.SparseTensor) and forms.keeps_zero and are_numbers:
        return x.with_values(elementwise(entry, x.values, values, choice))
    x = operands.dense(x)
    if (
        entry.keeps_integers
        and x.dtype.is_integer
        and _has_stock(entry, forms, parameters)
        and all(value == math.inf or value.is_integer() for value in parameters)
    ):
        return _stock(forms, x, parameters)
    return _apply(entry, forms, operands.floats(entry.name, x), parameters)


def random(entry: Entry, x: Any, bounds: tuple[Any, ...], training: Any, seed: Any) -> Any:
    if _is_symbolic(x):
        entry.select(bounds, None)
        return _node(entry, x, bounds, training=training, seed=seed)
    if training is False or training is None:
        return elementwise(entry, x, bounds, None)
    entry.select(bounds, None)
    if isinstance(x, tf.RaggedTensor):
        return x.with_flat_values(random(entry, x.flat_values, bounds, training, seed))
    x = operands.floats(entry.name, x)
    drawn = recomputation.same_each_time(lambda: private_tf.draw_seed(seed))

    def in_training() -> Tensor:
        assert entry.randomised
        lower, upper = map(float, bounds)
        dtype = working_dtype(x)
        if eager.is_ready(x) and binaries.loaded and "CPU" in x.device:
            slopes = tf.constant(
                noise.slopes(random_leaky_relu, tuple(x.shape), dtype.name, drawn, lower, upper)
            )
        else:
            slopes = tf.random.stateless_uniform(tf.shape(x), drawn, lower, upper, dtype, SLOPES)
        return configured(entry.randomised, 1, 1)(x, slopes)

    if tf.is_tensor(training) and not tf.executing_eagerly():
        return tf.cond(training, in_training, lambda: elementwise(entry, x, bounds, None))
    return in_training() if training else elementwise(entry, x, bounds, None)


def gate(entry: Entry, x: Any, gate: Any, axis: int, choice: Any) -> Any:
    forms, _ = entry.select((), choice)
    if gate is None and eager.is_ready(x):
        return _split(forms, x, axis)
    if eager.are_alike(x, gate):
        return configured(forms, 2)(gate, x)
    if isinstance(gate, int):
        raise TypeError(f"`gate` must be a tensor. To split the input, pass axis={gate} by name")
    if _is_symbolic(x, gate):
        return _node(entry, x, (), choice, gate=gate, axis=axis)
    if isinstance(x, tf.RaggedTensor):
        return _ragged_gate(entry, x, gate, axis, choice)
    x = operands.floats(entry.name, x)
    if gate is None:
        return _split(forms, x, axis)
    gate = operands.floats(entry.name, gate)
    if gate.dtype is not x.dtype or not gate.shape.is_compatible_with(x.shape):
        raise ValueError(
            f"the gate ({gate.dtype.name}, {gate.shape}) must have the dtype and shape "
            f"of its signal ({x.dtype.name}, {x.shape})"
        )
    return configured(forms, 2)(gate, x)


def alike(function: str, x: Any, name: str, other: Any) -> tuple[Any, Any]:
    """The two inputs of a user's gate, as dense tensors of one dtype and shape."""
    if eager.are_alike(x, other) or _is_symbolic(x, other):
        return x, other
    x, other = operands.floats(function, x), operands.floats(function, other)
    if other.dtype is not x.dtype or not other.shape.is_compatible_with(x.shape):
        raise ValueError(
            f"`{name}` ({other.dtype.name}, {other.shape}) must have the dtype and shape "
            f"of x ({x.dtype.name}, {x.shape})"
        )
    return x, other


def _split(forms: type[Forms], x: Tensor, axis: Any) -> Tensor:
    shape = private_tf.shape_of(x)
    axis = _from_the_end(axis, shape)
    check_halves(shape[axis] if shape else None, axis)
    return configured(forms, 1, 0, False, axis)(x)


def _from_the_end(axis: Any, shape: tuple[int | None, ...] | None) -> int:
    """The checked axis, which is negative if the rank is known."""
    if type(axis) is int and shape and -len(shape) <= axis < len(shape):
        return axis % len(shape) - len(shape)
    return check_axis(axis, None) if shape is None else check_axis(axis, len(shape)) - len(shape)


def _ragged_gate(entry: Entry, x: tf.RaggedTensor, other: Any, axis: int, choice: Any) -> Any:
    if other is not None:
        return tf.ragged.map_flat_values(lambda a, b: gate(entry, a, b, -1, choice), x, other)
    inner = check_axis(axis, x.shape.rank) - x.ragged_rank
    if inner < 1:
        raise ValueError(
            f"{entry.name} cannot split axis {axis}, which is ragged or outside a ragged one"
        )
    return x.with_flat_values(gate(entry, x.flat_values, None, inner, choice))


def row(entry: Entry, x: Any, axis: Any, mask: Any, absent: float = -math.inf) -> Any:
    """A row function. Masked scores are replaced by `absent`, which gets a probability of 0."""
    if mask is None and eager.is_ready(x):
        return _over_axes(entry, x, axis)
    if _is_symbolic(x, mask):
        return _node(entry, x, axis=axis, mask=mask)
    if isinstance(x, tf.RaggedTensor):
        return _ragged_row(entry, x, axis, mask, absent)
    x = operands.floats(entry.name, x)
    if mask is None:
        return _over_axes(entry, x, axis)
    mask = operands.mask(mask, x)
    if not (private_tf.is_exporting() or x.shape.is_fully_defined()):
        mask = tf.broadcast_to(mask, tf.shape(x))  # fail if the mask is larger than x
    padding = operands.constant(_infinity(absent, x.dtype), x.dtype)

    def masked() -> list[Tensor]:
        y = _over_axes(entry, tf.where(mask, x, padding), axis)
        return [tf.where(mask, y, operands.constant(entry.masks_to, x.dtype))]

    with exports.scope():
        return private_tf.as_one_op(f"tfacts {entry.name}", [x, mask], masked)[0]


def _infinity(value: float, dtype: tf.DType) -> float:
    """This infinity or, while tracing for an export or a debugger, the largest float of its sign.

    Other runtimes turn a row of infinities into NaN, and a debugger rejects an infinity among the
    operands that a graph keeps for its gradient.
    """
    if not tf.executing_eagerly() and (private_tf.is_debugging() or private_tf.is_exporting()):
        return math.copysign(float(dtype.max), value)
    return value


def _over_axes(entry: Entry, x: Tensor, axis: Any) -> Tensor:
    forms: type[Forms] = entry.variants[None].general
    shape = private_tf.shape_of(x)
    rank = None if shape is None else len(shape)
    axes = [axis] if type(axis) is int else check_axes(axis, rank)
    if len(axes) == 1:  # only then can a cross-entropy use the logits
        along = _from_the_end(axes[0], shape)
        if shape and shape[along] == 1 and axis is not None and entry.name == "softmax":
            warnings.warn(  # as Keras does
                f"softmax over axis {axes[0]} of shape {shape} always gives 1, because that axis "
                "has size 1. Did you mean to use a sigmoid?",
                stacklevel=4,
            )
        return _with_logits(entry, configured(forms, 1, 0, False, along)(x), x)
    if axis is None:
        return operands.shaped_like(configured(forms)(tf.reshape(x, [-1])), x)
    if rank is None:
        raise ValueError("several axes need an input whose rank is known")
    order = [*(one for one in range(rank) if one not in axes), *axes]
    moved = x if order == sorted(order) else tf.transpose(x, order)
    outer, inner = tf.shape(moved)[: -len(axes)], tf.shape(moved)[-len(axes) :]
    rows = tf.reshape(moved, [tf.reduce_prod(outer), tf.reduce_prod(inner)])
    y = operands.shaped_like(configured(forms)(rows), moved)
    return y if moved is x else tf.transpose(y, np.argsort(order))


def _ragged_row(entry: Entry, x: tf.RaggedTensor, axis: Any, mask: Any, absent: float) -> Any:
    x = x.with_flat_values(operands.floats(entry.name, x.flat_values))
    axes = check_axes(axis, x.shape.rank)
    if mask is None and axes[0] > x.ragged_rank:
        inner = [one - x.ragged_rank for one in axes]
        y = x.with_flat_values(row(entry, x.flat_values, inner, None))
    else:
        mask = mask.to_tensor() if isinstance(mask, tf.RaggedTensor) else mask

        def unpadded() -> list[Tensor]:
            padded = row(entry, x.to_tensor(padding), axes, mask, absent)
            return [tf.boolean_mask(padded, tf.ones_like(x, tf.bool).to_tensor())]

        padding = _infinity(absent, x.dtype)
        (kept,) = private_tf.as_one_op(f"tfacts {entry.name}", [x.flat_values], unpadded)
        y = x.with_flat_values(operands.shaped_like(kept, x.flat_values))
    return _with_logits(entry, y, x) if mask is None and len(axes) == 1 else y
