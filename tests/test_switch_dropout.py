"""Dropout's kernel draws the very mask that stock Keras does."""

import keras
import ml_dtypes
import numpy as np
import pytest
import tensorflow as tf
from rewritten import normal, run_and_list
from switched import seeds_of, step_of, switched

from tfacts import activations, kernels
from tfacts.backends.tensorflow import standard_operations
from tfacts.core import binaries
from tfacts.generated.operations import dropout
from tfacts.keras.report import collecting

pytestmark = pytest.mark.each_keras

DTYPES = [np.float32, np.float64, np.float16, ml_dtypes.bfloat16]
STOCK_OPS = {"StatelessRandomUniformV2", "SelectV2", "GreaterEqual"}


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    ("shape", "axis"), [((3,), -1), ((300, 7), -1), ((2, 90, 389), -1), ((70, 2100), 0)]
)
@pytest.mark.parametrize("rate", [0.1, 0.5, 0.9, 0.501953125, 0.505859375])  # two bfloat16 ties
def test_a_seed_draws_the_mask_of_keras(dtype, shape, axis, rate):
    x = np.ones(shape, dtype)
    generator = keras.random.SeedGenerator(5)
    generator.state.assign([5, 3])
    for seed, given in (([5, 3], generator), (2**31 + 1, 2**31 + 1)):
        stock = keras.random.dropout(tf.constant(x), rate, seed=given).numpy()
        ours = kernels.dropout(x, rate, seed, axis=axis)
        np.testing.assert_array_equal(ours != 0, stock != 0)
        assert np.abs(np.float64(ours) - np.float64(stock)).max() <= (
            4 * float(ml_dtypes.finfo(dtype).eps) / (1 - rate)
        )
        np.testing.assert_array_equal(kernels.dropout(x, rate, seed, order=1, upstream=x), ours)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_the_noise_is_that_of_tensorflow_in_every_bit(dtype):
    seed, x = np.array([2**40 + 1, -(2**50)]), -np.ones((9, 1001), dtype)
    stock = tf.random.stateless_uniform(x.shape, seed, dtype=dtype)
    np.testing.assert_array_equal(-kernels.random_leaky_relu(x, seed, 0, 1), stock)


@pytest.mark.parametrize("dtype", DTYPES)
def test_the_fallbacks_draw_the_same_mask(dtype, monkeypatch):
    x, seed = np.ones((41, 51), dtype), np.array([-3, 2**40])
    native = kernels.dropout(x, 0.9, seed) != 0
    operands = {"x": tf.constant(x), "rate": 0.9, "noise": tf.constant(seed)}
    np.testing.assert_array_equal(
        standard_operations.value(dropout, operands, [1])["y"] != 0, native
    )
    monkeypatch.setattr(binaries, "loaded", {})
    np.testing.assert_array_equal(kernels.dropout(x, 0.9, seed) != 0, native)


@pytest.mark.parametrize("shape", [(), (0, 3), (30, 77)])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_rrelu_draws_the_slopes_of_tensorflow_on_the_kernel(dtype, shape):
    x = np.full(shape, -1, dtype)
    stock = -tf.random.stateless_uniform(shape, [3, 0], 1 / 8, 1 / 3, dtype)
    traced, counts = run_and_list(
        lambda x, seed: activations.rrelu(x, training=True, seed=seed),
        tf.constant(x),
        keras.random.SeedGenerator(3),
    )
    assert not counts["StatelessRandomUniformV2"]
    for function in (kernels.rrelu, activations.rrelu):
        np.testing.assert_allclose(
            function(x, training=True, seed=3), stock, 2 * np.finfo(dtype).eps
        )
    np.testing.assert_array_equal(traced, stock)


@pytest.mark.parametrize(
    ("rate", "noise", "complaint"),
    [(0.5, [1, 2, 3], "pair of integers"), (1.5, 0, "`rate` must be"), (0.5, [0.5] * 3, "shape")],
)
def test_bad_arguments_are_named(rate, noise, complaint):
    with pytest.raises(ValueError, match=complaint):
        kernels.dropout(np.ones(4), rate, noise)


