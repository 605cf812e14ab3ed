"""Runs the kernels on NumPy arrays."""
