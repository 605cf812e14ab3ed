"""Under the switch, attention's scale, mask, softmax and dropout are one kernel each way."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras import ops
from rewritten import normal, run_and_list
from switched import assert_like_stock, seeds_of, step_of, switched

import tfacts
from tfacts import kernels

pytestmark = pytest.mark.each_keras

K = keras.layers
RANDOM = np.random.default_rng(0)
STOCK_OPS = {"Softmax", "_MklSoftmax", "SelectV2", "StatelessRandomUniformV2", "BroadcastTo"}
X = normal(3, 7, 8)
MASK = RANDOM.random((3, 7, 7)) < 0.7
MASK[1, 2] = MASK[2] = False  # rows that are wholly masked
MASKS = {"none": None, "pairs": MASK, "padding": MASK[:, :1], "queries": MASK[:, :, :1]}


def assert_one_kernel_each_way(counts):
    assert counts["TfactsValue"] == counts["TfactsVjp"] == 1
    assert not STOCK_OPS & set(counts)


def attend(layer, mask, is_causal=False, shapes=None, x=X, tolerance=2e-5):
    def function(x, *mask):
        given = mask[0] if mask else None
        return layer(x, x, attention_mask=given, use_causal_mask=is_causal, training=True)

    inputs = [x] if mask is None else [x, tf.constant(mask)]
    function(*inputs)
    step = step_of(function, layer.trainable_weights)
    shapes = shapes and shapes[: len(inputs)]
    return switched(step, *inputs, tolerance=tolerance, reset=seeds_of(layer), shapes=shapes)[1]


@pytest.mark.parametrize("dropout", [0, 0.3])
@pytest.mark.parametrize("is_causal", [False, True])
@pytest.mark.parametrize("mask", ["none", "pairs", "padding"])
def test_multi_head_attention(mask, is_causal, dropout):
    layer = K.MultiHeadAttention(2, 4, dropout=dropout)
    assert_one_kernel_each_way(attend(layer, MASKS[mask], is_causal))


@pytest.mark.parametrize("dropout", [0, 0.3])
def test_grouped_queries_at_unknown_sizes(dropout):
    layer = K.GroupQueryAttention(4, 4, 2, dropout=dropout)
    assert_one_kernel_each_way(attend(layer, MASK, True, [(None, None, 8), (None, None, None)]))


@pytest.mark.parametrize("dropout", [0, 0.3])
@pytest.mark.parametrize(
    ("policy", "tolerance"), [("float64", 1e-12), ("mixed_float16", 1e-2), ("mixed_bfloat16", 6e-2)]
)
def test_other_precisions(policy, tolerance, dropout):
    layer = K.MultiHeadAttention(2, 4, dropout=dropout, dtype=policy, use_bias=False)
    assert_one_kernel_each_way(attend(layer, MASK, tolerance=max(tolerance, 2e-7)))


@pytest.mark.parametrize("is_causal", [False, True])
@pytest.mark.parametrize("mask", MASKS)
@pytest.mark.parametrize("batch", [3, None])
def test_dot_product_attention_takes_its_scale_and_expands_no_mask(mask, is_causal, batch):
    def function(x, *mask):
        return ops.dot_product_attention(x, x, x, None, *mask, is_causal=is_causal)

    masks = [] if MASKS[mask] is None else [tf.constant(MASKS[mask][:, None])]
    inputs = [normal(3, 7, 2, 5), *masks]
    shapes = [(batch, *tensor.shape[1:]) for tensor in inputs]
    _, counts = switched(step_of(function), *inputs, shapes=shapes)
    assert_one_kernel_each_way(counts)
    assert not {"Mul", "OnesLike", "Fill"} & set(counts)
    assert counts["LogicalAnd"] <= 2 * (is_causal and bool(masks))


def test_a_bias_and_a_learned_scale_get_their_gradients():
    def function(x, bias, scale):
        return ops.dot_product_attention(x, x, x, bias, scale=scale, is_causal=True)

    inputs = normal(3, 7, 2, 5), normal(3, 2, 7, 7), tf.constant(0.4)
    assert_one_kernel_each_way(switched(step_of(function), *inputs)[1])


def test_scores_that_are_also_returned_stay_apart_from_their_dropout():
    layer = K.MultiHeadAttention(2, 4, dropout=0.3)
    layer.build(X.shape, X.shape)

    def step(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y, scores = layer(
                x, x, attention_mask=MASK, return_attention_scores=True, training=True
            )
        return y, scores, *tape.gradient(y, [x, scores])

    _, counts = switched(step, X, reset=seeds_of(layer))
    assert counts["TfactsValue"] == 3 and not STOCK_OPS & set(counts)


def test_scores_that_are_scaled_by_hand_as_in_llama():
    layer, mask = K.Softmax(), tf.constant(MASK[:, None])
    _, counts = switched(step_of(lambda x, m: layer(x * 0.3, m)), normal(3, 2, 7, 7), mask)
    assert_one_kernel_each_way(counts)
    assert not counts["Mul"]

    def with_scores(x, m):
        return layer(scores := x * 0.3, m) + scores

    assert_one_kernel_each_way(switched(step_of(with_scores), normal(3, 2, 7, 7), mask)[1])


def test_a_second_derivative_is_that_of_keras():
    layer = K.MultiHeadAttention(2, 4, dropout=0.3)
    layer.build(X.shape, X.shape)
    first = step_of(lambda x: layer(x, x, attention_mask=MASK, training=True))
    switched(step_of(lambda x: first(x)[1]), X, reset=seeds_of(layer))


def test_a_mask_that_is_larger_than_the_scores_is_left():
    def function(x, mask):
        return ops.dot_product_attention(x[:1], x[:1], x, mask=mask)

    step = step_of(function)
    _, counts = switched(step, normal(3, 7, 1, 5), tf.constant(MASK[:, None]))
    assert not counts["TfactsValue"]


def with_infinite_rows(length):
    x = RANDOM.normal(size=(40, length)).astype(np.float32)
    x[0], x[1, 2], x[2, :2], x[3, 1], x[4, 0] = -np.inf, np.inf, np.inf, -np.inf, np.nan
    return tf.constant(x)


def whole_rows(results, axis, mask=True):
    """Beside plus infinity, TensorFlow's softmax gives 0 with oneDNN, and NaN without it."""
    y, gradient = results
    return tf.where(np.isnan(y).any(axis, keepdims=True) & mask, np.nan, y), gradient


