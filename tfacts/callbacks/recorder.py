"""Names and collects the activations that one eager forward pass calls."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import keras
import tensorflow as tf

from tfacts.callbacks.calls import Call


@dataclass
class _Visit:
    """A layer whose `call` is running."""

    layer: keras.layers.Layer
    counts: Counter[str] | None  # as they were on entry, if the layer loops over time steps

    def covers(self, layer: keras.layers.Layer) -> bool:
        """Whether that is this same layer, or the inner model that a Sequential hides."""
        is_hidden = isinstance(self.layer, keras.Sequential) and layer not in self.layer.layers
        return layer is self.layer or is_hidden


class Recorder:
    """Collects calls by name, such as `block/dense/relu`, and has the tape watch their inputs."""

    def __init__(self, tape: tf.GradientTape) -> None:
        self.calls: dict[str, list[Call]] = {}
        # The functions that an activation is made of are not recorded as activations themselves.
        self.is_in_activation = False
        self._tape = tape
        self._path: list[_Visit] = []
        self._counts: Counter[str] = Counter()

    @contextmanager
    def inside(self, operation: keras.Operation) -> Iterator[None]:
        """Adds a layer to the path that names the calls."""
        path = self._path
        parent = path[-1] if path else None
        if isinstance(operation, keras.layers.Layer) and not (parent and parent.covers(operation)):
            if parent and parent.counts is not None:
                self._counts = parent.counts.copy()  # time steps share their names
            loops = isinstance(operation, (keras.layers.RNN, keras.layers.TimeDistributed))
            self._path = [*path, _Visit(operation, self._counts.copy() if loops else None)]
        try:
            yield
        finally:
            self._path = path

    def run(self, call: Call, compute: Callable[[], Any]) -> Any:
        """Computes an activation, and keeps the call if it turned floats into other floats."""
        if not all(map(_has_values, call.inputs)):
            return compute()
        self._tape.watch(call.inputs)
        self.is_in_activation = True
        try:
            call.output = compute()
        finally:
            self.is_in_activation = False
        if _has_values(call.output) and call.output is not call.inputs[0]:
            self._keep(call)
        return call.output

    def _keep(self, call: Call) -> None:
        # An RNN runs each of its stacked cells once, directly, only to make their dropout masks.
        for outer, inner in pairwise(visit.layer for visit in self._path):
            if inner in getattr(getattr(outer, "cell", None), "cells", ()):
                return
        layer = self._path[-1].layer if self._path else None
        layout = getattr(layer, "data_format", keras.config.image_data_format())
        if layout == "channels_first" and call.output.shape.rank > 2:
            call.unit_axis = 1
        name = "/".join([*(visit.layer.name for visit in self._path[1:]), call.name])
        self._counts[name] += 1
        count = self._counts[name]
        self.calls.setdefault(name if count == 1 else f"{name}#{count}", []).append(call)


def _has_values(x: Any) -> bool:
    return (
        isinstance(x, tf.Tensor)
        and not tf.is_symbolic_tensor(x)
        and x.dtype.is_floating
        and x.shape.rank > 0
        and x.shape.num_elements() > 0
    )
