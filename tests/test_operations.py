"""The driver of operations, on every layout, against plain NumPy in extended precision."""

import ml_dtypes
import numpy as np
import pytest

from tfacts import kernels
from tfacts.core import binaries

pytestmark = pytest.mark.skipif(not binaries.core, reason="no kernels are loaded")

DTYPES = [np.float32, np.float64, np.float16, ml_dtypes.bfloat16]
EPSILON = 1e-3
# A shape, the axes of a row, and the number of groups.
LAYOUTS = [
    ((5, 1), (-1,), 0),
    ((700, 7), (-1,), 0),
    ((300, 64), (-1,), 0),
    ((3, 50, 389), (-1,), 0),
    ((2, 20011), (-1,), 0),
    ((9, 5, 12), (1, 2), 0),
    ((1, 40), (0,), 0),
    ((33, 3), (0,), 0),
    ((40001, 3), (0,), 0),
    ((129, 100), (0,), 0),
    ((7, 301, 48), (0, 1), 0),
    ((200, 1100), (0,), 0),
    ((20, 2100), (0,), 0),
    ((70, 10, 32), (1,), 0),
    ((3, 6, 7, 12), (1, 2), 4),
    ((3, 2999, 24), (1,), 8),
    ((2, 150, 1536), (1,), 32),
    ((2, 300, 5), (1,), 5),
    ((4, 33, 6), (1,), 1),
    ((50, 12), (), 3),
]


def arrays(shape, dtype, mean=0.0):
    """x, an upstream gradient, a scale and a shift."""
    random = np.random.default_rng(0)
    x, upstream = random.normal(mean, 1, shape), random.normal(size=shape)
    channels = random.normal(size=(2, shape[-1]))
    return x.astype(dtype), upstream.astype(dtype), *channels.astype(np.result_type(dtype, "f4"))


def standardised(x, axes, groups, upstream):
    """The normalised x, and its vector-Jacobian product."""
    shape = (*x.shape[:-1], groups, -1) if groups else x.shape
    axes = (*axes, -1) if groups else axes
    wide, g = (array.astype(float).astype(np.longdouble).reshape(shape) for array in (x, upstream))
    wide -= wide.mean(axes, keepdims=True)
    wide -= wide.mean(axes, keepdims=True)
    spread = np.sqrt((wide**2).mean(axes, keepdims=True) + EPSILON)
    z = wide / spread
    gradient = g - g.mean(axes, keepdims=True) - z * (g * z).mean(axes, keepdims=True)
    return z.reshape(x.shape), (gradient / spread).reshape(x.shape)


def norm(x, axes, groups, *operands, **options):
    if groups:
        return kernels.group_norm(x, groups, *operands, axis=axes or None, **options)
    return kernels.layer_norm(x, *operands, axis=axes, **options)


def assert_near(got, wanted, size=None, ulp=16):
    """In ULP of `size`, or of the largest wanted value. A 16-bit result is only rounded."""
    size = max(float(np.abs(wanted).max()), 1) if size is None else size
    tolerance = size * float(ml_dtypes.finfo(got.dtype).eps) * (1 if got.itemsize == 2 else ulp)
    assert got.shape == wanted.shape
    assert np.all(np.abs(got.astype(float) - wanted) <= tolerance)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(("shape", "axes", "groups"), LAYOUTS)
def test_every_layout_gives_the_norm_and_its_gradients(shape, axes, groups, dtype):
    x, g, scale, shift = arrays(shape, dtype, mean=3)
    z, in_x = standardised(x, axes, groups, g.astype(float) * scale.astype(np.longdouble))
    assert_near(norm(x, axes, groups, scale, shift), z * scale + shift)

    got = norm(x, axes, groups, scale, shift, order=1, upstream=g)
    assert_near(got[0], in_x, ulp=64)
    for gradient, terms in zip(
        got[1:], (z * g.astype(float), g.astype(np.longdouble)), strict=True
    ):
        terms = terms.reshape(-1, shape[-1])
        assert gradient.dtype == scale.dtype
        assert_near(gradient, terms.sum(0), np.abs(terms).sum(0) + 10)


@pytest.mark.parametrize(("shape", "axes", "groups"), LAYOUTS)
@pytest.mark.parametrize(("dtype", "mean"), [(np.float32, 1e4), (np.float32, -3e7), (float, 1e15)])
def test_a_large_mean_costs_no_accuracy(shape, axes, groups, dtype, mean):
    x, g, _, _ = arrays(shape, dtype, mean)
    assert_near(norm(x, axes, groups), standardised(x, axes, groups, g)[0])


@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize(("shape", "axes", "groups"), LAYOUTS)
def test_a_residual_and_an_activation_are_those_of_separate_calls(shape, axes, groups, dtype):
    x, g, scale, shift = arrays(shape, dtype)
    residual = x[::-1] * dtype(0.5)
    y, total = norm(x, axes, groups, scale, shift, residual=residual, activation="silu")
    np.testing.assert_array_equal(total, x + residual)
    plain = norm(total.astype("f4"), axes, groups, scale, shift)
    np.testing.assert_array_equal(y, kernels.silu(plain).astype(dtype))

    through = kernels.silu(plain, order=1, upstream=g.astype("f4")).astype(dtype)
    wanted = norm(total, axes, groups, scale, shift, order=1, upstream=through)
    got = norm(total, axes, groups, scale, shift, order=1, upstream=g, activation="silu")
    for one, other in zip(got, wanted, strict=True):
        np.testing.assert_array_equal(one, other)


