"""A large value is made again for the backward pass, which changes no result."""

import random
from functools import partial

import pytest
import tensorflow as tf
from rewritten import assert_all_close, normal, run_and_list, with_gradients

from tfacts import activations
from tfacts.backends.tensorflow.graph.folds import lifetimes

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


def branch(x, is_taken=True):
    return tf.cond((x[0, 0] < 1e9) == is_taken, lambda: x * 2, lambda: x * 3)


def in_a_loop(step):
    step = tf.function(step, autograph=False)  # TensorFlow's tape fails on a bare nested cond

    def run(*inputs):
        totals = map(tf.zeros_like, inputs)  # the value has its upstream gradient's shape
        return tf.while_loop(
            lambda i, *_: i < 2,
            lambda i, *sums: (i + 1, *map(tf.add, sums, step(*inputs), strict=True)),
            (0, *totals),
        )[1:]

    return run


def in_a_branch(step):
    step = tf.function(step, autograph=False)
    return lambda *inputs: tf.cond(
        inputs[0][0, 0] < 1e9, lambda: step(*inputs), lambda: step(*(-one for one in inputs))
    )


@pytest.mark.parametrize(
    ("around", "copies"), [(lambda step: step, 1), (in_a_loop, 1), (in_a_branch, 2)]
)
@pytest.mark.parametrize(
    "model",
    [
        lambda f: lambda x, w: (f(f(branch(x) @ w) @ w) @ w) ** 2,
        lambda f: lambda x, w: (f(branch(f(x @ w) @ w, False)) @ w) ** 2,
        lambda f: lambda x, w: branch(f(f(x @ w) @ w) @ w),
    ],
    ids=["before", "between", "after"],
)
def test_values_are_remade_beside_control_flow(model, around, copies):
    arguments = normal(1100, 512), normal(1100, 512), normal(512, 512) / 20
    results, ops = run_and_list(around(with_gradients(model(activations.tanh))), *arguments)
    assert ops["TfactsForward"] == 4 * copies
    assert_all_close(results, around(with_gradients(model(tf.tanh)))(*arguments))


def random_model(seed, f):
    def run(x, w):
        choose, values = random.Random(seed).choice, [x]
        for _ in range(10):
            a, b = values[-1], choose(values)
            made = choose([
                lambda a, b: f(a) @ w,
                lambda a, b: f(a @ w) * b,
                lambda a, b: tf.reshape(f(a + b), [-1, 2, 2])[:, 0, :1] * a,
                lambda a, b: branch(a, choose([True, False])),
                lambda a, b: tf.cond(b[0, 0] > 0, lambda: f(a) @ w, lambda: a * b),
                lambda a, b: tf.while_loop(
                    lambda i, z: i < 2, lambda i, z: (i + 1, f(z) * b), (0, a)
                )[1],
                lambda a, b: f(a),
            ])(a, b)  # fmt: skip
            values.append(made)
        return values[-1] + values[4] @ w

    return with_gradients(run)


@pytest.mark.parametrize("seed", range(12))
def test_random_control_flow_finishes_and_is_right(seed, monkeypatch):
    monkeypatch.setattr(lifetimes, "_LEAST_BYTES", 0)
    around = [lambda step: step, in_a_loop, in_a_branch][seed % 3]
    arguments = [normal(*shape, dtype=tf.float64) / 2 for shape in ((5, 4), (5, 4), (4, 4))]
    results, ops = run_and_list(around(random_model(seed, activations.tanh)), *arguments)
    assert ops["TfactsBackward"]
    assert_all_close(results, around(random_model(seed, tf.tanh))(*arguments), 1e-9)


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
