"""What the graph plugin puts in a graph, and that the results stay those of stock TensorFlow."""

import collections

import numpy as np
import pytest
import scipy.special
import tensorflow as tf
from tensorflow.python.eager.context import collect_graphs

from tfacts import activations

RANDOM = np.random.default_rng(0)


def run_and_list(function, *arguments):
    """The results, and how often each op occurs in the graph that ran."""
    with collect_graphs(optimized=True) as graphs:
        results = tf.function(function, autograph=False)(*arguments)
    return results, collections.Counter(node.op for node in graphs[-1].node)


def normal(*shape, dtype=tf.float32):
    return tf.constant(RANDOM.standard_normal(shape), dtype)


def with_gradients(function):
    def both(upstream, *inputs):
        with tf.GradientTape() as tape:
            tape.watch(inputs)
            y = function(*inputs)
        return y, *tape.gradient(y, inputs, upstream)

    return both


def assert_all_close(ours, theirs, tolerance=1e-4):
    for a, b in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(a, b, rtol=tolerance, atol=tolerance * np.abs(b).max())


def test_no_standard_op_is_left(native_calls):
    with native_calls(2):
        _, ops = run_and_list(with_gradients(activations.mish), normal(50), normal(50))
    assert set(ops) <= {"_Arg", "_Retval", "Identity", "TfactsForward", "TfactsBackward"}


@pytest.mark.parametrize("dtype", [tf.float32, tf.float64])
@pytest.mark.parametrize("shape", [(3, 1), (7, 5, 3), (90, 700), (40, 2500)])
def test_a_bias_and_its_gradient_are_folded(shape, dtype):
    arguments = (
        normal(*shape, dtype=dtype),
        normal(*shape, dtype=dtype),
        normal(shape[-1], dtype=dtype),
    )
    ours, ops = run_and_list(
        with_gradients(lambda x, b: activations.silu(tf.nn.bias_add(x, b))), *arguments
    )
    assert not {"BiasAdd", "BiasAddGrad"} & set(ops)
    assert_all_close(
        ours, with_gradients(lambda x, b: tf.nn.silu(tf.nn.bias_add(x, b)))(*arguments)
    )


def test_a_bias_is_folded_beside_a_learned_slope():
    def stock(x, bias, slope):
        biased = tf.nn.bias_add(x, bias)
        return tf.where(biased > 0, biased, slope * biased)

    arguments = normal(33, 4, 6), normal(33, 4, 6), normal(6), normal(4, 1)
    ours, ops = run_and_list(
        with_gradients(lambda x, b, a: activations.prelu(tf.nn.bias_add(x, b), a)), *arguments
    )
    assert not {"BiasAdd", "BiasAddGrad"} & set(ops)
    assert_all_close(ours, with_gradients(stock)(*arguments))


@pytest.mark.parametrize("wanted", ["x", "xa", "a", "ac", "xb", "xbac"])
@pytest.mark.parametrize("readers", [1, 2])
@pytest.mark.parametrize(
    ("ours", "stock"),
    [
        (lambda z, a, c: activations.silu(z, a) + c, lambda z, a, c: z * tf.sigmoid(a * z) + c),
        (
            lambda z, a, c: activations.relu(z, a, threshold=c),
            lambda z, a, c: tf.where(z > c, z, a * (z - c)),
        ),
    ],
    ids=["one parameter", "three parameters"],
)
def test_each_gradient_keeps_its_place_whichever_are_wanted(ours, stock, readers, wanted):
    def model(function, second):
        def run(*tensors):
            x, b, a, c = tensors
            with tf.GradientTape() as tape:
                tape.watch(tensors)
                z = tf.nn.bias_add(x, b)
                y = function(z, a, c) * (second(z) if readers == 2 else 1)
            return y, *tape.gradient(y, [tensors["xbac".index(name)] for name in wanted])

        return run

    arguments = normal(9, 5, 4), normal(4), normal(4), normal(4)
    results, ops = run_and_list(model(ours, activations.tanh), *arguments)
    assert not ops["BiasAdd"]
    assert_all_close(results, model(stock, tf.tanh)(*arguments))


@pytest.mark.parametrize(
    ("layout", "function"),
    [("NCHW", lambda f, biased: f(biased)), ("NHWC", lambda f, biased: f(biased) * biased)],
    ids=["channels first", "read elsewhere"],
)
def test_other_biases_stay(layout, function):
    def model(f):
        return with_gradients(lambda x, b: function(f, tf.nn.bias_add(x, b, layout)))

    arguments = normal(2, 3, 3, 3), normal(2, 3, 3, 3), normal(3)
    ours, ops = run_and_list(model(activations.tanh), *arguments)
    assert ops["BiasAdd"] == ops["TfactsForward"] == 1
    assert_all_close(ours, model(tf.tanh)(*arguments))


@pytest.mark.parametrize(("dtype", "tolerance"), [(tf.float32, 1e-5), (tf.float16, 1e-2)])
def test_a_second_derivative_takes_both_upstreams_itself(dtype, tolerance):
    def second(function):
        def derivative(x, inner_weights, outer_weights):
            with tf.GradientTape() as outer:
                outer.watch(x)
                slope = with_gradients(function)(inner_weights, x)[1]
            return [outer.gradient(slope, x, outer_weights)]

        return derivative

    arguments = [normal(30, 111, dtype=dtype) for _ in range(3)]
    ours, ops = run_and_list(second(activations.tanh), *arguments)
    assert ops["TfactsBackward"] == 1 and not ops["Mul"]
    assert_all_close(ours, second(tf.tanh)(*(tf.cast(a, tf.float64) for a in arguments)), tolerance)


@pytest.mark.parametrize("name", ["softmax", "log_softmax"])
@pytest.mark.parametrize(("shape", "axis"), [((50, 3), -1), ((5, 1001), -1), ((3, 40, 37), 1)])
def test_a_rows_gradient_from_its_value_keeps_its_accuracy(name, shape, axis):
    x, upstream = 10 * normal(*shape), normal(*shape)
    both = with_gradients(lambda x: getattr(activations, name)(x, axis))
    (_, gradient), _ = run_and_list(both, upstream, x)
    wide, weights = x.numpy().astype(float), upstream.numpy().astype(float)
    shares = scipy.special.softmax(wide, axis)
    if name == "softmax":
        exact = shares * (weights - (weights * shares).sum(axis, keepdims=True))
        unit = shares * np.abs(weights).max(axis, keepdims=True)
    else:
        exact = weights - shares * weights.sum(axis, keepdims=True)
        unit = np.abs(weights) + shares * np.abs(weights).sum(axis, keepdims=True)
    allowed = 2 * (8 + np.log2(shape[axis]) + wide.max(axis, keepdims=True) - wide)
    assert (np.abs(gradient - exact) <= allowed * np.spacing(np.float32(unit)) + 2.0**-99).all()
