"""The uniform numbers that a seed draws. `native/simd/philox.pxi` explains them."""

import math
from collections.abc import Sequence
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike

from tfacts.core import binaries
from tfacts.core.operation import Operation

_WORD = 0xFFFFFFFF
_SCRAMBLING_KEY = (0x3EC8F720, 0x02461E29)
_KERAS_SEEDS = 2**31 - 2


def seed_of(number: int) -> np.ndarray:
    """The pair that Keras makes of one integer."""
    return np.array([number % _KERAS_SEEDS, 0], np.int64)


def slopes(
    rrelu: Operation, shape: Sequence[int], dtype: DTypeLike, seed: Any, lower: float, upper: float
) -> np.ndarray:
    """Uniform between the bounds. They are RReLU's values at -1, with the bounds' signs turned."""
    x, seed = np.full(math.prod(shape), -1, dtype), np.array(seed, np.int64)
    if not (kernel := binaries.loaded.get(rrelu.key)):
        return (lower + (upper - lower) * uniform(seed, x)).astype(dtype).reshape(shape)
    operands = {"x": x, "noise": seed}
    given = rrelu.bits(operands, rrelu.operand_names)
    numbers = tuple(rrelu.numbers(operands | {"lower": -lower, "upper": -upper}))
    (drawn,) = binaries.core.run_operation(
        kernel, False, [x, seed], given, 0, 1, numbers, (), 0, False, None
    )
    return np.reshape(drawn, shape)


def uniform(seed: np.ndarray, x: np.ndarray) -> np.ndarray:
    """One for each element of x, drawn in its dtype, in plain NumPy."""
    if seed.shape != (2,):
        raise ValueError("a seed must be a pair of integers")
    halves = [int(number) >> shift & _WORD for number in seed for shift in (0, 32)]
    *key, third, fourth = _philox(halves, _SCRAMBLING_KEY)
    is_wide = x.dtype == np.float64
    counters = np.arange(x.size // (2 if is_wide else 4) + 1, dtype=np.uint64)
    words = np.stack(_philox([counters & _WORD, counters >> 32, third, fourth], key), -1).ravel()
    words = words[::2] << 32 | words[1::2] if is_wide else words
    digits = ml_dtypes.finfo(x.dtype).nmant
    drawn = (words[: x.size] & (2**digits - 1)).reshape(x.shape) / 2**digits
    if x.itemsize > 2:
        return np.asarray(drawn)
    # Keras compares in 16 bits. The largest float32 that rounds to the draw compares alike.
    bits, step = np.asarray(drawn, np.float32).view(np.int32), 2 ** (23 - digits)
    return np.asarray(bits + step // 2 - bits // step % 2).view(np.float32)


def _philox(counter: Sequence[Any], key: Sequence[int]) -> list[Any]:
    (a, b, c, d), (low, high) = counter, key
    for _ in range(10):
        left, right = a * 0xD2511F53, c * 0xCD9E8D57
        a, b, c, d = right >> 32 ^ b ^ low, right & _WORD, left >> 32 ^ d ^ high, left & _WORD
        low, high = (low + 0x9E3779B9) & _WORD, (high + 0xBB67AE85) & _WORD
    return [a, b, c, d]
