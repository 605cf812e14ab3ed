"""A Keras layer for each activation. A layer also serves as `activation=`."""

from tfacts.generated.layers import *  # noqa: F403
from tfacts.generated.layers import __all__ as __all__
