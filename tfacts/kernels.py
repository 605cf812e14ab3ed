"""The activations and operations as functions on NumPy arrays. They need no framework.

`order` chooses a derivative, and `upstream` multiplies it, as in backpropagation.
"""

from tfacts.generated import array_functions as _activations
from tfacts.generated import operation_functions as _operations
from tfacts.generated.array_functions import *  # noqa: F403
from tfacts.generated.operation_functions import *  # noqa: F403

__all__ = sorted([*_activations.__all__, *_operations.__all__])
