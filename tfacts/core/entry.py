"""An activation as the run time knows it: its arguments, and which forms they select."""

import math
import numbers
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from tfacts.core.forms import Forms


@dataclass(frozen=True)
class BoundedParameter:
    """A parameter of an activation. It checks the values that callers pass."""

    name: str
    default: float | None
    min: float = -math.inf
    max: float = math.inf
    nonzero: bool = False
    trainable: bool = True  # in a layer

    def check(self, value: Any) -> Any:
        """The value as a float or a NumPy array, if it is in range. A tensor is not checked."""
        if type(value) is not float:
            if value is None and self.default == math.inf:
                return math.inf
            if hasattr(value, "dtype") and not isinstance(value, (np.ndarray, np.generic)):
                return value
            value = self._numeric(value)
        if isinstance(value, float):
            least = most = value
        else:
            least, most = (
                (float(value.min()), float(value.max())) if value.size else (self.min, self.min)
            )
        if value is not self.default and np.size(value) and not self._holds(least, most, value):
            raise ValueError(f"`{self.name}` must be {self._domain()}, not {value}")
        return value

    def _numeric(self, value: Any) -> Any:
        if isinstance(value, numbers.Real):
            return float(value)
        array = np.asarray(value)
        if not np.can_cast(array.dtype, np.float64, "same_kind"):
            raise TypeError(
                f"`{self.name}` must be a real number or an array of them, not {value!r}"
            )
        return array if array.ndim else float(array)

    def _holds(self, least: float, most: float, value: Any) -> bool:
        low, high = self.min, self.max
        if least < low or most > high:
            low, high = self._as_clipped(value)
        return (
            low <= least and most <= high and least > -math.inf
            and (most < math.inf or self.default == math.inf)
            and not (self.nonzero and not np.all(value))
        )  # fmt: skip

    def _as_clipped(self, value: Any) -> tuple[float, float]:
        """The bounds, widened by their rounding to the value's dtype.

        A weight that was clipped to 1e-5 in float32 is slightly below 1e-5, and must still pass.
        """
        dtype = np.asarray(value).dtype
        kinds = [np.float64, np.float32, *([] if dtype.kind in "biu" else [dtype])]
        with np.errstate(over="ignore"):
            ends = [np.array([self.min, self.max]).astype(kind) for kind in kinds]
        return min(float(end[0]) for end in ends), max(float(end[1]) for end in ends)

    def _domain(self) -> str:
        limits = ["a number" if self.default == math.inf else "finite"]
        limits += [f"at least {self.min}"] * (self.min > -math.inf)
        limits += [f"at most {self.max}"] * (self.max < math.inf)
        return " and ".join(limits + ["not 0"] * self.nonzero)


@dataclass(frozen=True)
class Variant:
    """The forms for one choice of an activation's option, such as GELU's `approximate`.

    `at_defaults` has the default parameters built in, which makes a shorter kernel.
    """

    general: type[Forms]
    at_defaults: type[Forms] | None = None


@dataclass(eq=False)
class Entry:
    """One activation. `Activation`, in `symbolic/language/spec.py`, explains the fields."""

    name: str
    variants: Mapping[Any, Variant]
    parameters: tuple[BoundedParameter, ...] = ()
    option: str | None = None
    shortcuts: Mapping[tuple[float, ...], type[Forms]] = field(default_factory=dict)
    randomised: type[Forms] | None = None
    keeps_integers: bool = False
    keeps_logits: bool = False
    masks_to: float | None = None
    function: Callable[..., Any] = field(init=False, repr=False)  # the public one

    def __post_init__(self) -> None:
        self._defaults = tuple(parameter.default for parameter in self.parameters)
        self._as_passed = tuple(None if d == math.inf else d for d in self._defaults)

    def select(self, values: Sequence[Any], choice: Any) -> tuple[type[Forms], tuple[Any, ...]]:
        """The forms for these arguments, and the parameters that they still take."""
        try:
            variant = self.variants[choice]
        except KeyError, TypeError:
            choices = ", ".join(map(repr, self.variants))
            raise ValueError(f"`{self.option}` must be one of {choices}, not {choice!r}") from None
        if not values:
            return variant.general, ()
        if variant.at_defaults and all(map(_is_same, values, self._as_passed, strict=True)):
            return variant.at_defaults, ()
        checked = tuple(map(BoundedParameter.check, self.parameters, values, strict=True))
        if all(type(value) is float for value in checked):
            if self.randomised and checked[0] > checked[1]:
                lower, upper = (parameter.name for parameter in self.parameters)
                raise ValueError(
                    f"`{lower}` ({checked[0]}) must not exceed `{upper}` ({checked[1]})"
                )
            if (
                forms := variant.at_defaults
                if checked == self._defaults
                else self.shortcuts.get(checked)
            ):
                return forms, ()
        elif self.randomised:
            raise TypeError(f"the bounds of {self.name} must be numbers")
        return variant.general, checked


def _is_same(value: Any, default: float | None) -> bool:
    return value is default or (type(value) is float and value == default)


def check_broadcast(name: str, shape: Sequence[int | None], x_shape: Sequence[int | None]) -> None:
    pairs = zip(reversed(shape), reversed(x_shape), strict=False)
    if len(shape) > len(x_shape) or any(a not in (1, None, b) and b is not None for a, b in pairs):
        raise ValueError(
            f"`{name}` has shape {tuple(shape)}, "
            f"which does not broadcast to the input's {tuple(x_shape)}"
        )


def check_axis(axis: Any, rank: int | None) -> int:
    """The axis, counted from the front if the rank is known."""
    if isinstance(axis, bool) or not isinstance(axis, numbers.Integral):
        raise TypeError(f"`axis` must be an integer, not {axis!r}")
    axis = operator.index(axis)
    if rank is not None and not -rank <= axis < rank:
        raise ValueError(f"`axis` {axis} is out of range for an input of rank {rank}")
    return int(axis if rank is None else axis % rank)


def check_axes(axis: Any, rank: int | None) -> list[int]:
    """The axes in order, each checked by `check_axis`. None means all of them."""
    if axis is None:
        return list(range(rank or 0))
    axes = sorted(
        check_axis(one, rank) for one in (axis if isinstance(axis, (tuple, list)) else [axis])
    )
    if not axes or len(set(axes)) < len(axes):
        raise ValueError(f"`axis` must name each axis once, and at least one, not {axis!r}")
    return axes


def check_halves(length: int | None, axis: int) -> None:
    if length is not None and length % 2:
        raise ValueError(f"axis {axis} has the odd length {length}, so it cannot be split in two")
