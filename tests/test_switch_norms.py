"""Under the switch, a norm in a graph runs one kernel each way, and gives Keras's results."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import ops
from rewritten import run_and_list

import tfacts
from tfacts.keras.report import collecting

pytestmark = pytest.mark.each_keras

K = keras.layers
RANDOM = np.random.default_rng(0)
X, UPSTREAM = tf.constant(RANDOM.normal(1, 2, (2, 4, 3, 5, 12)), tf.float32)


class HandNorm(K.Layer):
    """An RMS norm as KerasHub writes them. `scaled` is what differs between its models."""

    def __init__(self, scaled, epsilon=1e-5, **named):
        super().__init__(**named)
        self.scaled, self.epsilon = scaled, epsilon

    def build(self, shape):
        self.scale = self.add_weight(shape[-1:], "ones")

    def call(self, x):
        x = x * ops.rsqrt(ops.mean(ops.square(x), -1, keepdims=True) + self.epsilon)
        return self.scaled(x, self.scale)


class TrainedNorm(HandNorm):
    def call(self, x, training=False):
        y = super().call(x)
        return y / 2 if training else y


class ClippedNorm(HandNorm):
    def call(self, x):
        return super().call(ops.clip(x, -3, 3))


class ClippedGroups(K.GroupNormalization):
    def _apply_normalization(self, x, shape):
        return super()._apply_normalization(ops.clip(x, -3, 3), shape)


def step_of(*layers, training=True):
    """Gives the results, the gradients and the weights after a step, from the same random ones."""
    model = keras.Sequential([keras.Input(X.shape[1:]), *layers])
    start = [RANDOM.uniform(0.5, 2, weight.shape) for weight in model.weights]

    def step(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = model(x, training=training)
        upstream = tf.cast(UPSTREAM, y.dtype)
        return y, *tape.gradient(y, [x, *model.trainable_weights], upstream)

    def run():
        model.set_weights(start)
        results, counts = run_and_list(step, X)
        return [*results, *model.get_weights()], counts

    return run


def switched(run, tolerance=2e-5):
    expected, _ = run()
    with tfacts.enable():
        results, counts = run()
    for ours, stock in zip(results, expected, strict=True):
        assert (ours.dtype, ours.shape) == (stock.dtype, stock.shape)
        ours, stock = np.float64(ours), np.float64(stock)
        np.testing.assert_allclose(ours, stock, atol=tolerance * np.abs(stock).max())
    return counts


NORMS = {
    "layer": lambda: K.LayerNormalization(),
    "layer, bare": lambda: K.LayerNormalization(center=False, scale=False),
    "layer, two axes": lambda: K.LayerNormalization(axis=(2, 3)),
    "rms": lambda: K.RMSNormalization(),
    "group": lambda: K.GroupNormalization(3),
    "instance": lambda: K.GroupNormalization(-1, scale=False),
    "batch": lambda: K.BatchNormalization(),
    "batch, axis 3": lambda: K.BatchNormalization(3, center=False),
    "batch, not trainable": lambda: K.BatchNormalization(3, trainable=False),
    "llama": lambda: HandNorm(lambda x, scale: x * scale),
    "gemma": lambda: HandNorm(lambda x, scale: x * (1 + scale)),
}


@pytest.mark.parametrize("name", NORMS)
def test_each_norm_is_one_kernel_each_way(name):
    counts = switched(step_of(NORMS[name]()))
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1
    assert not {"Mean", "Rsqrt", "Sum", "Tile"} & set(counts)


def test_a_batch_norm_in_inference():
    counts = switched(step_of(K.BatchNormalization(), training=False))
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1


@pytest.mark.parametrize(
    ("policy", "tolerance"), [("float64", 2e-6), ("mixed_float16", 3e-3), ("mixed_bfloat16", 2e-2)]
)
@pytest.mark.parametrize("kind", [K.LayerNormalization, K.BatchNormalization])
def test_other_precisions(kind, policy, tolerance):
    """Keras computes a float64 norm in float32."""
    counts = switched(step_of(kind(dtype=policy)), tolerance)
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1


@pytest.mark.parametrize(
    "activation",
    [K.ReLU, lambda: K.ReLU(6), lambda: K.LeakyReLU(0.1), lambda: K.Activation("silu")],
)
@pytest.mark.parametrize("norm", ["batch", "group", "layer"])
def test_the_activation_after_is_folded_in(norm, activation):
    counts = switched(step_of(NORMS[norm](), activation()))
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1
    assert not {"TfactsForward", "TfactsBackward", "Relu", "Relu6"} & set(counts)


def test_a_result_that_is_also_used_without_its_activation_stays():
    counts = switched(step_of(K.LayerNormalization(), K.Lambda(lambda h: h * ops.silu(h))))
    assert counts["TfactsValue"] == counts["TfactsForward"] == 1


def test_the_residual_before_is_folded_in():
    class Block(K.Layer):
        def build(self, shape):
            self.norm = K.LayerNormalization()
            self.norm.build(shape)

        def call(self, x):
            total = x + ops.sin(x)
            return total * self.norm(total)

    assert not switched(step_of(Block()))["AddV2"]


@pytest.mark.parametrize(
    ("layer", "reason"),
    [
        (lambda: K.LayerNormalization(axis=1), "its axes are not the last"),
        (lambda: K.BatchNormalization(axis=1), "its channels are not last"),
        (
            lambda: K.BatchNormalization(synchronized=True),
            "it is masked, synchronized or renormalised",
        ),
        (lambda: HandNorm(lambda x, scale: x * scale**2), "it computes something else"),
        (lambda: ClippedGroups(3), "it has steps of its own"),
        (lambda: TrainedNorm(ops.multiply), "it computes something else"),
        (lambda: ClippedNorm(ops.multiply), "it computes something else"),
        (
            lambda: HandNorm(lambda x, scale: ops.stop_gradient(x) * scale + 0 * x),
            "it computes something else",
        ),
    ],
)
def test_what_is_left(layer, reason):
    with collecting() as report:
        counts = switched(step_of(layer()))
    assert not counts["TfactsValue"] and [site.reason for site in report.left] == [reason]


def test_float64_beside_16_bits_is_left():
    x, scale = tf.cast(X, tf.float64), tf.cast(X[0, 0, 0], tf.float16)
    switched(lambda: run_and_list(lambda *both: [ops.layer_normalization(*both)], x, scale))


def test_a_second_derivative_is_that_of_keras():
    layer = K.LayerNormalization()
    layer.build(X.shape)

    def penalty(x):
        with tf.GradientTape() as outer:
            with tf.GradientTape() as inner:
                inner.watch(x)
                y = ops.tanh(layer(x))
            size = tf.reduce_sum(inner.gradient(y, x, UPSTREAM) ** 2)
        return outer.gradient(size, layer.trainable_weights)

    switched(lambda: run_and_list(penalty, X))


def test_fit_with_an_unknown_batch_size(native_calls):
    def losses():
        keras.utils.set_random_seed(0)
        layers = [NORMS[name]() for name in ("batch, axis 3", "group", "layer", "rms")]
        stack = [part for norm in layers for part in (K.Conv2D(12, 1), norm, K.ReLU())]
        model = keras.Sequential([keras.Input(X.shape[1:]), *stack])
        model.compile("sgd", "mse")
        history = model.fit(X, UPSTREAM, batch_size=3, epochs=3, shuffle=False, verbose=0).history
        return [*history["loss"], model.evaluate(X, UPSTREAM, batch_size=3, verbose=0)]

    expected = losses()
    with tfacts.enable(), native_calls(4 * (3 * 2 * 2 + 2)):
        np.testing.assert_allclose(losses(), expected, rtol=1e-4)
