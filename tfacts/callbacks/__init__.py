"""Keras callbacks that diagnose a model's activations.

They may import `tfacts.keras` and whatever that may import.
"""

import tfacts.backends.tensorflow  # noqa: F401  (first, since it explains a missing TensorFlow)
from tfacts.callbacks.monitor import ActivationMonitor
from tfacts.callbacks.problems import Problem
from tfacts.callbacks.readings import Reading

__all__ = ["ActivationMonitor", "Problem", "Reading"]
