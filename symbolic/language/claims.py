"""What a spec may claim of its function. Claims are about default parameters, and a signal of 1.

A number is a SymPy expression, an int, or a float, which may be rounded to six digits.
"""

from dataclasses import dataclass
from typing import Any

import sympy as sp

type Number = Any


def _show(number: Number) -> str:
    value = sp.sympify(number, strict=True)
    if value.is_infinite:
        return "inf" if value > 0 else "-inf"
    return str(value) if value.is_Rational and value.q < 100 else f"{float(value):.6g}"


class Claim:
    """Its `str` is a phrase for reports and docs."""


@dataclass(frozen=True)
class Within(Claim):
    low: Number
    high: Number

    def __str__(self) -> str:
        return f"stays between {_show(self.low)} and {_show(self.high)}"


@dataclass(frozen=True)
class Range(Within):
    """The bounds are also the tightest ones."""

    def __str__(self) -> str:
        return f"ranges from {_show(self.low)} to {_show(self.high)}"


@dataclass(frozen=True)
class Limits(Claim):
    left: Number
    right: Number

    def __str__(self) -> str:
        return f"tends to {_show(self.left)} at -inf and to {_show(self.right)} at inf"


@dataclass(frozen=True)
class Monotonic(Claim):
    increasing: bool = True

    def __str__(self) -> str:
        return "never decreases" if self.increasing else "never increases"


@dataclass(frozen=True)
class Odd(Claim):
    """f(x) + f(-x) is twice `centre`."""

    centre: Number = 0

    def __str__(self) -> str:
        return f"is symmetric about (0, {_show(self.centre)})" if self.centre else "is odd"


@dataclass(frozen=True)
class Even(Claim):
    def __str__(self) -> str:
        return "is even"


@dataclass(frozen=True)
class Smooth(Claim):
    """The derivatives up to `order` are continuous, at each kink too."""

    order: int = 3

    def __str__(self) -> str:
        names = {0: "is continuous", 1: "has a continuous slope"}
        return names.get(self.order, f"has {self.order} continuous derivatives")


@dataclass(frozen=True)
class LargestSlope(Claim):
    """The least upper bound of the slope's magnitude."""

    slope: Number

    def __str__(self) -> str:
        return f"has a largest slope of {_show(self.slope)}"


@dataclass(frozen=True)
class Saturates(Claim):
    """The slope tends to 0 at these ends, and at no other."""

    left: bool = True
    right: bool = True

    def __str__(self) -> str:
        if self.left == self.right:
            return f"saturates on {'both sides' if self.left else 'neither side'}"
        return f"saturates on the {'left' if self.left else 'right'}"


class SelfNormalising(Claim):
    def __str__(self) -> str:
        return "maps a standard normal input to mean 0 and variance 1"


class SumsToOne(Claim):
    def __str__(self) -> str:
        return "sums to 1"


class IgnoresShift(Claim):
    def __str__(self) -> str:
        return "ignores a shift of the whole row"


def rising(low: Number, high: Number, slope: Number, smooth: int | None = 3) -> tuple[Claim, ...]:
    """The claims of a function that climbs from `low` to `high`. With `smooth` None, it jumps."""
    return (
        Range(low, high),
        Limits(low, high),
        Monotonic(),
        *(() if smooth is None else (Smooth(smooth),)),
        LargestSlope(slope),
        Saturates(low != -sp.oo, high != sp.oo),
    )


def dipping(least: Number, slope: Number, smooth: int = 3) -> tuple[Claim, ...]:
    """The claims of a function that dips from 0 to `least` and then climbs for ever."""
    return (
        Range(least, sp.oo),
        Limits(0, sp.oo),
        Smooth(smooth),
        LargestSlope(slope),
        Saturates(right=False),
    )
