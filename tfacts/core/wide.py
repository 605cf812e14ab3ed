"""float64 arithmetic that keeps its rounding errors. A back end supplies two array operations."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Self

# How an argument was computed: a function, followed by its operands. Repeating the computation on
# `Wide` numbers shows how much the argument was rounded.
type Recipe = Any

HEAD_BITS = -(2**29)  # a mask that clears all but the first 24 of float64's 53 digits
ROOT_HALF = (0.7071067811865476, -4.833646656726457e-17)  # sqrt(1/2), as a sum of two floats
LN2 = (0.6931471805599453, 2.3190468138462996e-17)


@dataclass(frozen=True)
class Wide(ABC):
    """The number head + tail. Heads have 24 bits, so their products are exact."""

    head: Any
    tail: Any

    @staticmethod
    @abstractmethod
    def shorten(value: Any) -> Any:
        """The value, cut to 24 bits."""

    @staticmethod
    @abstractmethod
    def by_larger(a: Any, b: Any, if_a: Any, if_b: Any) -> Any:
        """`if_a` where a has the larger magnitude, and `if_b` elsewhere."""

    @classmethod
    def of(cls, value: Any, rest: Any = 0.0) -> Self:
        if isinstance(value, cls):
            return value
        head = cls.shorten(value)
        return cls(head, (value - head) + rest)

    def __neg__(self) -> Self:
        return type(self)(-self.head, -self.tail)

    def __add__(self, other: Any) -> Self:
        other = self.of(other)
        head = self.shorten(self.head + other.head)
        # Whichever head is the larger cancels against the sum exactly.
        a, b = self.head, other.head
        rest = self.by_larger(a, b, (a - head) + b, (b - head) + a)
        return type(self)(head, rest + (self.tail + other.tail))

    def __sub__(self, other: Any) -> Self:
        return self + -self.of(other)

    def __rsub__(self, other: Any) -> Self:
        return -self + other

    def __mul__(self, other: Any) -> Self:
        other = self.of(other)
        cross = self.head * other.tail + self.tail * (other.head + other.tail)
        return self.of(self.head * other.head, cross)

    def __truediv__(self, other: Any) -> Self:
        other = self.of(other)
        head = self.shorten(self.head / other.head)
        remainder = (self.head - head * other.head) + (self.tail - head * other.tail)
        return type(self)(head, remainder / (other.head + other.tail))

    def __rtruediv__(self, other: Any) -> Self:
        return self.of(other) / self

    def exp_over_power_of_two(self, twos: Any) -> Self:
        """exp(self) / 2**twos, for the whole number `twos` that brings it nearest to 1."""
        r = self - self.of(*LN2) * twos
        v, rest = r.head + r.tail, 0.0
        for n in range(14, 2, -1):  # Taylor's series, whose later terms are too small to need care
            rest = rest * v + 1 / math.factorial(n)
        return r + 1.0 + r * r * 0.5 + v * v * v * rest

    __radd__ = __add__
    __rmul__ = __mul__
