"""Runs fresh code on the inputs whose exact results were worked out for it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import tensorflow as tf

from tfacts.backends.tensorflow.ops import configured
from tfacts.core.forms import Forms, Row
from tfacts.defining.report import ORDINARY, Measurement, Worst
from tfacts.symbolic.language.notation import FormulaError
from tfacts.symbolic.language.spec import ORDERS
from tfacts.symbolic.verify.contract import FLOAT32, FLOAT64, Expected

# Gross is wrong in the third digit, and by more than a speck of the usual size of the result.
_GROSS_ULP = 2.0**13
_SPECK = 1e-5
_LEAST_ORDINARY = 1e-9
_LEAST_ROW = 1e-6  # the powers of smaller elements may underflow
_LARGEST_RESULT = 1e30  # past this, training has failed whether or not a result overflows


def measure(
    op: type[Forms], folder: Path, path: str, labels: Sequence[str], parameters: Sequence[str]
) -> Iterator[Measurement]:
    """`path` is "standard ops" or an instruction set.

    A value or gradient that is grossly wrong near the default parameters is refused. Elsewhere in
    their ranges, where training may never go, it gets a warning in the report.
    """
    for dtype in (FLOAT32, FLOAT64):
        if issubclass(op, Row):
            yield from _measure_rows(op, folder, path, labels, dtype)
            continue
        with np.load(folder / f"evidence_{dtype}.npz") as evidence:
            operands, truths = evidence["operands"], evidence["expected"]
            is_usual = evidence["is_usual"]
        results = _results(op, operands.astype(dtype), path != "standard ops")
        for index, (label, got, truth) in enumerate(zip(labels, results, truths, strict=True)):
            expected = Expected(*truth)
            errors = np.where(np.isnan(expected.high), 0, expected.errors(got, dtype))
            is_ordinary = np.abs(operands[0]) <= ORDINARY
            warning = ""
            is_gross = _is_gross(operands, expected.high, got, errors) & (index not in ORDERS[2:])
            for chosen in (is_usual, ~is_usual):
                gross = np.flatnonzero(is_gross & chosen)
                if not gross.size:
                    continue
                at = gross[np.abs(np.log(np.abs(operands[0, gross]) + 1e-9)).argmin()]
                fault = (
                    f"in {dtype} the {label} is {got[at]:.7g} at "
                    f"{_worst(at, errors, operands, parameters).where}, where it should be "
                    f"{expected.high[at]:.7g}."
                )
                if chosen is is_usual:
                    raise FormulaError(
                        f"{fault} Spell it another way, or state a narrower `domain=`"
                    )
                warning = f"Warning: {fault} Bounds on the parameters keep training from there."
            places = (np.where(is_ordinary, errors, 0), errors, np.where(is_usual, errors, 0))
            worst = [_worst(int(e.argmax()), e, operands, parameters) for e in places]
            yield Measurement(path, dtype.name, label, worst[0], worst[1], worst[2], warning)


def _measure_rows(
    op: type[Forms], folder: Path, path: str, labels: Sequence[str], dtype: np.dtype
) -> Iterator[Measurement]:
    """A gross error in a row of ordinary size is refused."""
    runner = configured(op)
    run = runner.plain if path == "standard ops" else runner.step
    with np.load(folder / f"evidence_{dtype}.npz") as saved:
        batches = [(saved[f"operands{j}"], saved[f"expected{j}"]) for j in range(len(saved) // 2)]
    for order, label in enumerate(labels):
        ordinary, overall = [], []
        for operands, truths in batches:
            with tf.init_scope(), tf.device("CPU:0"):
                got = run(order, list(map(tf.constant, operands[: order + 1])))[0].numpy()
            rows, expected = operands[0], Expected(*truths[order])
            errors = expected.errors(got, dtype)
            sizes = np.abs(rows).max(axis=1, keepdims=True)
            judged = np.where((sizes > _LEAST_ROW) & (sizes <= ORDINARY), errors, 0)
            at = np.unravel_index(judged.argmax(), rows.shape)
            if judged[at] > _GROSS_ULP * np.finfo(np.float32).eps / np.finfo(dtype).eps:
                raise FormulaError(
                    f"in {dtype} the {label} is {got[at]:.7g} at x = {rows[at]:.9g} in a row from "
                    f"{rows[at[0]].min():.4g} to {rows[at[0]].max():.4g}, where it should be "
                    f"{expected.high[at]:.7g}. Spell it another way, or state a narrower `domain=`"
                )
            ordinary.append(Worst(float(judged[at]), float(rows[at]), {}))
            overall.append(Worst(float(errors.max()), float(rows.flat[errors.argmax()]), {}))
        near, far = (max(found, key=lambda worst: worst.ulp) for found in (ordinary, overall))
        yield Measurement(path, dtype.name, label, near, far, far, "")


def _results(op: type[Forms], operands: np.ndarray, is_native: bool) -> list[np.ndarray]:
    """Each order, then each parameter's derivative."""
    runner = configured(op, 1, len(operands) - 1, True)
    run = runner.step if is_native else runner.plain
    with tf.init_scope(), tf.device("CPU:0"):
        tensors = list(map(tf.constant, (*operands, np.ones_like(operands[0]))))
        slope, *partials = run(1, tensors)
        later = (run(order, tensors)[0] for order in ORDERS[2:])
        return [t.numpy() for t in (run(0, tensors[:-1])[0], slope, *later, *partials)]


def _is_gross(
    operands: np.ndarray, exact: np.ndarray, got: np.ndarray, errors: np.ndarray
) -> np.ndarray:
    """Each setting of the parameters is judged apart, since it has a usual size of its own."""
    found = np.zeros(exact.shape, bool)
    changes = np.flatnonzero(np.diff(operands[1:]).any(axis=0)) + 1
    for own in np.split(np.arange(exact.size), changes):
        found[own] = _is_gross_at_one_setting(operands[0, own], exact[own], got[own], errors[own])
    return found


def _is_gross_at_one_setting(
    x: np.ndarray, exact: np.ndarray, got: np.ndarray, errors: np.ndarray
) -> np.ndarray:
    reach = max(ORDINARY, 10 * np.abs(x).min())  # a domain may lie far from 0
    is_ordinary = (x == 0) | ((np.abs(x) >= _LEAST_ORDINARY) & (np.abs(x) <= reach))
    is_ordinary &= (np.abs(exact) < _LARGEST_RESULT) | np.isnan(got)
    sizes = np.abs(exact[is_ordinary & np.isfinite(exact) & (exact != 0)])
    usual = np.median(sizes) if sizes.size else 1.0
    with np.errstate(invalid="ignore"):
        is_speck = np.abs(got - exact) <= _SPECK * usual
    scale = float(np.finfo(np.float32).eps / np.finfo(got.dtype).eps)
    return is_ordinary & (errors > _GROSS_ULP * scale) & ~is_speck


def _worst(at: int, errors: np.ndarray, operands: np.ndarray, parameters: Sequence[str]) -> Worst:
    x, *others = map(float, operands[:, at])
    return Worst(float(errors[at]), x, dict(zip(parameters, others, strict=True)))
