"""Under the switch, a gate that stock code writes as a product is one kernel each way."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import ops
from rewritten import normal
from switched import step_of, switched

pytestmark = pytest.mark.each_keras

GATES = {
    "swiglu": lambda a, b: ops.silu(a) * b,
    "geglu": lambda a, b: ops.multiply(b, ops.gelu(a, False)),
    "geglu, approximate": lambda a, b: keras.layers.Multiply()([ops.gelu(a, True), b]),
    "glu": lambda a, b: b * ops.sigmoid(a),
}
A, B = 3 * normal(4, 5, 33), normal(4, 5, 33)


def products(counts):
    return counts["Mul"] + counts["SigmoidGrad"]


@pytest.mark.parametrize("batch", [4, None])
@pytest.mark.parametrize("name", GATES)
def test_each_gate_is_one_kernel_each_way(name, batch):
    _, counts = switched(step_of(GATES[name]), A, B, shapes=[(batch, 5, 33)] * 2)
    assert counts["TfactsForward"] == counts["TfactsBackward"] == 1 and not products(counts)


@pytest.mark.parametrize(
    ("dtype", "tolerance"), [("float64", 1e-14), ("float16", 4e-3), ("bfloat16", 3e-2)]
)
def test_other_precisions(dtype, tolerance):
    step = step_of(GATES["swiglu"])
    assert not products(
        switched(step, tf.cast(A, dtype), tf.cast(B, dtype), tolerance=tolerance)[1]
    )


@pytest.mark.parametrize("name", ["swiglu", "glu"])
@pytest.mark.parametrize("inputs", [(A[:1], B), (A, B[:1])], ids=["gate", "signal"])
def test_a_factor_that_turns_out_smaller_is_broadcast(name, inputs):
    assert not products(switched(step_of(GATES[name]), *inputs, shapes=[(None, 5, 33)] * 2)[1])


def test_prediction_needs_no_gradient():
    assert not products(switched(lambda a, b: [GATES["swiglu"](a, b)], A, B)[1])


@pytest.mark.parametrize(
    "function",
    [
        lambda a, b: ops.silu(a[:, :1]) * b,
        lambda a, b: (y := ops.silu(a)) * b + y,
        lambda a, b: (y := ops.sigmoid(a)) * b + y * a,
        lambda a, b: ops.silu(a) * ops.stop_gradient(b) + b,
        lambda a, b: ops.silu(a) * ops.gelu(b),
        lambda a, b: ops.silu(a) * a + b,
    ],
)
def test_other_products_keep_their_results(function):
    switched(step_of(function), A, B)


class Clamped(keras.Layer):
    """As the experts of KerasHub's GPT-OSS compute it."""

    def __init__(self, signal_limit=2.0, **options):
        super().__init__(**options)
        self.signal_limit = signal_limit

    def call(self, x):
        gate = ops.clip(x[..., ::2], -3.0, 2.0)
        signal = ops.clip(x[..., 1::2], -self.signal_limit, self.signal_limit)
        return (signal + 1) * (gate * ops.sigmoid(gate * 1.702))


AT_KINKS = tf.constant(np.round(3 * normal(6, 80) * 2) / 2)


@pytest.mark.parametrize("batch", [6, None])
def test_a_clamped_swiglu_is_one_kernel_each_way(batch):
    _, counts = switched(step_of(Clamped()), AT_KINKS, shapes=[(batch, 80)])
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1
    assert not counts["TfactsForward"] and not counts["Minimum"] and not products(counts)


@pytest.mark.parametrize(
    ("dtype", "tolerance"), [("float64", 1e-14), ("float16", 4e-3), ("bfloat16", 3e-2)]
)
def test_a_clamped_swiglu_in_other_precisions(dtype, tolerance):
    step = step_of(Clamped(dtype=dtype))
    _, counts = switched(step, tf.cast(AT_KINKS, dtype), tolerance=tolerance)
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1


def test_a_clamped_swiglu_of_two_projections():
    def gated(x):
        gate = ops.minimum(x[:, :40] * 2, 2.0)
        return gate * ops.sigmoid(gate * 1.702) * (ops.clip(x[:, 40:] * 3, -2.0, 2.0) + 1)

    _, counts = switched(step_of(keras.layers.Lambda(gated)), AT_KINKS)
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1


def test_a_gate_with_other_clamps_is_left():
    assert not switched(step_of(Clamped(1.0)), AT_KINKS)[1]["TfactsValue"]


@pytest.mark.parametrize(
    "function", [GATES["swiglu"], lambda a, b: Clamped()(a[..., 1:] * b[..., 1:])]
)
def test_a_second_derivative_is_that_of_keras(function):
    first = step_of(function)
    switched(step_of(lambda a, b: sum(first(a, b)[1:])), A, B)
