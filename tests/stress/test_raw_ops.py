"""The native ops, called directly: right when valid, and an error otherwise."""

import numpy as np
import pytest
import tensorflow as tf
from tensorflow.python.eager.context import context
from tensorflow.python.eager.execute import quick_execute

from stress import cases
from stress.cases import DTYPES, any_shape, assert_close, pick, seeded, values, wide
from tfacts.core import binaries
from tfacts.generated import ops


def _working(dtype):
    return np.dtype(np.float64 if dtype == np.float64 else np.float32)


def raw(kernel, inputs, parameters=(), upstream=None, **attributes):
    arrays = [*inputs, *parameters, *[upstream] * (upstream is not None)]
    settings = {"kernel": kernel, "N": len(inputs), "M": len(parameters)}
    settings["T"] = tf.as_dtype(inputs[0].dtype).as_datatype_enum
    settings["P"] = tf.as_dtype(_working(inputs[0].dtype)).as_datatype_enum
    settings |= {} if upstream is None else {"order": 1, "K": len(inputs), "L": 0}
    settings |= attributes
    outputs = quick_execute(
        "TfactsForward" if upstream is None else "TfactsBackward",
        sum(max(count, 0) for count in (settings.get("K", 1), settings.get("L", 0))),
        [tf.constant(array) for array in arrays],
        tuple(item for pair in settings.items() for item in pair),
        context(),
    )
    return [np.asarray(output.numpy()) for output in outputs]


def _assert_sums(actual, terms, parameter):
    size = cases.sum_to(np.abs(terms), parameter.shape)
    assert_close(actual, cases.sum_to(terms, parameter.shape), parameter.dtype, size)


@seeded(200)
def test_a_parameters_gradient(rng):
    shape, dtype = any_shape(rng), pick(rng, DTYPES)
    x, upstream = values(rng, shape, dtype), values(rng, shape, dtype)
    alpha = values(rng, cases.broadcastable(rng, shape), _working(dtype))
    (y,) = raw(ops.Prelu.key, [x], [alpha])
    in_x, in_alpha = raw(ops.Prelu.key, [x], [alpha], upstream, L=1)
    slope = np.where(x > 0, 1, wide(alpha))
    assert_close(y, slope * wide(x), dtype)
    assert_close(in_x, slope * wide(upstream), dtype)
    _assert_sums(in_alpha, np.minimum(wide(x), 0) * wide(upstream), alpha)


@seeded(150)
def test_the_gradients_of_two_parameters_after_a_scale_and_a_shift(rng):
    shape, dtype = any_shape(rng, 1), pick(rng, DTYPES[:2])
    x, upstream = values(rng, shape, dtype), values(rng, shape, dtype)
    operands = [values(rng, cases.broadcastable(rng, shape), dtype) for _ in range(4)]
    edge, below, shift, scale = operands
    affine = pick(rng, [1, 2])
    moved, operands = (x * scale if affine == 2 else x) + shift, operands[: 2 + affine]
    (y,) = raw(ops.Threshold.key, [x], operands, affine=affine)
    cases.assert_same_bits(y, np.where(moved > edge, moved, below))
    learned, rank = pick(rng, [0, 2]), int(rng.integers(len(shape) + 1))
    settings = {"affine": affine, "summed": rank, "L": learned + (rank > 0)}
    in_x, *sums = raw(ops.Threshold.key, [x], operands, upstream, **settings)
    terms = [np.asarray(share * wide(upstream)) for share in (0, moved <= edge, moved > edge)]
    assert_close(in_x, terms[2], dtype)
    for actual, term, operand in zip(sums[:learned], terms, operands, strict=False):
        _assert_sums(actual, term, operand)
    if rank:
        _assert_sums(sums[-1], terms[2], np.empty((1,) * (rank - 1) + shape[-1:], dtype))


