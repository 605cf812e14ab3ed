"""`tfacts.profile`: what one model gains from the switch. It may import the rest of `keras`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import keras
import numpy as np

from ..report import Report
from ..switch import disable, enable
from . import batches, steps, timeline

_SECONDS = 5.0  # of timing, unless three steps of each kind take longer


@dataclass(frozen=True, repr=False)
class Profile:
    """One step of a model, with the switch off and on. Times are in seconds."""

    step: str  # "training" or "prediction"
    batch_size: int
    off: float
    on: float
    parts_off: Mapping[str, float]  # where the time goes: products, activations, norms and so on
    parts_on: Mapping[str, float]
    max_difference: float  # the largest absolute difference between the predictions
    report: Report  # what the switch replaced, and what it left and why

    @property
    def speedup(self) -> float:
        """How many times faster the step is with the switch on."""
        return self.off / self.on

    def __repr__(self) -> str:
        rows = {part: (off, self.parts_on[part]) for part, off in self.parts_off.items()}
        rows["whole step"] = (self.off, self.on)
        return "\n".join(
            [
                f"A {self.step} step on a batch of {self.batch_size} runs {self.speedup:.2f} times"
                " as fast with tfacts.",
                "",
                f"{'milliseconds':14}{'off':>10}{'on':>10}",
                *(
                    f"{name:14}{1e3 * off:10.2f}{1e3 * on:10.2f}"
                    for name, (off, on) in rows.items()
                    if off or on
                ),
                "",
                str(self.report),
                f"Largest difference in the outputs: {self.max_difference:.2g}",
            ]
        )


def profile(model: keras.Model, x: Any, y: Any = None, *, batch_size: int | None = None) -> Profile:
    """Times a step of `model` with the switch off and on.

    The weights, optimizer, metrics, seeds and the switch itself are left as they were.

    Args:
        model: A Keras model. To time training, it must be compiled.
        x: Inputs, as for `fit`: arrays, or a `tf.data.Dataset` or `PyDataset` of batches.
        y: Targets. With them a training step is timed, and without them a prediction.
        batch_size: How many of the examples make the batch. By default up to 512 examples are
            one batch, and more are a data set, of which 32 are taken, as in `fit`.

    Returns:
        A `Profile`. Print it, or read its `speedup` and `max_difference`.

    Example:
        >>> print(tfacts.profile(model, x_train, y_train))
    """
    if not isinstance(model, keras.Model):
        raise TypeError(f"profile takes a Keras model, not {type(model).__name__}")
    batch = batches.first(x, y, batch_size)
    is_training = len(batch) > 1
    _check(model, is_training)
    if not model.built:
        model(batch[0])

    def off_and_on(method: Any) -> dict[str, steps.Step]:
        return {
            name: steps.Step(method, batch, switch, xla=bool(model.jit_compile))
            for name, switch in (("off", disable), ("on", enable))
        }

    with steps.spare_optimizer(model):
        predicting = off_and_on(model.predict_step)
        timed = off_and_on(model.train_step) if is_training else predicting
        outputs = [step.trial() for step in predicting.values()]
        with steps.restoring(*timed.values()):
            for step in timed.values():
                step()  # the first call optimises the graph
            times = steps.take_turns(timed, _SECONDS)
            parts = {
                name: timeline.by_part(timeline.op_times(step, times[name]), model)
                for name, step in timed.items()
            }
    return Profile(
        step="training" if is_training else "prediction",
        batch_size=batches.size(batch),
        off=times["off"],
        on=times["on"],
        parts_off=parts["off"],
        parts_on=parts["on"],
        max_difference=largest_difference(*outputs),
        report=timed["on"].report,
    )


def _check(model: keras.Model, is_training: bool) -> None:
    if is_training and getattr(model, "optimizer", None) is None:
        raise ValueError("Compile the model to time its training, or omit y to time a prediction.")
    if model.run_eagerly:
        raise ValueError("profile times a traced step, but this model has run_eagerly=True.")
    if model.distribute_strategy.num_replicas_in_sync > 1:
        raise ValueError("profile times one replica: build the model outside the strategy's scope.")


def largest_difference(first: Any, second: Any) -> float:
    """The largest absolute difference of two nests of tensors. NaN if only one has a NaN."""
    gaps = [0.0]
    for pair in zip(keras.tree.flatten(first), keras.tree.flatten(second), strict=True):
        if pair[0] is not None and pair[0].dtype != "string":
            a, b = (keras.ops.convert_to_numpy(tensor) for tensor in pair)
            differs = (a != b) & ~(np.isnan(a) & np.isnan(b))
            wide = np.complex128 if np.iscomplexobj(a) else np.float64
            gaps.append(np.abs(a[differs].astype(wide) - b[differs].astype(wide)).max(initial=0))
    return float(np.max(gaps))
