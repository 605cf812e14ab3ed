"""One printer for each target."""

from ..lower import UnsupportedForm as UnsupportedForm

NOTICE = "Written by `make generate` from symbolic/. Do not edit."
