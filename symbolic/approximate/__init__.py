"""Fits the polynomials and tables of the kernels. It imports only the language."""
