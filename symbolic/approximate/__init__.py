"""Fits the polynomials and tables that kernels evaluate. It may import only `language`."""
