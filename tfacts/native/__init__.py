"""Hand-written Cython: vector math, loops, threads, and the entries from NumPy and TensorFlow."""
