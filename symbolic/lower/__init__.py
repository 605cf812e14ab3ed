"""Turns derived forms into the arithmetic that a kernel runs, in the order that it runs.

It may import `derive`, `approximate` and `language`, and knows nothing of any printer.
"""


class UnsupportedForm(ValueError):
    """A form holds a node that cannot be lowered or printed."""
