"""One printer for each target."""

NOTICE = "Written by `make generate` from symbolic/. Do not edit."


class UnsupportedForm(ValueError):
    """A printer met a node that it does not know."""
