"""Fast, verified activation functions for Keras and TensorFlow."""

from tfacts import backend_check  # noqa: F401  (first, so that its message is the one seen)

# isort: split
from tfacts import activations, callbacks, kernels, layers
from tfacts.defining.defined import define
from tfacts.defining.request import Parameter
from tfacts.keras.profile import profile
from tfacts.keras.switch import accelerate, disable, enable
from tfacts.status import Info, info
from tfacts.symbolic.notation import FormulaError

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
