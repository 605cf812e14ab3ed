"""The error bounds, and how an error is counted."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
import sympy as sp

from ..language.claims import Within
from ..language.spec import Formula
from ..language.statistics import cutoff
from .estimate import Estimate
from .results import Which

FLOAT16, BFLOAT16 = np.dtype(np.float16), np.dtype(ml_dtypes.bfloat16)
FLOAT32, FLOAT64 = np.dtype(np.float32), np.dtype(np.float64)
DTYPES = (FLOAT32, FLOAT64, FLOAT16, BFLOAT16)

# In ULP, by order.
NATIVE = (4, 8, 16, 16)
STANDARD = (512, 512, 1024, 1024)
OPERATION = (16, 64)  # the value, and the vector-Jacobian product
SIXTEEN_BITS = 1
PARAMETER = 64

_NEAR = 64  # the length scales from 0 within which roots are sought on a fine grid

# Where the exact magnitude is below its floor, any result below twice the floor passes.
FLOORS = {FLOAT32: 2.0**-100, FLOAT64: 2.0**-996, FLOAT16: 0.0, BFLOAT16: 2.0**-100}


def working(dtype: np.dtype) -> np.dtype:
    """What a result is computed in, and what parameters are rounded to."""
    return FLOAT64 if dtype == FLOAT64 else FLOAT32


def bound(formula: Formula, which: Which, dtype: np.dtype, is_native: bool) -> float:
    if not isinstance(which, int) and which not in formula.inputs:
        return max(PARAMETER, formula.tolerance)
    if dtype.itemsize == 2:
        return max(SIXTEEN_BITS, formula.tolerance * float(ml_dtypes.finfo(dtype).eps) ** 2)
    order = which if isinstance(which, int) else 1
    return max((NATIVE if is_native else STANDARD)[order], formula.tolerance)


def is_sparse(formula: Formula) -> bool:
    return bool(formula.definition.has(cutoff))


def row_bounds(is_sparse: bool) -> tuple[str, str]:
    """Of the value and the vector-Jacobian product, in words."""
    value = "8 + log2(n)" if is_sparse else "8 + log2(n) + d"
    return value, f"2 ({value})"


def row_bound(order: int, length: int, distances: Any) -> Any:
    """As `row_bounds` words it. The distances are from the row's maximum."""
    return (order + 1) * (8 + math.log2(length) + distances)


def ulp(magnitude: Any, dtype: np.dtype) -> Any:
    """The spacing of the dtype's numbers at this magnitude."""
    facts = ml_dtypes.finfo(dtype)
    clipped = np.clip(np.abs(magnitude), float(facts.smallest_normal), float(facts.max))
    return np.ldexp(1.0, np.frexp(clipped)[1] - 1 - facts.nmant)


@dataclass(frozen=True)
class Expected:
    """Exact results, as the sum of two float64s. NaN means that only NaN is right."""

    high: np.ndarray
    low: Any = 0.0
    magnitude: Any = 0.0  # the unit is the ULP of this, where it is the larger

    def errors(self, results: np.ndarray, dtype: np.dtype) -> np.ndarray:
        """In ULP. A wrong NaN or infinity is infinitely far off."""
        largest, floor = float(ml_dtypes.finfo(dtype).max), FLOORS[dtype]
        with np.errstate(all="ignore"):
            got, size = results.astype(np.float64), np.abs(self.high)
            gap = np.clip(got, -largest, largest) - np.clip(self.high, -largest, largest)
            gap = np.abs(gap - np.where(size > largest, 0, self.low))
            errors = gap / ulp(np.maximum(size, self.magnitude), dtype)
            errors[(size < floor) & (np.abs(got) < 2 * floor)] = 0
            errors[np.isnan(errors) | ((size / 2 > largest) & (np.abs(got) <= largest))] = np.inf
            errors[np.isnan(self.high) & np.isnan(got)] = 0
        return errors