@seeded(100)
def test_an_addend(rng):
    shape, dtype, factored = any_shape(rng), pick(rng, DTYPES), pick(rng, [0, 1])
    x, factor, addend, upstream = (values(rng, shape, dtype) for _ in range(4))
    inputs = [x, *[factor] * factored, addend]
    (result,) = raw(ops.Sigmoid.key, inputs, (), upstream, factored=factored, added=1, K=1)
    term = cases.sigmoid(wide(x), 1)[0] * wide(upstream) * wide(factor) ** factored
    assert_close(result, term + wide(addend), dtype, np.abs(term) + np.abs(wide(addend)))


@seeded(100)
def test_an_upstream_in_two_factors(rng):
    shape, dtype, order = any_shape(rng), pick(rng, DTYPES), int(rng.integers(1, 4))
    x, factor, upstream = (values(rng, shape, dtype) for _ in range(3))
    weights = np.asarray(wide(factor) * wide(upstream))
    (result,) = raw(ops.Sigmoid.key, [x, factor], (), upstream, order=order, factored=1, K=1)
    exact, size = cases.sigmoid(wide(x), order)
    assert_close(result, exact * weights, dtype, size * np.abs(weights))
    alpha = values(rng, cases.broadcastable(rng, shape), _working(dtype))
    _, in_alpha = raw(ops.Prelu.key, [x, factor], [alpha], upstream, factored=1, K=1, L=1)
    _assert_sums(in_alpha, np.minimum(wide(x), 0) * weights, alpha)


@cases.native_only
@pytest.mark.parametrize("shape", [(3, 5), (100, 1024), (9000, 33)])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("bad", [np.inf, -np.inf, np.nan])
def test_an_overflow_upstream_reaches_its_parameter_and_no_other(shape, dtype, bad):
    x, upstream = np.full(shape, -1, dtype), np.ones(shape, dtype)
    upstream[1, 2] = bad
    _, gradient = raw(ops.Prelu.key, [x], [np.zeros(shape[1], dtype)], upstream, L=1)
    np.testing.assert_array_equal(gradient, -upstream.sum(0))


@seeded(100)
def test_gates(rng):
    shape, dtype = any_shape(rng, 1), pick(rng, DTYPES)
    axis = int(rng.integers(-len(shape), len(shape)))
    signal, gate, upstream = (values(rng, shape, dtype) for _ in range(3))
    joined = np.concatenate([signal, gate], axis)
    share, slope = (cases.sigmoid(wide(gate), order)[0] for order in (0, 1))
    for (y,) in raw(ops.Glu.key, [joined], axis=axis), raw(ops.Glu.key, [gate, signal]):
        assert_close(y, wide(signal) * share, dtype)
    exact = [wide(upstream) * share, wide(upstream) * wide(signal) * slope]
    (both,) = raw(ops.Glu.key, [joined], (), upstream, axis=axis)
    assert_close(both, np.concatenate(exact, axis), dtype)
    assert_close(raw(ops.Glu.key, [gate, signal], (), upstream), np.stack(exact[::-1]), dtype)


@seeded(100)
def test_rows(rng):
    shape, dtype = any_shape(rng, 1), pick(rng, DTYPES)
    axis, op = int(rng.integers(-len(shape), len(shape))), pick(rng, [ops.Softmax, ops.LogSoftmax])
    x, upstream = values(rng, shape, dtype), pick(rng, [None, values(rng, shape, dtype)])
    weights = None if upstream is None else wide(upstream)
    exact, size = cases.softmax(wide(x), weights, axis, op is ops.LogSoftmax)
    assert_close(raw(op.key, [x], (), upstream, axis=axis)[0], exact, dtype, size)


