"""Under the switch, a cross-entropy runs one kernel each way, and gives Keras's results."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import losses, ops
from rewritten import normal, run_and_list
from switched import step_of, switched
from tensorflow.python.eager.context import collect_graphs

import tfacts
from tfacts import kernels
from tfacts.core import binaries
from tfacts.keras.report import collecting

pytestmark = pytest.mark.each_keras

RANDOM = np.random.default_rng(0)
X = 3 * normal(4, 6, 70)
LABELS = tf.constant(RANDOM.integers(70, size=(4, 6)))
ONE_HOT = tf.one_hot(LABELS, 70, dtype=tf.int32)
STOCK_OPS = {"SparseSoftmaxCrossEntropyWithLogits", "SoftmaxCrossEntropyWithLogits", "Log1p"}


def logits_loss(kind, **options):
    loss = kind(from_logits=True, reduction=None, **options)
    return lambda x, labels: loss(labels, x)


def output_loss(kind, activation, **options):
    return lambda x, labels: kind(reduction=None, **options)(labels, activation(x))


SPARSE, DENSE = losses.SparseCategoricalCrossentropy, losses.CategoricalCrossentropy
BINARY, IGNORED = losses.BinaryCrossentropy, int(LABELS[0, 0])
LOSSES = {
    "sparse": (logits_loss(SPARSE), LABELS),
    "sparse, of a softmax": (output_loss(SPARSE, ops.softmax), LABELS),
    "sparse, ignoring a class": (logits_loss(SPARSE, ignore_class=IGNORED), LABELS),
    "sparse, in float64": (logits_loss(SPARSE, dtype="float64"), LABELS),
    "dense": (logits_loss(DENSE), ONE_HOT),
    "dense, of a softmax": (output_loss(DENSE, ops.softmax), ONE_HOT),
    "dense, smoothed": (logits_loss(DENSE, label_smoothing=0.1), ONE_HOT),
    "dense, with rows that do not sum to 1": (logits_loss(DENSE), ONE_HOT[::-1] * ONE_HOT[:1] * 2),
    "dense, on a middle axis": (logits_loss(DENSE, axis=1), ONE_HOT),
    "binary": (logits_loss(BINARY), ONE_HOT),
    "binary, of a sigmoid": (output_loss(BINARY, ops.sigmoid), ONE_HOT),
    "binary, smoothed": (logits_loss(BINARY, label_smoothing=0.1), ONE_HOT),
}


@pytest.mark.parametrize("batch", [4, None])
@pytest.mark.parametrize("name", LOSSES)
def test_each_loss_is_one_kernel_each_way(name, batch):
    loss, labels = LOSSES[name]
    shapes = [(batch, *tensor.shape[1:]) for tensor in (X, labels)]
    _, counts = switched(step_of(loss), X, labels, shapes=shapes)
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1
    assert not (STOCK_OPS | {"TfactsForward", "Softmax"}) & set(counts)


@pytest.mark.parametrize(("dtype", "tolerance"), [("float16", 2e-3), ("bfloat16", 3e-2)])
@pytest.mark.parametrize("name", ["sparse_categorical", "categorical", "binary"])
def test_logits_of_16_bits(name, dtype, tolerance):
    def loss(x, labels):
        given = labels if name.startswith("sparse") else tf.cast(labels, dtype)
        return getattr(ops, f"{name}_crossentropy")(given, x, from_logits=True)

    labels = LABELS if name.startswith("sparse") else ONE_HOT
    _, counts = switched(step_of(loss), tf.cast(X, dtype), labels, tolerance=tolerance)
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1


@pytest.mark.parametrize("name", ["sparse", "dense", "binary"])
def test_a_loss_and_its_gradient_are_each_counted_once_in_a_second_derivative(name):
    loss, labels = LOSSES[name]

    def penalised(x, labels):
        value, gradient = step_of(loss)(x, labels)
        return value + tf.reduce_sum(gradient**2, -1)

    switched(step_of(penalised), X[0], labels[0])
    switched(step_of(penalised), X, labels)


@pytest.mark.parametrize("classes", [3, 70, 5001])
@pytest.mark.parametrize("name", ["sparse", "dense"])
def test_the_gradient_comes_last_and_may_overwrite_the_logits(name, classes):
    labels = tf.constant(RANDOM.integers(classes, size=40))
    labels = labels if name == "sparse" else tf.one_hot(labels, classes, dtype=tf.int32)
    step = step_of(lambda x, labels: LOSSES[name][0](tf.sinh(x), labels))
    switched(step, x := normal(40, classes), labels)
    with tfacts.enable(), collect_graphs(optimized=True) as graphs:
        tf.function(step, autograph=False)(x, labels)
    nodes = {node.op: node for node in graphs[-1].node}
    assert f"^{nodes['TfactsValue'].name}" in nodes["TfactsVjp"].input


@pytest.mark.parametrize("label", [-1, 70, 2**40])
def test_a_label_out_of_range_is_the_error_of_keras(label):
    loss, labels = LOSSES["sparse"][0], tf.constant([1, 2, label, 3, 4, 5], tf.int64)
    complaint = rf"label value of {label} which is outside the valid range of \[0, 70\)"
    for switch in (tfacts.disable, tfacts.enable):
        with switch(), pytest.raises(tf.errors.InvalidArgumentError, match=complaint):
            run_and_list(loss, X[0], labels)


def test_infinite_logits_give_what_keras_gives():
    x, labels = X[0].numpy(), tf.constant([0, 0, 0, 0, 0, 0], tf.int64)
    x[0, 5], x[1, 0], x[2], x[3, 1] = -np.inf, -np.inf, -np.inf, np.nan
    x[4, 1] = np.inf
    switched(step_of(LOSSES["sparse"][0]), tf.constant(x), labels)


def test_labels_with_a_gradient_are_left():
    with collecting() as report:
        _, counts = switched(step_of(LOSSES["dense"][0]), X, tf.nn.softmax(X[::-1]))
    assert not counts["TfactsValue"]
    assert [site.reason for site in report.left] == ["its labels have a gradient"]


def test_probabilities_without_logits_keep_their_clipping():
    for kind, labels in ((SPARSE, LABELS), (DENSE, ONE_HOT), (BINARY, ONE_HOT)):
        switched(step_of(output_loss(kind, lambda x: tf.nn.softmax(3 * x) + 0)), X, labels)


@pytest.mark.parametrize("has_kernel", [True, False])
def test_the_array_function_smooths_ignores_and_checks_its_labels(has_kernel, monkeypatch):
    if not has_kernel:
        monkeypatch.setattr(binaries, "loaded", {})
    x, labels = X.numpy(), LABELS.numpy()
    stock = keras.losses.categorical_crossentropy(ONE_HOT, x, True, 0.1) * (labels != IGNORED)
    ours = kernels.sparse_crossentropy(x, labels, 0.1, labels != IGNORED)
    np.testing.assert_allclose(ours, stock, 1e-5)
    for bad in (labels + 70, labels + 0.5):
        with pytest.raises(ValueError, match="outside the valid range"):
            kernels.sparse_crossentropy(x, bad)
