"""`python -m benchmarks.huge` checks arrays of more than 2**31 elements. It needs 14 GB."""

from typing import Any

import numpy as np
import scipy.special
import tensorflow as tf

import tfacts

ROWS, WIDTH = 2**21 + 3, 1031  # each row is the same, so one row is the reference


def check(name: str, result: Any, row: np.ndarray, tolerance: float) -> None:
    result = np.asarray(result)
    np.testing.assert_allclose(result[0].astype(float), row, tolerance, 1e-7)
    bits = result.view(f"u{result.itemsize}")
    assert (bits.min(0) == bits.max(0)).all(), f"the rows of {name} differ"
    print(f"{name}: right on {result.size:,} elements")


def main() -> None:
    row = np.linspace(-4, 4, WIDTH).astype(np.float16)
    exact = row.astype(float)
    x = np.tile(row.astype(np.float32), (ROWS, 1))
    check("sigmoid, float32", tfacts.kernels.sigmoid(x, out=x), scipy.special.expit(exact), 1e-6)
    x[:] = row
    check("softmax, float32", tfacts.kernels.softmax(x, out=x), scipy.special.softmax(exact), 1e-5)
    del x

    x, slopes = tf.tile(row[None], [ROWS, 1]), tf.fill([WIDTH], 0.25)
    with tf.GradientTape() as tape:
        tape.watch(slopes)
        y = tfacts.activations.prelu(x, slopes)
    gradient = tape.gradient(y, slopes, x)
    np.testing.assert_allclose(gradient, ROWS * np.minimum(exact, 0) ** 2, 1e-6)
    check("prelu and its slope gradient, float16", y, np.where(exact > 0, exact, exact / 4), 1e-3)


if __name__ == "__main__":
    main()
