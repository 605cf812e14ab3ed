"""Chooses what an export holds: the runtime's own op where it has one, else tfacts's form."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

import tensorflow as tf

from tfacts.backends.tensorflow import private_tf

SCOPE = "tfacts"

# Keras composes these from several ops, and gives infinity or NaN where the result is finite.
_COMPOSED = {"sparsemax", "squareplus"}
_UNSTABLE = {
    "saved_model": _COMPOSED,
    "onnx": _COMPOSED | {"mish"},
    # LiteRT has no softplus, and its converter writes log(1 + exp(x)).
    "litert": _COMPOSED | {"mish", "softplus", "log_sigmoid"},
}


def can_hold(keras_functions: Iterable[str]) -> bool:
    """Whether this trace is for an export whose runtime computes these Keras functions safely."""
    target = private_tf.export_format()
    return target is not None and _UNSTABLE[target].isdisjoint(keras_functions)


def is_for_litert() -> bool:
    return private_tf.export_format() == "litert"


def scope() -> AbstractContextManager[object]:
    """Names the ops of an activation, so that `onnx_ops` can tell them from the model's."""
    return tf.name_scope(SCOPE) if private_tf.export_format() == "onnx" else nullcontext()
