"""A differentiated loop keeps as many lists as it does with Keras, and gives the same results."""

import keras
import pytest
import tensorflow as tf
from rewritten import assert_all_close, normal, run_and_list, with_gradients

import tfacts
from tfacts import activations


def repeated(body, count=3):
    def run(x, w):
        return tf.while_loop(lambda i, z: i < count, lambda i, z: (i + 1, body(z, w)), (0, x))[1]

    return run


def extra_lists(ours, stock, arguments):
    results, ops = run_and_list(ours, *arguments)
    expected, stock_ops = run_and_list(stock, *arguments)
    assert ops["TfactsBackward"]
    assert_all_close(results, expected)
    return ops["TensorListPushBack"] - stock_ops["TensorListPushBack"]


@pytest.mark.parametrize("batch", [3, 1200])
@pytest.mark.parametrize("kind", [keras.layers.LSTM, keras.layers.GRU])
def test_a_recurrent_layer_keeps_no_more_lists(kind, batch):
    def build(module):
        chosen = {"activation": module.tanh, "recurrent_activation": module.sigmoid}
        layers = [kind(8, return_sequences=True, **chosen), kind(8, **chosen)]
        return keras.Sequential([keras.Input((40, 5)), *layers])

    stock, ours = build(keras.activations), build(tfacts.activations)
    ours.set_weights(stock.get_weights())
    arguments = normal(batch, 8), normal(batch, 40, 5)
    assert extra_lists(with_gradients(ours), with_gradients(stock), arguments) == 0


@pytest.mark.parametrize("rows", [2, 3000])
@pytest.mark.parametrize("count", [0, 1, 40])
def test_any_number_of_iterations(count, rows):
    def model(f):
        def run(x, w):
            steps = count * tf.cast(x[0, 0] < 1e9, tf.int32)  # unknown to the optimiser
            return repeated(lambda z, w: f(z @ w) @ w + z, steps)(x, w)

        return with_gradients(run)

    arguments = normal(rows, 4), normal(rows, 4), normal(4, 4) / 9
    assert extra_lists(model(activations.tanh), model(tf.tanh), arguments) == 0


def second_order(function):
    return lambda x, w: tf.gradients(function(x, w) ** 2, x)[0] ** 2


@pytest.mark.parametrize("rows", [2, 3000])
@pytest.mark.parametrize(
    "model",
    [
        lambda f, g: repeated(lambda z, w: f(z @ w) * g(z @ w)),
        lambda f, g: repeated(lambda z, w: f(g(z @ w)) * z),
        lambda f, g: repeated(lambda z, w: f(f(f(z @ w))) @ w),
        lambda f, g: repeated(lambda z, w: g(z) * z @ w),
        lambda f, g: repeated(lambda z, w: f(repeated(lambda z, w: g(z @ w) * z)(z, w)) @ w),
        lambda f, g: second_order(repeated(lambda z, w: f(z @ w) * g(z))),
    ],
    ids=["one x", "composed", "chain", "loop variable", "nested", "second order"],
)
def test_other_loops_are_right(model, rows):
    arguments = normal(rows, 4), normal(rows, 4), normal(4, 4) / 2

    def step(*functions):
        return lambda g, *inputs: tf.gradients(model(*functions)(*inputs) * g, list(inputs))

    ours, stock = step(activations.tanh, activations.sigmoid), step(tf.tanh, tf.sigmoid)
    results, ops = run_and_list(ours, *arguments)
    assert ops["TfactsBackward"]
    assert_all_close(results, tf.function(stock, autograph=False)(*arguments))
