"""Gives a random draw the same outcome when `tf.recompute_grad` runs its function again.

Otherwise the gradient would belong to other random numbers than the value did. TensorFlow has no
hook for this, so importing this module wraps `tf.recompute_grad`, which Keras's `remat` also calls.
"""

import functools
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

import tensorflow as tf

from tfacts.backends.tensorflow import private_tf

type Draw = Callable[[], Any]

_recompute_grad = tf.recompute_grad
# How the function that is running under `tf.recompute_grad` makes its draws.
_drawer: ContextVar[Callable[[Draw], Any] | None] = ContextVar("drawer", default=None)


def same_each_time(draw: Draw) -> Any:
    drawer = _drawer.get()
    return drawer(draw) if drawer else draw()


class _Replaying:
    """One call of a function. Its first run records its draws, and later runs repeat them."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._outer = _drawer.get()
        self._outcomes: list[Any] = []
        self._has_run = False

    def _record(self, draw: Draw) -> Any:
        self._outcomes.append(self._outer(draw) if self._outer else draw())
        return self._outcomes[-1]

    def run(self, /, *args: Any, **named: Any) -> Any:
        pending = self._outcomes[::-1]

        def repeat(draw: Draw) -> Any:
            return pending.pop() if pending else draw()

        with _drawer.set(repeat if self._has_run else self._record):
            self._has_run = True
            return self._function(*args, **named)


@functools.wraps(_recompute_grad)
def _with_repeatable_draws(f: Callable[..., Any]) -> Any:
    def call(*args: Any, **named: Any) -> Any:
        return _recompute_grad(_Replaying(f).run)(*args, **named)

    return private_tf.skip_autograph(private_tf.make_decorator(f, call))


tf.recompute_grad = tf.compat.v1.recompute_grad = _with_repeatable_draws
