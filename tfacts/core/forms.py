"""The base classes of the generated forms: a formula and its derivatives as array arithmetic.

A form is a static method whose first argument, `xp`, is a back end's module of primitives. So one
generated form runs in NumPy and in TensorFlow.
"""

from typing import Any, ClassVar

type Array = Any  # of whichever back end `xp` belongs to
type Primitives = Any

HIGHEST_ORDER = 3


class Forms:
    """What every back end needs to know about one formula."""

    key: ClassVar[str]  # identifies its kernel
    is_fused: ClassVar[bool] = False  # TensorFlow fuses Keras's op into the layer before it
    is_frugal: ClassVar[bool] = False  # Keras's op takes its gradient from its value
    is_identity: ClassVar[bool] = False
    keeps_zero: ClassVar[bool] = False  # f(0) is 0, so a sparse tensor stays sparse
    order0: Any


class Elementwise(Forms):
    """A function of each element alone.

    `order0` is its value, and `order1` to `order3` are its derivatives in x. `partial0`, `partial1`
    and so on are its first derivatives in the other operands.
    """

    order1: Any
    partial0: Any


class Gate(Elementwise):
    """A signal times a function of the gate. Its operands are the gate, x, and then the signal."""


class Row(Forms):
    """A function of a whole row, such as softmax.

    `order0` is its value and `vjp` its vector-Jacobian product. Their last argument is the axis.
    """

    vjp: Any
