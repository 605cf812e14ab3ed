"""Speed and accuracy beside Keras, XLA, PyTorch and JAX."""
