"""One application of an activation, recorded so that it can be repeated on other inputs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow.standard import Tensor
from tfacts.core.entry import Entry
from tfacts.core.forms import Forms, Gate, Row


@dataclass
class Call:
    name: str
    forms: type[Forms] | None  # None for a hand-written function
    inputs: list[Tensor]  # a gate may have two: its signal, then its gate
    again: Callable[..., Tensor]  # the same function and settings, on other inputs
    split_axis: int = -1
    parameters: tuple[Any, ...] = ()
    unit_axis: int = -1
    output: Tensor = field(init=False)

    @classmethod
    def of(cls, entry: Entry, *others: Any) -> Call:
        return cls(entry.name, next(iter(entry.variants.values())).general, *others)

    @property
    def is_gate(self) -> bool:
        return self.forms is not None and issubclass(self.forms, Gate)

    @property
    def mixes_units(self) -> bool:
        """Whether an output depends on several units, as in softmax."""
        return issubclass(self.forms, Row) if self.forms else not self._acts_elementwise()

    @property
    def needs_whole_batch(self) -> bool:
        """Whether a parameter may differ from example to example, so that the shape must stay."""
        rank = self.inputs[0].shape.rank
        return any(len(getattr(value, "shape", ())) == rank for value in self.parameters)

    @property
    def argument(self) -> Tensor:
        """What goes through the curve: the input, or its gate."""
        if self.is_gate and len(self.inputs) == 1:
            return tf.split(self.inputs[0], 2, self.split_axis)[1]
        return self.inputs[-1]

    def curve(self, argument: Tensor) -> Tensor:
        """The function of one variable: for a gate, at a signal of 1."""
        if not self.is_gate:
            return self.again(argument)
        pair = [tf.ones_like(argument), argument]
        return self.again(*pair if len(self.inputs) == 2 else [tf.concat(pair, self.split_axis)])

    def _acts_elementwise(self) -> bool:
        """Tests whether an upstream gradient of 0 at an element gives a gradient of 0 there."""
        (like,) = self.inputs
        if self.output.shape != like.shape:
            return False
        random = np.random.default_rng(0)
        x = tf.cast(random.normal(size=like.shape), like.dtype)
        is_chosen = random.random(like.shape) < 0.5
        with tf.GradientTape(watch_accessed_variables=False) as tape:
            tape.watch(x)
            y = self.again(x)
        gradient = tape.gradient(y, x, tf.cast(is_chosen, y.dtype), "zero")
        return not (np.abs(np.asarray(gradient, float)[~is_chosen]) > 0).any()
