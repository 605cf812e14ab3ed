"""The inputs that hand-written code is tried on, and what its results may be there."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import sympy as sp

from tfacts.designing.verdict import Finding, Kind
from tfacts.symbolic.language.notation import FormulaError
from tfacts.symbolic.language.spec import Formula
from tfacts.symbolic.verify.calculus import kinks
from tfacts.symbolic.verify.contract import FLOAT32, FLOORS
from tfacts.symbolic.verify.reference import derivative, tabulate

_LARGEST = 1e30  # past this, training has failed whether or not a result overflows
_PERIODIC_REACH = 100.0  # further out, float32 rounds away too much of an angle
_BODY = 12.0
_ROUNDING = 2.0**-21  # four ULP, by which the code's own arithmetic may move its input
_WRONG = 1e-5  # of the result, plus the same of the usual result
_LOST = 1e-3  # of the result alone


@dataclass(frozen=True)
class Exact:
    """One quantity at each input, and the range that it takes within a rounding error of there.

    That range is what makes a root, a steep stretch and either side of a kink acceptable.
    """

    quantity: str
    inputs: np.ndarray
    values: np.ndarray
    least: np.ndarray
    most: np.ndarray

    def findings(self, got: np.ndarray, upstream: float = 1.0) -> list[Finding]:
        with np.errstate(invalid="ignore"):
            size, result = np.abs(self.values), got / upstream
            # A peak can lie between the samples, and a little above them.
            slack = (self.most - self.least) / 4 + 2 * FLOORS[FLOAT32]
            error = np.maximum(self.least - result, result - self.most) - slack
        is_judged = size < _LARGEST
        is_finite = is_judged & np.isfinite(got)
        is_wrong = is_finite & (error > _WRONG * (size + self._usual()))
        shown_by = {
            Kind.WRONG: is_wrong,
            Kind.NOT_FINITE: is_judged & ~is_finite,
            Kind.LOST_TAIL: is_finite & ~is_wrong & (error > _LOST * size),
        }
        found = []
        for kind, shows in shown_by.items():
            if shows.any():
                at = self._example(shows, error if kind == Kind.WRONG else None)
                x, seen, exact = map(float, (self.inputs[at], got[at], self.values[at] * upstream))
                count = int(shows.sum())
                found.append(Finding(kind, self.quantity, count, x, seen, exact, upstream))
        return found

    def _usual(self) -> float:
        """The size of the larger results near the origin."""
        distance = np.abs(self.inputs)
        sizes = np.abs(self.values[distance <= distance.min() + 3])
        sizes = sizes[np.isfinite(sizes) & (sizes > 0)]
        return float(np.quantile(sizes, 0.75)) if sizes.size else 0.0

    def _example(self, shows: np.ndarray, error: np.ndarray | None) -> int:
        """The worst error where functions bend, or else the least extreme input."""
        if error is not None and (in_body := shows & (np.abs(self.inputs) <= _BODY)).any():
            return int(np.where(in_body, error, -np.inf).argmax())
        return int(np.where(shows, _extremity(self.inputs), np.inf).argmin())


def _extremity(inputs: np.ndarray) -> np.ndarray:
    """Least at 0, 1 and -1, which make the plainest examples."""
    return np.abs(np.log(np.abs(inputs) + (inputs == 0)))


@lru_cache(maxsize=32)
def value_and_gradient(definition: sp.Expr, low: float, high: float) -> tuple[Exact, Exact]:
    """By interval arithmetic, inside the open interval from `low` to `high`."""
    forms = [derivative(Formula("f", definition), order) for order in (0, 1)]
    inputs = _inputs(forms[0], low, high)
    shift = np.maximum(np.abs(inputs) * _ROUNDING, 1e-45)
    (here, rest), *beside = (tabulate(forms, inputs + way * shift, 180) for way in (0, -1, 1))
    if (undefined := inputs[np.isnan(here[0]) & ~np.isnan(rest[0])]).size:
        at = undefined[_extremity(undefined).argmin()]
        raise FormulaError(f"the formula is undefined at x = {at:.9g}. State a narrower `domain=`")
    if not (np.abs(here[0]) < _LARGEST).any():
        raise FormulaError(f"the formula is nowhere below {_LARGEST:g}, so nothing can be judged")
    around = np.array([here, *(values for values, _ in beside)])
    least, most = np.fmin.reduce(around), np.fmax.reduce(around)
    value, gradient = (
        Exact(quantity, inputs, here[order], least[order], most[order])
        for order, quantity in enumerate(("value", "gradient"))
    )
    return value, gradient


def _inputs(form: sp.Expr, low: float, high: float) -> np.ndarray:
    """Round numbers and others where functions bend, each kink, and both tails."""
    centre = min(max(0.0, low), high)
    start, end = max(low, centre - _BODY), min(high, centre + _BODY)
    sizes = np.concatenate(
        [np.geomspace(1e-30, 0.05, 20), np.geomspace(13, 1e3, 36), np.geomspace(3e3, _LARGEST, 14)]
    )
    if form.has(sp.sin, sp.cos) and math.isinf(high - low):
        sizes = sizes[sizes <= _PERIODIC_REACH]
    bends = np.array([float(kink) for kink in kinks(form)[0]])
    with np.errstate(over="ignore"):
        found = np.concatenate(
            [
                np.linspace(start, end, 193),
                np.random.default_rng(0).uniform(start, end, 48),
                *(centre + way * sizes for way in (-1, 1)),
                *(bends + step for step in (-0.01, 0, 0.01)),
            ]
        ).astype(np.float32)
    inputs = np.unique(found).astype(np.float64)
    inputs = inputs[(inputs > low) & (inputs < high)]
    if not inputs.size:
        raise ValueError("`domain` holds no float32 number")
    return inputs
