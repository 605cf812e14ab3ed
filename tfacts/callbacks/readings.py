"""Runs a sample through a model, and measures each activation."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow.ops import working_dtype
from tfacts.backends.tensorflow.standard import Tensor
from tfacts.callbacks import hooks
from tfacts.callbacks.calls import Call
from tfacts.callbacks.recorder import Recorder

type Loss = Callable[[Any, Any], Tensor]

# A slope is flat below this fraction of the steepest one near 0. A leak of 0.01 is not flat.
FLAT = 0.005
_PROBES = (-1e4, -1.0, -0.1, 0.1, 1.0, 1e4)


@dataclass(frozen=True)
class Reading:
    """One activation's figures, after `epoch` epochs."""

    epoch: int
    dead: float | None  # the fraction of units that are switched off for every example
    saturated: float | None  # the fraction that are at a bound for most examples
    mean: float
    spread: float  # the standard deviation
    gradient: float | None  # the norm of one example's gradient at the activation's input
    gain: float | None  # that norm, over the one at the model's output
    is_output: bool


def read(
    model: keras.Layer, x: Any, y: Any, epoch: int, loss_of: Loss | None = None
) -> dict[str, Reading]:
    """A reading for each activation, by name. Without `loss_of`, the compiled loss is used."""
    examples = keras.tree.flatten(x)[0].shape[0]
    with _leaving_no_trace(), np.errstate(all="ignore"):
        with tf.GradientTape(watch_accessed_variables=False) as tape:
            recorder = Recorder(tape)
            with hooks.installed(model, recorder):
                predicted = model(x, training=True)
            # Summing over the examples gives each one's own gradient, which float16 can hold.
            loss = None if y is None else _mean_loss(model, x, y, predicted, loss_of) * examples
        groups = recorder.calls
        outputs = [one for one in keras.tree.flatten(predicted) if isinstance(one, tf.Tensor)]
        sources = {id(call.output): call.inputs[0] for calls in groups.values() for call in calls}
        # Cross-entropy bypasses a final sigmoid or softmax, so the gradient starts at its input.
        ends = [sources.get(id(output), output) for output in outputs]
        inputs = [[call.inputs for call in calls] for calls in groups.values()]
        at_end, *gradients = _gradient_sizes(tape, loss, [ends, *inputs], examples)

        readings = {}
        for (name, calls), gradient in zip(groups.items(), gradients, strict=True):
            values = np.concatenate([_array(call.output).ravel() for call in calls], dtype=float)
            readings[name] = Reading(
                epoch,
                *_flat_fractions(calls),
                mean=float(values.mean()),
                spread=float(values.std()),
                gradient=gradient,
                gain=gradient / at_end if gradient is not None and at_end else None,
                is_output=any(calls[-1].output is output for output in outputs),
            )
        return readings


def _mean_loss(model: Any, x: Any, y: Any, predicted: Any, loss_of: Loss | None) -> Tensor:
    if loss_of:
        return tf.reduce_mean(loss_of(y, predicted))
    if not getattr(model, "compiled", False):
        raise ValueError("gradients need a loss: compile the model, or give the monitor `loss=`")
    return model.compute_loss(x, y, predicted)


@contextmanager
def _leaving_no_trace() -> Iterator[None]:
    """Runs eagerly, and then discards updates to moving averages, metrics and random states."""
    was_eager = tf.config.functions_run_eagerly()
    python_state, numpy_state = random.getstate(), np.random.get_state()
    tf.config.run_functions_eagerly(True)
    try:
        with keras.StatelessScope(collect_losses=True):
            yield
    finally:
        tf.config.run_functions_eagerly(was_eager)
        random.setstate(python_state)
        np.random.set_state(numpy_state)


def _array(tensor: Tensor) -> np.ndarray:
    return np.asarray(tf.convert_to_tensor(tensor), working_dtype(tensor).as_numpy_dtype)


def _gradient_sizes(
    tape: tf.GradientTape, loss: Tensor | None, groups: list[Any], examples: int
) -> list[float | None]:
    """For each group of tensors, the root mean square of the norm of one example's gradient."""
    if loss is None:
        return [None] * len(groups)
    groups = [[t for t in tf.nest.flatten(group) if t.dtype.is_floating] for group in groups]
    squares = [
        [np.square(_array(one), dtype=float).sum() for one in group if one is not None]
        for group in tape.gradient(loss, groups)
    ]
    return [math.sqrt(sum(group) / examples) if group else None for group in squares]


def _slopes(call: Call, argument: np.ndarray) -> np.ndarray:
    tensor = tf.constant(argument)
    with tf.GradientTape(watch_accessed_variables=False) as tape:
        tape.watch(tensor)
        value = call.curve(tensor)
    return np.abs(tape.gradient(value, tensor, unconnected_gradients="zero"))


def _flat_fractions(calls: Sequence[Call]) -> tuple[float | None, float | None]:
    """The fractions of dead and of saturated units. A row function has no units of its own."""
    call = calls[0]
    if call.mixes_units:
        return None, None
    arguments = [_array(one.argument) for one in calls]
    far_left, *near, far_right = _probe(call, arguments[0])
    limit = FLAT * max(near)
    # Only a function that levels off at both ends saturates, and only on a side where it is
    # live at first: the left of relu6 is its off state.
    is_bounded = max(far_left, far_right) <= limit
    left, right = (is_bounded and slope > limit for slope in near[1:3])

    def by_unit(arrays: list[np.ndarray]) -> np.ndarray:
        moved = [np.moveaxis(array, call.unit_axis, -1) for array in arrays]
        return np.concatenate([m.reshape(-1, m.shape[-1] if m.ndim > 1 else 1) for m in moved])

    if call.needs_whole_batch:
        slopes = [_slopes(one, array) for one, array in zip(calls, arguments, strict=True)]
    else:
        slopes = [_slopes(call, np.concatenate(arguments))]
    argument, flat = by_unit(arguments), by_unit(slopes) <= limit
    at_bound = flat & (((argument < 0) & left) | ((argument > 0) & right))
    dead = (flat & ~at_bound).all(axis=0)
    return float(dead.mean()), float((at_bound.mean(axis=0) > 0.5).mean())


def _probe(call: Call, like: np.ndarray) -> list[float]:
    """The steepest slope of any unit at each probe."""
    if call.needs_whole_batch:
        return [_slopes(call, np.full_like(like, probe)).max() for probe in _PROBES]
    probes = np.multiply.outer(_PROBES, np.ones(like.shape[1:])).astype(like.dtype)
    return _slopes(call, probes).reshape(len(_PROBES), -1).max(axis=1).tolist()
