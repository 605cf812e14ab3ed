"""Gives a random draw the same outcome when `tf.recompute_grad` runs its function again.

Otherwise the gradient would belong to other random numbers than the value did. TensorFlow has no
hook for this, so importing this module wraps those calls. Keras's `remat` makes them too.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

from tfacts.backends.tensorflow import private_tf

type Draw = Callable[[], Any]

# How the function that is running under `tf.recompute_grad` makes its draws.
_drawer: ContextVar[Callable[[Draw], Any] | None] = ContextVar("drawer", default=None)


def same_each_time(draw: Draw) -> Any:
    drawer = _drawer.get()
    return drawer(draw) if drawer else draw()


def _replaying(function: Callable[..., Any]) -> Callable[..., Any]:
    """For one call. The value records its draws, and the gradient repeats them."""
    outer, outcomes = _drawer.get(), []

    def record(draw: Draw) -> Any:
        outcomes.append(outer(draw) if outer else draw())
        return outcomes[-1]

    def recorded(*args: Any, **named: Any) -> Any:
        with _drawer.set(record):
            value, gradient = function(*args, **named)

        def repeated(*upstreams: Any, variables: Any = None) -> Any:
            pending = outcomes[::-1]
            with _drawer.set(lambda draw: pending.pop() if pending else draw()):
                return gradient(*upstreams, variables=variables)

        return value, repeated

    return recorded


private_tf.wrap_recomputed_calls(_replaying)
