"""What the benchmark needs to know of a model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import keras
import numpy as np
import tensorflow as tf

type Batch = tuple[Any, ...]  # inputs, targets and, where padding must not count, sample weights


@dataclass(frozen=True)
class Workload:
    """A model and a batch for it. `dataclasses.replace` gives another size or length."""

    name: str
    builder: Callable[[int], keras.Model]  # from the length, to a compiled model
    batch_maker: Callable[[np.random.Generator, int, int], Batch]
    size: int = 8  # examples in a batch
    length: int = 128  # tokens in a text, pixels along an image's side, or columns in a table

    def model(self, seed: int = 0) -> keras.Model:
        keras.utils.set_random_seed(seed)
        return self.builder(self.length)

    def batch(self, seed: int = 0) -> Batch:
        arrays = self.batch_maker(np.random.default_rng(seed), self.size, self.length)
        return tuple(keras.tree.map_structure(tf.constant, arrays))


def compiled(model: keras.Model, loss: str | keras.losses.Loss) -> keras.Model:
    model.compile(keras.optimizers.Adam(1e-4), loss, jit_compile=False)
    return model


def padded_tokens(random: np.random.Generator, size: int, length: int, words: int) -> np.ndarray:
    """Texts that fill from half to all of `length`, with zeros after them."""
    lengths = random.integers((length + 1) // 2, length + 1, (size, 1))
    tokens = random.integers(1, words, (size, length), np.int32)
    return np.where(np.arange(length) < lengths, tokens, 0)
