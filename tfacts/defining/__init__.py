"""`tfacts.define`: a user's formula, built once and then loaded from a cache.

It may import `keras` and the layers below that.
"""

# Loading Keras imports this package's modules, so none of them may be half imported by then.
import tfacts.backends.tensorflow  # noqa: F401
