"""How a check ends, and the time limit that it runs under."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

import sympy as sp

from ..language.time_limit import OutOfTime, time_limit

SECONDS_PER_CHECK = 20.0

# An order of derivative in x, or the other operand of a first derivative.
type Which = int | sp.Symbol


class Status(StrEnum):
    PROVED = "proved"
    NUMERICAL = "checked numerically"
    UNDECIDED = "undecided"  # the reference could not tell, which says nothing about the code
    FAILED = "failed"


type Verdict = tuple[Status, str]


@dataclass(frozen=True)
class Result:
    function: str
    group: str  # "identity", "property", "accuracy" or "freshness"
    claim: str
    status: Status
    detail: str = ""  # for a failure, the counterexample
    # The rest describe a measurement.
    target: str | None = None
    dtype: str | None = None
    quantity: str | None = None
    error: float | None = None  # the worst, in ULP
    bound: float | None = None
    input: float | None = None  # the x that shows it

    @property
    def failed(self) -> bool:
        return self.status is Status.FAILED

    def __str__(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        return f"{self.function}: {self.claim}: {self.status}{detail}"


def quantity(which: Which) -> str:
    if isinstance(which, int):
        return ("value", "1st derivative", "2nd derivative", "3rd derivative")[which]
    return f"derivative in {which}"


def decide(function: str, group: str, claim: str, check: Callable[[], Verdict]) -> Result:
    """The check's verdict, or a failure if it takes too much processor time."""
    try:
        with time_limit(SECONDS_PER_CHECK):
            verdict = check()
    except OutOfTime:
        verdict = Status.FAILED, f"undecided: SymPy ran out of its {SECONDS_PER_CHECK:g} s"
    return Result(function, group, claim, *verdict)
