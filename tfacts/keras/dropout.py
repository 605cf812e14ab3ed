"""Finds dropout in a trace."""

import numbers
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow.graph.regions.marking import Unsuited
from tfacts.generated import operations as catalog
from tfacts.keras import interception, operations, probe

type Stock = Callable[..., Any]

# From the result back to the noise, and to its seed: each op, and which of its inputs leads on.
_TO_NOISE = (("SelectV2", 0), ("GreaterEqual", 0))
_TO_SEED = (
    *_TO_NOISE,
    ("AddV2", 0),
    ("Mul", 0),
    ("StatelessRandomUniformV2", 1),
    ("StatelessRandomGetKeyCounter", 0),
)


def trace(stock: Stock, x: Any, rate: Any, noise_shape: Any, seed: Any) -> Any:
    y = stock(x, rate, noise_shape, seed)
    if not (isinstance(rate, numbers.Real) and rate in (0, 1)):  # these draw nothing
        interception.after_tracing("dropout", lambda: _mark(stock, y, x, rate, noise_shape))
    return y


def _mark(stock: Stock, y: Any, x: Any, rate: Any, noise_shape: Any) -> None:
    interception.check_traced(y)
    if not isinstance(x, tf.Tensor):  # Keras may cast a weight, and draw noise of the new dtype
        raise Unsuited("its input is a weight or an array")
    if not isinstance(rate, numbers.Real) or not y.dtype.as_numpy_dtype(rate):
        raise Unsuited("its rate is not a plain number, or rounds to 0")
    noise = operations.follow(y, _TO_SEED if noise_shape is None else _TO_NOISE)
    if noise_shape is not None:
        _check_shared(noise, x)
    if not _computes(stock):
        raise Unsuited(probe.DIFFERS)
    operands = {"x": x, "rate": float(rate), "noise": noise}
    operations.mark(catalog.dropout, operands, {"y": y}, [-1], builder="dropout", held=[noise])


def _check_shared(noise: tf.Tensor, x: tf.Tensor) -> None:
    """TensorFlow draws noise that many elements share, and the kernel broadcasts it."""
    if noise.dtype.size == 2:
        raise Unsuited("it has a `noise_shape` and 16 bits")
    ranks = noise.shape.rank, x.shape.rank
    pairs = () if None in ranks else zip(noise.shape[::-1], x.shape[::-1], strict=False)
    if None in ranks or ranks[0] > ranks[1] or any(size not in (1, own) for size, own in pairs):
        raise Unsuited("its `noise_shape` may be larger than its input")


@lru_cache
def _computes(stock: Stock) -> bool:
    shape, seed, rate = (3, 20), 7, 0.3
    noise = probe.apart(lambda: tf.random.stateless_uniform(shape, [seed, 0]).numpy())
    return operations.computes(
        lambda x, noise: stock(x, rate, None, seed),
        catalog.dropout,
        {"x": np.random.default_rng(0).normal(size=shape), "noise": noise},
        {"rate": rate},
        [-1],
    )
