"""The attributes of the native ops that compute activations."""

import tensorflow as tf

from tfacts.backends.tensorflow.graph.edits import Node
from tfacts.core.binaries import BACKWARD, FORWARD

_FLOAT32, _FLOAT64 = tf.float32.as_datatype_enum, tf.float64.as_datatype_enum
_UNFOLDED = {
    FORWARD: {"affine": 0},
    BACKWARD: dict.fromkeys(("affine", "factored", "added", "summed", "from_value"), 0),
}


def configure(native: Node, dtype: int, settings: dict) -> None:
    """Give a new native node its attributes: the kernel's key, and whole numbers."""
    native.attr["T"].type = dtype
    native.attr["P"].type = _FLOAT64 if dtype == _FLOAT64 else _FLOAT32
    for name, value in (_UNFOLDED[native.op] | settings).items():
        if name == "kernel":
            native.attr[name].s = str(value).encode()
        else:
            native.attr[name].i = value
