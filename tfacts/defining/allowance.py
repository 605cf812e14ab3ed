"""What loading one `.keras` file may spend on its formulas, since it may come from anyone."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import monotonic

from keras.src.saving import serialization_lib

from tfacts.symbolic.language.notation import FormulaError

MOST_FORMULAS = 32  # that are not in the cache yet
MOST_SECONDS = 600


@dataclass
class _Spent:
    formulas: set[str] = field(default_factory=set)
    seconds: float = 0.0
    since: float = 0.0  # when the present formula began


_spent: ContextVar[_Spent | None] = ContextVar("spent", default=None)


@contextlib.contextmanager
def charged() -> Iterator[None]:
    """Charges the work inside to the file that Keras is loading, if it is loading one."""
    # Keras keeps a table of shared objects for just as long as it reads one file's config.
    if not serialization_lib.get_shared_object(_Spent):
        serialization_lib.record_object_after_deserialization(_Spent(), _Spent)
    spent = serialization_lib.get_shared_object(_Spent)
    if not spent:
        yield
        return
    spent.since = monotonic()
    try:
        with _spent.set(spent):
            seconds_left()
            yield
    finally:
        spent.seconds += monotonic() - spent.since


def count_new_formula(name: str) -> None:
    if spent := _spent.get():
        spent.formulas.add(name)
        if len(spent.formulas) > MOST_FORMULAS:
            raise _refusal(f"has more than {MOST_FORMULAS} new formulas")


def seconds_left() -> float:
    """Raises FormulaError if there are none."""
    if not (spent := _spent.get()):
        return float("inf")
    left = MOST_SECONDS - spent.seconds - (monotonic() - spent.since)
    if left <= 0:
        raise _refusal(f"needs more than {MOST_SECONDS} s to build its formulas")
    return left


def _refusal(fault: str) -> FormulaError:
    return FormulaError(
        f"this file {fault}, which is the limit for one load. If you trust it, load it again, "
        "since what was built is kept, or call tfacts.define on its formulas first"
    )
