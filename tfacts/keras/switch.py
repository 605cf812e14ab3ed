"""Turns the kernels on or off for stock Keras code: in the whole process, or in one model."""

import threading
import warnings
from functools import cache
from typing import Any

import keras
import tensorflow as tf

from tfacts.backends.tensorflow import runtime
from tfacts.keras import state
from tfacts.keras.report import Report

_lock = threading.Lock()
_is_patched = False


class Switched:
    """What `enable` and `disable` return. In `with`, it puts the switch back at the end."""

    def __init__(self, is_on: bool) -> None:
        self._before = state.move(is_on)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        state.move(self._before)

    def __repr__(self) -> str:
        return f"<tfacts is {status()}>"


def enable() -> Switched:
    """Runs stock Keras code on the kernels, in this whole process.

    It takes effect from a model's next `fit`, `evaluate`, `predict` or eager call. A `tf.function`
    of your own keeps the state that it was traced in.

    Returns:
        A context manager, which restores the previous state at the end of a `with` block.

    Example:
        >>> with tfacts.enable():
        ...     model.fit(x, y)
    """
    _patch_keras()
    return Switched(True)


def disable() -> Switched:
    """Runs Keras on its own ops again, in accelerated models too.

    Returns:
        A context manager, which restores the previous state at the end of a `with` block.

    Example:
        >>> with tfacts.disable():
        ...     expected = model.predict(x)
    """
    return Switched(False)


def accelerate[L: keras.Layer](model: L, verbose: bool = True) -> L:
    """Runs one model on the kernels, in place.

    Args:
        model: Any Keras model or layer. Its classes, config and weights stay as they are.
        verbose: Whether to print what was replaced, and what was left and why.

    Returns:
        The same model. Its `acceleration_report` holds what `verbose` prints, and gains whatever
        later traces meet.

    Example:
        >>> model = tfacts.accelerate(keras.applications.MobileNetV3Small(weights=None))
    """
    if not isinstance(model, keras.Layer):
        raise TypeError(f"`model` must be a Keras model or layer, not {type(model).__name__}")
    _patch_keras()
    model.acceleration_report = report = Report()
    state.accelerate(model._flatten_layers(), report)
    is_traced = _trace(model)
    if verbose:
        print(report if is_traced else "The report will fill in when the model is first called.")
    return model


def status() -> str:
    """Returns "on", "off", or "off: " and the reason why the switch cannot be on."""
    if reason := why_unavailable():
        return f"off: {reason}"
    return "on" if state.position.is_on else "off"


def why_unavailable() -> str:
    found = _find_patches()
    return found if isinstance(found, str) else runtime.why_no_ops


@cache
def _find_patches() -> Any:
    """The patches, or why there can be none."""
    try:
        from tfacts.keras import patches
    except ImportError as error:
        return f"TensorFlow {tf.__version__} or Keras {keras.__version__} has changed: {error}"
    try:
        return patches.find()
    except patches.Unrecognised as error:
        return str(error)


def _patch_keras() -> None:
    global _is_patched
    with _lock:
        if reason := why_unavailable():
            warnings.warn(f"tfacts stays off: {reason}.", RuntimeWarning, stacklevel=3)
        elif not _is_patched:
            from tfacts.keras import patches

            patches.apply(_find_patches())
            _is_patched = True


def _trace(model: keras.Layer) -> bool:
    """Traces a model whose inputs are known, and runs nothing."""
    functional = getattr(model, "_functional", None) or model
    if (inputs := getattr(functional, "_inputs_struct", None)) is None:
        return False

    def describe(x: keras.KerasTensor) -> tf.TypeSpec:
        kind = (
            tf.SparseTensorSpec if x.sparse else tf.RaggedTensorSpec if x.ragged else tf.TensorSpec
        )
        return kind(x.shape, x.dtype)

    def call(x: Any) -> None:
        with keras.StatelessScope():  # so that no loss of this trace stays on a layer
            model(x)

    try:
        tf.function(call, autograph=False).get_concrete_function(
            keras.tree.map_structure(describe, inputs)
        )
    except Exception:  # it may run only eagerly, and its own call will show any real error
        return False
    return True
