"""A fast path for eager calls. It caches their checks, which cost more than a small kernel does."""

from functools import lru_cache
from typing import Any

import keras
import tensorflow as tf

from tfacts.backends.tensorflow import operands, private_tf
from tfacts.backends.tensorflow.ops import Op, configured
from tfacts.backends.tensorflow.standard import Tensor
from tfacts.core.entry import Entry, check_broadcast

_LITERALS = frozenset({float, int, bool, str, type(None)})
_TENSORS = (private_tf.EagerTensor, keras.Variable, tf.Variable)
_FLOATS = frozenset(dtype.as_datatype_enum for dtype in operands.FLOATS)


def is_ready(x: Any) -> bool:
    """Whether this is an eager call on a dense tensor of floats."""
    return (
        type(x) is private_tf.EagerTensor
        and private_tf.is_eager()
        and private_tf.dtype_number(x) in _FLOATS
    )


def are_alike(x: Any, other: Any) -> bool:
    """Whether both pass `is_ready`, and have the same dtype and shape."""
    return (
        type(other) is private_tf.EagerTensor
        and is_ready(x)
        and private_tf.dtype_number(x) == private_tf.dtype_number(other)
        and private_tf.shape_of(x) == private_tf.shape_of(other)
    )


def elementwise(entry: Entry, x: Tensor, values: tuple[Any, ...], choice: Any) -> Tensor | None:
    """The result for an x that passes `is_ready`, or None if an argument needs the slow path."""
    if type(choice) not in _LITERALS:
        return None
    dtype = private_tf.dtype_number(x)
    if _LITERALS.issuperset(map(type, values)):
        op, constants = _with_numbers(entry, choice, dtype, values)
        return op and op.step(0, (x, *constants))[0]
    if len(values) == 1 and isinstance(parameter := values[0], _TENSORS):
        if type(parameter) is not private_tf.EagerTensor:
            parameter = _read(parameter)
        op = _with_tensor(
            entry, choice, dtype, private_tf.shape_of(x),
            private_tf.dtype_number(parameter), private_tf.shape_of(parameter),
        )  # fmt: skip
        return op and op.step(0, (x, parameter))[0]
    return None


def _read(variable: Any) -> Tensor:
    """A variable's tensor. It skips the search for a converter in `tf.convert_to_tensor`."""
    held = variable.value if isinstance(variable, keras.Variable) else variable
    return held.value() if type(held) is private_tf.PlainVariable else operands.dense(held)


def _working(dtype: int) -> tf.DType:
    return tf.float64 if tf.as_dtype(dtype) is tf.float64 else tf.float32


@lru_cache(maxsize=1024)
def _with_numbers(
    entry: Entry, choice: Any, dtype: int, values: tuple[Any, ...]
) -> tuple[Op | None, list[Tensor]]:
    op, parameters = entry.select(values, choice)
    if op.is_identity:
        return None, []
    constants = [operands.constant(value, _working(dtype)) for value in parameters]
    return configured(op, 1, len(constants)), constants


@lru_cache(maxsize=1024)
def _with_tensor(
    entry: Entry, choice: Any, dtype: int, shape: Any, parameter_dtype: int, parameter_shape: Any
) -> Op | None:
    if choice not in entry.variants or _working(dtype) is not tf.as_dtype(parameter_dtype):
        return None
    check_broadcast(entry.parameters[0].name, parameter_shape, shape)
    return configured(entry.variants[choice].general, 1, 1, True)
