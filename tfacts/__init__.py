"""Fast, verified activation functions for Keras and TensorFlow."""

# First, so that its message is the one seen.
from tfacts.backends.tensorflow import backend_check  # noqa: F401

# isort: split
from tfacts import activations, callbacks, kernels, layers
from tfacts.defining.defined import define
from tfacts.defining.request import Parameter
from tfacts.keras.profile import profile
from tfacts.keras.switch import accelerate, disable, enable
from tfacts.status import Info, info
from tfacts.symbolic.language.notation import FormulaError

__all__ = [
    "FormulaError",
    "Info",
    "Parameter",
    "accelerate",
    "activations",
    "callbacks",
    "define",
    "disable",
    "enable",
    "info",
    "kernels",
    "layers",
    "profile",
]
