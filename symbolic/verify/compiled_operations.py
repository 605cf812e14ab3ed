"""Measures an operation's compiled code against its definition, on inputs made from its record."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import ml_dtypes
import mpmath as mp
import numpy as np
import sympy as sp

from ..derive.vjp import derive_vjp
from ..language.spec import Formula, Operand, Role
from . import contract
from .compiled import keep_worst, measurement
from .contract import DTYPES, Expected
from .results import Result
from .row_reference import RowReference, to_exact

type Arrays = Mapping[str, np.ndarray | float]

_LENGTHS = (1, 3, 37, 150)
_STANDARD_LENGTH = 37  # standard ops are compiled again for each shape
_SPREADS = ((1, 0), (0.01, 0), (30, 0), (1, 0.7), (1, -3), (1, 1000))  # deviation and mean


@dataclass(frozen=True)
class OperationTarget:
    """`evaluate(operands, upstreams, axis)` gives the outputs, and then the gradients."""

    name: str
    is_native: bool
    evaluate: Callable[[Arrays, Arrays, int], Sequence[np.ndarray]]


def check_compiled_operation(
    formula: Formula, targets: Sequence[OperationTarget], dtypes: Iterable[np.dtype] = DTYPES
) -> list[Result]:
    worst: dict[str, Result] = {}
    for dtype in dtypes:
        for length in _LENGTHS:
            chosen = [t for t in targets if t.is_native or length == _STANDARD_LENGTH]
            for axis in (0, 1) if chosen else ():
                for result in _measure(formula, chosen, dtype, length, axis):
                    keep_worst(worst, result)
    return list(worst.values())


def _measure(
    formula: Formula, targets: Sequence[OperationTarget], dtype: np.dtype, length: int, axis: int
) -> Iterator[Result]:
    operands, upstreams = _inputs(formula, dtype, length, axis)
    expected = _expected(formula, operands, upstreams, axis)
    for target in targets:
        results = map(np.asarray, target.evaluate(operands, upstreams, axis))
        for index, ((what, wanted), got) in enumerate(zip(expected.items(), results, strict=True)):
            order = int(index >= len(formula.outputs))
            bound = (contract.OPERATION if target.is_native else contract.STANDARD)[order]
            if got.itemsize == 2:
                bound = contract.SIXTEEN_BITS
            errors = wanted.errors(got.reshape(wanted.high.shape), got.dtype)
            at = tuple(map(int, np.unravel_index(errors.argmax(), errors.shape)))
            where = f"{at} of {what}, in rows of {length} along axis {axis}"
            kind = ("value", "vector-Jacobian product")[order]
            if got.dtype == dtype:
                yield measurement(formula.name, target.name, dtype, kind, errors[at], bound, where)
            else:  # a float32 sum beside 16-bit elements
                name = f"{target.name}, for {dtype} elements,"
                yield measurement(formula.name, name, got.dtype, kind, errors[at], bound, where)


def _inputs(formula: Formula, dtype: np.dtype, length: int, axis: int) -> tuple[Arrays, Arrays]:
    """x is a matrix. Its last row has a mean so large that the spread is a few ULP of it."""
    random, working = np.random.default_rng(length), contract.working(dtype)
    far = min(0.25 / float(ml_dtypes.finfo(dtype).eps), 1e4 if dtype.itemsize == 2 else np.inf)
    rows = np.array([random.normal(mean, spread, length) for spread, mean in (*_SPREADS, (1, far))])
    scores = np.ascontiguousarray(rows if axis else rows.T).astype(dtype)
    shapes = {Role.ELEMENT: scores.shape, Role.CHANNEL: scores.shape[1:], Role.ROW: (len(rows),)}

    def draw(role: Role) -> np.ndarray:
        return random.normal(size=shapes[role]).astype(dtype if role == Role.ELEMENT else working)

    operands: dict[str, np.ndarray | float] = {"x": scores}
    for operand in (p for p in formula.parameters if isinstance(p, Operand)):
        if operand.role == Role.SCALAR:
            chosen = operand.checked[0] if axis and operand.checked else operand.typical
            operands[operand.name] = float(working.type(chosen))
        elif operand.is_noise:
            operands[operand.name] = np.asarray(random.random(scores.shape), dtype)
        elif operand.has_gradient:
            values = draw(operand.role)
            operands[operand.name] = np.abs(values) if operand.min >= 0 else values
        else:  # a label, or a mask
            choices = length if operand.role == Role.ROW else 2
            operands[operand.name] = random.integers(choices, size=shapes[operand.role])
    derived = derive_vjp(formula)
    return operands, {
        name: draw(Role.ELEMENT if upstream in derived.elements else Role.ROW)
        for name, upstream in derived.upstreams.items()
    }


def _expected(
    formula: Formula, operands: Arrays, upstreams: Arrays, axis: int
) -> dict[str, Expected]:
    """The outputs from their definitions, and the gradients from their proved forms."""
    derived = derive_vjp(formula)
    given = {symbol: operands[symbol.name] for symbol in formula.roles if symbol.name in operands}
    given |= {symbol: upstreams[name] for name, symbol in derived.upstreams.items()}
    arrays = {}
    for symbol, values in given.items():
        array = np.asarray(to_exact(np.asarray(values).astype(float)))
        is_per_row = array.ndim and symbol not in derived.elements
        arrays[symbol] = np.expand_dims(array, axis) if is_per_row else array

    def expect(form: sp.Expr, terms: sp.Expr, role: Role) -> Expected:
        exact, size = reference.value(form), reference.size(terms)
        if role == Role.CHANNEL:
            exact, size = exact.sum(0), size.sum(0)
        elif role != Role.ELEMENT:
            exact, size = exact.take(0, axis), size.take(0, axis)
        high = exact.astype(float)
        return Expected(high, (exact - high).astype(float), size)

    with mp.workprec(250):
        reference, expected = RowReference(arrays, axis), {}
        for name, definition in formula.outputs.items():
            role = Role.ELEMENT if derived.upstreams[name] in derived.elements else Role.ROW
            expected[name] = expect(definition, derived.outputs[name], role)
        for symbol, gradient in derived.gradients.items():
            expected[f"the gradient in {symbol}"] = expect(
                gradient, gradient, formula.roles[symbol]
            )
    return expected
