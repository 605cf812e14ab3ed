"""Runs a step as a graph with the switch off and on, and compares the results."""

import numpy as np
import tensorflow as tf
from rewritten import run_and_list

import tfacts


def step_of(function, variables=()):
    """From the inputs to the result and its gradient in each float one, and in the variables."""

    def step(*inputs):
        floats = [tensor for tensor in inputs if tensor.dtype.is_floating]
        with tf.GradientTape() as tape:
            tape.watch(floats)
            y = function(*inputs)
        places = tf.reshape(tf.range(tf.size(y), dtype=tf.float32), tf.shape(y))
        return y, *tape.gradient(y, [*floats, *variables], tf.cast(tf.cos(places), y.dtype))

    return step


def assert_like_stock(ours, stock, tolerance=2e-5):
    """NaN and infinity must lie in the same places."""
    for got, wanted in zip(ours, stock, strict=True):
        assert (got.dtype, got.shape) == (wanted.dtype, wanted.shape)
        got, wanted = np.float64(got), np.float64(wanted)
        size = np.abs(wanted[np.isfinite(wanted)]).max(initial=0)
        np.testing.assert_allclose(got, wanted, 0, tolerance * max(size, 0.1))


def switched(step, *inputs, tolerance=2e-5, reset=lambda: None, shapes=None):
    """The switched results, and how often each op ran. `shapes` may leave dimensions unknown."""
    specs = shapes and [tf.TensorSpec(s, x.dtype) for s, x in zip(shapes, inputs, strict=True)]

    def run():
        reset()
        return run_and_list(step, *inputs, input_signature=specs)

    expected, _ = run()
    with tfacts.enable():
        results, counts = run()
    assert_like_stock(results, expected, tolerance)
    return results, counts


def seeds_of(layer):
    """A function that puts the layer's seeds back as they are now."""
    values = [(variable, variable.numpy()) for variable in layer.variables]
    return lambda: [variable.assign(value) for variable, value in values]
