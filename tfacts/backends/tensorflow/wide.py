"""float64 arithmetic that keeps its rounding errors, in standard ops."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import tensorflow as tf

_HEAD_BITS = -(2**29)  # a mask that clears all but the first 24 of float64's 53 digits


def _shorten(value: Any) -> Any:
    """By a mask, because XLA on a GPU removes a cast down to float32 and back up."""
    if isinstance(value, float):
        return float(np.float32(value))
    return tf.bitcast(tf.bitcast(value, tf.int64) & _HEAD_BITS, tf.float64)


@dataclass(frozen=True)
class Wide:
    """head + tail. Heads have 24 bits, so their products are exact even if XLA fuses them."""

    head: Any
    tail: Any

    @staticmethod
    def of(value: Any, rest: Any = 0.0) -> Wide:
        if isinstance(value, Wide):
            return value
        head = _shorten(value)
        return Wide(head, (value - head) + rest)

    def __neg__(self) -> Wide:
        return Wide(-self.head, -self.tail)

    def __add__(self, other: Any) -> Wide:
        other = Wide.of(other)
        head = _shorten(self.head + other.head)
        # Whichever head is the larger cancels against the sum exactly.
        leads = tf.abs(_tensor(self.head)) > tf.abs(_tensor(other.head))
        rest = tf.where(leads, (self.head - head) + other.head, (other.head - head) + self.head)
        return Wide(head, rest + (self.tail + other.tail))

    def __sub__(self, other: Any) -> Wide:
        return self + -Wide.of(other)

    def __rsub__(self, other: Any) -> Wide:
        return -self + other

    def __mul__(self, other: Any) -> Wide:
        other = Wide.of(other)
        cross = self.head * other.tail + self.tail * (other.head + other.tail)
        return Wide.of(self.head * other.head, cross)

    def __truediv__(self, other: Any) -> Wide:
        other = Wide.of(other)
        head = _shorten(self.head / other.head)
        remainder = (self.head - head * other.head) + (self.tail - head * other.tail)
        return Wide(head, remainder / (other.head + other.tail))

    def __rtruediv__(self, other: Any) -> Wide:
        return Wide.of(other) / self

    __radd__ = __add__
    __rmul__ = __mul__


def _tensor(value: Any) -> tf.Tensor:
    return tf.convert_to_tensor(value, tf.float64)
