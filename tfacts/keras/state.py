"""Whether the switch is on, for the process and for the layer that a thread is running."""

import itertools
import threading
import weakref
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from tfacts.keras.report import Report


class Position(NamedTuple):
    is_on: bool
    since: int  # a layer that was accelerated after this is on, whatever `is_on` says


class Accelerated(NamedTuple):
    since: int
    report: Report


class _Thread(threading.local):
    """Each replica of a mirrored strategy has a thread, so each enters its own scopes."""

    layer: Any = None  # the innermost that is running
    report: Report | None = None  # of the accelerated model that is running
    is_suspended = False
    sigmoids: tuple[Any, ...] = ()  # that may be part of a clamped SwiGLU
    moments: Any = None  # the last that a batch norm computed


_clock = itertools.count(1)
_accelerated: weakref.WeakKeyDictionary[Any, Accelerated] = weakref.WeakKeyDictionary()
position = Position(False, 0)
version = 0  # changes whenever the answer of `on_among` may
thread = _Thread()


def move(to: Position | bool) -> Position:
    """Sets the switch, and returns where it was."""
    global position, version
    before, version = position, next(_clock)
    position = Position(to, version) if isinstance(to, bool) else to
    return before


def accelerate(layers: Iterable[Any], report: Report) -> None:
    global version
    since = next(_clock)
    _accelerated.update(dict.fromkeys(layers, Accelerated(since, report)))
    version = next(_clock)


def report_of(layer: Any) -> Report | None:
    """None unless the layer is accelerated, and has not been switched off since."""
    found = _accelerated.get(layer) if _accelerated else None
    return found.report if found and (position.is_on or found.since > position.since) else None


def on_among(layers: Iterable[Any]) -> tuple[int, ...]:
    """The indices of the layers for which the switch is on."""
    return tuple(j for j, layer in enumerate(layers) if position.is_on or report_of(layer))


def is_on() -> bool:
    """Whether the switch is on for the code that this thread is running."""
    return (position.is_on or thread.report is not None) and not thread.is_suspended


@contextmanager
def suspended() -> Iterator[None]:
    """Turns the switch off for this thread alone."""
    before, thread.is_suspended = thread.is_suspended, True
    try:
        yield
    finally:
        thread.is_suspended = before


class Running:
    """The scope of a layer's call, or of a model's step."""

    def __init__(self, layer: Any) -> None:
        self._layer = layer

    def __enter__(self) -> None:
        self._before = thread.layer, thread.report
        thread.layer = self._layer
        if thread.report is None:
            thread.report = report_of(self._layer)

    def __exit__(self, *error: object) -> None:
        thread.layer, thread.report = self._before
