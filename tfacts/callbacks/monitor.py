"""The callback that takes readings during `fit`, or in a training loop of your own."""

import numbers
import operator
import os
from typing import TYPE_CHECKING, Any

import keras
import numpy as np
import tensorflow as tf

from tfacts.callbacks.problems import Problem, describe, find
from tfacts.callbacks.readings import Loss, Reading, read

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class ActivationMonitor(keras.callbacks.Callback):
    """Finds dead, saturated, vanishing and exploding activations, and leaves training unchanged.

    Args:
        x: Inputs for the model: an array or tensor, or a list or dict of them.
        y: Their targets. Gradients are measured only if these are given.
        examples: At most this many, evenly spaced, make up the sample batch.
        every: The number of epochs between readings. The first and last are always read.
        loss: A function of the targets and the predictions, in place of the compiled loss.

    Attributes:
        history: For each activation, in the order of calling, a list of `Reading`s.

    Example:
        monitor = tfacts.callbacks.ActivationMonitor(x, y)
        model.fit(x, y, epochs=5, callbacks=[monitor])
        print(monitor.report())
    """

    def __init__(
        self,
        x: Any,
        y: Any = None,
        *,
        examples: int = 128,
        every: int = 1,
        loss: Loss | None = None,
    ) -> None:
        super().__init__()
        for name, value in (("examples", examples), ("every", every)):
            if not isinstance(value, numbers.Integral) or value < 1:
                raise ValueError(f"`{name}` must be a positive integer, not {value!r}")
        if loss is not None and not callable(loss):
            raise TypeError(f"`loss` must be a function of targets and predictions, not {loss!r}")
        self.history: dict[str, list[Reading]] = {}
        self._x, self._y = _sample(x, y, examples)
        self._every, self._loss = every, loss
        self._epochs: list[int] = []  # those that were read
        self._trained: int | None = None

    def on_train_begin(self, logs: Any = None) -> None:
        self._trained = None

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        if self._trained is not None:
            return
        # A fit that resumes with `initial_epoch` continues the history; another replaces it.
        self._forget_from(epoch)
        self._trained = epoch
        # Building the model here would draw its initial weights in another order.
        if self.model.built:
            self.record(self.model, epoch)

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        self._trained = epoch + 1
        if self._trained % self._every == 0 or not self._epochs:
            self.record(self.model, self._trained)

    def on_train_end(self, logs: Any = None) -> None:
        if self._trained is not None and self._trained not in self._epochs:
            self.record(self.model, self._trained)

    def record(self, model: keras.Layer, epoch: int | None = None) -> None:
        """Takes a reading now. Call it from a training loop of your own, outside `tf.function`.

        Args:
            model: A Keras model or layer that has been built.
            epoch: The reading's number, by default one more than the last. It replaces any
                readings from that number on.
        """
        if not isinstance(model, keras.Layer):
            raise TypeError(f"`model` must be a Keras model or layer, not {type(model).__name__}")
        if not model.built:
            raise ValueError("the model has no weights yet: call it once before a reading")
        if not tf.executing_eagerly():
            raise RuntimeError("a reading runs eagerly: call `record` outside `tf.function`")
        epoch = max(self._epochs, default=-1) + 1 if epoch is None else operator.index(epoch)
        readings = read(model, self._x, self._y, epoch, self._loss)
        self._forget_from(epoch)
        for name, reading in readings.items():
            self.history.setdefault(name, []).append(reading)
        self._epochs.append(epoch)

    def _forget_from(self, epoch: int) -> None:
        self._epochs = [one for one in self._epochs if one < epoch]
        kept = {name: [r for r in past if r.epoch < epoch] for name, past in self.history.items()}
        self.history = {name: past for name, past in kept.items() if past}

    def _epoch(self, epoch: int | None) -> int:
        if not self._epochs:
            raise RuntimeError(
                "there are no readings yet: add the monitor to `fit`, or call `record`"
            )
        if epoch is not None and epoch not in self._epochs:
            raise ValueError(f"epoch {epoch!r} has no reading; these have: {self._epochs}")
        return self._epochs[-1] if epoch is None else epoch

    def problems(self, epoch: int | None = None) -> list[Problem]:
        """What is wrong after that many epochs; by default, at the last reading."""
        epoch = self._epoch(epoch)
        return find(
            {name: r for name, past in self.history.items() for r in past if r.epoch == epoch}
        )

    def report(self, epoch: int | None = None) -> str:
        """Each sick activation, its problem and a remedy."""
        epoch = self._epoch(epoch)
        if not self.history:
            return "The model called no activation that the monitor knows."
        found = self.problems(epoch)
        unchecked = ["Pass `y` to check gradients too."] * (self._y is None)
        if not found:
            return " ".join([f"No problem found at epoch {epoch}.", *unchecked])
        sick = len({problem.name for problem in found})
        parts = [f"Problems in {sick} of {len(self.history)} activations at epoch {epoch}."]
        parts += describe(found)
        # An explosion often ends in dead units, and then only the first reading shows the cause.
        first = self._epochs[0]
        if gone := {p.kind for p in self.problems(first)} - {p.kind for p in found}:
            parts.append(f"Earlier: {', '.join(sorted(gone))}. See report(epoch={first}).")
        return "\n\n".join(parts + unchecked)

    def plot(self, path: str | os.PathLike[str] | None = None) -> Figure:
        """Draws each figure by activation and epoch, and saves that to `path` if one is given."""
        from tfacts.callbacks.picture import draw

        self._epoch(None)
        if not self.history:
            raise RuntimeError(self.report())
        figure = draw(self.history, self._epochs)
        if path is not None:
            figure.savefig(path)
        return figure


def _sample(x: Any, y: Any, examples: int) -> tuple[Any, Any]:
    arrays = tf.nest.flatten(x if y is None else (x, y))
    for array in arrays:
        if not len(getattr(array, "shape", ())):
            raise TypeError(
                f"`x` and `y` must be arrays or tensors, or lists or dicts of them, not "
                f"{type(array).__name__}. From a dataset, take a batch: `next(iter(dataset))`"
            )
    lengths = sorted({array.shape[0] for array in arrays})
    if len(lengths) != 1 or not lengths[0]:
        raise ValueError(f"`x` and `y` must hold one number of examples, above 0, not {lengths}")
    chosen = np.linspace(0, lengths[0] - 1, min(examples, lengths[0])).round().astype(int)

    def take(array: Any) -> Any:
        if tf.is_tensor(array):
            return tf.gather(array, chosen)
        taken = np.asarray(array)[chosen]
        return tf.constant(taken.astype(keras.config.floatx()) if taken.dtype == float else taken)

    return tf.nest.map_structure(take, x), None if y is None else tf.nest.map_structure(take, y)
