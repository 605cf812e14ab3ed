"""The types in the signatures of `tfacts.activations` and `tfacts.layers`."""

import keras
import tensorflow as tf
from numpy.typing import ArrayLike

type AnyTensor = tf.Tensor | tf.RaggedTensor | tf.SparseTensor | keras.KerasTensor
type TensorLike = AnyTensor | tf.Variable | keras.Variable | ArrayLike
type Seed = int | keras.random.SeedGenerator
