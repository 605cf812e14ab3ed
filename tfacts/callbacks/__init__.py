"""Keras callbacks. They may import `keras` and the layers below that."""

import tfacts.backends.tensorflow  # noqa: F401  (first, since it explains a missing TensorFlow)
from tfacts.callbacks.monitor import ActivationMonitor
from tfacts.callbacks.problems import Problem
from tfacts.callbacks.readings import Reading

__all__ = ["ActivationMonitor", "Problem", "Reading"]
