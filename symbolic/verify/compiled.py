"""Measures compiled elementwise code against the definition."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..language.spec import Formula
from . import contract
from .contract import DTYPES, FLOAT32, FLOAT64, Expected
from .estimate import estimate
from .identities import describe
from .results import Result, Status, Which, quantity
from .samples import Case, settings

_BATCH = 1 << 19
_SUSPECTS = 3
_ESTIMATE_ULP = 0.01


@dataclass(frozen=True)
class Target:
    """Code under test. `evaluate(x, others)` gives any of the orders and other derivatives.

    `others` are the operands after x, as floats. `gradients(x, others, upstream)` gives the
    gradient of each parameter, summed over x.
    """

    name: str
    is_native: bool
    evaluate: Callable[[np.ndarray, tuple[float, ...]], Mapping[Which, np.ndarray]]
    gradients: Callable[[np.ndarray, tuple[float, ...], np.ndarray], Sequence[float]] | None = None


def check_compiled(
    formula: Formula,
    targets: Sequence[Target],
    dtypes: Iterable[np.dtype] = DTYPES,
    thorough: bool = True,
    extra: Sequence[float] = (),
) -> list[Result]:
    """The worst error of each target, dtype and quantity. `thorough` visits every binade."""
    worst: dict[str, Result] = {}
    for dtype in dtypes:
        for index, others in enumerate(settings(formula)):
            is_default = index == 0
            case = Case(formula, dtype, others)
            in_full = thorough and is_default and formula.at_defaults is None
            for result in _Trial(case, case.landmarks(in_full, extra)).run(targets, is_default):
                keep_worst(worst, result)
    return list(worst.values())


def keep_worst(worst: dict[str, Result], result: Result) -> None:
    def badness(one: Result) -> tuple[bool, float]:
        return one.failed, (one.error or 0) / (one.bound or 1)

    if badness(result) > badness(worst.setdefault(result.claim, result)):
        worst[result.claim] = result


def measurement(
    name: str, target: str, dtype: np.dtype, what: str, error: float, bound: float, where: str
) -> Result:
    return Result(
        name,
        "accuracy",
        f"the {what} in {dtype} on {target} is within {bound:g} ULP",
        Status.NUMERICAL if error <= bound else Status.FAILED,
        f"{error:.3g} ULP at {where}",
        target,
        dtype.name,
        what,
        float(error),
        float(bound),
    )


class _Trial:
    """Landmarks are judged exactly. The sweep is judged by the estimate, then its worst exactly."""

    def __init__(self, case: Case, landmarks: np.ndarray) -> None:
        self.case, self.formula, self.dtype = case, case.formula, case.dtype
        self.landmarks, self.sweep = landmarks, case.sweep()
        self.inputs = np.concatenate([landmarks, self.sweep])
        self.exact = case.exact(landmarks)
        self._judged: dict[tuple[Which, float], Expected] = {}

    @cached_property
    def estimated(self) -> dict[Which, Expected]:
        return {which: self.case.estimated(self.sweep, which) for which in self.exact}

    def run(self, targets: Sequence[Target], is_default: bool) -> Iterator[Result]:
        if self.dtype == FLOAT32:
            yield self._spot_check()
        yield from self._undecided()
        for target in targets:
            results = target.evaluate(self.inputs, self.case.others)
            for which, got in results.items():
                yield self._judge(target, which, np.asarray(got))
            if is_default and 0 in results and self.formula.claims:
                yield self._range(target, np.asarray(results[0]))
            if target.gradients and self.formula.parameters and is_default:
                yield from self._sums(target)

    def _undecided(self) -> Iterator[Result]:
        for which, exact in self.exact.items():
            if (points := self.landmarks[np.isnan(exact.low)]).size:
                claim = f"the reference finds the {quantity(which)} in {self.dtype}"
                detail = f"{points.size} inputs were not judged, such as {self._where(points[0])}"
                yield Result(self.formula.name, "accuracy", claim, Status.UNDECIDED, detail)

    def _where(self, point: float) -> str:
        return describe(float(point), self.case.values)

    def _errors(self, expected: Expected, inputs: np.ndarray, got: np.ndarray) -> np.ndarray:
        # A parameter's gradient stays in the working precision, whatever x is.
        errors = expected.errors(got, got.dtype)
        with np.errstate(invalid="ignore"):
            errors[np.isinf(inputs) & np.isnan(expected.high)] = 0  # there is no limit to give
        errors[np.isnan(expected.low)] = 0  # `_undecided` reports these
        return errors

    def _judge(self, target: Target, which: Which, got: np.ndarray) -> Result:
        count = self.landmarks.size
        errors = self._errors(self.exact[which], self.landmarks, got[:count])
        index = int(errors.argmax())
        error, wanted = errors[index], self.exact[which].high[index]
        suspicion = self.estimated[which].errors(got[count:], got.dtype)
        for _ in range(_SUSPECTS):
            suspect = int(suspicion.argmax())
            if suspicion[suspect] <= error + _ESTIMATE_ULP:
                break
            suspicion[suspect] = 0
            one = slice(count + suspect, count + suspect + 1)
            key = which, float(self.inputs[one][0])
            if key not in self._judged:
                self._judged[key] = self.case.exact(self.inputs[one], [which])[which]
            if (found := self._errors(self._judged[key], self.inputs[one], got[one])[0]) > error:
                index, error, wanted = one.start, found, self._judged[key].high[0]
        point = float(self.inputs[index])
        where = f"{self._where(point)}: {float(got[index])!r} for {float(wanted)!r}"
        bound = contract.bound(self.formula, which, self.dtype, target.is_native)
        name = self.formula.name
        result = measurement(name, target.name, self.dtype, quantity(which), error, bound, where)
        return replace(result, input=point)

    def _spot_check(self) -> Result:
        """The estimate, rounded to float32's unit, against the exact reference."""
        error, where = 0.0, ""
        for which, exact in self.exact.items():
            errors = exact.errors(self.case.estimated(self.landmarks, which).high, FLOAT32)
            errors[~np.isfinite(self.landmarks) | np.isnan(exact.low)] = 0
            if errors.max() >= error:
                error = errors.max()
                where = f"{self._where(self.landmarks[errors.argmax()])}, {quantity(which)}"
        bound = max(_ESTIMATE_ULP, self.formula.tolerance / 100)
        found = measurement(self.formula.name, "NumPy", FLOAT32, "reference", error, bound, where)
        return replace(found, target=None)

    def _range(self, target: Target, got: np.ndarray) -> Result:
        low, high = contract.allowed_values(self.formula, self.dtype)
        with np.errstate(invalid="ignore"):
            values = got.astype(np.float64)
        outside = np.flatnonzero((values < low) | (values > high))[:1]
        return Result(
            self.formula.name,
            "accuracy",
            f"the value in {self.dtype} on {target.name} stays in its range",
            Status.FAILED if outside.size else Status.NUMERICAL,
            "".join(f"{float(values[j])!r} at {self._where(self.inputs[j])}" for j in outside),
        )

    def _sums(self, target: Target) -> Iterator[Result]:
        """With upstream gradients of one sign, so that rounding errors pile up."""
        assert target.gradients
        random, kind = np.random.default_rng(1), contract.working(self.dtype)
        inputs = np.clip(random.normal(0, 2, 1024), *self.formula.domain).astype(self.dtype)
        upstream = random.uniform(0.5, 1, inputs.size).astype(self.dtype)
        batch, weights = (np.tile(array, _BATCH // inputs.size) for array in (inputs, upstream))
        sums = target.gradients(batch, self.case.others, weights)
        wide = np.longdouble if self.dtype == FLOAT64 else np.float64
        for parameter, got in zip(self.formula.parameters, sums, strict=True):
            slopes = estimate(self.formula, parameter.symbol, self.case.others)(inputs.astype(wide))
            terms = slopes * upstream.astype(wide) * (_BATCH // inputs.size)
            expected = Expected(np.array([float(terms.sum())]), 0.0, float(np.abs(terms).sum()))
            yield measurement(
                self.formula.name,
                target.name,
                self.dtype,
                f"summed gradient of {parameter.name}",
                expected.errors(np.array([got]), kind)[0],
                contract.bound(self.formula, parameter.symbol, self.dtype, target.is_native),
                f"a batch of {_BATCH}",
            )
