"""Finds the activations that one eager forward pass calls.

A layer's `call` may apply a function that no attribute of the model reveals. Python's tracing hook
sees every call on this thread, however the function was imported, and leaves the model untouched.
"""

import inspect
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any

import keras
import tensorflow as tf

from tfacts import activations
from tfacts.backends.tensorflow import dispatch
from tfacts.backends.tensorflow.standard import Tensor
from tfacts.core.entry import Entry
from tfacts.core.forms import Gate, Row
from tfacts.generated import entries


@dataclass
class Call:
    """One application of an activation."""

    entry: Entry
    inputs: list[Tensor]  # a gate may have two: its signal, then its gate
    again: Callable[..., Tensor]  # the same function and settings, on other inputs
    split_axis: int = -1
    parameters: tuple[Any, ...] = ()
    unit_axis: int = -1
    output: Tensor = field(init=False)

    def is_a(self, kind: type) -> bool:
        return issubclass(next(iter(self.entry.variants.values())).general, kind)

    @property
    def is_row(self) -> bool:
        return self.is_a(Row)

    @property
    def needs_whole_batch(self) -> bool:
        """Whether a parameter may differ from example to example, so that the shape must stay."""
        rank = self.inputs[0].shape.rank
        return any(len(getattr(value, "shape", ())) == rank for value in self.parameters)

    @property
    def argument(self) -> Tensor:
        """What goes through the curve: the input, or its gate."""
        if self.is_a(Gate) and len(self.inputs) == 1:
            return tf.split(self.inputs[0], 2, self.split_axis)[1]
        return self.inputs[-1]

    def curve(self, argument: Tensor) -> Tensor:
        """The function of one variable: for a gate, at a signal of 1."""
        if not self.is_a(Gate):
            return self.again(argument)
        pair = [tf.ones_like(argument), argument]
        return self.again(*pair if len(self.inputs) == 2 else [tf.concat(pair, self.split_axis)])


def _code(function: Any) -> CodeType:
    return inspect.unwrap(function).__code__


@cache
def _functions() -> dict[CodeType, tuple[Any, Entry | None]]:
    """Keras's and TensorFlow's activations, and the routes of tfacts's, which name their entry."""
    found: dict[CodeType, tuple[Any, Entry | None]] = {
        _code(route): (route, None)
        for route in (dispatch.elementwise, dispatch.random, dispatch.gate, dispatch.row)
    }
    for name in activations.__all__:
        entry = getattr(entries, getattr(activations, name).__name__)
        for module in (keras.activations, keras.ops, tf.nn):
            if function := getattr(module, name, None):
                found[_code(function)] = function, entry
    return found


def _entry_of(operation: type) -> Entry | None:
    """Keras names its activation layers and operations as the functions, but in camel case."""
    if not operation.__module__.startswith("keras."):
        return None
    names = {name.replace("_", ""): name for name in entries.__all__}
    name = names.get(operation.__name__.lower())
    return getattr(entries, name) if name else None


def _function_call(frame: FrameType, function: Any, entry: Entry | None) -> Call:
    code = frame.f_code
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    given = {name: frame.f_locals[name] for name in names}
    operands = [names[0] if entry else "x", *["gate"] * (given.get("gate") is not None)]
    if "training" in given:
        given["training"] = False  # draw no more random numbers

    def again(*inputs: Tensor) -> Tensor:
        return function(**given | dict(zip(operands, inputs, strict=True)))

    inputs = [given[name] for name in operands]
    parameters = given.get("values", ())
    return Call(entry or given["entry"], inputs, again, given.get("axis", -1), parameters)


@dataclass
class _Visit:
    """A layer whose `call` is running."""

    frame: FrameType
    layer: keras.layers.Layer
    counts: Counter[str] | None  # as they were on entry, if the layer loops over time steps

    def covers(self, layer: keras.layers.Layer) -> bool:
        """Whether that is this layer again: through `super()`, or as a Sequential's inner model."""
        is_hidden = isinstance(self.layer, keras.Sequential) and layer not in self.layer.layers
        return layer is self.layer or is_hidden


class Recorder:
    """Collects calls by name, such as `block/dense/relu`, and has the tape watch their inputs."""

    def __init__(self, tape: tf.GradientTape) -> None:
        self.calls: dict[str, list[Call]] = {}
        self._tape = tape
        self._functions = _functions()
        self._path: list[_Visit] = []
        self._counts: Counter[str] = Counter()
        self._open: tuple[FrameType, Call] | None = None

    @contextmanager
    def recording(self) -> Iterator[None]:
        previous = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(previous)

    def _on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if self._open:  # what an activation is made of is not an activation
            return None
        if code.co_name in ("call", "quantized_call"):
            self._enter(frame, frame.f_locals.get("self"))
        elif code in self._functions:
            self._begin(frame, _function_call(frame, *self._functions[code]))
        else:
            return None
        frame.f_trace_lines = False
        return self._on_return

    def _enter(self, frame: FrameType, operation: Any) -> None:
        parent = self._path[-1] if self._path else None
        if isinstance(operation, keras.layers.Layer) and not (parent and parent.covers(operation)):
            if parent and parent.counts is not None:
                self._counts = parent.counts.copy()  # time steps share their names
            loops = isinstance(operation, (keras.layers.RNN, keras.layers.TimeDistributed))
            self._path.append(_Visit(frame, operation, self._counts.copy() if loops else None))
        if isinstance(operation, keras.Operation) and (entry := _entry_of(type(operation))):
            x = frame.f_locals[frame.f_code.co_varnames[1]]
            self._begin(frame, Call(entry, [x], operation.call, getattr(operation, "axis", -1)))

    def _begin(self, frame: FrameType, call: Call) -> None:
        if all(map(_has_values, call.inputs)):
            self._tape.watch(call.inputs)
            self._open = frame, call

    def _on_return(self, frame: FrameType, event: str, result: Any) -> Any:
        if event != "return":
            return self._on_return
        if self._open and self._open[0] is frame:
            call, self._open = self._open[1], None
            if _has_values(result) and result is not call.inputs[0]:
                call.output = result
                self._keep(call)
        if self._path and self._path[-1].frame is frame:
            self._path.pop()
        return None

    def _keep(self, call: Call) -> None:
        # An RNN runs each of its stacked cells once, directly, only to make their dropout masks.
        for outer, inner in pairwise(visit.layer for visit in self._path):
            if inner in getattr(getattr(outer, "cell", None), "cells", ()):
                return
        layer = self._path[-1].layer if self._path else None
        layout = getattr(layer, "data_format", keras.config.image_data_format())
        if layout == "channels_first" and call.output.shape.rank > 2:
            call.unit_axis = 1
        name = "/".join([*(visit.layer.name for visit in self._path[1:]), call.entry.name])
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
