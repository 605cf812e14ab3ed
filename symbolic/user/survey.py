"""The inputs that a user's formula is tried on, and the exact results there."""

import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import Any

import mpmath as mp
import numpy as np
import sympy as sp

from ..approximate.fitting import fit_near_zero
from ..derive.derivatives import Forms, Settled, derive
from ..language.notation import FormulaError
from ..language.primitives import held, near_zero
from ..language.spec import Formula
from ..lower.arithmetic import nest
from ..verify.calculus import singularities, stretches
from ..verify.contract import FLOAT32, Expected
from ..verify.reference import UNDECIDED, evaluate, tabulate
from ..verify.results import Which
from ..verify.samples import Case, settings

PERIODIC_REACH = 1e4  # as far as sines are accurate
_UNUSUAL_REACH = 100  # finding each root of a sine takes long, for each setting
_SWEEP_STRIDE = 8
_FAR_ROOT = 16  # in length scales
_MOST_FAR_ROOTS = 4
_NEAR = sp.Rational(1, 8)  # no patch has a smaller radius
ADVICE = "Change the formula, or state a narrower `domain=`"


@dataclass(frozen=True)
class Survey:
    operands: np.ndarray  # a row for x and for each parameter
    expected: dict[Which, Expected]
    is_usual: np.ndarray  # whether the parameters are at or near their defaults

    @staticmethod
    def joined(parts: list[Survey]) -> Survey:
        def column(which: Which, field: str) -> np.ndarray:
            found = ((getattr(s.expected[which], field), s.operands.shape[1]) for s in parts)
            return np.concatenate([np.broadcast_to(*pair) for pair in found])

        return Survey(
            np.concatenate([part.operands for part in parts], axis=1),
            {
                which: Expected(*(column(which, field) for field in ("high", "low", "magnitude")))
                for which in parts[0].expected
            },
            np.concatenate([part.is_usual for part in parts]),
        )


def reach(formula: Formula, most: float = PERIODIC_REACH) -> tuple[float, float]:
    """The domain, short of where a periodic term is past saving."""
    low, high = formula.domain
    if formula.with_surrogate.has(sp.sin, sp.cos) and low < most and high > -most:
        return max(low, -most), min(high, most)
    return low, high


@cache
def _for_estimates(formula: Settled, periodic_reach: float) -> Formula:
    """With the fitted polynomials near 0, since a symbolic series can take seconds."""

    def patched(u: sp.Expr, function: sp.Lambda) -> sp.Expr:
        patch = fit_near_zero(function)
        coefficients = list(map(sp.Rational, patch.polynomial.double))
        near = patch.spell(held(u), lambda variable: nest(coefficients, variable))
        return held(sp.Piecewise((near, held(u) ** 2 < _NEAR**2), (function(u), True)))

    forms = derive(formula)
    orders = tuple(form.replace(near_zero, patched) for form in forms.orders)
    partials = {s: form.replace(near_zero, patched) for s, form in forms.partials.items()}
    return replace(formula, domain=reach(formula, periodic_reach), forms=Forms(orders, partials))


