"""Runs the formulas on NumPy arrays, as kernels or in plain NumPy.

It may import `generated`, `core` and `native`, but no framework.
"""

from tfacts.core import threads  # noqa: F401  (it sizes the kernels' thread pool)
