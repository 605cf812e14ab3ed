"""A Keras layer for each activation. A layer also serves as `activation=`."""

import tfacts.backends.tensorflow  # noqa: F401  (first, since it explains a missing TensorFlow)
from tfacts.generated.layers import *  # noqa: F403
from tfacts.generated.layers import __all__ as __all__
