"""`tfacts.kernels` as users call it. `tfacts verify` holds its accuracy to the contract."""

import itertools
from functools import partial

import mpmath
import numpy as np
import pytest
import scipy.special

import tfacts
from tfacts import kernels

X = np.random.default_rng(0).standard_normal((6, 10)).astype(np.float32) * 3


@pytest.mark.parametrize("order", range(4))
def test_each_order_is_that_derivative_times_upstream(order, native_calls):
    x, upstream = np.linspace(-5, 5, 9), np.arange(1.0, 10)
    exact = [mpmath.diff(lambda v: v * mpmath.ncdf(v), point, order) for point in x]
    with native_calls(1):
        result = kernels.gelu(x, order=order, upstream=upstream)
    np.testing.assert_allclose(result, np.array(exact, float) * upstream, rtol=1e-13, atol=1e-15)


@pytest.mark.parametrize("name", ["sigmoid", "gelu", "mish", "snake"])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_result_is_the_same_wherever_it_falls(name, dtype):
    """Heads, tails, threads and streamed stores all meet in an array this large."""
    kernel, few = getattr(kernels, name), X.ravel()[:59].astype(dtype)
    alone = np.array([kernel(few[i : i + 1], order=1)[0] for i in range(59)])
    many = np.tile(few, 56_000)
    for start in (0, 3):
        out = np.empty(len(many) + 16, dtype)[start : start + len(many)]
        assert (kernel(many, order=1, out=out).reshape(-1, 59) == alone).all()


def check_at_every_alignment():
    for dtype, width in itertools.product((np.float32, np.float64), (1030, 2002, 2048)):
        x, slopes = np.resize(X, (3100, width)).astype(dtype), np.linspace(0, 1, width, dtype=dtype)
        signal, gate = np.split(x, 2, -1)
        upstream, share = np.ones_like(gate), scipy.special.expit(gate)
        shares = scipy.special.softmax(x, -1)
        calls = [
            (partial(kernels.softmax, x), shares),
            (partial(kernels.log_softmax, x), scipy.special.log_softmax(x, -1)),
            (
                partial(kernels.softmax, x, order=1, upstream=shares),
                shares * (shares - (shares * shares).sum(-1, keepdims=True)),
            ),
            (partial(kernels.tanh, x), np.tanh(x)),
            (partial(kernels.prelu, x, slopes), np.where(x > 0, x, slopes * x)),
            (partial(kernels.glu, x), signal * share),
            (
                partial(kernels.glu, x, order=1, upstream=upstream),
                np.hstack([share, signal * share * (1 - share)]),
            ),
        ]
        for call, expected in calls:
            memory = np.empty(expected.size + 32, dtype)
            for offset in (0, 1, 4, 9):
                start = -memory.ctypes.data % 64 // memory.itemsize + offset
                out = memory[start : start + expected.size].reshape(expected.shape)
                out[:] = np.nan
                assert np.abs(call(out=out) - expected).max() < 1e-5


@pytest.mark.parametrize("isa", ["avx512", "avx2"])
def test_results_that_are_written_past_the_cache(isa, run_python):
    source = f"import runpy; runpy.run_path({__file__!r})['check_at_every_alignment']()"
    run_python(source, TFACTS_ISA=isa)


def test_rows_of_any_axes_match_scipy():
    x = X.reshape(3, 4, 5)
    for axis in (0, 1, -1, (0, 2), (1, 2), None):
        np.testing.assert_allclose(kernels.softmax(x, axis), scipy.special.softmax(x, axis), 1e-5)


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("length", [3, 16, 70, 1000])
def test_sparsemax_of_rows_that_are_not_finite(length, axis):
    x, expected = np.full((4, length), -np.inf, np.float32), np.zeros((4, length))
    x[0, -2:], expected[0, -2:] = [0, 0.5], [0.25, 0.75]
    x[1], x[1, 1], expected[1, 1] = 3, np.inf, 1
    x[2], x[2, 1], expected[2] = 3, np.nan, np.nan
    expected[3] = 1 / length
    x, expected = (np.moveaxis(rows, 1, axis) for rows in (x, expected))
    np.testing.assert_allclose(kernels.sparsemax(x, axis), expected, rtol=1e-6)
    product = kernels.sparsemax(x, axis, order=1, upstream=1)
    np.testing.assert_array_equal(product, 0 * expected)


def check_every_layout():
    random = np.random.default_rng(0)
    shapes = [(count, length, 1) for length in range(1, 51) for count in (7, 8, 333)]
    shapes += [(5000, 2, 1), (2111, 10, 1), (41, 7, 3), (17, 680, 3), (300, 3, 20), (9, 5, 63)]
    shapes += [(2, 21, 512), (1, 1200, 256), (3, 5, 1024), (2, 4100, 5), (2, 4100, 9)]
    for shape, dtype in itertools.product(shapes, (np.float16, np.float32, np.float64)):
        x, upstream = random.standard_normal((2, *shape)).astype(dtype)
        shares, near = scipy.special.softmax(x.astype(np.longdouble), 1), 16 * np.finfo(dtype).eps
        value, product = kernels.softmax(x, 1), kernels.softmax(x, 1, order=1, upstream=upstream)
        np.testing.assert_allclose(value, shares, near, np.finfo(dtype).smallest_subnormal)
        exact = shares * (upstream - (shares * upstream).sum(1, keepdims=True))
        np.testing.assert_allclose(product, exact, near, near)
        np.testing.assert_array_equal(kernels.softmax(x[-1:], 1), value[-1:])
        np.testing.assert_array_equal(kernels.softmax(x, 1, out=x), value)


