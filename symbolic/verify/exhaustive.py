"""Runs every float32 through the value and the first derivative.

Inputs go in blocks that share their upper 16 bits. On most blocks the reference is a straight line
to far below an ULP, and a line is cheap to compare with. A block is judged input by input, against
the estimate, where it is not, or where the line leaves room for a new worst error.
"""

import hashlib
import json
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypedDict

import numpy as np

from ..language.spec import Formula
from . import contract
from .compiled import measurement
from .contract import FLOAT32, Expected, ulp
from .estimate import estimate
from .results import Result, Status, quantity
from .samples import Case, settings

WORST = Path(__file__).with_name("worst.json")
BLOCKS = 1 << 16

_SIZE = 1 << 16
_PART = 1 << 14  # so that the estimate's temporaries stay in the cache
_STEPS = np.arange(_SIZE, dtype=np.uint32)
_RAMP = _STEPS.astype(np.float64)
_PROBES = np.array([0, 7919, 21011, 32771, 46349, 58111, _SIZE - 1], np.uint32)
_RESOLUTION = 0.005  # in ULP: how far a line, or the estimate, may be from the truth
_FLOOR, _LARGEST = contract.FLOORS[FLOAT32], float(np.finfo(np.float32).max)

# Writes an order's results for some inputs into the third argument.
Run = Callable[[np.ndarray, int, np.ndarray], Any]


class Worst(TypedDict):
    error: float
    input: float


class Record(TypedDict):
    worst: dict[str, Worst]  # by quantity
    isa: str  # the instruction set that was measured
    digest: str  # of that kernel's results: see `digest`


def records() -> dict[str, Record]:
    """What was measured, by formula."""
    return json.loads(WORST.read_text()) if WORST.is_file() else {}


def published() -> dict[str, dict[str, Worst]]:
    """The worst error and its input, by formula and quantity."""
    return {name: record["worst"] for name, record in records().items()}


def known_inputs(formula: Formula) -> list[float]:
    return [worst["input"] for worst in published().get(formula.name, {}).values()]


def digest(run: Run) -> str:
    """Names a kernel by the bits of its value and slope on a million inputs, 16 in each block.

    It follows the arithmetic, and not how the source is spelt or where it lies.
    """
    count = 16 * BLOCKS
    steps = np.arange(count, dtype=np.uint64)
    # The multiplier scatters the low bits, so that no rounding is always exact.
    bits = steps << np.uint64(12) | (steps * np.uint64(2654435761) >> np.uint64(20)) % 4096
    inputs, got = bits.astype(np.uint32).view(np.float32), np.empty(count, np.float32)
    summed = hashlib.sha256()
    for order in (0, 1):
        run(inputs, order, got)
        summed.update(np.where(np.isnan(got), np.float32("nan"), got).tobytes())  # any NaN will do
    return summed.hexdigest()[:16]


