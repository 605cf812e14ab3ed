"""Under the switch, a transformer's products go to the TensorFlow ops that copy the least."""

import keras
import pytest
import tensorflow as tf
from keras import ops
from rewritten import normal, run_and_list
from switched import seeds_of, step_of, switched

import tfacts

pytestmark = pytest.mark.each_keras


def with_a_kernel(function):
    """The plugin edits only a graph in which the switch has marked something."""
    return step_of(lambda *inputs: ops.softsign(function(*inputs)))


@pytest.mark.parametrize("batch", [3, None])
@pytest.mark.parametrize("dropout", [0, 0.3])
def test_attention_shares_its_transpositions_with_its_gradient(dropout, batch):
    layer, x = keras.layers.MultiHeadAttention(2, 4, dropout=dropout), normal(3, 7, 8)
    layer.build(x.shape, x.shape)
    for weight in layer.trainable_weights:
        weight.assign(0.3 * normal(*weight.shape))
    step = step_of(lambda x: layer(x, x, training=True), layer.trainable_weights)
    _, counts = switched(step, x, reset=seeds_of(layer), shapes=[(batch, 7, 8)])
    assert not counts["Einsum"] and counts["Transpose"] == 8
    assert counts["BatchMatMul"] + counts["BatchMatMulV2"] == 6
    assert counts["_FusedMatMul"] == 4 or not batch


@pytest.mark.parametrize(
    "equation",
    [
        "btnh,bsnh->bnts",
        "btnh,bsnh->bnst",
        "bnts,bsnh->btnh",
        "bnst,bsnh->hbnt",
        "bxt,bsx->bst",
        "bxt,bxs->tsb",
        "bxy,bxy->bxy",
        "bxx,bxs->bxs",
        "btx,bsy->bts",
        "btx,bsx->tsx",
        "btnh,bsn->bnts",
    ],
)
def test_each_einsum_keeps_its_results(equation):
    terms = equation.partition("->")[0].split(",")
    inputs = [normal(*(2 + "btnhsxy".index(axis) for axis in term)) for term in terms]
    switched(with_a_kernel(lambda a, b: tf.einsum(equation, a, b)), *inputs)


def test_an_einsum_still_refuses_batches_of_different_sizes():
    step = with_a_kernel(lambda a, b: tf.einsum("btx,bsx->bts", a, b))
    specs = [tf.TensorSpec((None, 3, 4))] * 2
    for switch in (tfacts.disable, tfacts.enable):
        with switch(), pytest.raises(tf.errors.InvalidArgumentError):
            run_and_list(step, normal(1, 3, 4), normal(2, 3, 4), input_signature=specs)


@pytest.mark.parametrize("order", [(0, 1, 3, 2), (0, 3, 1, 2), (0, 2, 3, 1), (1, 0, 3, 2)])
@pytest.mark.parametrize("flags", [(False, False), (True, False), (False, True)])
def test_a_transposed_factor_or_result_keeps_its_value(order, flags):
    def function(a, b):
        return tf.transpose(tf.matmul(tf.transpose(a, order), b, *flags), order)

    switched(with_a_kernel(function), normal(3, 3, 3, 3), normal(3, 3, 3, 3))


@pytest.mark.parametrize("batch", [3, None])
def test_a_tied_embedding_is_never_transposed(batch):
    step = with_a_kernel(lambda x, table: ops.matmul(x, ops.transpose(table)))
    _, counts = switched(step, normal(3, 5, 4), normal(9, 4), shapes=[(batch, 5, 4), (9, 4)])
    assert not counts["Transpose"]


@pytest.mark.parametrize("sizes", [(3, 5), (1, 5), (0, 5)])
@pytest.mark.parametrize("known", [True, False])
def test_examples_share_one_product_with_their_weights(sizes, known):
    step = with_a_kernel(lambda x, weights, bias: tf.matmul(x, weights) + bias)
    shapes = [(*(sizes if known else (None, None)), 4), (4, 6), (6,)]
    _, counts = switched(step, normal(*sizes, 4), normal(4, 6), normal(6), shapes=shapes)
    assert not counts["BatchMatMulV2"]


@pytest.mark.parametrize("shape", [(2, 3), (3,), (5, 2, 3), (1, 3), (5, 1, 1), (1, 1, 1, 2, 3)])
def test_only_a_bias_for_each_column_goes_into_the_product(shape):
    def function(x, weights, bias):
        return tf.reshape(x @ weights, (4, 5, 2, 3)) + bias

    _, counts = switched(with_a_kernel(function), normal(20, 7), normal(7, 6), normal(*shape))
    assert counts["_FusedMatMul"] == (shape == (2, 3))


@pytest.mark.parametrize(("axis", "other"), [(0, 1), (1, 3), (0, 3)])
def test_other_sums_of_products_keep_their_results(axis, other):
    def function(a, b):
        return tf.reduce_sum(tf.matmul(a, b, adjoint_a=True), axis, keepdims=True)

    switched(with_a_kernel(function), normal(3, 4, 3), normal(other, 4, 5))