@pytest.mark.parametrize("length", [5, 100])
@pytest.mark.parametrize("axis", [-1, 0])
@pytest.mark.parametrize("function", [ops.softmax, ops.log_softmax])
def test_an_infinite_row_gives_what_keras_gives(function, axis, length, native_calls):
    x = with_infinite_rows(length) if axis else tf.transpose(with_infinite_rows(length))
    step = step_of(lambda x: function(x, axis))
    expected = whole_rows(step(x), axis)
    assert np.isnan(np.take(expected[0], [0, 1, 2], 1 + axis)).all()
    with tfacts.enable():
        with native_calls(2):
            assert_like_stock(step(x), expected)
        with native_calls():
            assert_like_stock(run_and_list(step, x)[0], expected)


def test_an_infinite_score_gives_what_keras_gives_under_a_mask():
    layer, mask = K.Softmax(), tf.constant(RANDOM.random((3, 40, 9)) < 0.7)
    x = tf.stack([with_infinite_rows(9)] * 3)
    expected = whole_rows(step_of(layer)(x, mask), -1, mask)
    with tfacts.enable():
        results, counts = run_and_list(step_of(layer), x, mask)
    assert_like_stock(results, expected)
    assert_one_kernel_each_way(counts)


@pytest.mark.parametrize("length", [3, 70])
@pytest.mark.parametrize("shape", [(5, 1, 1, 0), (1, 1, 31, 0), (5, 1, 31, 1), (1, 4, 1, 0), (0,)])
def test_the_kernel_broadcasts_a_mask(shape, length):
    x = RANDOM.normal(size=(5, 4, 31, length)).astype(np.float32)
    mask = RANDOM.random([size or length for size in shape]) < 0.7
    stock = keras.random.dropout(K.Softmax()(x / 4, mask), 0.2, seed=1)
    np.testing.assert_allclose(kernels.softmax_dropout(x, 0.2, 1, mask, 0.25), stock, 1e-5)
