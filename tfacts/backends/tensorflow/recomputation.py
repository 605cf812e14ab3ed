"""Gives a random draw the same outcome when `tf.recompute_grad` runs its function again.

TensorFlow has no hook for this, so the two runs are recognised on the stack. They share one
dictionary of keyword arguments, which identifies the call.
"""

import sys
from collections.abc import Callable
from typing import Any

from tfacts.backends.tensorflow import private_tf

_FIRST_RUN = "recompute_grad.<locals>.inner"
_SECOND_RUN = f"{_FIRST_RUN}.<locals>.grad_wrapper.<locals>.inner_recompute_grad"

_calls: dict[int, tuple[dict[str, Any], list[Any]]] = {}  # each call's keywords and outcomes


def same_each_time(draw: Callable[[], Any]) -> Any:
    first_runs, outcome = [], None
    for frame in private_tf.frames():
        if frame.f_code.co_qualname == _FIRST_RUN:
            first_runs.append(_outcomes(frame.f_locals["kwargs"]))
        elif frame.f_code.co_qualname == _SECOND_RUN:
            tape = vars(frame.f_locals["t"])  # it lasts as long as this run
            replay = tape.setdefault("tfacts_replay", iter(_outcomes(frame.f_locals["kwargs"])))
            outcome = next(replay, None)
            break
    if outcome is None:
        outcome = draw()
    for outcomes in first_runs:
        outcomes.append(outcome)
    return outcome


def _outcomes(keywords: dict[str, Any]) -> list[Any]:
    for key, call in list(_calls.items()):
        if sys.getrefcount(call[0]) <= 2:  # TensorFlow has let go; a dict takes no weak reference
            _calls.pop(key, None)
    return _calls.setdefault(id(keywords), (keywords, []))[1]
