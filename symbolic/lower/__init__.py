"""From a formula to the arithmetic that a kernel runs. It knows nothing of any printer."""


class UnsupportedForm(ValueError):
    """A form holds a node that cannot be lowered or printed."""
