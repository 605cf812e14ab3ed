"""Trains a small model of each kind on handwritten digits, with the switch off and on."""

import statistics
from collections.abc import Callable
from typing import Any

import keras
import numpy as np
from keras import layers
from sklearn.datasets import load_digits

import tfacts

from .timing import Row

_SEEDS, _EPOCHS = 5, 5


def _transformer(rows: Any) -> Any:
    x = layers.EinsumDense("btc,tcd->btd", (8, 32), bias_axes="td")(rows)
    attended = layers.MultiHeadAttention(2, 16, dropout=0.1)(x, x, use_causal_mask=True)
    x = layers.LayerNormalization()(x + layers.Dropout(0.1)(attended))
    gated = layers.Dense(64, "silu")(x) * layers.Dense(64)(x)
    return layers.GlobalAveragePooling1D()(layers.RMSNormalization()(x + layers.Dense(32)(gated)))


def _convolutional(rows: Any) -> Any:
    x = layers.Conv2D(16, 3)(layers.Reshape((8, 8, 1))(rows))
    x = layers.Activation("hard_silu")(layers.BatchNormalization()(x))
    x = layers.GroupNormalization(4)(layers.Conv2D(16, 3, groups=16)(x))
    return layers.Flatten()(layers.Conv2D(16, 1, activation="gelu")(x))


def _recurrent(rows: Any) -> Any:
    return layers.GRU(32)(layers.Bidirectional(layers.LSTM(16, return_sequences=True))(rows))


def _tabular(rows: Any) -> Any:
    x = layers.BatchNormalization()(layers.Dense(64)(layers.Flatten()(rows)))
    return layers.Dropout(0.3)(layers.ReLU()(x))


def _final_loss(body: Callable[[Any], Any], seed: int, x: np.ndarray, y: np.ndarray) -> float:
    keras.utils.set_random_seed(seed)
    rows = keras.Input((8, 8))
    model = keras.Model(rows, layers.Dense(10, "softmax")(body(rows)))
    model.compile(keras.optimizers.Adam(3e-3), "sparse_categorical_crossentropy")
    return float(model.fit(x, y, 64, _EPOCHS, verbose=0).history["loss"][-1])


def final_losses() -> list[Row]:
    title = "the mean final loss's distance from Keras's, over the spread of five seeds"
    row, digits = Row(title, limit=1, is_cost=True), load_digits()
    data = digits.images.astype(np.float32) / 16, digits.target
    for body in (_transformer, _convolutional, _recurrent, _tabular):
        name = body.__name__.lstrip("_")
        stock = [_final_loss(body, seed, *data) for seed in range(_SEEDS)]
        before = tfacts.info().native_calls
        with tfacts.enable():
            ours = [_final_loss(body, seed, *data) for seed in range(_SEEDS)]
        if tfacts.info().native_calls == before:
            raise AssertionError(f"no kernel ran in the {name} model")
        print(f"  {name}: Keras {np.round(stock, 5)}, tfacts {np.round(ours, 5)}", flush=True)
        gap = abs(statistics.mean(ours) - statistics.mean(stock))
        # The report takes logarithms, and equal losses would give 0.
        row.add(name, max(gap / statistics.stdev(stock), np.finfo(np.float32).eps.item()))
    return [row]
