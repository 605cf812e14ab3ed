"""A max-pool that is folded into a kernel gives TensorFlow's values and gradients."""

import itertools

import keras
import numpy as np
import pytest
import tensorflow as tf
from rewritten import assert_all_close, assert_like_stock, normal, run_and_list, with_gradients

import tfacts
from tfacts import activations

POOLS = ["MaxPool", "MaxPoolGrad"]


def pooled(window, strides, padding):
    return lambda f: lambda x, *rest: [tf.nn.max_pool2d(f(x, *rest), window, strides, padding)]


def trained(model):
    """With the gradients of a loss that weighs each window differently."""

    def step(f, *inputs):
        with tf.GradientTape() as tape:
            tape.watch(inputs)
            (y,) = model(f)(*inputs)
            loss = tf.sin(3 * y)
        return y, *tape.gradient(loss, inputs)

    return lambda f: lambda *inputs: step(f, *inputs)


@pytest.mark.parametrize(
    ("shape", "window", "strides", "padding", "is_folded"),
    [
        ((3, 8, 8, 32), 2, 2, "VALID", True),
        ((2, 7, 11, 3), (3, 2), (3, 2), "VALID", True),
        ((9, 70, 66, 19), 2, 2, "SAME", True),
        ((1, 5, 300, 70), (1, 4), (1, 4), "VALID", True),
        ((2, 7, 8, 3), 2, 2, "SAME", False),
        ((2, 9, 9, 3), 3, 2, "VALID", False),
    ],
)
def test_a_max_pool_is_folded_if_its_windows_tile(shape, window, strides, padding, is_folded):
    model, fate = pooled(window, strides, padding), "gone" if is_folded else "kept"
    assert_like_stock(model, [normal(*shape)], **{fate: ["MaxPool"]})
    # In float64, so that rounding picks no other winner.
    assert_like_stock(trained(model), [normal(*shape, dtype=tf.float64)], **{fate: POOLS})


@pytest.mark.parametrize(("slopes", "is_folded"), [((5,), True), ((), True), ((6, 6, 5), False)])
def test_a_max_pool_after_a_parameter_and_a_shift(slopes, is_folded):
    pair = (
        lambda x, a, b: activations.prelu(x + b, a),
        lambda x, a, b: tf.where(x + b > 0, x + b, a * (x + b)),
    )
    arguments = normal(2, 6, 6, 5), normal(*slopes), normal(5)
    model, fate = pooled(2, 2, "VALID"), "gone" if is_folded else "kept"
    assert_like_stock(model, arguments, pair=pair, **{fate: ["MaxPool"]})
    assert_like_stock(trained(model), arguments, pair=pair, **{fate: POOLS})


def test_the_first_of_equal_values_gets_the_gradient():
    windows = list(itertools.product([-1.0, 1.0, 2.0], repeat=4))
    x = tf.reshape(tf.constant(windows), [-1, 2, 2, 1])
    pair = activations.tanh, tf.tanh
    assert_like_stock(trained(pooled(2, 2, "VALID")), [x], gone=POOLS, pair=pair)


def test_nan_reaches_the_gradient_of_its_window_and_no_other():
    x = np.ones((4, 2, 4, 1), np.float32)
    x[range(4), [0, 0, 1, 1], [0, 1, 0, 1]] = np.nan
    (_, gradient), ops = run_and_list(
        trained(pooled(2, 2, "VALID"))(activations.silu), tf.constant(x)
    )
    assert not ops["MaxPoolGrad"]
    assert np.isnan(gradient[:, :, :2]).all() and np.isfinite(gradient[:, :, 2:]).all()


def test_a_pool_stays_if_its_input_has_another_reader():
    def model(f):
        def run(x):
            y = f(x)
            return [tf.nn.max_pool2d(y, 2, 2, "VALID") + tf.reduce_mean(y)]

        return run

    assert_like_stock(trained(model), [normal(2, 6, 6, 4)], kept=POOLS)


def test_a_gradient_penalty_through_a_pool():
    def model(f):
        penalty = trained(pooled(2, 2, "VALID"))(f)
        return with_gradients(lambda x: penalty(x)[1] ** 2)

    assert_like_stock(model, [normal(2, 6, 6, 4), normal(2, 6, 6, 4)])


@pytest.mark.parametrize("normalised", [False, True])
def test_fitting_with_a_short_last_batch_and_odd_images(normalised):
    def build(library):
        keras.utils.set_random_seed(0)
        model = keras.Sequential([keras.Input((11, 14, 3))])
        for _ in range(2):
            model.add(keras.layers.Conv2D(5, 3, padding="same", use_bias=not normalised))
            if normalised:
                model.add(keras.layers.BatchNormalization())
            model.add(keras.layers.Activation(library.activations.gelu))
            model.add(keras.layers.MaxPooling2D())
        model.add(keras.layers.GlobalAveragePooling2D())
        model.compile(keras.optimizers.SGD(0.1), "mse")
        model.fit(x, y, batch_size=4, epochs=2, shuffle=False, verbose=0)
        return model

    x, y = normal(10, 11, 14, 3), normal(10, 5)
    ours = build(tfacts)
    assert_all_close(ours.get_weights(), build(keras).get_weights(), 1e-3)
    _, ops = run_and_list(ours.train_step, (x, y))
    assert ops["TfactsUnpool"] == 2 and not ops["MaxPoolGrad"]


@pytest.mark.parametrize("dtype", [tf.float32, tf.float64])
def test_a_folded_max_pool_treats_nan_and_infinity_as_tensorflows_does(dtype):
    windows = list(itertools.product([np.nan, -np.inf, np.inf, 2], repeat=4))
    x = tf.reshape(tf.constant(windows, dtype), [-1, 2, 2, 1])
    (result,), ops = run_and_list(pooled(2, 2, "VALID")(activations.soft_shrink), x)
    assert not ops["MaxPool"]
    stock = tf.nn.max_pool2d(x - 0.5, 2, 2, "VALID")
    np.testing.assert_array_equal(result, stock)
