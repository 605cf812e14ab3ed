"""Finds out whether a converter, such as TFLite's or tf2onnx, is running the current code.

This is the only place where tfacts reads the call stack, and it reads only the names of modules.
A converter gives no other sign of itself, and its file would be unusable if it held native ops or
float64. Wrapping the converters instead would miss any that were imported by name before tfacts.
"""

import inspect
import traceback
from collections.abc import Iterator

_FORMATS = {
    "tf2onnx.convert": "onnx",
    "keras.src.export.onnx": "onnx",
    "tensorflow.lite.python.lite": "litert",
    "keras.src.export.litert": "litert",
}
_OFFLINE_OPTIMISER = "tensorflow.python.grappler.tf_optimizer"


def _calling_modules() -> Iterator[str]:
    frames = traceback.walk_stack(inspect.currentframe())
    return (str(frame.f_globals.get("__name__")) for frame, _ in frames)


def running_format() -> str | None:
    """What the converter that called this code writes: "onnx", "litert", or None."""
    return next(filter(None, map(_FORMATS.get, _calling_modules())), None)


def is_optimising_offline() -> bool:
    """Whether the graph optimiser was called for a converter, and not to run the graph."""
    return _OFFLINE_OPTIMISER in _calling_modules()
