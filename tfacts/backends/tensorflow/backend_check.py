"""Importing this refuses a Keras that does not run on TensorFlow."""

import importlib.util
import os

_NEEDS = "tfacts needs Keras's TensorFlow back end"

if importlib.util.find_spec("tensorflow") is None:
    raise ImportError(f"{_NEEDS}, and TensorFlow is not installed: pip install tensorflow")

# The variable is read first, because Keras itself fails if the back end it names is missing.
if (_backend := os.environ.get("KERAS_BACKEND") or "tensorflow") == "tensorflow":
    import keras

    _backend = keras.backend.backend()
if _backend != "tensorflow":
    raise ImportError(f"{_NEEDS}, not {_backend!r}: set KERAS_BACKEND=tensorflow")
