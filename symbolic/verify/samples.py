"""The inputs that compiled code is measured on, and the exact results there."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

import ml_dtypes
import numpy as np
import sympy as sp

from ..language.primitives import Step
from ..language.spec import Formula, signal
from .calculus import kinks
from .contract import FLOAT64, FLOORS, Expected, Roots, find_roots, working
from .estimate import estimate
from .reference import derivative, fix, quantities, spelt_out, tabulate
from .results import Which

SWEEP = 1 << 16  # as many inputs as a 16-bit type has
_SIGNAL = -1.7


def settings(formula: Formula) -> Iterator[tuple[float, ...]]:
    """Values for the operands after x: the defaults, each checked value, and those together."""
    if signal in formula.inputs:
        yield from ((1.0,), (_SIGNAL,))
        return
    typical = [p.typical for p in formula.parameters]
    found = [typical, [p.checked[0] if p.checked else p.typical for p in formula.parameters]]
    for index, parameter in enumerate(formula.parameters):
        found += [[*typical[:index], value, *typical[index + 1 :]] for value in parameter.checked]
    yield from dict.fromkeys(tuple(map(float, values)) for values in found)


@cache
def _roots(formula: Formula, which: Which, others: tuple[float, ...]) -> Roots:
    case = Case(formula, FLOAT64, others)
    return find_roots(estimate(formula, which, others), case.scale, formula.domain, case.kinks)


class Case:
    """A formula in one dtype, with its other operands fixed and rounded as kernels round them."""

    def __init__(self, formula: Formula, dtype: np.dtype, others: Iterable[float] = ()) -> None:
        self.formula, self.dtype = formula, np.dtype(dtype)
        kind = self.dtype if signal in formula.inputs else working(self.dtype)
        self.others = tuple(float(kind.type(value)) for value in others)
        numbers = (sp.Rational(v) if math.isfinite(v) else sp.S(v) for v in self.others)
        self.values = dict(zip(formula.operands[1:], numbers, strict=True))
        scale = formula.scale.xreplace(self.values)
        self.scale = abs(float(scale)) if scale.is_finite and scale != 0 else 1.0

    @cached_property
    def truths(self) -> dict[Which, sp.Expr]:
        return {w: fix(derivative(self.formula, w), self.values) for w in quantities(self.formula)}

    @property
    def is_defined(self) -> bool:
        """False where a parameter leaves no real function of x, as a = -1 does in sqrt(a)."""
        sources = (fix(spelt_out(f), self.values) for f in self.formula.with_surrogate)
        return not sp.Tuple(*sources).has(
            sp.I, sp.nan, sp.zoo, sp.oo, -sp.oo, sp.Limit, sp.AccumBounds
        )

    @cached_property
    def _exact_kinks(self) -> list[sp.Expr]:
        """A surrogate has kinks of its own, which show in the slope."""
        orders = (0,) if self.formula.surrogate is None else (0, 1)
        return sorted({kink for order in orders for kink in kinks(self.truths[order])[0]})

    @cached_property
    def kinks(self) -> list[float]:
        return list(map(float, self._exact_kinks))

    @cached_property
    def rounded_kinks(self) -> list[float]:
        """Code compares x with a kink's rounded value, so at that input either piece is right."""
        rounded = {k: float(working(self.dtype).type(float(k))) for k in self._exact_kinks}
        return [value for kink, value in rounded.items() if sp.Rational(value) != kink]

    def roots(self, which: Which) -> Roots:
        return _roots(self.formula, which, self.others)

    def exact(
        self, inputs: np.ndarray, wanted: Iterable[Which] | None = None
    ) -> dict[Which, Expected]:
        """From the definition, in interval arithmetic."""
        with np.errstate(invalid="ignore"):  # from a signalling NaN
            wanted, points = list(wanted or self.truths), inputs.astype(np.float64)
        bits = 1080 if self.dtype == FLOAT64 else 180
        rows = tabulate([self.truths[which] for which in wanted], points, bits)
        return {
            which: Expected(high, low, self.roots(which).magnitudes(points))
            for which, high, low in zip(wanted, *rows, strict=True)
        }

    def estimated(self, inputs: np.ndarray, which: Which) -> Expected:
        """From the stable form, in a wider type than the dtype."""
        points = inputs.astype(np.longdouble if self.dtype == FLOAT64 else np.float64)
        wide = estimate(self.formula, which, self.others)(points)
        with np.errstate(all="ignore"):
            high = wide.astype(np.float64)
            low = np.nan_to_num((wide - high).astype(np.float64))
        return Expected(high, low, self.roots(which).magnitudes(inputs.astype(np.float64)))

    def landmarks(self, thorough: bool = True, extra: Iterable[float] = ()) -> np.ndarray:
        """Binades, kinks, roots, the edges of exp, and every kind of special value."""
        facts, random = ml_dtypes.finfo(self.dtype), np.random.default_rng(0)
        ends = [0, facts.smallest_subnormal, facts.smallest_normal, facts.max, np.inf]
        special = np.array([*ends, *np.negative(np.array(ends, float)), np.nan, *extra], float)
        if self.dtype.itemsize == 2:  # the sweep has all the others
            every = np.arange(SWEEP, dtype=np.uint16).view(self.dtype)
            with np.errstate(invalid="ignore"):
                return np.concatenate([self._within(special), every[np.isnan(every)]])
        powers = np.arange(facts.minexp - facts.nmant, facts.maxexp)
        far = powers[np.abs(powers) > 12][:: 1 if thorough else 1 + powers.size // 40]
        near = np.repeat(np.arange(-12, 13), 4 if thorough else 2)
        powers = np.concatenate([near, far])
        binades = np.ldexp(random.uniform(1, 1.999, powers.size), powers)
        binades[::2] *= -1
        exponents = np.array([facts.maxexp, -facts.minexp, facts.nmant + 1]) * math.log(2)
        edges = np.outer(exponents * self.scale, [-1, -0.5, 0.5, 1]).ravel()
        found = [self.roots(which).points for which in self.truths]
        roots = [points[np.argsort(np.abs(points))[:4]] for points in found]
        marks = np.concatenate([self.kinks, edges, *roots]).astype(self.dtype)
        marks = np.concatenate([marks, np.nextafter(marks, self.dtype.type(0))[: len(self.kinks)]])
        beside = [
            marks + step * np.spacing(marks) for step in range(-3, 4) if thorough or abs(step) < 2
        ]
        body = random.uniform(-12, 12, 200 if thorough else 30) * self.scale
        return self._within(np.concatenate([special, binades, *beside, body]))

    def sweep(self, seed: int = 0) -> np.ndarray:
        """Every finite input of a 16-bit type. For others as many, mostly where functions bend."""
        random, part = np.random.default_rng(seed), SWEEP // 4
        if self.dtype.itemsize == 2:
            inputs = np.arange(SWEEP, dtype=np.uint16).view(self.dtype)
        else:
            sizes = np.exp2(random.uniform(-14, 14, part)) * random.choice([-1, 1], part)
            bends = np.concatenate(
                [sizes, random.uniform(-40, 40, part), random.normal(0, 3, part)]
            )
            anywhere = np.frombuffer(random.bytes(part * self.dtype.itemsize), self.dtype)
            inputs = np.concatenate([(bends * self.scale).astype(self.dtype), anywhere])
        with np.errstate(invalid="ignore"):
            return self._within(inputs[np.isfinite(inputs)])

    def _within(self, points: np.ndarray) -> np.ndarray:
        with np.errstate(over="ignore"):  # infinity is a fair input
            inputs, (low, high) = points.astype(self.dtype), self.formula.domain
        wide = inputs.astype(np.float64)
        is_left_out = (wide < low) | (wide > high) | np.isin(wide, self.rounded_kinks)
        if self.formula.definition.has(Step):
            # TensorFlow flushes a subnormal argument to 0, which may lie across a jump.
            is_left_out |= (wide != 0) & (np.abs(wide) < FLOORS[self.dtype])
        return inputs[~is_left_out]
