"""Measures compiled row functions against the definition."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import ml_dtypes
import mpmath as mp
import numpy as np

from ..derive.vjp import derive_vjp
from ..language.spec import Formula, upstream, x
from ..language.statistics import probability, total
from . import contract
from .compiled import keep_worst, measurement
from .contract import DTYPES, FLOAT64, Expected, row_bound, row_bounds
from .results import Result
from .row_reference import RowReference, to_exact

_LENGTHS = (1, 3, 37, 600)
_SPREADS = ((0.1, 0), (3, 0), (30, 0), (200, 0), (3, 1000))  # deviation and mean


@dataclass(frozen=True)
class RowTarget:
    """`evaluate(x, upstream)` gives the value and vector-Jacobian product on the last axis."""

    name: str
    is_native: bool
    evaluate: Callable[[np.ndarray, np.ndarray], Sequence[np.ndarray]]


def check_compiled_rows(
    formula: Formula, targets: Sequence[RowTarget], dtypes: Iterable[np.dtype] = DTYPES
) -> list[Result]:
    worst: dict[str, Result] = {}
    for dtype in dtypes:
        for scores, weights in _batches(dtype):
            expected = _expected(formula, scores, weights)
            for target in targets:
                for order, got in enumerate(target.evaluate(scores, weights)):
                    errors = expected[order].errors(np.asarray(got), dtype)
                    keep_worst(worst, _judge(formula, target, order, scores, errors))
    return list(worst.values())


def _judge(
    formula: Formula, target: RowTarget, order: int, scores: np.ndarray, errors: np.ndarray
) -> Result:
    dtype, length = scores.dtype, scores.shape[1]
    least = contract.SIXTEEN_BITS if dtype.itemsize == 2 else contract.STANDARD[order]
    bounds, wording = np.full(errors.shape, float(least)), str(least)
    if target.is_native and dtype.itemsize > 2:
        is_sparse = contract.is_sparse(formula)
        distances = np.zeros(scores.shape) if is_sparse else _distances(formula, scores)
        bounds, wording = row_bound(order, length, distances), row_bounds(is_sparse)[order]
    row, column = at = divmod(int((errors / bounds).argmax()), length)
    shown = scores[row].astype(float).tolist() if length <= 3 else f"row {row} of {length} scores"
    what, where = ("value", "vector-Jacobian product")[order], f"element {column} of {shown}"
    result = measurement(formula.name, target.name, dtype, what, errors[at], bounds[at], where)
    return replace(result, claim=result.claim.replace(f"{bounds[at]:g} ULP", f"{wording} ULP"))


def _distances(formula: Formula, scores: np.ndarray) -> np.ndarray:
    """From the row's top, and for the top from the runner-up."""
    (statistic,) = formula.definition.atoms(total)
    with np.errstate(all="ignore"):
        wide = scores.astype(np.float64) * float(statistic.args[0].diff(x).subs(x, 0))
        top = np.sort(wide)[:, -2:]
        distances = top[:, -1:] - np.minimum(wide, top[:, :1])
    # Beyond 1000, a probability is below the floor.
    return np.minimum(np.nan_to_num(distances), 1000)


def _batches(dtype: np.dtype) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    random, largest = np.random.default_rng(0), float(ml_dtypes.finfo(dtype).max)
    for length in _LENGTHS:
        spreads = _SPREADS * (8 if length == 3 else 1)
        rows: list[Any] = [random.normal(mean, deviation, length) for deviation, mean in spreads]
        if length == 3:
            rows += [[0, -np.inf, 1], [0, np.inf, 1], [0, np.nan, 1], [5, 5, 5], [2, 2, -1]]
            rows += [[largest, 0, -largest], [largest] * 3, [-largest] * 3]
        scores = np.array(rows).astype(dtype)
        yield scores, random.normal(size=scores.shape).astype(dtype)


def _expected(formula: Formula, scores: np.ndarray, weights: np.ndarray) -> list[Expected]:
    """The value from the definition, and the product from its proved form."""
    derived = derive_vjp(formula)
    wanted = (formula.definition, derived.gradients[x])
    high, low = np.full((2, 2, *scores.shape), np.nan)
    for index, (row, g) in enumerate(zip(scores.astype(float), weights.astype(float), strict=True)):
        if np.isnan(row).any():
            continue
        # Enough for 1 + exp(-d) wherever exp(-d) is above the floor, and for the largest sum.
        reach = 1200 if scores.dtype == FLOAT64 or np.abs(row).max() > 1e30 else 250
        with mp.workprec(reach if np.abs(row).max() > 20 else 200):
            far = [mp.ldexp(np.sign(v), 1100) if np.isinf(v) else mp.mpf(v) for v in row]
            reference = RowReference({x: np.array(far), upstream: to_exact(g)}, 0)
            for order, exact in enumerate(map(reference.value, wanted)):
                high[order, index] = exact.astype(float)
                low[order, index] = (exact - np.nan_to_num(high[order, index])).astype(float)
    sizes = np.abs(weights.astype(float))
    if contract.is_sparse(formula):  # a difference of scores near the top, so its error is absolute
        magnitudes = 1.0, sizes.max(1, keepdims=True)
    elif isinstance(derived.outputs["y"], probability):
        magnitudes = 0.0, high[0] * sizes.max(1, keepdims=True)
    else:
        magnitudes = 0.0, sizes + np.exp(high[0]) * sizes.sum(1, keepdims=True)
    return [Expected(*parts) for parts in zip(high, low, magnitudes, strict=True)]
