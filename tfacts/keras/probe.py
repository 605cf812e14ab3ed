"""Compares a Keras function with a formula on sample inputs, before the switch replaces it."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import tensorflow as tf
from numpy.typing import ArrayLike

from tfacts.backends.tensorflow.graph.regions import private
from tfacts.backends.tensorflow.graph.regions.marking import Unsuited
from tfacts.keras import state

type Function = Callable[[tf.Tensor], tf.Tensor]
type Kinks = tuple[tuple[float, float], ...]  # x, and Keras's slope there

DIFFERS = "Keras computes something else"

_USUAL_KINKS = (0.0, 1.0, 3.0, 6.0)
_ORDINARY = (-7.3, -4.1, -2.6, -1.4, -0.7, -0.3, -0.05, 0.05, 0.3, 0.7, 1.4, 2.6, 4.1, 7.3)


def apart[T](function: Callable[[], T]) -> T:
    """Runs stock code eagerly on a new thread, where none of the caller's tapes or scopes apply."""

    def run() -> T:
        with private.eager_mode(), tf.device("CPU"), state.suspended():
            return function()

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(run).result()


def agree(a: tf.Tensor, b: tf.Tensor) -> np.ndarray:
    return np.isclose(a, b, rtol=1e-4, atol=1e-5, equal_nan=True)


def kinks_that_differ(stock: Function, ours: Function, parameters: Sequence[float]) -> Kinks:
    """The kinks at which two elementwise functions differ in slope. They must agree otherwise."""
    sizes = {*_USUAL_KINKS, *(abs(p) for p in parameters if abs(p) < 1e4)}
    kinks = sorted({sign * size + 0.0 for size in sizes for sign in (-1, 1)})
    points = np.array([*kinks, *(x for x in _ORDINARY if x not in kinks)])
    values, slopes, our_values, our_slopes = apart(
        lambda: [*_with_gradient(stock, points, 1.0), *_with_gradient(ours, points, 1.0)]
    )
    same_slopes = agree(slopes, our_slopes)
    if not (agree(values, our_values).all() and same_slopes[len(kinks) :].all()):
        raise Unsuited(DIFFERS)
    return tuple((kinks[j], float(slopes[j])) for j in np.flatnonzero(~same_slopes))


def check_rows(stock: Function, ours: Function) -> None:
    """For two functions of the last axis."""
    points = np.sin(np.arange(18.0) ** 2).reshape(3, 6)

    def results(function: Function) -> list[np.ndarray]:
        return _with_gradient(function, points, np.cos(points[::-1]))

    theirs, own = apart(lambda: (results(stock), results(ours)))
    if not all(agree(a, b).all() for a, b in zip(theirs, own, strict=True)):
        raise Unsuited(DIFFERS)


def _with_gradient(function: Function, points: np.ndarray, upstream: ArrayLike) -> list[np.ndarray]:
    x = tf.constant(points, tf.float32)
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = function(x)
    weights = np.broadcast_to(np.asarray(upstream, np.float32), x.shape)[..., : y.shape[-1]]
    return [y.numpy(), tape.gradient(y, x, tf.constant(weights)).numpy()]
