"""Runs the formulas in TensorFlow, as kernels or as standard ops."""
