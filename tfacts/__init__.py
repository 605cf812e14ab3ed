"""Fast, verified activation functions for Keras and TensorFlow."""

from tfacts import backend_check  # noqa: F401  (first, so that its message is the one seen)

# isort: split
from tfacts import activations, callbacks, kernels, layers
from tfacts.acceleration import accelerate
from tfacts.defining.defined import define
from tfacts.defining.request import Parameter
from tfacts.runtime import Info, info
from tfacts.symbolic.notation import FormulaError

__all__ = [
    "FormulaError",
    "Info",
    "Parameter",
    "accelerate",
    "activations",
    "callbacks",
    "define",
    "info",
    "kernels",
    "layers",
]
