"""On a GPU the switch steps aside, and tfacts's own functions run on standard ops."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import layers
from tensorflow.python.eager.context import collect_graphs

import tfacts

pytestmark = pytest.mark.skipif(not tf.config.list_physical_devices("GPU"), reason="needs a GPU")


def transformer():
    x = inputs = keras.Input((12, 16))
    x = layers.LayerNormalization()(x + layers.MultiHeadAttention(2, 8, dropout=0.1)(x, x))
    x = layers.Dropout(0.1)(layers.Dense(32, "gelu")(x))
    return inputs, layers.GlobalAveragePooling1D()(x)


def convolutional():
    x = inputs = keras.Input((12, 12, 8))
    x = layers.BatchNormalization()(layers.Conv2D(8, 3, groups=8)(x))
    x = layers.GroupNormalization(2)(layers.Conv2D(8, 1, activation="silu")(x))
    return inputs, layers.Flatten()(x)


def recurrent():
    inputs = keras.Input((12, 16))
    return inputs, layers.GRU(8)(layers.LSTM(8, return_sequences=True)(inputs))


def train(body, is_compiled=False):
    """The losses of three steps, and the types of the ops that ran."""
    keras.utils.set_random_seed(0)
    inputs, features = body()
    model = keras.Model(inputs, layers.Dense(3, "softmax")(features))
    model.compile("sgd", "sparse_categorical_crossentropy", jit_compile=is_compiled)
    x = np.random.default_rng(0).normal(size=(6, *inputs.shape[1:])).astype("float32")
    with collect_graphs(optimized=True) as graphs:
        losses = [model.train_on_batch(x, np.arange(6) % 3) for _ in range(3)]
    return losses, sorted(node.op for graph in graphs for node in graph.node)


@pytest.mark.parametrize("is_compiled", [False, True], ids=["graph", "XLA"])
@pytest.mark.parametrize("body", [transformer, convolutional, recurrent])
def test_the_switch_changes_no_op(body, is_compiled, native_calls):
    expected_losses, expected_ops = train(body, is_compiled)
    with tfacts.enable(), native_calls(0):
        losses, ops = train(body, is_compiled)
    assert ops == expected_ops
    np.testing.assert_allclose(losses, expected_losses, rtol=1e-5)


def test_recurrent_layers_keep_cudnn():
    with tfacts.enable():
        assert train(recurrent)[1].count("CudnnRNNV3") == 2


def test_the_switch_serves_a_model_on_the_cpu_beside_a_gpu(native_calls):
    with tf.device("CPU:0"):
        expected, _ = train(transformer)
        with tfacts.enable(), native_calls():
            losses, _ = train(transformer)
    np.testing.assert_allclose(losses, expected, rtol=1e-4)


@pytest.mark.parametrize("wrap", [lambda f: f, tf.function], ids=["eager", "graph"])
@pytest.mark.parametrize("name", ["gelu", "mish", "sigmoid", "softmax", "sparsemax"])
def test_an_activation_stays_on_the_gpu(name, wrap, native_calls):
    def both(function, x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = function(x)
        return y, tape.gradient(y, x, output_gradients=x)

    x = tf.random.stateless_normal((4, 8), (0, 0))
    with native_calls(0):
        found = wrap(both)(getattr(tfacts.activations, name), x)
    assert all("GPU" in tensor.device for tensor in found)
    np.testing.assert_allclose(found, both(getattr(keras.activations, name), x), atol=1e-5)
