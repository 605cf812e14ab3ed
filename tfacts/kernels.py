"""The Cython kernels on NumPy arrays: the `order`-th derivative in x, times `upstream`."""

from tfacts.generated.array_functions import *  # noqa: F403
from tfacts.generated.array_functions import __all__ as __all__
