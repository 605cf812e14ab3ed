"""Traces a model's step with the switch off or on, and times it without changing the model."""

import contextlib
import random
import statistics
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import keras
import tensorflow as tf

from ..report import collecting
from .batches import Batch

type Switch = Callable[[], contextlib.AbstractContextManager[Any]]  # `enable` or `disable`

_FEWEST_ROUNDS = 3
_BURST = 0.02  # seconds of calls in one sample, so that a short step is timed with warm caches


class Step:
    """A model's `train_step` or `predict_step` on one batch, traced in one state of the switch."""

    def __init__(
        self, method: Callable[[Batch], Any], batch: Batch, switch: Switch, xla: bool = False
    ) -> None:
        # Keras does not convert its steps either. A new lambda shares no cached trace.
        function = tf.function(lambda data: method(data), autograph=False, jit_compile=xla)
        with switch(), collecting() as self.report:
            self._traced = function.get_concrete_function(batch)
        self._batch = batch

    def __call__(self) -> Any:
        result = self._traced(self._batch)
        if tf.config.list_logical_devices("GPU"):
            tf.test.experimental.sync_devices()  # a GPU returns before it has finished
        return result

    @property
    def variables(self) -> tuple[tf.Variable, ...]:
        """All that the step can change, whoever owns them: weights, slots, metrics and seeds."""
        return tuple(self._traced.variables)

    def trial(self) -> Any:
        """The result of one call, which is then undone."""
        with restoring(self):
            return self()


@contextlib.contextmanager
def restoring(*steps: Step) -> Iterator[None]:
    """Afterwards, every variable that the steps use has its value from before."""
    variables = {id(variable): variable for step in steps for variable in step.variables}
    saved = [(variable, variable.numpy()) for variable in variables.values()]
    try:
        yield
    finally:
        for variable, value in saved:
            variable.assign(value)


@contextlib.contextmanager
def spare_optimizer(model: keras.Model) -> Iterator[None]:
    """Swaps an unbuilt optimizer for a copy, since a trace would build it for these weights."""
    own = getattr(model, "optimizer", None)
    seeds = random.getstate()  # Keras draws its default seeds from Python's generator
    try:
        if own is not None and not own.built:
            model.optimizer = own.from_config(own.get_config())
        yield
    finally:
        random.setstate(seeds)
        if own is not None:
            model.optimizer = own


def take_turns(steps: Mapping[str, Callable[[], Any]], seconds: float) -> dict[str, float]:
    """The median time of each step. They alternate for `seconds`, so all meet the same load."""
    samples: dict[str, list[float]] = {name: [] for name in steps}
    order = list(steps)
    end = time.perf_counter() + seconds
    while len(samples[order[0]]) < _FEWEST_ROUNDS or time.perf_counter() < end:
        for name in order:
            samples[name].append(_burst(steps[name]))
        order.append(order.pop(0))
    return {name: statistics.median(taken) for name, taken in samples.items()}


def _burst(step: Callable[[], Any]) -> float:
    start, calls = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < _BURST:
        step()
        calls += 1
    return elapsed / calls
