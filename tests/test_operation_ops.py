"""TfactsValue and TfactsVjp in a graph, and the standard ops, against TensorFlow's autodiff."""

import numpy as np
import pytest
import tensorflow as tf

from tfacts import kernels
from tfacts.backends.tensorflow import runtime
from tfacts.backends.tensorflow.graph.operation_nodes import value_node, vjp_node
from tfacts.core import binaries
from tfacts.generated import ops

pytestmark = pytest.mark.skipif(bool(runtime.why_no_ops), reason="the native ops are off")

RANDOM = np.random.default_rng(0)
X, G, OTHER = RANDOM.normal(size=(3, 4, 9, 12)).astype("f4")
SCALE, SHIFT = RANDOM.normal(size=(2, 12)).astype("f4")
FEED = {"x": X, "g": G, "other": OTHER, "scale": SCALE, "shift": SHIFT}
EDGES = {name: (name, tf.float32) for name in FEED}
OPERANDS = {name: EDGES[name] for name in ("x", "scale", "shift")}


def run(node, feed=FEED):
    """The node's outputs. Its inputs are temporaries, so that it may reuse their memory."""
    node.name = "node"
    sources = [tf.compat.v1.NodeDef(name=name, op="Placeholder") for name in feed]
    for source in sources:
        source.attr["dtype"].type = tf.as_dtype(feed[source.name].dtype).as_datatype_enum
    names = [f"node:{j}" for j in range(len(node.attr["Tout"].list.type))]

    @tf.function(autograph=False)
    def call(tensors):
        fresh = {f"{n}:0": tf.reverse(tf.reverse(t, [0]), [0]) for n, t in tensors.items()}
        return tf.import_graph_def(tf.compat.v1.GraphDef(node=[*sources, node]), fresh, names)

    return [result.numpy() for result in call(feed)]


def stock(x, scale, shift, axes, groups):
    rows = tf.reshape(x, [*x.shape[:-1], groups or 12, -1])
    mean, variance = tf.nn.moments(rows, [*(axis % 3 for axis in axes), 3], keepdims=True)
    return tf.reshape((rows - mean) * tf.math.rsqrt(variance + 0.01), x.shape) * scale + shift


@pytest.mark.parametrize(
    ("name", "axes", "groups"),
    [("layer_norm", [-1], 0), ("batch_norm", [0, 1], 0), ("group_norm", [1], 3)],
)
def test_the_nodes_agree_with_autodiff(name, axes, groups):
    wide = [tf.constant(array, tf.float64) for array in (X + OTHER, SCALE, SHIFT)]
    with tf.GradientTape() as tape:
        tape.watch(wide)
        y = tf.nn.leaky_relu(stock(*wide, axes, groups), 0.25)
    gradients = tape.gradient(y, wide, tf.constant(G, tf.float64))
    operands = OPERANDS | {"epsilon": 0.01}
    options = {"axes": axes, "groups": groups, "activation": (ops.LeakyRelu.key, [0.25])}

    got, total = run(value_node(name, operands, residual=EDGES["other"], **options))
    np.testing.assert_allclose(got, y, 0, 1e-5)
    np.testing.assert_array_equal(total, X + OTHER)
    node = vjp_node(name, operands, {"y": EDGES["g"]}, OPERANDS, **options)
    for one, other in zip(run(node, FEED | {"x": total}), gradients, strict=True):
        np.testing.assert_allclose(one, other, 0, 2e-5)


def test_a_16_bit_input_takes_channels_of_either_width():
    operands = {"x": ("x", tf.half), "scale": ("scale", tf.half), "shift": EDGES["shift"]}
    feed = FEED | {name: FEED[name].astype("f2") for name in ("x", "g", "scale")}
    found = run(value_node("batch_norm", operands, ["y", "variance"], axes=[0, 1]), feed)
    wanted = kernels.batch_norm(feed["x"], feed["scale"], SHIFT)
    np.testing.assert_array_equal(found[0], wanted[0], strict=True)
    np.testing.assert_array_equal(found[1], wanted[2], strict=True)
    node = vjp_node("batch_norm", operands, {"y": ("g", tf.half)}, ["scale", "shift"], axes=[0, 1])
    assert [gradient.dtype for gradient in run(node, feed)] == [np.float16, np.float32]


def test_a_scalar_keeps_all_its_digits():
    x = X.astype(float) * 1e-2
    node = value_node("rms_norm", {"x": ("x", tf.float64), "epsilon": 1e-3}, axes=[-1])
    wanted = x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-3)
    np.testing.assert_allclose(run(node, {"x": x})[0], wanted, rtol=1e-14)


@pytest.mark.parametrize(
    ("attribute", "value", "complaint"),
    [
        ("axes", [3], "out of range"),
        ("axes", [1, -2], "named twice"),
        ("axes", [0] * 65, "too many"),
        ("groups", 5, "groups must divide"),
        ("groups", -1, "negative"),
        ("has_residual", 1, "only the value"),
        ("given", 1, "number of inputs"),
        ("given", -1, "given operands"),
        ("upstreams", 2, "no output"),
        ("wanted", 3, "number of outputs"),
        ("wanted", 8, "wanted results"),
        ("numbers", [0], "a number for each"),
        ("kernel", b"none", "no kernel"),
        ("kernel", ops.Tanh.key.encode(), "not an operation"),
        ("activation", ops.Softmax.key.encode(), "must be elementwise"),
    ],
)
def test_a_wrong_attribute_raises(attribute, value, complaint):
    node = vjp_node("layer_norm", OPERANDS, {"y": EDGES["g"]}, axes=[-1])
    kind = {list: "list", int: "i", bytes: "s"}[type(value)]
    wrong = tf.compat.v1.AttrValue(**{kind: {"i": value} if kind == "list" else value})
    node.attr[attribute].CopyFrom(wrong)
    with pytest.raises(tf.errors.InvalidArgumentError, match=complaint):
        run(node)


@pytest.mark.parametrize(
    ("feed", "complaint"),
    [
        ({"scale": SCALE[:5]}, "last axes"),
        ({"g": G[:1]}, "shape of x"),
        ({"x": X[0]}, "shape of x"),
    ],
)
def test_a_wrong_shape_raises(feed, complaint):
    with pytest.raises(tf.errors.InvalidArgumentError, match=complaint):
        run(vjp_node("layer_norm", OPERANDS, {"y": EDGES["g"]}, axes=[-1]), FEED | feed)


@pytest.mark.parametrize("order", [0, 1])
@pytest.mark.parametrize(
    ("name", "leading"),
    [("rms_norm", ()), ("batch_norm", ()), ("group_norm", (3,)), ("frozen_batch_norm", (SHIFT, 2))],
)
def test_numpy_takes_over_without_a_kernel(name, leading, order, monkeypatch):
    options = {"residual": OTHER, "activation": "gelu", "order": order}
    options |= {"upstream": G} if order else {}
    wanted = getattr(kernels, name)(X, *leading, SCALE, **options)
    monkeypatch.setattr(binaries, "loaded", {})
    for one, other in zip(
        getattr(kernels, name)(X, *leading, SCALE, **options), wanted, strict=True
    ):
        np.testing.assert_allclose(one, other, 0, 2e-5, strict=True)
