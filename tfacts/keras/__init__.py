"""The layers' base classes, and the switch, which runs stock Keras code on the kernels.

It may import `backends` and the layers below that.
"""

# Loading Keras imports this package's modules, so none of them may be half imported by then.
import tfacts.backends.tensorflow  # noqa: F401