@pytest.mark.parametrize(
    ("shape", "axes", "groups"),
    [((3000, 200), (-1,), 0), ((90001, 6), (0,), 0), ((3, 9000, 32), (1,), 4)],
)
def test_results_are_the_same_at_any_thread_count(shape, axes, groups, monkeypatch):
    x, g, scale, shift = arrays(shape, np.float32, mean=2)
    found = []
    for threads in (1, 2, 3, 5):
        monkeypatch.setattr("tfacts.core.threads.DEFAULT", threads)
        value = norm(x, axes, groups, scale, shift)
        gradients = norm(x, axes, groups, scale, shift, order=1, upstream=g)
        found.append(b"".join(array.tobytes() for array in (value, *gradients)))
    assert len(set(found)) == 1


@pytest.mark.parametrize("shape", [(6, 5), (5000, 3), (4, 70, 40), (150, 1030)])
def test_batch_statistics_are_outputs_with_gradients(shape):
    x, g, scale, shift = arrays(shape, np.float64, mean=5)
    axes, count = tuple(range(len(shape) - 1)), x.size // shape[-1]
    y, mean, variance = kernels.batch_norm(x, scale, shift)
    np.testing.assert_allclose(mean, x.mean(axes), rtol=1e-13)
    np.testing.assert_allclose(variance, x.var(axes), rtol=1e-13)
    np.testing.assert_allclose(
        kernels.frozen_batch_norm(x, mean, variance, scale, shift), y, 0, 1e-13
    )
    got = kernels.batch_norm(x, order=1, upstream=(None, scale, shift))
    np.testing.assert_allclose(got, (scale + 2 * shift * (x - mean)) / count, 0, 1e-14)
    in_mean = kernels.frozen_batch_norm(x, mean, variance, order=1, upstream=g)[1]
    np.testing.assert_allclose(in_mean, -g.sum(axes) / np.sqrt(variance + EPSILON), 0, 1e-12)


def test_empty_arrays():
    x, ones = np.zeros((0, 4), "f4"), np.ones(4, "f4")
    assert kernels.layer_norm(x).shape == (0, 4)
    assert kernels.layer_norm(x.T).shape == (4, 0)
    np.testing.assert_array_equal(kernels.rms_norm(x, ones, order=1, upstream=x)[1], 0 * ones)
    assert np.isnan(kernels.batch_norm(x)[1]).all()


def test_a_bad_row_spoils_no_other():
    x = arrays((40, 50), np.float32)[0]
    clean = kernels.layer_norm(x)
    x[3, 7], x[9, 1] = np.nan, np.inf
    got = kernels.layer_norm(x)
    assert np.isnan(got[[3, 9]]).all()
    np.testing.assert_array_equal(np.delete(got, [3, 9], 0), np.delete(clean, [3, 9], 0))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"scale": np.ones(5)}, "last axes"),
        ({"scale": np.ones((3, 4))}, "both within a row and across"),
        ({"epsilon": -1.0}, "`epsilon` must be"),
        ({"axis": 3}, "out of range"),
        ({"order": 1}, "needs `upstream`"),
        ({"order": 1, "upstream": np.ones(4)}, "shape of x"),
        ({"residual": np.ones(4)}, "`residual` must be"),
        ({"activation": "softmax"}, "elementwise"),
    ],
)
def test_bad_arguments_are_named(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        kernels.layer_norm(np.ones((2, 3, 4)), **arguments)


@pytest.mark.parametrize("seed", range(4))
def test_random_layouts(seed):
    random = np.random.default_rng(seed)
    sizes = [1, 2, 3, 5, 15, 16, 17, 48, 127, 129, 512, 1025, 4099]
    for _ in range(40):
        slabs, lines, rows, group = shape = random.choice(sizes, 4)
        while slabs * lines * rows * group > 150_000:
            slabs, lines, rows, group = shape = np.where(random.random(4) < 0.3, 1, shape)
        x, g, scale, shift = arrays((slabs, lines, rows * group), DTYPES[seed % 2 * 2], 2)
        z, in_x = standardised(x, (1,), rows, g.astype(float) * scale)
        assert_near(norm(x, (1,), int(rows), scale, shift), z * scale + shift)
        got = norm(x, (1,), int(rows), scale, shift, order=1, upstream=g)
        assert_near(got[0], in_x, np.abs(g).max() * np.abs(scale).max() / EPSILON**0.5)
        assert_near(got[2], g.astype(float).sum((0, 1)), np.abs(g.astype(float)).sum((0, 1)))


def test_a_long_row_is_the_same_in_place():
    """Otherwise its exponentials wait in the result's memory between the passes."""
    x, g, _, _ = arrays((3, 5001), np.float32)
    wide = np.exp(x.astype(float))
    np.testing.assert_allclose(kernels.softmax(x), wide / wide.sum(1, keepdims=True), 2e-6)
    for options in ({}, {"order": 1, "upstream": g}):
        copy = x.copy()
        in_place = kernels.softmax(copy, out=copy, **options)
        np.testing.assert_array_equal(in_place, kernels.softmax(x, **options))
