"""Fast, verified activation functions for Keras and TensorFlow."""

from tfacts import backend_check  # noqa: F401  (first, so that its message is the one seen)

# isort: split
from tfacts import activations, kernels, layers
from tfacts.runtime import Info, info

__all__ = ["Info", "activations", "info", "kernels", "layers"]
