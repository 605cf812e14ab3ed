"""Keras's LSTM and GRU under the switch, against PyTorch's `nn.LSTM` and `nn.GRU`."""

import keras
import numpy as np
import tensorflow as tf
import torch

import tfacts

from .timing import Contender, Row, check_agreement, check_native, race

_SIZES = ((32, 128, 128), (8, 50, 320), (1, 200, 64))  # batch, steps and units


def _in_keras(layer: keras.layers.RNN, x: np.ndarray) -> Contender:
    def step(x: tf.Tensor) -> list[tf.Tensor]:
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = layer(x, training=True)
        return [y, *tape.gradient(y, [x, *layer.trainable_weights], output_gradients=y)]

    tensor = tf.constant(x)
    with tfacts.enable():
        traced = tf.function(step, autograph=False).get_concrete_function(tensor)
    return lambda: traced(tensor)[:2]


def _in_torch(layer: keras.layers.RNN, x: np.ndarray) -> Contender:
    """The same layer, with the same weights. Its biases are 0."""
    name, units = type(layer).__name__, layer.units
    module = getattr(torch.nn, name)(units, units, batch_first=True)
    gates = [1, 0, 2] if name == "GRU" else [0, 1, 2, 3]  # PyTorch's reset gate comes first
    kernels = [w.T.reshape(-1, units, units)[gates] for w in layer.get_weights()[:2]]
    for parameter, kernel in zip(module.parameters(), [*kernels, None, None], strict=True):
        value = np.zeros(parameter.shape, np.float32) if kernel is None else kernel
        parameter.data = torch.tensor(value).reshape(parameter.shape)
    tensor = torch.tensor(x, requires_grad=True)

    def step() -> list[torch.Tensor]:
        y = module(tensor)[0]
        return [y, torch.autograd.grad(y, [tensor, *module.parameters()], y.detach())[0]]

    return step


def against_torch() -> list[Row]:
    row = Row("an LSTM or a GRU layer in training, against PyTorch's", limit=1)
    for batch, steps, units in _SIZES:
        x = np.random.default_rng(0).standard_normal((batch, steps, units), np.float32)
        for layer in (
            keras.layers.LSTM(units, return_sequences=True, unit_forget_bias=False),
            keras.layers.GRU(units, return_sequences=True),
        ):
            layer.build(x.shape)
            cell = f"{type(layer).__name__}, {batch} x {steps} x {units}"
            contenders = {"tfacts": _in_keras(layer, x), "PyTorch": _in_torch(layer, x)}
            check_native(cell, contenders["tfacts"])
            check_agreement(cell, {name: run() for name, run in contenders.items()}, unit=0)
            times = race(contenders)
            row.add(cell, times["PyTorch"] / times["tfacts"], times)
    return [row]
