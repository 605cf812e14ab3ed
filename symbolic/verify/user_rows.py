"""Judges a user's function of a row. As for a norm, errors are in ULP of its terms' sizes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import mpmath as mp
import numpy as np

from ..derive.vjp import derive_vjp
from ..language.spec import Formula, upstream, x
from . import contract
from .compiled import keep_worst, measurement
from .compiled_rows import RowTarget
from .contract import DTYPES, FLOAT64, Expected
from .pass_proofs import check_passes
from .results import Result, Status
from .row_reference import RowReference, to_exact

QUANTITIES = ("value", "vector-Jacobian product")

_LENGTHS = (3, 37)
_SPREADS = (  # deviation and mean
    *((deviation, 0) for deviation in (1, 5, 30, 0.01, 1e-8)),
    *((1, mean) for mean in (-3, -95, 95, -1000, 1000)),
)
_BITS = 300


def batches(formula: Formula, dtype: np.dtype) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Rows within the domain, and an upstream gradient for each."""
    random, (low, high) = np.random.default_rng(0), formula.domain
    for length in _LENGTHS:
        spreads = _SPREADS * (3 if length == 3 else 1)
        rows = np.array([random.normal(mean, spread, length) for spread, mean in spreads])
        inwards = random.uniform(0.05, 0.95, rows.shape) * min(high - low, 10)
        rows = np.where(rows <= low, low + inwards, np.where(rows >= high, high - inwards, rows))
        yield rows.astype(dtype), random.normal(size=rows.shape).astype(dtype)


def expected(formula: Formula, rows: np.ndarray, weights: np.ndarray) -> list[Expected]:
    """The value from the definition, and the product from its checked form. NaN is undefined."""
    derived = derive_vjp(formula)
    pairs = (formula.definition, derived.outputs["y"]), (derived.gradients[x],) * 2
    found = np.zeros((2, 3, *rows.shape))
    for index, (row, g) in enumerate(zip(rows.astype(float), weights.astype(float), strict=True)):
        # Enough for 1 + exp(-d) wherever exp(-d) is above the floor.
        with mp.workprec(1200 if rows.dtype == FLOAT64 else _BITS), np.errstate(all="ignore"):
            reference = RowReference({x: to_exact(row), upstream: to_exact(g)}, 0)
            try:
                for order, (form, terms) in enumerate(pairs):
                    high = (exact := reference.value(form)).astype(float)
                    low = (exact - np.nan_to_num(high)).astype(float)
                    found[order, :, index] = high, low, np.nan_to_num(reference.size(terms))
            except ZeroDivisionError, TypeError:  # the second, for a complex number
                found[:, :, index] = np.nan
    return [Expected(*parts) for parts in found]


def describe(row: np.ndarray) -> str:
    if row.size <= 3:
        return f"the row [{', '.join(f'{float(value):.9g}' for value in row)}]"
    return f"a row of {row.size} from {float(row.min()):.4g} to {float(row.max()):.4g}"


def check_identities(formula: Formula) -> list[Result]:
    """Where no proof is found, the forms are compared with the definition and its differences."""
    results = check_passes(formula)
    if not any(result.failed for result in results):
        return results
    fault = next(_disagreements(formula), "")
    status = Status.FAILED if fault else Status.NUMERICAL
    detail = fault or "no proof was found; they agree on short rows"
    return [replace(r, status=status, detail=detail) if r.failed else r for r in results]


def _disagreements(formula: Formula) -> Iterator[str]:
    derived, step = derive_vjp(formula), mp.ldexp(1, -_BITS // 3)
    for row, g in zip(*next(batches(formula, FLOAT64)), strict=True):
        with mp.workprec(_BITS):
            at = RowReference({x: to_exact(row), upstream: to_exact(g)}, 0)
            moves = step * to_exact(np.eye(row.size))
            above, below = (
                RowReference({x: to_exact(row) + side * moves}, 1).value(formula.definition)
                for side in (1, -1)
            )
            value = at.value(formula.definition)
            truths = value, ((above - below) * g).sum(1) / (2 * step)
            forms = derived.outputs["y"], derived.gradients[x]
            for what, form, truth in zip(QUANTITIES, forms, truths, strict=True):
                allowed = 1e-30 * (abs(truth) + abs(value).max())
                if (abs(at.value(form) - truth) > allowed).any():
                    yield f"the {what} differs on {describe(row)}"


def check_compiled(formula: Formula, targets: Sequence[RowTarget]) -> list[Result]:
    worst: dict[str, Result] = {}
    for dtype in DTYPES:
        for rows, weights in batches(formula, dtype):
            wanted = expected(formula, rows, weights)
            for target in targets:
                for order, got in enumerate(target.evaluate(rows, weights)):
                    errors = wanted[order].errors(np.asarray(got), dtype)
                    errors[np.isnan(wanted[order].high)] = 0  # 16 bits can round a row to 0/0
                    row, column = at = divmod(int(errors.argmax()), rows.shape[1])
                    where = f"element {column} of {describe(rows[row])}"
                    usual = (contract.OPERATION if target.is_native else contract.STANDARD)[order]
                    bound = max(usual, formula.tolerance)
                    if dtype.itemsize == 2:
                        bound = contract.bound(formula, order, dtype, target.is_native)
                    named = formula.name, target.name, dtype, QUANTITIES[order]
                    keep_worst(worst, measurement(*named, errors[at], bound, where))
    return list(worst.values())
