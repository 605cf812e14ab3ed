"""The layers' base classes, and the switch, which runs stock Keras code on the kernels.

"Stock" means Keras's own, without tfacts's patches. This package may import `activations`,
`backends`, `core` and all of `generated` but its layers.
"""

# Load Keras first. That imports this package's modules, and would fail if one were half imported.
import tfacts.backends.tensorflow  # noqa: F401