@pytest.mark.parametrize("shapes", [None, [(None, None, 33)]])
@pytest.mark.parametrize(
    ("dtype", "tolerance"),
    [("float32", 3e-7), ("float64", 1e-15), ("float16", 2e-3), ("bfloat16", 1e-2)],
)
def test_the_layer_is_one_kernel_each_way_and_holds_no_mask(dtype, tolerance, shapes):
    layer, x = keras.layers.Dropout(0.3, dtype=dtype), normal(5, 9, 33, dtype=dtype)
    x = tf.where(x > 2, tf.constant(np.inf, dtype), x)  # a dropped infinity gives 0
    step = step_of(lambda x: layer(x, training=True))
    _, counts = switched(step, x, tolerance=tolerance, reset=seeds_of(layer), shapes=shapes)
    assert counts["TfactsValue"] == 2 and not STOCK_OPS & set(counts)


def test_the_residual_after_is_folded_in():
    layer = keras.layers.Dropout(0.3)
    step = step_of(lambda x, skip: skip + layer(x, training=True))
    stock = step_of(lambda x, skip: layer(x, training=True))
    x, skip = normal(6, 50), normal(6, 50)
    _, counts = switched(step, x, skip, reset=seeds_of(layer))
    _, alone = switched(lambda *inputs: stock(*inputs)[:2], x, skip, reset=seeds_of(layer))
    assert counts["TfactsValue"] == 2 and counts["AddV2"] == alone["AddV2"]
    switched(step, x[:1], skip, reset=seeds_of(layer), shapes=[(None, 50)] * 2)


@pytest.mark.parametrize("noise_shape", [(None, 1, 1), (None, 1, 6), (5, 1)])
def test_noise_that_elements_share_is_broadcast(noise_shape):
    def function(x):
        return keras.random.dropout(x, 0.5, noise_shape, seed=3)

    _, counts = switched(step_of(function), normal(4, 5, 6), shapes=[(None, 5, 6)])
    assert counts["TfactsValue"] == 2 and not counts["SelectV2"]


def test_noise_that_may_be_larger_than_the_input_is_left():
    step = step_of(lambda x: keras.random.dropout(x, 0.5, (4, 6), seed=3))
    with collecting() as report:
        _, counts = switched(step, normal(1, 6), shapes=[(None, 6)])
    assert not counts["TfactsValue"]
    assert [site.reason for site in report.left] == [
        "its `noise_shape` may be larger than its input"
    ]


@pytest.mark.parametrize("shape", [(), None])
def test_a_scalar_is_dropped_as_in_keras(shape):
    switched(step_of(lambda x: keras.random.dropout(x, 0.1, seed=3)), normal(), shapes=[shape])


def test_the_dropout_of_a_weight_or_an_array_is_left():
    array = np.ones((6, 9), np.float32)
    for given in (keras.Variable(array), array):
        step = step_of(lambda x, w=given: x @ keras.random.dropout(w, 0.5, (6, 1), seed=3))
        with collecting() as report:
            switched(step, normal(4, 6))
        assert [site.reason for site in report.left] == ["its input is a weight or an array"]


def test_a_second_derivative_is_that_of_keras():
    layer = keras.layers.Dropout(0.4)
    first = step_of(lambda x: tf.sin(layer(x * x, training=True)))
    switched(step_of(lambda x: first(x)[1]), normal(7, 11), reset=seeds_of(layer))


def test_each_pass_of_a_loop_draws_the_mask_of_keras():
    layer = keras.layers.Dropout(0.4)

    def looped(x):
        def body(j, h):
            return j + 1, tf.sin(layer(h, training=True))

        return tf.while_loop(lambda j, _: j < 3, body, (0, x))[1]

    switched(step_of(looped), normal(7, 11), reset=seeds_of(layer))
