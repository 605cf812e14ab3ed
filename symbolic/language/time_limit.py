"""Stops SymPy, which has no limit on its own time."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class OutOfTime(BaseException):
    """Not an Exception, which SymPy would catch in places."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises `OutOfTime` after that much processor time, or never if it is 0.

    Python delivers signals only to the main thread, and Windows has no such timer. There the work
    has no limit but that of its process.
    """
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def expire(*_: object) -> None:
        raise OutOfTime

    handler = signal.signal(signal.SIGVTALRM, expire)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, handler)