@dataclass(frozen=True)
class Roots:
    """Points other than 0 where a result changes sign or touches zero."""

    points: np.ndarray
    peaks: np.ndarray  # the largest magnitude within `reach` of each
    reach: float

    def magnitudes(self, inputs: np.ndarray) -> np.ndarray:
        """For each input, the peak of the roots within reach, or 0."""
        found = np.zeros(inputs.shape)
        if self.points.size:
            after = np.searchsorted(self.points, inputs)
            for index in (np.maximum(after - 1, 0), np.minimum(after, self.points.size - 1)):
                with np.errstate(invalid="ignore"):  # from a signalling NaN
                    is_near = np.abs(inputs - self.points[index]) <= self.reach
                found = np.maximum(found, np.where(is_near, self.peaks[index], 0))
        return found


def find_roots(
    function: Estimate, scale: float, domain: tuple[float, float], kinks: list[float]
) -> Roots:
    """Each dip or change of sign on a grid is followed down, and kept if it reaches zero."""

    def size(points: np.ndarray) -> np.ndarray:
        return np.abs(function(points))

    low, high = (end if math.isfinite(end) else math.copysign(_NEAR * scale, end) for end in domain)
    step = scale / 8
    grid = np.arange(max(low, -(2**20) * step), min(high, 2**20 * step), step) + step / math.pi
    values = function(grid)
    sizes, is_dip = np.abs(values), np.zeros(grid.size, bool)
    is_dip[1:-1] = (sizes[1:-1] < sizes[:-2]) & (sizes[1:-1] < sizes[2:])
    # Under a steep envelope, a root leaves no dip.
    is_hidden = (np.sign(values[:-1]) * np.sign(values[1:]) < 0) & ~is_dip[:-1] & ~is_dip[1:]
    dips, crossings, signs = grid[is_dip], grid[:-1][is_hidden], np.sign(values[:-1][is_hidden])
    for stride in step * 0.5 ** np.arange(1, 25):
        nearby = dips + stride * np.array([[0], [-1], [1]])
        dips = nearby[size(nearby).argmin(axis=0), np.arange(dips.size)]
        crossings = crossings + stride * (np.sign(function(crossings + stride)) == signs)
    points = np.sort(np.concatenate([dips, crossings, kinks, *_far(function, scale, domain)]))
    peaks = size(points + scale * np.linspace(-0.5, 0.5, 17)[:, None]).max(axis=0)
    beside = size(points + scale * np.array([[-1e-7], [1e-7]])).max(axis=0)
    is_root = (beside < 1e-4 * peaks) & (np.abs(points) > 1e-6 * scale) & np.isfinite(peaks)
    return Roots(points[is_root], peaks[is_root], scale / 2)


def _far(function: Estimate, scale: float, domain: tuple[float, float]) -> Iterator[np.ndarray]:
    """Changes of sign towards an open end, by bisection. A small parameter can put a root there."""
    for end in (end for end in domain if math.isinf(end)):
        grid = math.copysign(_NEAR * scale, end) * np.geomspace(1, 64, 25)
        grid = grid[(grid > domain[0]) & (grid < domain[1])]
        signs = np.sign(function(grid))
        changes = np.flatnonzero(signs[:-1] * signs[1:] < 0)
        inner, outer = grid[changes], grid[changes + 1]
        for _ in range(40 if changes.size else 0):
            middle = (inner + outer) / 2
            is_short = np.sign(function(middle)) == signs[changes]
            inner, outer = np.where(is_short, middle, inner), np.where(is_short, outer, middle)
        yield inner


def allowed_values(formula: Formula, dtype: np.dtype) -> tuple[float, float]:
    """The claimed range, rounded outwards. An end that is known to six digits is left open."""
    ends = [-math.inf, math.inf]
    for claim in (claim for claim in formula.claims if isinstance(claim, Within)):
        for side, (end, outwards) in enumerate(((claim.low, -np.inf), (claim.high, np.inf))):
            if isinstance(end, float) and end != float(np.float16(end)):
                continue
            exact = float(sp.N(end, 30))
            rounded = dtype.type(exact)
            is_inside = float(rounded) != exact and (float(rounded) < exact) == bool(side)
            is_inside |= not sp.S(end).is_Number and dtype == FLOAT64
            ends[side] = float(
                np.nextafter(rounded, dtype.type(outwards)) if is_inside else rounded
            )
    return ends[0], ends[1]
