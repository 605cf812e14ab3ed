"""Inputs that are easy to get wrong, on the kernels and on the standard ops."""

import csv
import json
from pathlib import Path

import ml_dtypes  # noqa: F401  (it teaches NumPy the name bfloat16)
import numpy as np
import pytest
import tensorflow as tf

from tfacts import activations, kernels
from tfacts.symbolic.verify import contract

with Path(__file__).with_name("regressions.csv").open() as file:
    ROWS = list(csv.DictReader(file))

each_row = pytest.mark.parametrize(
    "row", ROWS, ids=lambda row: "-".join(list(row.values())[:5]).replace('"', "")
)


def parts(row):
    inputs = np.atleast_1d(json.loads(row["x"])).astype(row["dtype"])
    return inputs, json.loads(row["arguments"]), int(row["derivative_order"])


def through_tapes(row):
    def derivative(x, order):
        if order == 0:
            return getattr(activations, row["function"])(x, **arguments)
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = derivative(x, order - 1)
        return tape.gradient(y, x)

    _, arguments, wanted = parts(row)
    return lambda x: derivative(x, wanted)


def assert_within(bounds, row, got):
    inputs, _, order = parts(row)
    exact = contract.Expected(np.atleast_1d(json.loads(row["exact_result"])).astype(float))
    assert got.dtype == inputs.dtype
    bound = contract.SIXTEEN_BITS if got.itemsize == 2 else bounds[order]
    assert exact.errors(got, inputs.dtype).max() <= bound, got


@each_row
def test_on_the_kernels(row, native_calls):
    inputs, arguments, order = parts(row)
    with native_calls():
        direct = getattr(kernels, row["function"])(inputs, **arguments, order=order)
        eager = through_tapes(row)(tf.constant(inputs)).numpy()
    assert_within(contract.NATIVE, row, direct)
    assert_within(contract.NATIVE, row, eager)


@each_row
def test_under_xla(row, native_calls):
    with native_calls(0):
        got = tf.function(through_tapes(row), jit_compile=True)(tf.constant(parts(row)[0]))
    assert_within(contract.STANDARD, row, got.numpy())


def test_without_native_code(run_python):
    source = f"""
        import runpy, tensorflow as tf, tfacts
        tests = runpy.run_path({__file__!r})
        for row in tests["ROWS"]:
            got = tests["through_tapes"](row)(tf.constant(tests["parts"](row)[0])).numpy()
            tests["assert_within"](tests["contract"].STANDARD, row, got)
        print(tfacts.info().isa, len(tests["ROWS"]))
    """
    assert run_python(source, TFACTS_ISA="none").stdout.split() == ["none", str(len(ROWS))]
