"""Under the switch, some convolutions run on other TensorFlow ops, with Keras's results."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from rewritten import assert_all_close, normal
from tensorflow.python.eager.context import collect_graphs

import tfacts

pytestmark = pytest.mark.each_keras

K = keras.layers
CONVOLUTIONS = {"Conv2D", "_FusedConv2D", "Conv2DBackpropInput", "Conv2DBackpropFilter"}
FILTER_GRADIENT = "DepthwiseConv2dNativeBackpropFilter"


def ops_when_switched(layer, batches=(3,), size=None):
    """Compares a step with Keras's, traced at this batch size, and gives the ops that it ran."""
    layer.build((None, 12, 8, 6))
    layer.set_weights([normal(*weight.shape) for weight in layer.weights])

    def step(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = layer(x)
        return y, *tape.gradient(y, [x, *layer.trainable_weights], tf.sin(y))

    signature = [tf.TensorSpec((size, 12, 8, 6))]
    ours, stock = (tf.function(lambda x: step(x), signature, autograph=False) for _ in range(2))
    for batch in batches:
        x = normal(batch, 12, 8, 6)
        with tfacts.enable(), collect_graphs(optimized=True) as graphs:
            results = ours(x)
        if batch:
            assert_all_close(results, stock(x))
            ops = {node.op for graph in graphs for node in graph.node}
        else:
            assert [a.shape for a in results[2:]] == [w.shape for w in layer.trainable_weights]
            assert not any(np.any(result) for result in results)
    return ops


@pytest.mark.parametrize(
    "layer",
    [
        lambda: K.Conv2D(5, 1, use_bias=False),
        lambda: K.Conv2D(5, 1, activation="relu"),
        lambda: K.Conv2D(5, 4, strides=4),
        lambda: K.Conv2D(5, (3, 2), strides=(3, 2), padding="same"),
    ],
)
def test_windows_that_tile_the_image_are_a_matrix_product(layer):
    assert not CONVOLUTIONS & ops_when_switched(layer(), batches=(3, 0))


@pytest.mark.parametrize(
    "layer", [lambda: K.Conv2D(5, 3), lambda: K.Conv2D(5, 3, strides=2), lambda: K.Conv2D(5, 3, 3)]
)
def test_other_convolutions_stay(layer):
    assert "Conv2DBackpropFilter" in ops_when_switched(layer())


@pytest.mark.parametrize(
    ("layer", "batches", "size"),
    [
        (lambda: K.Conv2D(6, 7, groups=6, padding="same"), (3, 0), None),
        (lambda: K.Conv2D(12, (3, 2), strides=2, groups=6), (3,), 3),
    ],
)
def test_one_channel_in_each_group_is_a_depthwise_convolution(layer, batches, size):
    ops = ops_when_switched(layer(), batches, size)
    assert "DepthwiseConv2dNativeBackpropInput" in ops and "PartitionedCall" not in ops


@pytest.mark.parametrize(("padding", "given"), [("same", [(3, 0)]), ("valid", [(3,), 3])])
@pytest.mark.parametrize("size", [5, (2, 4)])
def test_the_gradient_of_a_wide_depthwise_filter(size, padding, given):
    layer = K.DepthwiseConv2D(size, padding=padding)
    assert FILTER_GRADIENT not in ops_when_switched(layer, *given)
