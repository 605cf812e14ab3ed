"""An MLP for tables, with batch normalisation and dropout."""

import keras
import numpy as np
from keras import layers

from .workload import Batch, compiled

_CLASSES = 7


def mlp(columns: int) -> keras.Model:
    """The block of Keras's example on forest cover, at the widths of its example on fraud."""
    x = features = keras.Input((columns,))
    for _ in range(3):
        x = layers.BatchNormalization()(layers.Dense(256)(x))
        x = layers.Dropout(0.3)(layers.ReLU()(x))
    model = keras.Model(features, layers.Dense(_CLASSES, "softmax")(x))
    return compiled(model, "sparse_categorical_crossentropy")


def rows(random: np.random.Generator, size: int, columns: int) -> Batch:
    labels = random.integers(_CLASSES, size=size, dtype=np.int32)
    return random.standard_normal((size, columns), np.float32), labels