@dataclass
class _Order:
    """The search for one order's worst input."""

    case: Case
    order: int
    error: float = -1.0
    input: float = math.nan
    result: float = math.nan

    def __post_init__(self) -> None:
        self.reference = estimate(self.case.formula, self.order, self.case.others)
        self.roots = self.case.roots(self.order)
        self.scratch = np.empty(_SIZE)
        bits = (np.arange(BLOCKS, dtype=np.uint32) << 16)[:, None] + _PROBES
        with np.errstate(all="ignore"):
            points = bits.view(np.float32).astype(np.float64)
            values = self.reference(points)
            start, slope = values[:, 0], (values[:, -1] - values[:, 0]) / (_SIZE - 1)
            unit = ulp(np.abs(values).min(1), FLOAT32)
            bend = np.abs(values - start[:, None] - slope[:, None] * _PROBES).max(1)
            is_plain = np.isfinite(points).all(1) & ((values > 0).all(1) | (values < 0).all(1))
            is_plain |= np.isfinite(points).all(1) & (values == 0).all(1)
            for kink in self.case.kinks:
                is_plain &= (points.min(1) > kink) | (points.max(1) < kink)
            if math.isfinite(self.case.formula.domain[1]):  # it may ripple between the probes
                is_plain &= np.abs(points[:, 0]) < self.case.scale
            self.is_tiny = is_plain & (np.abs(values).max(1) < _FLOOR / 1.1)
            self.overflows = is_plain & (np.abs(values).min(1) > 4 * _LARGEST)
            self.is_line = is_plain & (bend < _RESOLUTION / 2 * unit)
            self.is_line &= np.abs(values).max(1) < _LARGEST
        self.is_cheap = self.is_line | self.is_tiny | self.overflows
        self.lines = list(zip(start.tolist(), slope.tolist(), unit.tolist(), strict=True))

    def take(
        self, block: int, inputs: np.ndarray, got: np.ndarray, low: float, high: float
    ) -> None:
        if not self._is_harmless(block, got, low, high):
            for start in range(0, inputs.size, _PART):
                self._judge(inputs[start : start + _PART], got[start : start + _PART])

    def _is_harmless(self, block: int, got: np.ndarray, low: float, high: float) -> bool:
        start, slope, unit = self.lines[block]
        if not self.is_cheap[block] or got.size < _SIZE:
            return False
        if self.is_tiny[block]:
            return low > -2 * _FLOOR and high < 2 * _FLOOR
        if self.overflows[block]:
            return low == high == math.copysign(math.inf, start)
        room = (self.error + _RESOLUTION / 2) * unit
        ends = start, start + slope * (_SIZE - 1)
        if high - min(ends) <= room and max(ends) - low <= room:
            return True
        gaps = np.subtract(got, np.multiply(_RAMP, slope, self.scratch), self.scratch)
        return bool(gaps.max() - start <= room and start - gaps.min() <= room)

    def _judge(self, inputs: np.ndarray, got: np.ndarray) -> None:
        points = inputs.astype(np.float64)
        wanted = self.reference(points)
        # Over the power of two below it, which is the float with its mantissa cleared.
        binade = (wanted.view(np.uint64) & np.uint64(0x7FF << 52)).view(np.float64)
        rough = np.abs(got - wanted) / np.maximum(binade, _FLOOR)
        limit = self.error * 2.0**-23
        if rough.max() <= limit and self.error >= 0 and binade.min() >= _FLOOR:
            return
        errors = Expected(wanted, 0.0, self.roots.magnitudes(points)).errors(got, FLOAT32)
        errors[np.isin(points, self.case.rounded_kinks)] = 0
        if errors[index := errors.argmax()] > self.error:
            self.error, self.input, self.result = errors[index], points[index], float(got[index])

    def conclude(self, target: str) -> Result:
        """The worst input is judged again, exactly."""
        point, formula = np.array([self.input]), self.case.formula
        exact = self.case.exact(point, [self.order])[self.order]
        error = exact.errors(np.array([self.result]), FLOAT32)[0]
        bound = contract.bound(formula, self.order, FLOAT32, is_native=True)
        where = f"x = {float(self.input)!r}: {self.result!r} for {float(exact.high[0])!r}"
        found = measurement(
            formula.name, target, FLOAT32, quantity(self.order), error, bound, where
        )
        found = replace(found, claim=f"{found.claim} on every input", input=float(self.input))
        if error != self.error and abs(error - self.error) > 2 * _RESOLUTION:
            complaint = f"the estimate gave {self.error:.3g} ULP, not {found.detail}"
            return replace(found, status=Status.FAILED, detail=complaint)
        return found


def check_every_float32(
    formula: Formula, target: str, run: Run, blocks: Iterable[int] = range(BLOCKS)
) -> list[Result]:
    """At default parameters. Inputs outside a stated domain must only give finite results."""
    case = Case(formula, FLOAT32, next(settings(formula)))
    orders = [_Order(case, order) for order in (0, 1)]
    least, most = contract.allowed_values(formula, FLOAT32)
    bits, got = np.empty(_SIZE, np.uint32), np.empty(_SIZE, np.float32)
    inputs, fault = bits.view(np.float32), ""
    is_cheap = (orders[0].is_cheap & orders[1].is_cheap).tolist()
    with np.errstate(all="ignore"):
        # The hard blocks come first, so that the worst error is high when the lines are tried.
        for block in sorted(blocks, key=is_cheap.__getitem__):
            np.add(_STEPS, np.uint32(block << 16), bits)
            first, last = sorted((float(inputs[0]), float(inputs[-1])))
            for search in orders:
                run(inputs, search.order, got)
                low, high = float(got.min()), float(got.max())
                if math.isnan(first + last):
                    fault = fault or _special_fault(search, inputs, got)
                    continue
                if search.order == 0 and (low < least or high > most):
                    index = int(got.argmin() if low < least else got.argmax())
                    fault = fault or f"{float(got[index])!r} at x = {float(inputs[index])!r}"
                if formula.domain[0] <= first and last <= formula.domain[1]:
                    search.take(block, inputs, got, low, high)
                    continue
                if not math.isfinite(high - low):
                    fault = fault or f"a result is not finite between x = {first!r} and {last!r}"
                if first <= formula.domain[1] and last >= formula.domain[0]:
                    inside = (inputs >= formula.domain[0]) & (inputs <= formula.domain[1])
                    search.take(block, inputs[inside], got[inside], low, high)
    claim = f"every float32 on {target} keeps to the range, to NaN and to the limits"
    status = Status.FAILED if fault else Status.NUMERICAL
    special = Result(formula.name, "accuracy", claim, status, fault)
    return [*(search.conclude(target) for search in orders), special]


def _special_fault(search: _Order, inputs: np.ndarray, got: np.ndarray) -> str:
    """For a block of NaNs, which may start with an infinity."""
    if not np.isnan(got[np.isnan(inputs)]).all():
        return f"the {quantity(search.order)} of a NaN is not NaN"
    if np.isinf(inputs[0]):
        limit = search.case.exact(inputs[:1], [search.order])[search.order]
        if not np.isnan(limit.high[0]) and limit.errors(got[:1], FLOAT32)[0] > 1:
            return f"the {quantity(search.order)} at {inputs[0]} is {got[0]}, not {limit.high[0]}"
    return ""
