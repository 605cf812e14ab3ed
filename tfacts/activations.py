"""Activations on tensors, with the names, arguments and defaults of `keras.activations`."""

from tfacts.generated.activations import *  # noqa: F403
from tfacts.generated.activations import __all__ as __all__
