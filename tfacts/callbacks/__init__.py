"""Keras callbacks."""

from tfacts.callbacks.monitor import ActivationMonitor
from tfacts.callbacks.problems import Problem
from tfacts.callbacks.readings import Reading

__all__ = ["ActivationMonitor", "Problem", "Reading"]
