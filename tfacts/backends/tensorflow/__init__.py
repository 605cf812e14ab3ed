"""Runs the formulas in TensorFlow, as kernels or as standard ops.

It may import `generated`, `core` and `native`. Importing it loads Keras and TensorFlow, and raises
an ImportError that names the cause if they cannot be used.
"""

import importlib.util
import os
import re

_NEEDS = "tfacts needs Keras's TensorFlow back end"
_OLDEST_KERAS = (3, 15, 1)


def _load_keras() -> None:
    if importlib.util.find_spec("tensorflow") is None:
        raise ImportError(f"{_NEEDS}, and TensorFlow is not installed: pip install tensorflow")
    # The variable is read first, because Keras itself fails if the back end it names is missing.
    if (backend := os.environ.get("KERAS_BACKEND") or "tensorflow") == "tensorflow":
        import keras

        backend = keras.backend.backend()
    if backend != "tensorflow":
        raise ImportError(f"{_NEEDS}, not {backend!r}: set KERAS_BACKEND=tensorflow")
    if tuple(map(int, re.findall(r"\d+", keras.__version__))) < _OLDEST_KERAS:
        oldest = ".".join(map(str, _OLDEST_KERAS))
        raise ImportError(f"tfacts needs Keras {oldest} or later, not {keras.__version__}")


_load_keras()
