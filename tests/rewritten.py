"""Runs a function as a graph, and shows what the plugin made of it."""

import collections

import numpy as np
import tensorflow as tf
from tensorflow.python.eager.context import collect_graphs

from tfacts import activations

RANDOM = np.random.default_rng(0)


def run_and_list(function, *arguments, **options):
    """The results, and how often each op occurs in the graph that ran."""
    with collect_graphs(optimized=True) as graphs:
        results = tf.function(function, autograph=False, **options)(*arguments)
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


def assert_like_stock(model, arguments, gone=(), kept=(), pair=(activations.silu, tf.nn.silu)):
    """`model(f)` gives Keras's results with our function, and folds just the ops in `gone`."""
    results, ops = run_and_list(model(pair[0]), *arguments)
    assert ops["TfactsForward"] or ops["TfactsBackward"]
    assert not set(gone) & set(ops) and set(kept) <= set(ops)
    expected = model(pair[1])(*arguments)
    assert [a.shape for a in results] == [b.shape for b in expected]
    assert_all_close(results, expected)
