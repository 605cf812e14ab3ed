"""Seeded random cases, and what NumPy in extended precision says that they give."""

import os

import ml_dtypes
import numpy as np
import pytest

import tfacts

FULL = os.environ.get("TFACTS_STRESS") == "full"
DTYPES = [np.dtype(t) for t in (np.float32, np.float64, np.float16, ml_dtypes.bfloat16)]

full_only = pytest.mark.skipif(not FULL, reason="part of `make stress`")
native_only = pytest.mark.skipif(tfacts.info().isa == "none", reason="native code is off")

# Around the widths of vectors, blocks and tasks.
_SHORT = [1, 1, 2, 3, 4, 5, 7, 8, 11, 12, 15, 16, 17, 31, 32, 33, 64, 100, 129]
_LONG = [255, 511, 513, 1023, 1024, 1025, 2049, 4097, 8191, 8193, 20011]


def seeded(quick):
    """Call the test with `quick` generators, or with 20 times as many in the full suite."""

    def decorate(test):
        def run():
            before = tfacts.info().native_calls
            for seed in range(quick * (20 if FULL else 1)):
                try:
                    test(np.random.default_rng(seed))
                except Exception as error:
                    error.add_note(f"with seed {seed}")
                    raise
            assert tfacts.info().native_calls > before

        return native_only(run)

    return decorate


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def any_shape(rng, least_rank=0):
    while True:
        rank = rng.integers(least_rank, 6)
        shape = [pick(rng, _LONG if rng.random() < 0.2 else _SHORT) for _ in range(rank)]
        if shape and rng.random() < 0.04:
            shape[rng.integers(rank)] = 0
        if np.prod(np.maximum(shape, 1.0)) <= 150_000:
            return tuple(shape)


def broadcastable(rng, shape):
    return tuple(n if rng.random() < 0.5 else 1 for n in shape[rng.integers(len(shape) + 1) :])


def values(rng, shape, dtype):
    return np.asarray(rng.uniform(-4, 4, shape)).astype(dtype)


def relaid(rng, array):
    """The same values, perhaps reversed, strided, transposed, unaligned or byte-swapped."""
    kind = rng.integers(8) if array.ndim else 7
    if kind == 0:
        return np.flip(np.flip(array).copy())
    if kind == 1:
        return np.repeat(array, 2, -1)[..., ::2]
    if kind == 2:
        return np.asfortranarray(array)
    if kind == 3:
        shifted = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
        shifted[...] = array
        return shifted
    if kind == 4 and array.dtype.kind == "f":
        return array.astype(array.dtype.newbyteorder())
    return array


def wide(array):
    return np.asarray(array).astype(np.float64).astype(np.longdouble)


def assert_close(actual, exact, dtype, size=None, ulps=64):
    """Within `ulps` of `size`, or one for 16-bit types. `tfacts verify` holds the tight bounds."""
    actual = np.asarray(actual)
    assert (actual.dtype, actual.shape) == (dtype, np.shape(exact))
    limits = ml_dtypes.finfo(dtype)
    size = np.abs(exact) if size is None else size
    allowed = ulps * np.finfo(np.float64 if dtype == np.float64 else np.float32).eps * size
    if dtype.itemsize == 2:
        allowed = allowed + float(limits.eps) * np.abs(exact) + float(limits.smallest_subnormal)
    with np.errstate(invalid="ignore"):
        wrong = ~((np.abs(wide(actual) - exact) <= allowed) | (wide(actual) == exact))
    assert not wrong.any(), f"{actual[wrong][:3]} is not {np.asarray(exact)[wrong][:3]}"


def assert_same_bits(actual, expected):
    actual, expected = np.asarray(actual), np.asarray(expected)
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    same = actual.tobytes() == expected.tobytes()
    assert same, f"{actual[actual != expected][:3]} is not {expected[actual != expected][:3]}"


def sum_to(terms, shape):
    terms = terms.sum(tuple(range(terms.ndim - len(shape))))
    return terms.sum(tuple(i for i, n in enumerate(shape) if n == 1), keepdims=True)


def sigmoid(x, order):
    """A derivative, and a size that does not vanish where it changes sign."""
    p, q = 1 / (1 + np.exp(-x)), 1 / (1 + np.exp(x))
    return [p, p * q, p * q * (q - p), p * q * (1 - 6 * p * q)][order], p * q if order else p


def softmax(x, upstream, axis, logarithmic):
    """The value, or with `upstream` the vector-Jacobian product, and the size of its terms."""
    shifted = x - x.max(axis, keepdims=True, initial=-np.inf)
    total = np.exp(shifted).sum(axis, keepdims=True)
    p = np.exp(shifted) / total
    if upstream is None:
        log_p = shifted - np.log(np.maximum(total, 1))
        return (log_p, 1 - log_p) if logarithmic else (p, p)
    if logarithmic:
        size = np.abs(upstream) + p * np.abs(upstream).sum(axis, keepdims=True)
        return upstream - p * upstream.sum(axis, keepdims=True), size
    size = p * np.abs(upstream).max(axis, keepdims=True, initial=0)
    return p * (upstream - (p * upstream).sum(axis, keepdims=True)), size


def sparsemax(x, upstream, axis):
    """By sorting: the value, and the vector-Jacobian product."""
    ordered = np.flip(np.sort(x, axis), axis)
    cutoffs = (np.cumsum(ordered, axis) - 1) / np.cumsum(np.ones_like(x), axis)
    y = np.maximum(x - cutoffs.max(axis, keepdims=True, initial=-np.inf), 0)
    count = np.maximum((y > 0).sum(axis, keepdims=True), 1)
    return y, (y > 0) * (upstream - (upstream * (y > 0)).sum(axis, keepdims=True) / count)