class Trial:
    """A formula in one dtype, at one setting of its parameters. Unusual ones get fewer inputs."""

    def __init__(self, case: Case, is_usual: bool = True) -> None:
        self.case, self._is_usual, dtype = case, is_usual, case.dtype
        self.inputs = self._clear_of_kinks(self._inputs())
        self._exact = tabulate(
            list(self.case.truths.values()), self.inputs, 180 if dtype == FLOAT32 else 1080
        )

    @staticmethod
    def each(formula: Formula, dtype: np.dtype, count: int) -> list[Trial]:
        """At the defaults, and then near them."""
        return [Trial(Case(formula, dtype, others)) for others in islice(settings(formula), count)]

    @staticmethod
    def unusual(formula: Formula, dtype: np.dtype, chosen: list[tuple[float, ...]]) -> list[Trial]:
        """At each of these settings, unless the formula has no real value there."""
        cases = (Case(formula, dtype, others) for others in chosen)
        return [Trial(case, is_usual=False) for case in cases if case.is_defined]

    def _inputs(self) -> np.ndarray:
        """The ends of the domain are left out, so that log(x) may have (0, inf)."""
        random, dtype = np.random.default_rng(0), self.case.dtype
        top, count = np.finfo(dtype).maxexp, 60 if dtype == FLOAT32 and self._is_usual else 16
        spans = [(-12, -2, 4), (-2, 3.5, 1), (3.5, 7.5, 3), (7.5, 14, 8), (14, top, 8)]
        spans.append((8 - top, -12, 12))
        sizes = [np.geomspace(2.0**a, 2.0 ** (b - 0.01), count // n) for a, b, n in spans]
        jittered = np.concatenate(sizes) * random.uniform(0.8, 1, sum(map(len, sizes)))
        plain = np.array([0.5, 1, 2, 3, 10, math.log(2) * top * 0.98, np.finfo(dtype).max])
        # A small factor makes the first underflow, and each of the others overflows in a power.
        plain = np.array([*plain, 2.0 ** (12 - top), *(1.5 * 2 ** (top / n) for n in range(2, 8))])
        low, high = self.case.formula.domain
        spread = [np.linspace(low, high, count // 2)] if math.isfinite(high - low) else []
        beside_ends = [end + way * jittered[:: count // 8] for end, way in ((low, 1), (high, -1))]
        found: list[Any] = [[0], plain, -plain, self.case.kinks, jittered, -jittered, *spread]
        found += [np.multiply(self.case.kinks, 1 + side * 2.0**-14) for side in (-1, 1)]
        found += [points for points, end in zip(beside_ends, (low, high), strict=True) if end]
        with np.errstate(over="ignore"):
            points = np.concatenate(found).astype(dtype).astype(np.float64)
        return points[np.isfinite(points) & (points > low) & (points < high)]

    def _clear_of_kinks(self, points: np.ndarray) -> np.ndarray:
        """Kernels round the place of a kink, so at that one input either piece may answer."""
        dtype = self.case.dtype
        with np.errstate(over="ignore"):
            inexact = [dtype.type(k) for k in self.case.kinks if float(np.float32(k)) != k]
        return points[~np.isin(points, np.array(inexact, np.float64))]

    def exact(self, formula: Settled) -> Survey:
        """Errors near roots have their own unit, and the forms of `formula` find those."""
        case = self._case(formula)
        expected = {
            which: Expected(high, low, case.roots(which).magnitudes(self.inputs))
            for which, high, low in zip(self.case.truths, *self._exact, strict=True)
        }
        return self._survey(self.inputs, expected)

    def around_roots(self, formula: Settled) -> Survey:
        """A parameter can move a root far out, where the other inputs are too sparse to meet it."""
        case = self._case(formula)
        found = np.concatenate([case.roots(which).points for which in case.truths])
        far = np.unique(found[abs(found) > _FAR_ROOT * case.scale].round(3))[:_MOST_FAR_ROOTS]
        offsets = np.random.default_rng(0).uniform(-1, 1, 24) * case.scale
        points = np.add.outer(far, offsets).ravel().astype(case.dtype).astype(np.float64)
        low, high = formula.domain
        inputs = self._clear_of_kinks(points[(points > low) & (points < high)])
        if not inputs.size:
            return self._survey(inputs, dict.fromkeys(case.truths, Expected(inputs)))
        return self._survey(inputs, case.exact(inputs))

    def estimated(self, formula: Settled) -> Survey:
        """Many more inputs, judged by the proved forms in a wider type."""
        case = self._case(formula)
        stride = _SWEEP_STRIDE * (1 if self._is_usual else 4)
        inputs = self._clear_of_kinks(case.sweep()[::stride].astype(np.float64))
        return self._survey(inputs, {w: case.estimated(inputs, w) for w in self.case.truths})

    def _case(self, formula: Settled) -> Case:
        most = PERIODIC_REACH if self._is_usual else _UNUSUAL_REACH
        return Case(_for_estimates(formula, most), self.case.dtype, self.case.others)

    def _survey(self, inputs: np.ndarray, expected: dict[Which, Expected]) -> Survey:
        rows = [inputs, *(np.full_like(inputs, value) for value in self.case.others)]
        return Survey(np.array(rows), expected, np.full(inputs.size, self._is_usual))

    def mostly_rises(self) -> bool:
        values = self._exact[0][0][np.argsort(self.inputs)]
        first, last = values[~np.isnan(values)][[0, -1]]
        return bool(last >= first)

    def undefined(self, order: int) -> list[float]:
        """Inputs inside the domain where a derivative has no value, the plainest first."""
        inside = abs(self.inputs) <= max(PERIODIC_REACH, 10 * abs(self.inputs).min())
        high, low = (rows[order] for rows in self._exact)
        return list(map(float, self.inputs[inside & np.isnan(high) & ~np.isnan(low)]))

    def undecided(self) -> list[float]:
        """Inputs where the reference could not find some quantity."""
        return list(map(float, self.inputs[np.isnan(self._exact[1]).any(axis=0)]))

    def refuse_if_undefined(self, what: str = "formula") -> None:
        for point in self.undefined(0)[:1]:
            raise FormulaError(f"the {what} is undefined at x = {point:.9g}. {ADVICE}")
        value = self.case.truths[0]
        low, high = (sp.S(end) for end in self.case.formula.domain)
        for start, end, piece in stretches(value, low, high):
            for point in singularities(piece)[0]:
                if start <= point <= end and low < point < high and _is_pole(value, point):
                    raise FormulaError(
                        f"the {what} is undefined at x = {float(point):.9g}. {ADVICE}"
                    )


def _is_pole(value: sp.Expr, point: sp.Expr) -> bool:
    """Whether, on either side, steps towards the point change the value by no less each time."""
    for side in (-1, 1):
        places = (
            float(point) + side * 2.0**-bits * max(1, abs(float(point))) for bits in (24, 32, 40)
        )
        far, nearer, nearest = (evaluate([value], place)[0] for place in places)
        if nearest is UNDECIDED:
            continue
        if mp.isnan(nearest) or abs(nearest - nearer) > 0.9 * abs(nearer - far) > 1e-12:
            return True
    return False
