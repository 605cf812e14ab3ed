"""Turns what a user passes into the dense float tensors that ops take."""

from functools import lru_cache
from typing import Any

import keras
import tensorflow as tf

from tfacts.backends.tensorflow import private_tf
from tfacts.backends.tensorflow.ops import working_dtype
from tfacts.backends.tensorflow.standard import Tensor
from tfacts.core.entry import check_broadcast

FLOATS = frozenset({tf.float32, tf.float64, tf.float16, tf.bfloat16})


def dense(value: Any) -> Tensor:
    if isinstance(value, tf.Tensor):
        return value
    if isinstance(value, tf.SparseTensor):
        return tf.sparse.to_dense(tf.sparse.reorder(value))
    if isinstance(value, (tf.Variable, keras.Variable, tf.IndexedSlices)):
        return tf.convert_to_tensor(value)
    try:
        return tf.convert_to_tensor(keras.ops.convert_to_tensor(value))
    except (TypeError, ValueError) as error:
        raise TypeError(
            f"expected a tensor of real numbers, not {type(value).__name__}: {error}"
        ) from error


def floats(function: str, x: Any) -> Tensor:
    if type(x) is not private_tf.EagerTensor:  # a quicker test than `dense` makes
        x = dense(x)
    if x.dtype in FLOATS:
        return x
    if x.dtype.is_integer or x.dtype.is_bool:
        return tf.cast(x, keras.config.floatx())
    raise TypeError(f"{function} takes real numbers, not {x.dtype.name}")


@lru_cache(maxsize=1024)
def _eager_constant(value: float, dtype: tf.DType) -> Tensor:
    with tf.device("CPU:0"):
        return tf.constant(value, dtype)


def constant(value: Any, dtype: tf.DType) -> Tensor:
    return _eager_constant(value, dtype) if tf.executing_eagerly() else tf.constant(value, dtype)


def parameter(name: str, value: Any, x: Tensor) -> Tensor:
    dtype = working_dtype(x)
    if type(value) is float:
        return constant(value, dtype)
    tensor = dense(value)
    if tensor.dtype is not dtype:
        if not (tensor.dtype.is_floating or tensor.dtype.is_integer):
            raise TypeError(f"`{name}` must be real, not {tensor.dtype.name}")
        tensor = tf.cast(tensor, dtype)
    _check_fits(name, tensor, x)
    return tensor


def mask(value: Any, x: Tensor) -> Tensor:
    tensor = dense(value)
    _check_fits("mask", tensor, x)
    return tensor if tensor.dtype.is_bool else tf.cast(tensor, tf.float32) > 0.5


def _check_fits(name: str, tensor: Tensor, x: Tensor) -> None:
    shape, x_shape = private_tf.shape_of(tensor), private_tf.shape_of(x)
    if shape is not None and x_shape is not None:
        check_broadcast(name, shape, x_shape)


def shaped_like(tensor: Tensor, model: Tensor) -> Tensor:
    shaped = tf.reshape(tensor, tf.shape(model))
    shaped.set_shape(model.shape)
    return shaped
