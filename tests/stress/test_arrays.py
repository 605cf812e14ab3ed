"""Shapes, strides, dtypes, axes, parameters and overlaps, through `tfacts.kernels`."""

import numpy as np

from stress import cases
from stress.cases import DTYPES, any_shape, assert_close, pick, relaid, seeded, values, wide
from tfacts import kernels
from tfacts.core.forms import Gate
from tfacts.generated import entries


def _out(rng, shape, dtype):
    out = relaid(rng, np.full(shape, np.nan, dtype))
    return out if rng.random() < 0.5 and out.dtype == dtype else None


@seeded(150)
def test_elementwise(rng):
    shape, dtype, order = any_shape(rng), pick(rng, DTYPES), int(rng.integers(4))
    x, upstream = values(rng, shape, dtype), values(rng, cases.broadcastable(rng, shape), dtype)
    out = _out(rng, shape, dtype)
    result = kernels.sigmoid(relaid(rng, x), order=order, upstream=relaid(rng, upstream), out=out)
    exact, size = cases.sigmoid(wide(x), order)
    assert_close(result, exact * wide(upstream), dtype, size * np.abs(wide(upstream)))
    assert out is None or result is out


@seeded(1)
def test_outputs_too_large_for_the_cache(rng):
    for dtype in DTYPES[:2]:
        width = pick(rng, [7, 500, 1031, 20011])
        x = values(rng, ((14 << 20) // dtype.itemsize // width, width), dtype)
        start = rng.integers(16)
        out = np.full(start + x.size + 1, np.nan, dtype)
        inside = out[start:-1].reshape(x.shape)
        for alpha in x[0, :1], x[0]:
            kernels.prelu(x, alpha, out=inside)
            np.testing.assert_array_equal(inside, np.where(x > 0, x, x * alpha))
        assert np.isnan(out).sum() == start + 1


@seeded(200)
def test_parameters_that_broadcast_in_different_ways(rng):
    shape, dtype = any_shape(rng), pick(rng, DTYPES)
    x = values(rng, shape, dtype)
    edge, below = (values(rng, cases.broadcastable(rng, shape), dtype) for _ in range(2))
    result = kernels.threshold(relaid(rng, x), relaid(rng, edge), relaid(rng, below))
    cases.assert_same_bits(result, np.where(x > edge, x, below))


@seeded(150)
def test_gates(rng):
    shape, dtype, order = any_shape(rng, 1), pick(rng, DTYPES), int(rng.integers(4))
    axis = int(rng.integers(-len(shape), len(shape)))
    signal, gate, upstream = (values(rng, shape, dtype) for _ in range(3))
    options = {"order": order, "upstream": relaid(rng, upstream)}
    apart = kernels.glu(relaid(rng, signal), gate=relaid(rng, gate), **options)
    joined = kernels.glu(relaid(rng, np.concatenate([signal, gate], axis)), axis=axis, **options)
    cases.assert_same_bits(joined, np.concatenate(apart, axis) if order == 1 else apart)
    if order == 1:
        assert_close(apart[0], cases.sigmoid(wide(gate), 0)[0] * wide(upstream), dtype)
    exact, size = cases.sigmoid(wide(gate), order)
    factor = wide(signal) * wide(upstream)
    assert_close(apart[1] if order == 1 else apart, exact * factor, dtype, size * np.abs(factor))


@seeded(200)
def test_rows(rng):
    shape, dtype, order = any_shape(rng, 1), pick(rng, DTYPES), int(rng.integers(2))
    axes = tuple(map(int, rng.permutation(len(shape))[: rng.integers(1, 4)]))
    axis = pick(rng, [axes[0], axes[0] - len(shape), -1, axes, None])
    x, upstream = values(rng, shape, dtype), values(rng, shape, dtype)
    function = pick(rng, [kernels.softmax, kernels.log_softmax])
    result = function(
        relaid(rng, x),
        axis,
        order=order,
        upstream=relaid(rng, upstream) if order else None,
        out=_out(rng, shape, dtype),
    )
    weights = wide(upstream) if order else None
    exact, size = cases.softmax(wide(x), weights, axis, function is kernels.log_softmax)
    assert_close(result, exact, dtype, size)


@seeded(200)
def test_sparse_rows(rng):
    shape, dtype = any_shape(rng, 1), pick(rng, DTYPES)
    axis, spread = pick(rng, [-1, int(rng.integers(len(shape)))]), pick(rng, [0, 2**-9, 0.125, 4])
    # On a grid, a score is at the cutoff exactly or clear of it, so its slope is not in doubt.
    x = np.asarray(np.round(16 * wide(values(rng, shape, dtype))) / 16 * spread).astype(dtype)
    upstream = values(rng, shape, dtype)
    value, product = cases.sparsemax(wide(x), wide(upstream), axis)
    result = kernels.sparsemax(relaid(rng, x), axis, out=_out(rng, shape, dtype))
    assert_close(result, value, dtype, 1, ulps=4)
    assert_close(kernels.sparsemax(x, axis, order=1, upstream=upstream), product, dtype, 4)


@seeded(300)
def test_out_may_overlap_any_input(rng):
    shape, dtype = pick(rng, [(6, 2), (3, 40), (70, 1030)]), pick(rng, DTYPES)
    size, order = int(np.prod(shape)), int(rng.integers(2))
    memory = values(rng, 3 * size, dtype)
    starts = [pick(rng, [0, 0, 1, 17 % size, size // 2, size, 2 * size]) for _ in range(4)]
    x, other, upstream, out = (memory[at : at + size].reshape(shape) for at in starts)
    if rng.random() < 0.2:
        out = out[::-1]

    def split(x, other, upstream, out):
        half = (shape[0], shape[1] // 2)
        front = None if out is None else out.reshape(-1)[: size // 2].reshape(half)
        weights = upstream.reshape(-1)[: size // 2].reshape(half)
        return kernels.glu(x, order=order, upstream=weights, out=out if order else front)

    def rows(axis):
        return lambda x, _, g, out: kernels.softmax(x, axis, None, order, g if order else None, out)

    call = pick(
        rng,
        [
            lambda x, _, g, out: kernels.tanh(x, order, g, out),
            lambda x, alpha, g, out: kernels.prelu(x, alpha, order, g, out),
            lambda x, alpha, g, out: kernels.prelu(x, alpha[0], order, g, out),
            lambda x, gate, g, out: kernels.swiglu(x, gate, -1, 2 * order, g, out),
            split,
            rows(0),
            rows(1),
        ],
    )
    expected = call(x.copy(), other.copy(), upstream.copy(), None)
    cases.assert_same_bits(call(x, other, upstream, out), expected)


@seeded(8)
def test_no_result_depends_on_its_position_or_the_length(rng):
    for entry in (getattr(entries, name) for name in entries.__all__):
        if not hasattr(entry.variants[next(iter(entry.variants))].general, "order3"):
            continue
        dtype, order = pick(rng, DTYPES), int(rng.integers(4))
        x = (values(rng, 40_000, np.float32) * 10 ** rng.uniform(-3, 2, 40_000)).astype(dtype)
        chosen = rng.integers(x.size, size=rng.integers(1, 70))
        is_gate = issubclass(entry.variants[next(iter(entry.variants))].general, Gate)
        options = {p.name: 0.5 for p in entry.parameters if p.default is None}
        whole, part = (
            getattr(kernels, entry.name)(
                a, order=order, **options, **{"gate": a} if is_gate else {}
            )
            for a in (x, x[chosen])
        )
        cases.assert_same_bits(np.asarray(whole)[..., chosen], part)
