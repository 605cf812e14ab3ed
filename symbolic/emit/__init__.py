"""Writes source code: Cython kernels, array arithmetic, TensorFlow ops and the public API.

It may import `lower` and what that imports, but not `verify`.
"""

from ..lower import UnsupportedForm as UnsupportedForm

NOTICE = "Written by `make generate` from symbolic/. Do not edit."
