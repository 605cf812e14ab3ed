"""The Cython kernels on NumPy arrays: the `order`-th derivative in x, times `upstream`."""

from tfacts.generated import array_functions as _activations
from tfacts.generated import operation_functions as _operations
from tfacts.generated.array_functions import *  # noqa: F403
from tfacts.generated.operation_functions import *  # noqa: F403

__all__ = sorted([*_activations.__all__, *_operations.__all__])