@pytest.mark.parametrize("isa", ["avx512", "avx2"])
def test_rows_are_right_wherever_they_lie(isa, run_python):
    run_python(
        f"import runpy; runpy.run_path({__file__!r})['check_every_layout']()", TFACTS_ISA=isa
    )


def test_a_few_long_rows_on_a_leading_axis():
    x = np.resize(X, (2, 5003, 3))
    shares = scipy.special.softmax(x.astype(float), 1)
    np.testing.assert_allclose(kernels.softmax(x, 1), shares, 1e-5)
    exact = 1 - 5003 * shares
    np.testing.assert_allclose(kernels.log_softmax(x, 1, order=1, upstream=1), exact, 1e-5, 1e-5)


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_a_narrow_gate_equals_one_on_two_arrays(dtype):
    for half, rows in itertools.product(range(1, 66), (2, 1100)):
        x, upstream = (np.resize(X[1:, 3:], (rows, n)).astype(dtype) for n in (2 * half, half))
        signal, gate = np.split(x, 2, 1)
        near = partial(np.testing.assert_allclose, rtol=8 * np.finfo(dtype).eps, atol=1e-7)
        near(kernels.glu(x), signal * scipy.special.expit(gate.astype(float)))
        for order in (1, 2):
            apart = kernels.glu(signal, gate=gate, order=order, upstream=upstream)
            out = x.copy() if order == 1 else None
            whole = kernels.glu(x if out is None else out, order=order, upstream=upstream, out=out)
            np.testing.assert_array_equal(whole, np.hstack(apart) if order == 1 else apart)


def test_a_gate_takes_one_array_or_two():
    signal, gate = X[:, :5], X[:, 5:]
    share = scipy.special.expit(gate)
    np.testing.assert_allclose(kernels.glu(X), signal * share, 1e-6)
    in_signal, in_gate = kernels.glu(signal, gate=gate, order=1)
    np.testing.assert_allclose(in_signal, share, 1e-6)
    np.testing.assert_allclose(in_gate, signal * share * scipy.special.expit(-gate), 1e-6)
    np.testing.assert_array_equal(kernels.glu(X, order=1), np.hstack([in_signal, in_gate]))


def test_rrelu_repeats_its_slopes_for_a_seed():
    x = -np.ones(1000)
    slopes = kernels.rrelu(x, training=True, seed=5, order=1)
    np.testing.assert_array_equal(kernels.rrelu(x, training=True, seed=5), -slopes)
    assert 1 / 8 <= slopes.min() < 0.14 and 0.32 < slopes.max() <= 1 / 3


def test_lists_scalars_and_empty_arrays():
    np.testing.assert_allclose(kernels.tanh([1, 2]), np.tanh([1, 2]), 1e-15)
    assert kernels.relu(-2.5) == 0
    assert kernels.softmax(np.empty((0, 4))).shape == (0, 4)


def test_zero_keeps_its_sign():
    zeros = np.array([0.0, -0.0], np.float32)
    np.testing.assert_array_equal(np.signbit(kernels.tanh(zeros)), np.signbit(np.tanh(zeros)))


def test_the_callers_float_mode_is_left_alone():
    kernels.sigmoid(X)
    assert np.float32(1e-30) * np.float32(1e-10) > 0


def read_only():
    out = np.zeros_like(X)
    out.flags.writeable = False
    return out


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: kernels.gelu(X.astype(int)), TypeError, "int64"),
        (lambda: kernels.gelu(X.astype(complex)), TypeError, "complex"),
        (lambda: kernels.gelu("3"), TypeError, "`array`"),
        (lambda: kernels.gelu(X, order=4), ValueError, "`order`"),
        (lambda: kernels.gelu(X, approximate="yes"), ValueError, "`approximate`"),
        (lambda: kernels.gelu(X, out=np.zeros(60, np.float32)), ValueError, "shape"),
        (lambda: kernels.gelu(X, out=np.zeros(X.shape)), TypeError, "float64"),
        (lambda: kernels.gelu(X, out=read_only()), ValueError, "read-only"),
        (lambda: kernels.gelu(X, upstream=np.ones(7)), ValueError, "broadcast"),
        (lambda: kernels.prelu(X, np.ones(7)), ValueError, "broadcast"),
        (lambda: kernels.elu(X, float("nan")), ValueError, "`alpha`"),
        (lambda: kernels.softplus(X, 0), ValueError, "not 0"),
        (lambda: kernels.rrelu(X, 0.5, 0.2), ValueError, "must not exceed"),
        (lambda: kernels.softmax(X, 2), ValueError, "out of range"),
        (lambda: kernels.softmax(X, 1.0), TypeError, "integer"),
        (lambda: kernels.softmax(X, (1, -1)), ValueError, "once"),
        (lambda: kernels.softmax(X, order=1), ValueError, "upstream"),
        (lambda: kernels.glu(X[:, :9]), ValueError, "odd"),
    ],
)
def test_bad_input_names_its_cause(call, error, message):
    before = tfacts.info().native_calls
    with pytest.raises(error, match=message):
        call()
    assert tfacts.info().native_calls == before
