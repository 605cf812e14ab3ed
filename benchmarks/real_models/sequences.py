"""Text classifiers in the form of Keras's examples on film reviews."""

import keras
import numpy as np
from keras import layers

from .workload import Batch, compiled, padded_tokens

_WORDS = 20000
_UNITS = 128


def transformer(length: int) -> keras.Model:
    """The example "Text classification with Transformer": one block, 32 wide, with two heads."""
    width, rate = 32, 0.1
    tokens = keras.Input((length,), dtype="int32")
    positions = layers.Lambda(lambda _: keras.ops.arange(length)[None], (length,))(tokens)
    x = layers.Embedding(_WORDS, width)(tokens) + layers.Embedding(length, width)(positions)
    attended = layers.MultiHeadAttention(num_heads=2, key_dim=width)(x, x)
    x = layers.LayerNormalization(epsilon=1e-6)(x + layers.Dropout(rate)(attended))
    fed = layers.Dense(width)(layers.Dense(width, "relu")(x))
    x = layers.LayerNormalization(epsilon=1e-6)(x + layers.Dropout(rate)(fed))
    x = layers.Dropout(rate)(layers.GlobalAveragePooling1D()(x))
    x = layers.Dropout(rate)(layers.Dense(20, "relu")(x))
    model = keras.Model(tokens, layers.Dense(2, "softmax")(x))
    return compiled(model, "sparse_categorical_crossentropy")


def _classifier(length: int, *body: layers.Layer) -> keras.Model:
    stack = [keras.Input((length,), dtype="int32"), *body, layers.Dense(1, "sigmoid")]
    return compiled(keras.Sequential(stack), "binary_crossentropy")


def bidirectional_lstm(length: int) -> keras.Model:
    """The example "Bidirectional LSTM on IMDB", which does not mask its padding."""
    return _classifier(
        length,
        layers.Embedding(_WORDS, 128),
        layers.Bidirectional(layers.LSTM(_UNITS, return_sequences=True)),
        layers.Bidirectional(layers.LSTM(_UNITS)),
    )


def gru(length: int) -> keras.Model:
    """The same classifier with one GRU, and its padding masked."""
    return _classifier(length, layers.Embedding(_WORDS, 128, mask_zero=True), layers.GRU(_UNITS))


def reviews(random: np.random.Generator, size: int, length: int) -> Batch:
    labels = random.integers(2, size=(size, 1), dtype=np.int32)
    return padded_tokens(random, size, length, _WORDS), labels
