"""Keras's padding mask marks time steps, and no row layer may read it as a mask of classes."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from keras_cases import CASES, derivatives, eager_and_graph

from tfacts import activations, layers

pytestmark = pytest.mark.each_keras

ROWS = sorted({case.entry.layer: case.name for case in CASES if case.kind == "row"}.items())
IDS = np.int32([[2, 1, 0], [3, 0, 0], [1, 2, 3]])  # square, so a misplaced mask would broadcast


def embedding(width):
    start = keras.initializers.RandomNormal(stddev=1, seed=0)
    return keras.layers.Embedding(4, width, start, mask_zero=True)


def functional(*parts):
    y = x = keras.Input((3,), dtype="int32")
    for part in parts:
        y = part(y)
    return keras.Model(x, y)


def reloaded(model, folder):
    model.save(folder / "model.keras")
    return keras.saving.load_model(folder / "model.keras")


@pytest.mark.parametrize("width", [3, 5])
@pytest.mark.parametrize("layer, name", ROWS)
def test_a_row_of_classes_ignores_padding_and_passes_it_on(layer, name, width, tmp_path):
    embed, row = embedding(width), getattr(layers, layer)()
    wanted = getattr(activations, name)(embed(IDS).numpy())
    model = functional(embed, row)
    for run in (lambda ids: row(embed(ids)), keras.Sequential([embed, row]), model):
        got = run(IDS)
        np.testing.assert_array_equal(got, wanted)
        np.testing.assert_array_equal(got._keras_mask, IDS != 0)
    np.testing.assert_allclose(reloaded(model, tmp_path).predict_on_batch(IDS), wanted, rtol=1e-6)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_a_row_along_time_gives_padding_no_share(dtype):
    embed = embedding(2)
    wanted = keras.layers.Softmax(1)(embed(IDS).numpy(), mask=(IDS != 0)[..., None])
    shares = functional(embed, layers.Softmax(1, dtype=dtype)).predict_on_batch(IDS)
    np.testing.assert_allclose(shares, wanted, rtol=1e-6)
    logarithms = functional(embed, layers.LogSoftmax(1, dtype=dtype)).predict_on_batch(IDS)
    np.testing.assert_allclose(np.exp(logarithms), wanted, rtol=1e-6)


def test_a_mask_that_is_given_is_one_of_classes(tmp_path):
    embed, allowed = embedding(3), np.tril(np.ones((3, 3, 3), bool))
    ids, mask = keras.Input((3,), dtype="int32"), keras.Input((3, 3), dtype="bool")
    model = keras.Model([ids, mask], layers.Softmax()(embed(ids), mask=mask))
    wanted = keras.layers.Softmax()(embed(IDS).numpy(), mask=allowed)
    for one in (model, reloaded(model, tmp_path)):
        np.testing.assert_allclose(one([IDS, allowed]), wanted, rtol=1e-6)


@eager_and_graph
def test_padding_is_the_same_when_the_layer_is_recomputed(wrap):
    with keras.RematScope("full"):
        layer = layers.Softmax()

    def padded(x):
        x = tf.identity(x)
        x._keras_mask = tf.constant(IDS[:2] != 0)
        return layer(x)

    x = tf.constant([[0.5, 1, 2], [-1, 0, 3]])
    wanted = derivatives(lambda v: keras.layers.Softmax()(v, mask=IDS[:2] != 0), x, 1)
    np.testing.assert_allclose(wrap(lambda v: derivatives(padded, v, 1))(x), wanted, atol=1e-6)
