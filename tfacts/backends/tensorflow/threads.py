"""Makes the kernels use as many threads as TensorFlow was told to use."""

import functools
from typing import Any

import tensorflow as tf

from tfacts.backends.tensorflow import private_tf
from tfacts.core import threads

_open_sessions: dict[int, int] = {}  # the intra-op threads of each one that states a number


def follow_setting() -> None:
    """The setting may change until TensorFlow starts, so it is read before work begins."""
    in_sessions = min(_open_sessions.copy().values(), default=0)
    threads.limit(in_sessions or private_tf.intra_op_threads())


def watch_sessions() -> None:
    """TensorFlow does not tell an op its session's thread count, so each session reports it."""
    for kind in tf.compat.v1.Session, tf.compat.v1.InteractiveSession:
        _watch(kind)


def _watch(kind: Any) -> None:
    start, close = kind.__init__, kind.close

    @functools.wraps(start)
    def start_and_note(self: Any, target: Any = "", graph: Any = None, config: Any = None) -> None:
        start(self, target, graph, config)
        if config is not None and config.intra_op_parallelism_threads > 0:
            _open_sessions[id(self)] = config.intra_op_parallelism_threads
            follow_setting()

    @functools.wraps(close)
    def close_and_forget(self: Any) -> None:  # a session's finaliser calls it too
        if _open_sessions.pop(id(self), 0):
            follow_setting()
        close(self)

    kind.__init__, kind.close = start_and_note, close_and_forget
