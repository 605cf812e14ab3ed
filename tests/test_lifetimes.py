"""A large value is made again for the backward pass, which changes no result."""

from functools import partial

import pytest
import tensorflow as tf
from rewritten import assert_all_close, normal, run_and_list, with_gradients

from tfacts import activations

STOCK = {"tanh": tf.tanh, "sigmoid": tf.sigmoid, "elu": tf.nn.elu, "silu": tf.nn.silu}


def forward_count(model, shapes, name="tanh"):
    """How many forward kernels the graph holds, after checking its results against TensorFlow's."""
    arguments = [normal(*shape) for shape in shapes]
    results, ops = run_and_list(with_gradients(model(getattr(activations, name))), *arguments)
    assert_all_close(results, with_gradients(model(STOCK[name]))(*arguments))
    return ops["TfactsForward"]


@pytest.mark.parametrize(("name", "count"), [("tanh", 4), ("sigmoid", 4), ("elu", 4), ("silu", 2)])
def test_a_value_is_remade_only_where_keras_holds_less(name, count):
    def model(f):
        return lambda x, w: f(f(x @ w) @ w) @ w

    assert forward_count(model, [(1100, 512), (1100, 512), (512, 512)], name) == count


def test_a_small_value_is_kept():
    assert forward_count(lambda f: lambda x, w: f(x) @ w, [(9, 3), (9, 512), (512, 3)]) == 1


def test_a_value_behind_a_reshape():
    def model(f):
        return lambda x, w: tf.reshape(f(x), [-1, 512]) @ w

    assert forward_count(model, [(1100, 3), (20, 55, 512), (512, 3)]) == 2


def test_a_value_that_the_backward_pass_does_not_read():
    assert forward_count(lambda f: lambda x: -f(x), [(1100, 512)] * 2) == 1


@pytest.mark.parametrize(
    "model",
    [
        lambda f: lambda x, y: f(x) * f(y),
        lambda f: lambda x, y: f(f(x) * y) * f(x),
        lambda f: lambda x, y: f(f(f(x))) * y + f(y) ** 2,
        lambda f: lambda x, y: tf.cond(x[0, 0] < 99, partial(tf.multiply, f(x), y), lambda: y),
        lambda f: lambda x, y: tf.cond(x[0, 0] > 99, lambda: f(x) * y, lambda: x * y) * f(y),
        lambda f: (
            lambda x, y: tf.while_loop(
                lambda i, z: i < 3, lambda i, z: (i + 1, f(z) * y), (0, f(x))
            )[1]
        ),
    ],
    ids=["gate", "shared", "chain", "taken branch", "dead branch", "loop"],
)
def test_other_graphs_finish_and_are_right(model):
    assert forward_count(model, [(1100, 512)] * 3)


def test_a_value_that_is_returned_is_kept():
    def model(f):
        def run(x, w):
            y = f(x)
            return y, *tf.gradients(y @ w, [x, w])

        return run

    arguments = normal(1100, 512), normal(512, 3)
    results, ops = run_and_list(model(activations.tanh), *arguments)
    assert ops["TfactsForward"] == 1
    assert_all_close(results, tf.function(model(tf.tanh))(*arguments))


def test_values_that_tensorflow_recomputes_keep_their_kernels():
    def model(inner, outer):
        net = tf.recompute_grad(lambda x, w, b: outer(inner(x @ w) + b) @ w)
        return lambda *inputs: tf.gradients(net(*inputs) ** 2, list(inputs))

    arguments = normal(1100, 512), normal(512, 512) / 20, normal(512)
    results, ops = run_and_list(model(activations.tanh, activations.sigmoid), *arguments)
    assert ops["TfactsBackward"] == 2
    assert_all_close(results, tf.function(model(tf.tanh, tf.sigmoid))(*arguments))