@seeded(1500)
def test_a_random_call_is_refused_or_gives_an_output_shaped_like_an_input(rng):
    def seldom(usual, odd):
        return pick(rng, odd) if rng.random() < 0.12 else usual

    shapes = [(), (0,), (1,), (6,), (4, 6), (4, 3), (2, 6), (0, 6), (2, 0, 6), (1,) * 40, (40, 66)]
    shape, dtype = pick(rng, shapes), pick(rng, DTYPES)

    def arrays(count, usual):
        return [values(rng, seldom(shape, shapes), seldom(usual, DTYPES)) for _ in range(count)]

    kinds = [(ops.Tanh, 0), (ops.Prelu, 1), (ops.Relu, 3), (ops.Swiglu, 0), (ops.Softmax, 0)]
    op, count = pick(rng, kinds)
    key = seldom(op.key, [*sorted(binaries.loaded)[:6], "", "x" * 500, op.key[:5], op.key + "0"])
    inputs = arrays(seldom(1, [2, 2, 2, 3, 20]), dtype)
    parameters = arrays(seldom(count, [0, 1, 2, 4, 9, 10, 30]), _working(dtype))
    upstream = pick(rng, [None, *arrays(1, dtype)])
    backward = ["order", "K", "L", "factored", "added", "summed"]
    names = ["axis", "affine", "linger", *(backward if upstream is not None else [])]
    odd = [-(2**31), -3, -2, -1, 0, 1, 1, 2, 2, 3, 4, 5, 9, 64]
    attributes = {name: pick(rng, odd) for name in names if rng.random() < 0.2}
    if upstream is not None and len(inputs) == 2 and rng.random() < 0.5:
        attributes = {"factored": 1, "K": 1} | attributes
    if rng.random() < 0.05:
        attributes[pick(rng, ["axis", "affine"])] = pick(rng, [2**31, 2**32, 2**62])
    try:
        outputs = raw(key, inputs, parameters, upstream, **attributes)
    except tf.errors.InvalidArgumentError, tf.errors.NotFoundError:
        return
    assert outputs[0].dtype == inputs[0].dtype
    assert outputs[0].size in (inputs[0].size, inputs[0].size // 2)


_X = np.ones((4, 6), np.float32)


@cases.native_only
@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: raw("gelu", [_X]), "no kernel with this key"),
        (lambda: raw(ops.Tanh.key, [_X, _X]), "takes one input"),
        (lambda: raw(ops.Prelu.key, [_X]), "number of parameters"),
        (lambda: raw(ops.Prelu.key, [_X], [_X[:3]]), "does not broadcast"),
        (lambda: raw(ops.Prelu.key, [_X], [_X.astype("f8")], P=2), "must be float64 for"),
        (lambda: raw(ops.Softmax.key, [_X], axis=2), "axis is out of range"),
        (lambda: raw(ops.Softmax.key, [_X], (), _X, order=2), "no derivative of this order"),
        (lambda: raw(ops.Tanh.key, [_X], (), _X, order=4), "order must be"),
        (lambda: raw(ops.Tanh.key, [_X], (), _X[:3]), "shape of the result"),
        (lambda: raw(ops.Tanh.key, [_X], (), _X, summed=3, L=1), "more dimensions than"),
        (lambda: raw(ops.Tanh.key, [_X, _X[:3]], (), _X, added=1, K=1), "same shape"),
        (lambda: raw(ops.Glu.key, [_X[:, :5]]), "even length"),
        (lambda: raw(ops.Glu.key, [_X, _X[:3]]), "same shape"),
    ],
)
def test_a_wrong_call_names_its_fault(call, message):
    with pytest.raises(tf.errors.InvalidArgumentError, match=message):
        call()


@cases.native_only
def test_a_tensor_of_too_many_dimensions_is_refused():
    attributes = ("kernel", ops.Tanh.key, "T", 1, "P", 1, "N", 1, "M", 0)
    with pytest.raises(tf.errors.InvalidArgumentError, match="more than 64 dimensions"):
        quick_execute("TfactsForward", 1, [tf.reshape(1.0, [1] * 65)], attributes, context())
